package app

import (
	"cmp"
	"context"

	"tutor/tools/internal/agenda"
	"tutor/tools/internal/fault"
	"tutor/tools/internal/homework"
	"tutor/tools/internal/msg"
	"tutor/tools/internal/starter"
	"tutor/tools/internal/workspace"
)

// A Step is what to read and do now.
type Step struct {
	Assignment

	Instructions string   `json:"instructions"`
	Read         []string `json:"read"`
	Criteria     []string `json:"criteria,omitempty"` // for checking and fixing
	Notes        []string `json:"notes"`              // from the steps already closed
	Warnings     []string `json:"warnings"`
	NextActions  []Action `json:"next_actions"`
}

// Step returns the current step of an assignment, and changes nothing.
func (a *App) Step(_ context.Context, in TaskInput) (Step, error) {
	d := a.desk()
	it, err := a.assignment(d, in.ID)
	if err != nil {
		return Step{}, err
	}
	notes := homework.LoadNotes(a.ws, it.ID)
	out := Step{Assignment: a.describe(it), Read: []string{}, Notes: notes.Lines, Warnings: []string{}}
	if out.Step = it.Step(); out.Step == "" {
		out.NextActions = a.nextActions(d, false)
		return out, nil
	}
	out.Instructions, _ = starter.Localised(a.ws, homework.StepsDir+"/"+string(out.Step)+".md", a.lang)
	task, _ := a.task(d, it) // the steps hold for a task with no file too
	if notes.TaskChanged(task.Digest) {
		out.Warnings = append(out.Warnings, a.say("task.changed"))
	}
	if out.Step == homework.Check || out.Step == homework.Fix {
		out.Criteria = task.Criteria
	}
	review := ""
	if sent, ok := d.history.Of(it.ID).Last(homework.Sent); ok && a.ws.Exists(sent.ReviewPath()) {
		review = sent.ReviewPath()
	}
	if len(task.Hints) > 0 {
		task.path = "" // the file holds the hints too; "task show" does not
	}
	for _, path := range []string{review, task.path, out.Draft} {
		if path != "" {
			out.Read = append(out.Read, path)
		}
	}
	out.NextActions = a.stepActions(it, len(task.Hints) > notes.HintsOpened)
	return out, nil
}

func (a *App) stepActions(it agenda.Item, hintsLeft bool) []Action {
	var actions []Action
	switch it.Step() {
	case homework.Understand:
		actions = []Action{a.action(msg.New("next.read_task"), "task show", it.ID), a.action(msg.New("next.read_material"), "material", it.ID)}
	case homework.Check:
		return append([]Action{a.action(msg.New("next.check"), "check", it.ID)}, a.verdicts(it.ID)...)
	case homework.Plan, homework.Do, homework.Fix, homework.Reflect:
	}
	actions = append(actions, a.action(msg.New("next.step_done"), "step done", it.ID))
	if hintsLeft && (it.Step() == homework.Do || it.Step() == homework.Fix) {
		actions = append(actions, a.action(msg.New("next.hint"), "hint", it.ID))
	}
	return actions
}

// StepDoneInput closes a step. Passed is required for the check.
type StepDoneInput struct {
	ID     string `json:"id" cmd:"arg"`
	Note   string `json:"note" cmd:"text"`
	Passed *bool  `json:"passed"`
}

// StepDone closes the current step, keeps its note, and returns the next step.
func (a *App) StepDone(ctx context.Context, in StepDoneInput) (Step, error) {
	d := a.desk()
	it, err := a.assignment(d, in.ID)
	if err := cmp.Or(err, a.refuseSecrets(in.Note)); err != nil {
		return Step{}, err
	}
	err = a.ws.Update(func(tx *workspace.Tx) error {
		row, _ := homework.Load(tx).Find(it.ID) // as it is under the lock
		did, err := closing(row, in)
		if err != nil {
			return err
		}
		passed := in.Passed != nil && *in.Passed
		if err := a.editRow(tx, d, it, did, func(row *homework.Row) { row.Advance(passed) }); err != nil {
			return err
		}
		if in.Note == "" {
			return a.logHomework(tx, it.ID, did)
		}
		did = msg.New("task.with_note", did, in.Note)
		return cmp.Or(homework.AddNote(tx, it.ID, a.today().String()+", "+did.In(a.lang)), a.logHomework(tx, it.ID, did))
	})
	if err != nil {
		return Step{}, err
	}
	return a.Step(ctx, TaskInput{it.ID})
}

// closing says what closing the row's step means, if it can be closed.
func closing(row homework.Row, in StepDoneInput) (msg.Text, error) {
	switch step := row.Step(); {
	case step == "":
		return msg.Text{}, fault.New("task.no_open_step", row.ID)
	case step != homework.Check:
		return msg.New("task.did_step", StepName(step)), nil
	case in.Passed == nil:
		return msg.Text{}, fault.New("task.verdict_required")
	case *in.Passed:
		return msg.New("task.did_pass"), nil
	}
	return msg.New("task.did_fail"), nil
}

// StepName returns a step's name for people.
func StepName(step homework.Step) msg.Text { return msg.New("names.step_" + string(step)) }

// StatusName returns a status's name for people.
func StatusName(status homework.Status) msg.Text { return msg.New("names.status_" + string(status)) }
