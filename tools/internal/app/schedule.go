package app

import (
	"context"
	"path/filepath"
	"strings"

	"tutor/tools/internal/day"
	"tutor/tools/internal/fault"
	"tutor/tools/internal/schedule"
	"tutor/tools/internal/text"
	"tutor/tools/internal/workspace"
)

// ScheduleInput names a file to read in place of the course's, and one to export to.
type ScheduleInput struct {
	File string `json:"file"`
	ICS  string `json:"ics"`
}

// Schedule is the lessons of a course and where they were read.
type Schedule struct {
	Source   string            `json:"source"` // "" if there is no schedule
	Today    day.Date          `json:"today"`
	Lessons  []schedule.Lesson `json:"lessons"`
	ICS      *Exported         `json:"ics,omitempty"`
	Warnings []string          `json:"warnings"`
}

// Exported describes a calendar file that was written.
type Exported struct {
	Path      string `json:"path"`
	Lessons   int    `json:"lessons"`
	Deadlines int    `json:"deadlines"`
}

// schedule returns the student's schedule, with its source and warnings.
func (a *App) schedule() schedule.Schedule {
	return schedule.Find(a.ws, courseRoot(a.courseDir()), a.now())
}

// Schedule lists the lessons, and exports them with the deadlines if asked.
func (a *App) Schedule(_ context.Context, in ScheduleInput) (Schedule, error) {
	s, err := a.scheduleFrom(in.File)
	if err != nil {
		return Schedule{}, err
	}
	result := Schedule{Source: s.Source, Today: a.today(), Lessons: append([]schedule.Lesson{}, s.Lessons...), Warnings: a.sayAll(s.Warnings)}
	if len(s.Lessons) == 0 {
		result.Warnings = append(result.Warnings, fault.New("schedule.none").In(a.lang))
	}
	if in.ICS != "" {
		result.ICS, err = a.exportCalendar(s, in.ICS)
	}
	return result, err
}

func (a *App) scheduleFrom(file string) (schedule.Schedule, error) {
	if file == "" {
		if a.ws == nil {
			return schedule.Schedule{}, errNoWorkspace()
		}
		return a.schedule(), nil
	}
	path, err := a.inputPath(file)
	if err != nil {
		return schedule.Schedule{}, err
	}
	raw, err := workspace.ReadFile(path, schedule.MaxFileSize)
	if err != nil {
		return schedule.Schedule{}, err
	}
	s := schedule.Parse(schedule.File{Name: a.shownPath(path), Path: filepath.ToSlash(path), Text: text.Decode(raw)}, a.now())
	if len(s.Lessons) == 0 {
		return s, fault.New("schedule.not_understood", s.Source)
	}
	return s, nil
}

func (a *App) exportCalendar(s schedule.Schedule, out string) (*Exported, error) {
	path, err := a.userPath(out)
	if err != nil {
		return nil, err
	}
	// The extension keeps a slip of the hand from replacing the student's own files.
	if !strings.EqualFold(filepath.Ext(path), ".ics") || strings.EqualFold(text.Clean(a.shownPath(path)), s.Source) {
		return nil, fault.New("schedule.bad_output", out)
	}
	calendar := schedule.Calendar{
		Course: a.settings.CourseRepoURL, Lessons: s.Lessons, RemindDays: a.settings.RemindBeforeDays, Lang: a.lang, Now: a.now(),
	}
	if a.ws != nil {
		for _, it := range a.desk().agenda.Upcoming() {
			d := schedule.Deadline{ID: it.ID, Title: it.Name(), Due: it.Deadline.Date, Estimated: it.Deadline.Estimated}
			calendar.Deadlines = append(calendar.Deadlines, d)
		}
	}
	if len(calendar.Lessons)+len(calendar.Deadlines) == 0 {
		return nil, fault.New("schedule.none")
	}
	exported := &Exported{Path: a.shownPath(path), Lessons: len(calendar.Lessons), Deadlines: len(calendar.Deadlines)}
	return exported, workspace.WriteFile(path, calendar.ICS(), 0o644)
}
