// Package view lays results out as Markdown for people: one function for each
// result of package app. It decides nothing and reads nothing.
package view

import (
	"strings"
	"unicode"

	"tutor/tools/internal/app"
	"tutor/tools/internal/markdown"
	"tutor/tools/internal/msg"
	"tutor/tools/internal/text"
)

// A Page collects blocks of Markdown and puts blank lines between them.
type Page struct {
	lang   msg.Lang
	b      strings.Builder
	inList bool
}

// NewPage returns an empty page in lang.
func NewPage(lang msg.Lang) *Page { return &Page{lang: lang} }

// String returns the page. Control characters are dropped, so that a course or
// a server cannot drive the student's terminal.
func (p *Page) String() string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, p.b.String())
}

// T returns a message of the catalogue in the page's language.
func (p *Page) T(key string, args ...any) string { return msg.New(key, args...).In(p.lang) }

// Say adds a message of the catalogue as a paragraph.
func (p *Page) Say(key string, args ...any) { p.Text(p.T(key, args...)) }

// Heading adds a message of the catalogue as a heading.
func (p *Page) Heading(key string, args ...any) { p.Text("## " + p.T(key, args...)) }

// Item adds a message of the catalogue as a list item.
func (p *Page) Item(key string, args ...any) { p.Bullet(p.T(key, args...)) }

// Text adds s as it is, unless it is empty.
func (p *Page) Text(s string) { p.add(strings.Trim(s, "\n"), false) }

// Bullet adds s as a list item.
func (p *Page) Bullet(s string) { p.add("- "+strings.ReplaceAll(s, "\n", "\n  "), true) }

func (p *Page) add(block string, item bool) {
	if block == "" {
		return
	}
	if p.b.Len() > 0 && (!item || !p.inList) {
		p.b.WriteString("\n")
	}
	p.b.WriteString(block + "\n")
	p.inList = item
}

// Code adds s in a fence that nothing in s can close.
func (p *Page) Code(language, s string) {
	fence := "```"
	for strings.Contains(s, fence) {
		fence += "`"
	}
	p.Text(fence + language + "\n" + strings.TrimRight(s, "\n") + "\n" + fence)
}

// Table adds a table whose columns line up in a terminal. The header is one
// string, with " | " between the names.
func (p *Page) Table(header string, rows [][]string) {
	names := strings.Split(header, " | ")
	all := append([][]string{names, make([]string, len(names))}, rows...)
	widths := make([]int, len(names))
	for _, row := range all {
		for i, cell := range row {
			widths[i] = max(widths[i], len([]rune(text.OneLine(cell))), 3)
		}
	}
	lines := make([]string, len(all))
	for n, row := range all {
		cells := make([]string, len(row))
		for i, cell := range row {
			pad := " "
			if n == 1 {
				pad = "-"
			}
			cells[i] = markdown.EscapeCell(cell) + strings.Repeat(pad, widths[i]-len([]rune(text.OneLine(cell))))
		}
		lines[n] = "| " + strings.Join(cells, " | ") + " |"
	}
	p.Text(strings.Join(lines, "\n"))
}

// Warnings adds warnings, if there are any.
func (p *Page) Warnings(warnings []string) {
	p.inList = false
	for _, w := range warnings {
		p.Item("view.warning", w)
	}
}

// Next adds the first of actions as the next step.
func (p *Page) Next(actions []app.Action) {
	if len(actions) > 0 {
		p.Say("view.next", describe(actions[0]))
	}
}

func describe(a app.Action) string {
	s := a.Message
	if a.Command != "" {
		s += " → `" + a.Command + "`"
	}
	return strings.TrimSpace(s + " " + a.URL)
}
