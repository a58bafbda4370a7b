package app

import (
	"cmp"
	"slices"
	"strings"

	"tutor/tools/internal/agenda"
	"tutor/tools/internal/course"
	"tutor/tools/internal/day"
	"tutor/tools/internal/fault"
	"tutor/tools/internal/homework"
	"tutor/tools/internal/memory/daily"
	"tutor/tools/internal/msg"
	"tutor/tools/internal/schedule"
)

// A desk is the student's situation, read once for a use case. Whatever cannot
// be read is left empty, with a warning.
type desk struct {
	course     *course.Course // nil if there is none
	noCourse   error          // why
	candidates []course.Candidate
	schedule   schedule.Schedule
	agenda     agenda.Agenda
	history    homework.History
	logs       daily.Logs
	warnings   []msg.Text
	// hurried is set for a hook, which has no time to check drafts.
	hurried bool
}

func (a *App) desk() desk {
	var d desk
	// Listing a large course takes as long as all the rest.
	listed := inBackground(func() { d.course, d.candidates, d.noCourse = a.candidates() })
	logs, err := daily.List(a.ws)
	if err != nil {
		d.warnings = append(d.warnings, daily.Skipped(err))
	}
	table := homework.Load(a.ws)
	history, unread := homework.LoadHistory(a.ws)
	d.schedule, d.history, d.logs = a.schedule(), history, logs
	if listed(); d.course != nil {
		d.warnings = append(d.warnings, d.course.Warnings()...)
	}
	d.warnings = slices.Concat(a.settings.Warnings, table.Warnings, unread, d.schedule.Warnings, d.warnings)
	d.agenda = agenda.Build(agenda.Input{
		Rows: table.Rows, Candidates: d.candidates, Schedule: d.schedule,
		Track: a.settings.Track, Since: a.onboardedOn(logs), Today: a.today(),
	})
	return d
}

// inBackground starts fn and returns what waits for it. A panic in fn happens
// again in the waiter, where a hook can recover from it.
func inBackground(fn func()) (wait func()) {
	ended := make(chan any, 1)
	go func() {
		defer func() { ended <- recover() }()
		fn()
	}()
	return func() {
		if cause := <-ended; cause != nil {
			panic(cause)
		}
	}
}

// onboardedOn returns the day of onboarding. v0.4 did not record it, so the
// first log stands in.
func (a *App) onboardedOn(logs daily.Logs) day.Date {
	if a.settings.OnboardedOn.IsZero() && len(logs) > 0 {
		return logs[0].Date
	}
	return a.settings.OnboardedOn
}

// assignment returns the assignment that id names: by its ID, by its module if
// that has only one, or the current one if id is "".
func (a *App) assignment(d desk, id string) (agenda.Item, error) {
	if id = cmp.Or(id, a.settings.CurrentAssignment); id == "" {
		return agenda.Item{}, fault.New("task.no_current_task")
	}
	if it, ok := d.agenda.Find(id); ok {
		return it, nil
	}
	// An unsure candidate or another track's is the student's to confirm by name.
	if i := slices.IndexFunc(d.candidates, func(c course.Candidate) bool { return strings.EqualFold(c.ID, id) }); i >= 0 {
		task := d.candidates[i].Summary
		return agenda.Item{Row: newRow(task.ID), Task: task, Deadline: agenda.Due(task, d.schedule)}, nil
	}
	if it, ok := d.onlyOfModule(id); ok {
		return it, nil
	}
	if a.ws.Exists(homework.TaskPath(id)) {
		return agenda.Item{Row: newRow(id)}, nil
	}
	if d.course == nil && len(d.agenda) == 0 {
		return agenda.Item{}, d.noCourse
	}
	return agenda.Item{}, fault.New("task.unknown_assignment", id)
}

func newRow(id string) homework.Row { return homework.Row{ID: id, Status: homework.Discovered} }

// onlyOfModule serves a student who says "3" or "Module_03" for module-03.
func (d desk) onlyOfModule(name string) (agenda.Item, bool) {
	filter, ok := course.ParseFilter(name)
	same := d.agenda.Where(func(it agenda.Item) bool { return filter.Matches(it.Task.Place) })
	if !ok || len(same) != 1 || strings.Contains(name, "-") {
		return agenda.Item{}, false
	}
	return same[0], true
}

// anyAssignment is assignment for commands that also take an ID of the
// student's choosing, which then gets a row.
func (a *App) anyAssignment(d desk, id string) (agenda.Item, error) {
	it, err := a.assignment(d, id)
	if err != nil && id != "" {
		return agenda.Item{Row: newRow(id)}, homework.CheckID(id)
	}
	return it, err
}
