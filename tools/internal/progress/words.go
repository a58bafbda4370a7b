package progress

import (
	"strconv"
	"strings"

	"tutor/tools/internal/day"
	"tutor/tools/internal/homework"
	"tutor/tools/internal/msg"
)

// Words puts the parts of a report into one language, the same for the terminal
// and the page.
type Words struct {
	Lang  msg.Lang
	Today day.Date
}

// T returns a message of the catalogue.
func (w Words) T(key string, args ...any) string { return msg.New(key, args...).In(w.Lang) }

// Date returns d as people say it, with its year unless that is this one.
func (w Words) Date(d day.Date) string {
	month := strings.Fields(w.T("progress.months"))[d.Month-1]
	if d.Year != w.Today.Year {
		return w.T("progress.date_with_year", d.Day, month, d.Year)
	}
	return w.T("progress.date", d.Day, month)
}

func (w Words) month(d day.Date) string {
	return strings.Fields(w.T("progress.short_months"))[d.Month-1]
}

// Course says in a sentence how far the course has come.
func (w Words) Course(r Report) string {
	switch next := r.NextLesson; {
	case len(r.Lessons) == 0:
		return w.T("progress.no_schedule")
	case next == nil:
		return w.T("progress.lessons_over")
	case next.Date == w.Today:
		return strings.TrimSuffix(w.T("progress.lesson_today", next.Topic), ": ")
	default:
		return strings.TrimSuffix(w.T("progress.next_lesson", w.Date(next.Date), next.Date.Sub(w.Today), next.Topic), ": ")
	}
}

// Status names where a stands.
func (w Words) Status(a Assignment) string {
	if a.Done && a.Status == homework.Ready {
		return w.T("progress.finished")
	}
	return w.T("progress.status_" + string(a.Status))
}

// Due returns a's deadline, or "".
func (w Words) Due(a Assignment) string {
	if a.Due.IsZero() {
		return ""
	}
	due := w.T("progress.due", w.Date(a.Due))
	if a.Estimated {
		due = w.T("progress.due_estimated", w.Date(a.Due))
	}
	if a.IsOverdue(w.Today) {
		return w.T("progress.overdue", due, w.Today.Sub(a.Due))
	}
	return due
}

// Module returns the title of a module of cards.
func (w Words) Module(name string) string {
	if _, err := strconv.Atoi(name); err == nil {
		return w.T("progress.module", name)
	} else if name == "" {
		return w.T("progress.no_module")
	}
	return name
}

// Percent returns an estimate, or a dash while there is none.
func (Words) Percent(e Estimate) string {
	if e.Percent == nil {
		return "—"
	}
	return strconv.Itoa(*e.Percent) + "%"
}
