package view

import (
	"strings"

	"tutor/tools/internal/app"
	"tutor/tools/internal/text"
)

// Diagnosis shows one line for each check, starting with its level.
func Diagnosis(p *Page, d app.Diagnosis) {
	lines := make([]string, len(d.Checks))
	for i, c := range d.Checks {
		lines[i] = string(c.Level) + ": " + text.OneLine(c.Message)
	}
	p.Text(strings.Join(lines, "\n"))
	if d.Error != nil {
		p.Text(d.Error.Message + " " + d.Error.Action)
	}
}
