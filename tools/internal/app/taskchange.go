package app

import (
	"cmp"
	"context"
	"strings"

	"tutor/tools/internal/agenda"
	"tutor/tools/internal/fault"
	"tutor/tools/internal/homework"
	"tutor/tools/internal/memory/daily"
	"tutor/tools/internal/msg"
	"tutor/tools/internal/secret"
	"tutor/tools/internal/settings"
	"tutor/tools/internal/text"
	"tutor/tools/internal/workspace"
)

// A TaskChange is an assignment after a command has changed it.
type TaskChange struct {
	Assignment

	Path        string   `json:"path,omitempty"`   // the task's file
	Paused      string   `json:"paused,omitempty"` // the assignment that was current before
	Warnings    []string `json:"warnings,omitempty"`
	NextActions []Action `json:"next_actions"`
}

// change stores what write does, and returns the assignment as it then stands.
func (a *App) change(id string, write func(tx *workspace.Tx) error) (TaskChange, error) {
	if err := a.ws.Update(write); err != nil {
		return TaskChange{}, err
	}
	a.reload()
	d := a.desk()
	it, err := a.anyAssignment(d, id)
	return TaskChange{Assignment: a.describe(it), NextActions: a.nextActions(d, false)}, err
}

// editRow edits the assignment's row, adding it if need be, and notes what was done.
func (a *App) editRow(tx *workspace.Tx, d desk, it agenda.Item, did msg.Text, edit func(*homework.Row)) error {
	_, err := homework.Update(tx, it.ID, func(row *homework.Row) {
		if !it.InTable && it.Task.Path != "" {
			row.Title, row.Source = text.Cut(it.Task.Title, 60), a.coursePath(d, it.Task.Path)
		}
		before := *row
		if edit(row); *row != before || !it.InTable {
			row.LastAction = a.today().String() + ": " + text.Cut(did.In(a.lang), 120)
		}
	})
	return err
}

func setCurrent(tx *workspace.Tx, id string) error {
	return settings.Set(tx, workspace.StudentFile, "current_assignment", id)
}

// logHomework adds an entry about an assignment to today's log.
func (a *App) logHomework(tx *workspace.Tx, id string, did msg.Text) error {
	_, err := daily.Append(tx, a.today(), daily.Homework, id+": "+did.In(a.lang))
	return err
}

// refuseSecrets returns an error if what the student typed holds a secret.
func (a *App) refuseSecrets(texts ...string) error {
	return secret.Refuse(msg.New("task.your_text"), strings.Join(texts, "\n"), a.knownTokens()...)
}

// PauseTask leaves the student with no current assignment. Its row is not touched.
func (a *App) PauseTask(_ context.Context, in TaskInput) (TaskChange, error) {
	it, err := a.assignment(a.desk(), in.ID)
	if err != nil {
		return TaskChange{}, err
	}
	return a.change(it.ID, func(tx *workspace.Tx) error { return a.release(tx, it) })
}

func (a *App) release(tx *workspace.Tx, it agenda.Item) error {
	if !a.isCurrent(it) {
		return nil
	}
	return setCurrent(tx, "")
}

// DropInput names the assignment to give up, and why.
type DropInput struct {
	ID     string `json:"id" cmd:"arg"`
	Reason string `json:"reason" cmd:"text"`
}

// DropTask marks an assignment as skipped. Its draft and notes stay.
func (a *App) DropTask(_ context.Context, in DropInput) (TaskChange, error) {
	d := a.desk()
	it, err := a.openAssignment(d, in.ID)
	if err := cmp.Or(err, a.refuseSecrets(in.Reason)); err != nil {
		return TaskChange{}, err
	}
	did := msg.New("task.did_drop")
	if in.Reason != "" {
		did = msg.New("task.with_note", did, in.Reason)
	}
	return a.change(it.ID, func(tx *workspace.Tx) error {
		skip := func(row *homework.Row) { row.SetStatus(homework.Skipped) }
		return cmp.Or(a.editRow(tx, d, it, did, skip), a.logHomework(tx, it.ID, did), a.release(tx, it))
	})
}

// FinishTask skips the remaining steps: the work is ready to send. Steps never
// gate, so a draft that cannot be sent is only a warning.
func (a *App) FinishTask(_ context.Context, in TaskInput) (TaskChange, error) {
	d := a.desk()
	it, err := a.openAssignment(d, in.ID)
	if err != nil {
		return TaskChange{}, err
	}
	out, err := a.change(it.ID, func(tx *workspace.Tx) error {
		return a.editRow(tx, d, it, msg.New("task.did_finish"), func(row *homework.Row) { row.SetStatus(homework.Ready) })
	})
	if why := a.unsendable(d, it); why != nil {
		out.Warnings = append(out.Warnings, why.In(a.lang))
	}
	return out, err
}

// openAssignment is assignment for commands that must not undo a hand-in.
func (a *App) openAssignment(d desk, id string) (agenda.Item, error) {
	it, err := a.assignment(d, id)
	if it.Status == homework.Submitted || it.Status == homework.Accepted {
		return it, fault.New("task.already_submitted", it.ID)
	}
	return it, err
}

// SetInput gives an assignment's new status, deadline, or both.
type SetInput struct {
	ID     string `json:"id" cmd:"arg,required"`
	Status string `json:"status" enum:"discovered,explained,drafting,ready,submitted,returned,accepted,blocked,skipped"`
	Due    string `json:"due"`
}

// SetTask writes a status or a deadline into the table, adding the row if need be.
func (a *App) SetTask(_ context.Context, in SetInput) (TaskChange, error) {
	d := a.desk()
	it, err := a.anyAssignment(d, in.ID)
	due, dueErr := a.dueCell(in.Due)
	if err := cmp.Or(err, dueErr); err != nil {
		return TaskChange{}, err
	}
	return a.change(it.ID, func(tx *workspace.Tx) error {
		return a.editRow(tx, d, it, msg.New("task.did_set"), func(row *homework.Row) {
			if in.Status != "" {
				row.SetStatus(homework.Status(in.Status))
			}
			row.Due = cmp.Or(due, row.Due)
		})
	})
}

// dueCell returns a typed deadline as the table should hold it. Words such as
// «к четвергу» stay words; what is meant as a date must be one.
func (a *App) dueCell(due string) (string, error) {
	if date, ok := agenda.ParseDue(due, a.today()); ok {
		return date.String(), nil
	}
	if agenda.IsBadDate(due) {
		return "", fault.New("task.bad_date", text.Cut(due, 40))
	}
	return due, a.refuseSecrets(due)
}
