package app

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"tutor/tools/internal/agenda"
	"tutor/tools/internal/fault"
	"tutor/tools/internal/homework"
	"tutor/tools/internal/msg"
	"tutor/tools/internal/text"
	"tutor/tools/internal/workspace"
)

// StartInput names the assignment to take up, or the file that discovery missed.
type StartInput struct {
	ID   string `json:"id" cmd:"arg"`
	From string `json:"from"`
}

// StartTask makes an assignment the current one, at the step where it was left.
// It seeds the draft only if there is none.
func (a *App) StartTask(_ context.Context, in StartInput) (TaskChange, error) {
	d := a.desk()
	it, task, err := a.toStart(d, in)
	if err != nil {
		return TaskChange{}, err
	}
	previous, _ := d.agenda.Find(a.settings.CurrentAssignment)
	var replaced string // the file that was the assignment's task until now
	if in.From != "" {
		if old, _ := a.task(d, it); old.path != task.path {
			replaced = old.path
		}
	}
	out, err := a.change(it.ID, func(tx *workspace.Tx) error {
		if err := a.editRow(tx, d, it, msg.New("task.did_start"), func(row *homework.Row) {
			row.Start()
			if in.From != "" && row.SourcePath() != task.path {
				row.Title, row.Source = text.Cut(task.Title, 60), task.path
			} else if row.Source == "" {
				row.Title, row.Source = cmp.Or(row.Title, text.Cut(task.Title, 60)), task.path
			}
			// The agenda knows only candidates' dates.
			if task.Path != it.Task.Path {
				row.Due = cmp.Or(row.Due, task.Due.String())
			}
		}); err != nil {
			return err
		}
		if draft := homework.DraftPath(it.ID); !a.ws.Exists(draft) {
			tx.Write(draft, []byte(a.reportTemplate(it.ID, task)))
		}
		return cmp.Or(noteTask(tx, it.ID, task, in.From != "", replaced != ""), setCurrent(tx, it.ID))
	})
	// Whatever else presses, the student has just chosen this.
	if i := slices.IndexFunc(out.NextActions, func(n Action) bool { return n.Code == "current_step" }); i > 0 {
		step := out.NextActions[i]
		out.NextActions = slices.Insert(slices.Delete(out.NextActions, i, i+1), 0, step)
	}
	if out.Path = task.path; previous.ID != it.ID && previous.Step() != "" {
		out.Paused = previous.ID
	}
	if replaced != "" {
		back := CommandLine("task", "start", it.ID, "--from", replaced)
		out.Warnings = append(out.Warnings, a.say("task.replaced", it.ID, task.path, replaced, back))
	}
	return out, err
}

// noteTask records how the task reads, at the first start or if its file was named.
// Where that replaced another, the hints that the student opened were not its own.
func noteTask(tx *workspace.Tx, id string, task taskFile, named, replaced bool) error {
	notes := homework.LoadNotes(tx, id)
	if replaced && notes.HintsOpened > 0 {
		if err := homework.SetHintsOpened(tx, id, 0); err != nil {
			return err
		}
	}
	if task.Digest == "" || notes.TaskDigest != "" && !named {
		return nil
	}
	return homework.SetTaskDigest(tx, id, task.Digest)
}

// toStart returns the assignment that in means, with its task if it has one.
func (a *App) toStart(d desk, in StartInput) (agenda.Item, taskFile, error) {
	if in.From != "" {
		path, err := a.inputPath(in.From)
		if err != nil {
			return agenda.Item{}, taskFile{}, err
		}
		task, err := a.taskAt(d, path, strings.ReplaceAll(in.From, `\`, "/"))
		if err != nil {
			return agenda.Item{}, taskFile{}, err
		}
		it, err := a.anyAssignment(d, cmp.Or(in.ID, task.ID))
		return it, task, err
	}
	it, err := a.assignment(d, cmp.Or(in.ID, a.obviousWork(d)))
	if err != nil {
		return it, taskFile{}, err
	}
	task, err := a.task(d, it)
	if fault.Is(err, "task_not_found") {
		err = nil // a row that the student wrote may have no file
	}
	return it, task, err
}

// obviousWork returns what a bare "task start" means: the current assignment if
// it is open, else the only paused one, else the most urgent, else the only one.
func (a *App) obviousWork(d desk) string {
	open := d.agenda.Where(func(it agenda.Item) bool { return it.Step() != "" })
	if current := open.Where(a.isCurrent); len(current) > 0 {
		return current[0].ID
	}
	if paused := open.Where(agenda.Item.IsStarted); len(paused) == 1 {
		return paused[0].ID
	}
	if upcoming := open.Upcoming(); len(upcoming) > 0 {
		return upcoming[0].ID
	}
	if len(open) == 1 {
		return open[0].ID
	}
	return ""
}
