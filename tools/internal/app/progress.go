package app

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"tutor/tools/internal/agenda"
	"tutor/tools/internal/fault"
	"tutor/tools/internal/homework"
	"tutor/tools/internal/markdown"
	"tutor/tools/internal/progress"
	"tutor/tools/internal/quiz"
	"tutor/tools/internal/secret"
	"tutor/tools/internal/workspace"
)

// ProgressInput may name a file for the page.
type ProgressInput struct {
	HTML string `json:"html"`
}

// Progress is the course at a glance.
type Progress struct {
	progress.Report

	Path     string   `json:"path,omitempty"` // of the page
	Warnings []string `json:"warnings"`
}

// Progress sums up the course so far, and writes it as a page if asked.
func (a *App) Progress(_ context.Context, in ProgressInput) (Progress, error) {
	d := a.desk()
	facts := progress.Facts{Today: a.today(), Student: a.settings.StudentName, Lessons: d.schedule.Lessons}
	facts.Assignments, facts.Project = a.work(d.agenda)
	deck, err := quiz.Load(a.ws)
	warnings := slices.Concat(d.warnings, deck.Warnings)
	if err != nil {
		warnings = append(warnings, fault.From(err).Text())
	}
	tokens := a.knownTokens()
	for _, c := range deck.Cards {
		c.Question = secret.Redact(c.Question, tokens...) // the page is made to be shown around
		facts.Cards = append(facts.Cards, c)
	}
	for _, log := range d.logs {
		entries, skipped := log.Entries(a.ws)
		facts.Days, warnings = append(facts.Days, progress.Day{Date: log.Date, Entries: len(entries)}), append(warnings, skipped...)
	}
	out := Progress{Report: progress.New(facts), Warnings: a.sayAll(warnings)}
	if in.HTML == "" {
		return out, nil
	}
	out.Path, err = a.writePage(out.Report, in.HTML)
	return out, err
}

// finalProject is the ID of the final project, and the name of its template.
const finalProject = "final-project"

// work divides the agenda into homework and the final project, whose milestones
// come before the project itself.
func (a *App) work(items agenda.Agenda) (assignments, project []progress.Assignment) {
	var final []progress.Assignment
	for _, it := range items {
		w := progress.Assignment{
			ID: it.ID, Title: markdown.Plain(it.Name()), Status: it.Status, Step: it.Step(), Due: it.Deadline.Date, Estimated: it.Deadline.Estimated,
			CatchUp: it.CatchUp && !it.IsStarted(), HintsUsed: homework.LoadNotes(a.ws, it.ID).HintsOpened,
			Done: it.Status == homework.Submitted || it.Status == homework.Accepted,
		}
		if w.Title == "" {
			w.Title = it.ID
		}
		src, err := a.ws.ReadText(homework.TaskPath(it.ID))
		w.Own = err == nil
		keys, _ := markdown.Parse(src).Settings()
		switch template := keys["template"].Value; {
		case template == finalProject, strings.EqualFold(it.ID, finalProject):
			final = append(final, w)
		case template == "milestone":
			w.Done = w.Done || it.Status == homework.Ready
			project = append(project, w)
		default:
			assignments = append(assignments, w)
		}
	}
	return assignments, append(project, final...)
}

// writePage replaces nothing but an earlier page.
func (a *App) writePage(report progress.Report, name string) (string, error) {
	path, err := a.userPath(name)
	if err != nil {
		return "", err
	}
	if ext := strings.ToLower(filepath.Ext(path)); ext != ".html" && ext != ".htm" {
		return "", fault.New("progress.bad_output", name)
	}
	switch old, err := workspace.ReadFile(path, workspace.MaxFileSize); {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return "", err
	case len(old) > 0 && !progress.IsPage(old):
		return "", fault.New("progress.output_exists", a.shownPath(path))
	}
	page, err := report.HTML(a.lang)
	if err != nil {
		return "", err
	}
	return a.shownPath(path), workspace.WriteFile(path, page, 0o644)
}
