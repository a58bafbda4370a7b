package app

import (
	"context"

	"tutor/tools/internal/agenda"
	"tutor/tools/internal/day"
	"tutor/tools/internal/homework"
)

// TaskInput names an assignment; "" is the current one.
type TaskInput struct {
	ID string `json:"id" cmd:"arg"`
}

// An Assignment is where one piece of homework stands.
type Assignment struct {
	ID           string          `json:"id"`
	Title        string          `json:"title"`
	Status       homework.Status `json:"status"`
	Step         homework.Step   `json:"step"` // "" if none is under way
	Due          day.Date        `json:"due"`
	DueEstimated bool            `json:"due_estimated"`
	// DueNote is the table's deadline where that is words, not a date.
	DueNote string `json:"due_note,omitempty"`
	Draft   string `json:"draft"` // "" until there is one
	Current bool   `json:"current"`
}

func (a *App) describe(it agenda.Item) Assignment {
	out := Assignment{
		ID: it.ID, Title: it.Name(), Status: it.Status,
		Due: it.Deadline.Date, DueEstimated: it.Deadline.Estimated, Current: a.isCurrent(it),
	}
	if it.IsStarted() || out.Current {
		out.Step = it.Step()
	}
	if _, isDate := agenda.ParseDue(it.Due, a.today()); !isDate {
		out.DueNote = it.Due
	}
	if path := homework.DraftPath(it.ID); a.ws.Exists(path) {
		out.Draft = path
	}
	return out
}

func (a *App) describeAll(items agenda.Agenda) []Assignment {
	out := make([]Assignment, len(items))
	for i, it := range items {
		out[i] = a.describe(it)
	}
	return out
}

func (a *App) isCurrent(it agenda.Item) bool {
	_, is := agenda.Agenda{it}.Find(a.settings.CurrentAssignment)
	return is
}

func inTable(it agenda.Item) bool { return it.InTable }

// TaskList is the homework table, and the course's tasks that are not in it.
type TaskList struct {
	Tasks    []Assignment `json:"tasks"`
	Found    []Assignment `json:"found"`
	Warnings []string     `json:"warnings"`
}

// ListTasks lists the student's assignments.
func (a *App) ListTasks(context.Context, struct{}) (TaskList, error) {
	d := a.desk()
	found := d.agenda.Where(func(it agenda.Item) bool { return !it.InTable })
	return TaskList{a.describeAll(d.agenda.Where(inTable)), a.describeAll(found), a.sayAll(d.warnings)}, nil
}

// A Task is an assignment with its text. It holds no hint.
type Task struct {
	Assignment

	Path        string   `json:"path"`
	Line        int      `json:"line"`
	Text        string   `json:"text"`
	Truncated   bool     `json:"truncated"`
	Criteria    []string `json:"criteria"`
	HintsTotal  int      `json:"hints_total"`
	HintsOpened int      `json:"hints_opened"`
	// Changed is set if the teacher has changed the task since the student began.
	Changed  bool     `json:"changed"`
	Warnings []string `json:"warnings"`
}

// ShowTask returns the task, its criteria and its deadline.
func (a *App) ShowTask(_ context.Context, in TaskInput) (Task, error) {
	d := a.desk()
	it, err := a.assignment(d, in.ID)
	if err != nil {
		return Task{}, err
	}
	task, err := a.task(d, it)
	if err != nil {
		return Task{}, err
	}
	notes := homework.LoadNotes(a.ws, it.ID)
	out := Task{
		Assignment: a.describe(it), Path: task.path, Line: task.Line, Criteria: append([]string{}, task.Criteria...),
		HintsTotal: len(task.Hints), HintsOpened: min(notes.HintsOpened, len(task.Hints)),
		Changed: notes.TaskChanged(task.Digest), Warnings: a.sayAll(task.Warnings),
	}
	out.Text, out.Truncated = firstLines(task.Text, maxReading)
	if out.Changed {
		out.Warnings = append(out.Warnings, a.say("task.changed"))
	}
	return out, nil
}
