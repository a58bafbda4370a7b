package app

import (
	"context"
	"slices"

	"tutor/tools/internal/agenda"
	"tutor/tools/internal/day"
	"tutor/tools/internal/memory/dream"
	"tutor/tools/internal/msg"
	"tutor/tools/internal/schedule"
	"tutor/tools/internal/secret"
)

// Status is where the student is and what comes next.
type Status struct {
	Today          day.Date          `json:"today"`
	Onboarded      bool              `json:"onboarded"`
	StudentName    string            `json:"student_name"`
	AgentName      string            `json:"agent_name"`
	HasCourse      bool              `json:"has_course"`
	ScheduleSource string            `json:"schedule_source"`
	LastLesson     *schedule.Lesson  `json:"last_lesson"`
	NextLesson     *schedule.Lesson  `json:"next_lesson"`
	MissedLessons  []schedule.Lesson `json:"missed_lessons"`
	Homework       []Assignment      `json:"homework"`
	Reminders      []Reminder        `json:"reminders"`
	// CatchUp is the work due before onboarding. It is listed on that day only.
	CatchUp     []Assignment `json:"catch_up"`
	Dream       dream.State  `json:"dream"`
	Warnings    []string     `json:"warnings"`
	NextActions []Action     `json:"next_actions"`
}

// A Reminder is unfinished work that is due soon or overdue.
type Reminder struct {
	ID        string   `json:"id"`
	DaysLeft  int      `json:"days_left"` // negative when overdue
	Due       day.Date `json:"due"`
	Estimated bool     `json:"estimated"`
	Message   string   `json:"message"`
}

// Status reads the student's situation, offline.
func (a *App) Status(context.Context, struct{}) (Status, error) {
	return a.status(a.desk(), a.knownTokens()), nil
}

func (a *App) status(d desk, tokens []string) Status {
	s, today := a.settings, a.today()
	out := Status{
		Today: today, Onboarded: s.Onboarded, StudentName: s.StudentName, AgentName: s.AgentName,
		HasCourse: d.course != nil, ScheduleSource: d.schedule.Source, LastLesson: ifFound(d.schedule.Last(today)), NextLesson: ifFound(d.schedule.Next(today)),
		MissedLessons: []schedule.Lesson{}, Reminders: []Reminder{}, CatchUp: []Assignment{},
		Homework: a.describeAll(d.agenda.Where(inTable)), Dream: dream.Status(a.ws, d.logs, s, a.now()),
	}
	if a.reminds() {
		out.MissedLessons = append(out.MissedLessons, agenda.Missed(d.schedule, a.lastSeen(d), today)...)
		for _, it := range d.agenda.Reminders(today, s.RemindBeforeDays) {
			due := it.Deadline
			out.Reminders = append(out.Reminders, Reminder{it.ID, due.Date.Sub(today), due.Date, due.Estimated, when(it, today).In(a.lang)})
		}
	}
	if today == s.OnboardedOn {
		out.CatchUp = a.catchUp(d)
	}
	out.Warnings = a.sayAll(slices.Concat(unknownOutcomes(d), d.warnings, badDeadlines(d, today), out.Dream.Warnings))
	out.NextActions = a.nextActions(d, out.Dream.Due)
	out.maskSecrets(tokens)
	return out
}

// maskSecrets covers what the status quotes of cells and settings typed by hand.
func (s *Status) maskSecrets(tokens []string) {
	for i, w := range s.Warnings {
		s.Warnings[i] = secret.Redact(w, tokens...)
	}
	for i, work := range s.Homework {
		s.Homework[i].Title, s.Homework[i].DueNote = secret.Redact(work.Title, tokens...), secret.Redact(work.DueNote, tokens...)
	}
}

func ifFound[T any](value T, found bool) *T {
	if !found {
		return nil
	}
	return &value
}

func (a *App) reminds() bool { return a.settings.Onboarded && a.settings.Reminders }

func (a *App) catchUp(d desk) []Assignment {
	if !a.reminds() {
		return []Assignment{}
	}
	return a.describeAll(d.agenda.CatchUp())
}

// lastSeen returns the last day on which the student is known to have been here.
func (a *App) lastSeen(d desk) day.Date {
	seen := a.settings.OnboardedOn
	for _, log := range d.logs.Newest(1, a.today()) {
		if log.Date.After(seen) {
			seen = log.Date
		}
	}
	return seen
}

// when says in one line when an assignment is due.
func when(it agenda.Item, today day.Date) msg.Text {
	date := msg.New("status.date_stated", it.Deadline.Date)
	if it.Deadline.Estimated {
		date = msg.New("status.date_estimated", it.Deadline.Date)
	}
	switch days := it.Deadline.Date.Sub(today); {
	case days < 0:
		return msg.New("status.overdue", it.ID, -days, date)
	case days == 0:
		return msg.New("status.due_today", it.ID, date)
	case days == 1:
		return msg.New("status.due_tomorrow", it.ID, date)
	default:
		return msg.New("status.due_in", it.ID, days, date)
	}
}

func unknownOutcomes(d desk) []msg.Text {
	var warnings []msg.Text
	for _, s := range d.history.Unsettled() {
		warnings = append(warnings, errUnsettled(s).Text())
	}
	return warnings
}

func badDeadlines(d desk, today day.Date) []msg.Text {
	var warnings []msg.Text
	for _, it := range d.agenda {
		if _, ok := agenda.ParseDue(it.Due, today); !ok && agenda.IsBadDate(it.Due) && it.Status.IsOpen() {
			warnings = append(warnings, msg.New("status.bad_deadline", it.Line(), it.Due))
		}
	}
	return warnings
}
