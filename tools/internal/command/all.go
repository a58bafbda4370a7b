package command

import (
	"tutor/tools/internal/app"
	"tutor/tools/internal/view"
)

// All returns every command, in the order that help lists them.
func All() []Command {
	return []Command{
		// Where the student is. Status comes first: it is what bare "tutor" runs.
		do("status", ReadOnly, (*app.App).Status, view.Status),
		do("onboard", 0, (*app.App).Onboard, view.Profile),
		do("token", TerminalOnly, (*app.App).SaveToken, view.TokenSaved),

		// The course.
		do("schedule", Anywhere|TerminalOnly, (*app.App).Schedule, view.Schedule),
		ask("update", Online|Destructive, (*app.App).PrepareUpdate, view.Updated),
		do("discover", Anywhere, (*app.App).Discover, view.Discovery),

		// Assignments.
		do("task list", ReadOnly, (*app.App).ListTasks, view.TaskList),
		do("task show", ReadOnly, (*app.App).ShowTask, view.Task),
		do("task start", 0, (*app.App).StartTask, view.TaskChange),
		do("task pause", 0, (*app.App).PauseTask, view.TaskChange),
		do("task drop", 0, (*app.App).DropTask, view.TaskChange),
		do("task finish", 0, (*app.App).FinishTask, view.TaskChange),
		do("task add", 0, (*app.App).AddTask, view.TaskChange),
		do("task set", 0, (*app.App).SetTask, view.TaskChange),
		do("step", ReadOnly, (*app.App).Step, view.Step),
		do("step done", 0, (*app.App).StepDone, view.Step),
		do("material", ReadOnly, (*app.App).Material, view.Material),
		ask("hint", 0, (*app.App).PrepareHint, view.Hints),
		do("open", ReadOnly|TerminalOnly, (*app.App).OpenTarget, view.Opened),

		// Handing in.
		ask("check", ReadOnly, (*app.App).PrepareCheck, view.Checked),
		ask("submit", Destructive|Online, (*app.App).PrepareSubmit, view.Submitted),
		do("result", Online, (*app.App).Result, view.Result),
		do("submissions", ReadOnly, (*app.App).Submissions, view.Submissions),
		do("submissions download", 0, (*app.App).Download, view.Downloaded),

		// Memory.
		do("log", 0, (*app.App).Log, view.Logged),
		do("recall", ReadOnly, (*app.App).Recall, view.Recalled),
		do("dream begin", 0, (*app.App).BeginDream, view.DreamBegun),
		do("dream commit", 0, (*app.App).CommitDream, view.DreamCommitted),
		do("dream undo", 0, (*app.App).UndoDream, view.DreamUndone),
		do("dream snooze", 0, (*app.App).SnoozeDream, view.DreamSnoozed),
		ask("forget", Destructive, (*app.App).PrepareForget, view.Forgotten),

		// Learning.
		do("quiz", ReadOnly, (*app.App).Quiz, view.Quiz),
		do("quiz add", 0, (*app.App).AddCard, view.CardAdded),
		do("quiz answer", ReadOnly, (*app.App).Answer, view.Answer),
		do("quiz grade", 0, (*app.App).Grade, view.Graded),
		do("progress", TerminalOnly, (*app.App).Progress, view.Progress),

		// The tutor itself.
		do("doctor", ReadOnly|TerminalOnly, (*app.App).Doctor, view.Diagnosis),
		ask("self-update", Online|Destructive|TerminalOnly, (*app.App).PrepareSelfUpdate, view.SelfUpdated),
	}
}
