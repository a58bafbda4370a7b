package view

import (
	"strings"

	"tutor/tools/internal/app"
	"tutor/tools/internal/day"
	"tutor/tools/internal/schedule"
	"tutor/tools/internal/text"
)

// Status shows where the student is, and ends with the next step.
func Status(p *Page, r app.Status) {
	p.Text("# " + p.T("status.today", p.date(r.Today)))
	lessons(p, r)
	if len(r.Reminders) > 0 {
		p.Heading("status.reminders")
	}
	for _, reminder := range r.Reminders {
		p.Bullet(reminder.Message)
	}
	catchUp(p, r.CatchUp)
	if len(r.Homework) > 0 {
		p.Heading("status.homework")
		assignments(p, r.Homework)
	}
	if r.Dream.Due {
		p.Say("status.dream_due", r.Dream.Pending)
	}
	p.Warnings(r.Warnings)
	afterwards(p, r.NextActions)
	p.Next(r.NextActions)
}

// afterwards names, in one line, what follows the next step.
func afterwards(p *Page, actions []app.Action) {
	var later []string
	for _, action := range actions[min(1, len(actions)):] {
		later = append(later, text.Cut(action.Message, 120))
	}
	if len(later) > 0 {
		p.Say("status.afterwards", strings.Join(later, "; "))
	}
}

// date returns d with its day of the week.
func (p *Page) date(d day.Date) string {
	return d.String() + ", " + strings.Fields(p.T("names.weekdays"))[d.Weekday()]
}

func lessons(p *Page, r app.Status) {
	name := func(l schedule.Lesson) string {
		return strings.TrimSpace(p.date(l.Date)+" "+l.Start.String()) + " — " + text.Cut(l.Topic, 100)
	}
	if r.LastLesson != nil {
		p.Item("status.last_lesson", name(*r.LastLesson))
	}
	if r.NextLesson != nil {
		p.Item("status.next_lesson", name(*r.NextLesson))
	}
	if len(r.MissedLessons) > 0 {
		missed := make([]string, len(r.MissedLessons))
		for i, l := range r.MissedLessons {
			missed[i] = l.Date.String() + " " + text.Cut(l.Topic, 50)
		}
		p.Item("status.missed_lessons", p.some(missed, 6))
	}
	switch {
	case r.ScheduleSource != "":
		p.Item("status.schedule_source", r.ScheduleSource)
	case !r.HasCourse:
		p.Item("status.no_course")
	default:
		p.Item("status.no_schedule")
	}
}

// some joins the first n of items, and says how many more there are.
func (p *Page) some(items []string, n int) string {
	if len(items) <= n {
		return strings.Join(items, "; ")
	}
	return p.T("status.and_more", strings.Join(items[:n], "; "), len(items)-n)
}

func catchUp(p *Page, work []app.Assignment) {
	ids := make([]string, len(work))
	for i, a := range work {
		ids[i] = a.ID
	}
	if len(ids) > 0 {
		p.Say("status.catch_up", p.some(ids, 8))
	}
}

func assignments(p *Page, work []app.Assignment) {
	rows := make([][]string, len(work))
	for i, a := range work {
		id := a.ID
		if a.Current {
			id = "▶ " + id
		}
		rows[i] = []string{id, text.Cut(a.Title, 50), p.state(a), p.due(a)}
	}
	p.Table(p.T("status.homework_columns"), rows)
}

// state returns an assignment's status, with its step if one is under way.
func (p *Page) state(a app.Assignment) string {
	if a.Step == "" {
		return app.StatusName(a.Status).In(p.lang)
	}
	return p.T("status.state_and_step", app.StatusName(a.Status), app.StepName(a.Step))
}

func (p *Page) due(a app.Assignment) string {
	due := a.Due.String()
	if a.DueEstimated {
		due = p.T("status.date_estimated", due)
	}
	if a.DueNote != "" && due != "" {
		return text.Cut(a.DueNote, 40) + " (" + due + ")"
	}
	return text.Cut(a.DueNote, 40) + due
}

// line returns an assignment in one line.
func (p *Page) line(a app.Assignment) string {
	s := text.Cut(a.ID, 70)
	if a.Title != "" {
		s += " (" + text.Cut(a.Title, 60) + ")"
	}
	s += ": " + p.state(a)
	if due := p.due(a); due != "" {
		s += "; " + p.T("status.due", due)
	}
	return s
}
