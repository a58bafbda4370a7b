package app

import (
	"slices"
	"strings"

	"tutor/tools/internal/markdown"
	"tutor/tools/internal/memory/daily"
	"tutor/tools/internal/secret"
	"tutor/tools/internal/text"
	"tutor/tools/internal/workspace"
)

// A Briefing is what the agent needs before its first word. Secrets that have
// got into the files by hand are masked.
type Briefing struct {
	Status

	StudentID string
	DueCards  int
	// The notes of each file, and of the latest logs from oldest to newest.
	Soul, Student, Course, Memory []Note
	Logs                          []Note
}

// A Note is an entry of one of the student's files.
type Note struct {
	Path    string
	Date    string // a log's day
	Section string
	Text    string
}

// catchUpOffered marks that a briefing has listed the work due before
// onboarding. A hook writes only caches; losing this one repeats one line.
const catchUpOffered = "catch-up-offered"

// Brief returns the briefing. It uses no network and changes no tracked file.
func (a *App) Brief() (Briefing, error) {
	if err := a.usable(); err != nil {
		return Briefing{}, err
	}
	var d desk
	read := inBackground(func() { d = a.desk() })
	b := Briefing{
		StudentID: a.settings.StudentID, DueCards: a.dueCards(),
		Soul: a.notes(workspace.SoulFile), Memory: a.notes(workspace.MemoryFile),
		// The homework table is in the status; v0.4's COURSE.md is instructions for its own scripts.
		Student: slices.DeleteFunc(a.notes(workspace.StudentFile), func(n Note) bool { return markdown.SameTitle(n.Section, "Домашние задания") }),
		Course:  slices.DeleteFunc(a.notes(workspace.CourseFile), func(n Note) bool { return !markdown.SameTitle(n.Section, "Договорённости") }),
	}
	tokens := a.knownTokens()
	read()
	d.hurried = true
	b.Status = a.status(d, tokens)
	b.CatchUp = nil
	if catchUp := a.catchUp(d); len(catchUp) > 0 && a.ws.ReadCache(catchUpOffered) == nil {
		b.CatchUp = catchUp
		_ = a.ws.WriteCache(catchUpOffered, []byte(a.today().String()))
	}
	for _, log := range d.logs.Newest(a.settings.DreamWindowDays, a.today()) {
		b.Logs = append(b.Logs, a.logNotes(log, &b.Warnings)...)
	}
	for _, notes := range [][]Note{b.Soul, b.Student, b.Course, b.Memory, b.Logs} {
		for i, n := range notes {
			notes[i].Section, notes[i].Text = secret.Redact(n.Section, tokens...), secret.Redact(n.Text, tokens...)
		}
	}
	return b, nil
}

// notes returns a file's entries, without its settings and the labels that
// nobody has filled in. Package settings warns of a file that cannot be read.
func (a *App) notes(path string) []Note {
	src, _ := a.ws.ReadText(path)
	// Of a huge file only the two ends are parsed, each far more than a briefing holds.
	const end = 128 << 10
	if len(src) > 4*end {
		src = strings.ToValidUTF8(src[:end], "") + "\n\n" + text.Tail(src, end)
	}
	var notes []Note
	for _, e := range markdown.Parse(src).Entries() {
		unfilled := e.Kind == markdown.Item && strings.HasSuffix(e.Text, ":")
		if !unfilled && !strings.HasPrefix(e.Text, "```yaml") {
			notes = append(notes, Note{Path: path, Section: e.Section, Text: e.Text})
		}
	}
	return notes
}

func (a *App) logNotes(log daily.Log, warnings *[]string) []Note {
	entries, skipped := log.LastEntries(a.ws)
	for _, w := range a.sayAll(skipped) {
		if !slices.Contains(*warnings, w) {
			*warnings = append(*warnings, w)
		}
	}
	notes := make([]Note, len(entries))
	for i, e := range entries {
		notes[i] = Note{e.Path, e.Date.String(), e.Section, e.Text}
	}
	return notes
}
