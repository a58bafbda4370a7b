package view

import (
	"strings"

	"tutor/tools/internal/app"
)

// Quiz shows the questions that are due.
func Quiz(p *Page, r app.Quiz) {
	switch {
	case r.Total == 0:
		p.Say("quiz.no_cards")
	case r.DueCount == 0:
		p.Say("quiz.nothing_due", r.NextDue)
	default:
		p.Heading("quiz.due_heading", len(r.Cards), r.DueCount)
		for _, c := range r.Cards {
			p.Bullet(question(p, c))
		}
		p.Say("quiz.how_to_answer", r.Cards[0].ID)
	}
	p.Warnings(r.Warnings)
}

func question(p *Page, c app.Question) string {
	if c.Module == "" {
		return p.T("quiz.question", c.ID, belowIfLong(c.Question))
	}
	return p.T("quiz.question_of_module", c.ID, c.Module, belowIfLong(c.Question))
}

// belowIfLong returns s to follow a label: on its line, or from the next if s has several.
func belowIfLong(s string) string {
	if strings.Contains(s, "\n") {
		return "\n" + s
	}
	return " " + s
}

// CardAdded shows when a new card is due.
func CardAdded(p *Page, r app.CardAdded) {
	if r.Duplicate {
		p.Say("quiz.duplicate", r.ID, r.Path)
	} else {
		p.Say("quiz.added", r.ID, r.Due)
	}
}

// Answer shows the expected answer below the student's.
func Answer(p *Page, r app.Answer) {
	p.Text(question(p, r.Question))
	p.Item("quiz.attempt", belowIfLong(r.Attempt))
	p.Item("quiz.expected", belowIfLong(r.Answer))
	if r.Source != "" {
		p.Item("quiz.source", r.Source)
	}
	p.Say("quiz.how_to_grade", r.ID)
}

// Graded shows when a card comes back.
func Graded(p *Page, r app.Graded) {
	if r.Repeated {
		p.Say("quiz.graded_before")
	} else if r.Hinted {
		p.Say("quiz.hint_is_again")
	}
	p.Say("quiz.graded", r.ID, r.Rating, r.Due, r.DueCount)
}
