package app

import (
	"cmp"
	"context"

	"tutor/tools/internal/homework"
	"tutor/tools/internal/msg"
	"tutor/tools/internal/workspace"
)

// HintInput asks for the opened hints, or for one more.
type HintInput struct {
	ID   string `json:"id" cmd:"arg"`
	Next bool   `json:"next"`
}

// Hints are those of a task that the student has opened.
type Hints struct {
	ID        string   `json:"id"`
	Hints     []string `json:"hints"`
	Opened    int      `json:"opened"`
	Total     int      `json:"total"`
	Remaining int      `json:"remaining"`
	Message   string   `json:"message"`
}

// PrepareHint shows the opened hints. Opening the next one needs consent, and
// the plan does not reveal it.
func (a *App) PrepareHint(_ context.Context, in HintInput) (Plan[Hints], error) {
	d := a.desk()
	it, err := a.assignment(d, in.ID)
	if err != nil {
		return Plan[Hints]{}, err
	}
	task, err := a.task(d, it)
	if err != nil {
		return Plan[Hints]{}, err
	}
	total := len(task.Hints)
	opened := min(homework.LoadNotes(a.ws, it.ID).HintsOpened, total)
	first := func(n int) Hints {
		message := a.say("task.hints_opened", n, total)
		if total == 0 {
			message = a.say("task.no_hints")
		}
		return Hints{it.ID, append([]string{}, task.Hints[:n]...), n, total, total - n, message}
	}
	if !in.Next || opened == total {
		return done(first(opened)), nil
	}
	return Plan[Hints]{
		Preview:  first(opened),
		Question: []string{a.say("task.ask_hint", opened+1, total, it.ID), a.say("task.ask_hint_note")},
		Digest:   digest(it.ID, opened, task.Hints[opened]),
		Apply: func(context.Context) (Hints, error) {
			return first(opened + 1), a.ws.Update(func(tx *workspace.Tx) error {
				did := msg.New("task.did_hint", opened+1, total)
				return cmp.Or(homework.SetHintsOpened(tx, it.ID, opened+1), a.logHomework(tx, it.ID, did))
			})
		},
	}, nil
}
