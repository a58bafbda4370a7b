package view

import (
	"strconv"
	"strings"

	"tutor/tools/internal/app"
)

// TaskList shows the table, then what else the course holds.
func TaskList(p *Page, r app.TaskList) {
	if len(r.Tasks) > 0 {
		assignments(p, r.Tasks)
	} else if len(r.Found) == 0 {
		p.Say("task.none_known")
	}
	if len(r.Found) > 0 {
		p.Heading("task.found")
		assignments(p, r.Found)
	}
	p.Warnings(r.Warnings)
}

// Task shows a task's text under its state.
func Task(p *Page, r app.Task) {
	p.Bullet(p.line(r.Assignment))
	p.Item("task.source", r.Path, r.Line)
	if r.HintsTotal > 0 {
		p.Item("task.hints_opened", r.HintsOpened, r.HintsTotal)
	}
	p.Warnings(r.Warnings)
	p.Text(r.Text)
	if r.Truncated {
		p.Say("task.read_on", r.Path)
		criteria(p, r.Criteria)
	}
}

func criteria(p *Page, list []string) {
	if len(list) > 0 {
		p.Heading("task.criteria")
	}
	for _, c := range list {
		p.Bullet("[ ] " + c)
	}
}

// TaskChange shows an assignment as it now stands.
func TaskChange(p *Page, r app.TaskChange) {
	p.Bullet(p.line(r.Assignment))
	if r.Path != "" {
		p.Item("task.file", r.Path)
	}
	if r.Draft != "" {
		p.Item("task.draft", r.Draft)
	}
	if r.Paused != "" {
		p.Item("task.paused", r.Paused)
	}
	p.Warnings(r.Warnings)
	p.Next(r.NextActions)
}

// Step shows what to read and do now.
func Step(p *Page, r app.Step) {
	p.Text(p.line(r.Assignment))
	p.Warnings(r.Warnings)
	p.Text(r.Instructions)
	criteria(p, r.Criteria)
	if len(r.Read) > 0 {
		p.Say("task.read", strings.Join(r.Read, ", "))
	}
	if len(r.Notes) > 0 {
		p.Heading("task.notes")
	}
	for _, note := range r.Notes {
		p.Bullet(note)
	}
	if r.Step == "" {
		p.Next(r.NextActions)
		return
	}
	p.options(r.NextActions)
}

// options lists all of actions.
func (p *Page) options(actions []app.Action) {
	p.Heading("task.then")
	for _, action := range actions {
		p.Bullet(describe(action))
	}
}

// Hints shows the hints that have been opened.
func Hints(p *Page, r app.Hints) {
	p.Text(r.Message)
	for i, hint := range r.Hints {
		p.Heading("task.hint", strconv.Itoa(i+1))
		p.Text(hint)
	}
}

// Material shows the theory, and names the files that did not fit.
func Material(p *Page, r app.Material) {
	if len(r.Files) == 0 {
		p.Say("task.no_theory")
	}
	var unread []string
	for _, f := range r.Files {
		if f.Text == "" {
			unread = append(unread, f.Path)
			continue
		}
		p.Say("task.material_file", f.Path)
		p.Text(f.Text)
		if f.Truncated {
			p.Say("task.read_on", f.Path)
		}
	}
	if len(unread) > 0 {
		p.Heading("task.more_material", len(unread)+r.More)
	}
	for _, path := range unread {
		p.Bullet(path)
	}
}

// Opened names what was opened, or what to open by hand.
func Opened(p *Page, r app.Opened) {
	if r.Opened {
		p.Say("task.opened", r.Target)
	} else {
		p.Say("task.open_yourself", r.Target)
	}
}
