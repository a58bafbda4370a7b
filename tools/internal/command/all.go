package command

import (
	"tutor/tools/internal/app"
	"tutor/tools/internal/view"
)

// All returns every command, in the order that help lists them.
func All() []Command {
	return []Command{
		// Where the student is.

		do("token", TerminalOnly, (*app.App).SaveToken, view.TokenSaved),

		// The course.
		do("schedule", Anywhere, (*app.App).Schedule, view.Schedule),
		ask("update", Online|Destructive, (*app.App).PrepareUpdate, view.Updated),
		do("discover", Anywhere, (*app.App).Discover, view.Discovery),

		// Assignments.

		// Handing in.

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

		// The tutor itself.
		do("doctor", ReadOnly|TerminalOnly, (*app.App).Doctor, view.Diagnosis),
		ask("self-update", Online|Destructive|TerminalOnly, (*app.App).PrepareSelfUpdate, view.SelfUpdated),
	}
}
