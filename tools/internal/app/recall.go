package app

import (
	"cmp"
	"context"

	"tutor/tools/internal/day"
	"tutor/tools/internal/fault"
	"tutor/tools/internal/memory/daily"
	"tutor/tools/internal/memory/recall"
	"tutor/tools/internal/quiz"
	"tutor/tools/internal/text"
)

// RecallInput is a search. With no query it asks what happened within the dates.
type RecallInput struct {
	Query string `json:"query" cmd:"arg,text"`
	Since string `json:"since"`
	Until string `json:"until"`
	Limit int    `json:"limit" default:"20"`
	In    string `json:"in" default:"memory" enum:"memory,course"`
}

// Recalled is what a search found.
type Recalled struct {
	Hits []recall.Hit `json:"hits"`
	// More holds if the limit left hits out.
	More     bool     `json:"more"`
	Warnings []string `json:"warnings"`
}

// Recall searches the memory or the course.
func (a *App) Recall(_ context.Context, in RecallInput) (Recalled, error) {
	request, err := a.recallRequest(in)
	if err != nil {
		return Recalled{}, err
	}
	find := a.searchMemory
	if in.In == "course" {
		find = a.searchCourse
	} else if in.Query == "" {
		find = a.timeline
	}
	found, err := find(request)
	return Recalled{found.Hits, found.More, a.sayAll(found.Skipped)}, err
}

func (a *App) recallRequest(in RecallInput) (recall.Request, error) {
	since, badSince := a.recallDate("--since", in.Since)
	until, badUntil := a.recallDate("--until", in.Until)
	err := cmp.Or(badSince, badUntil)
	if err == nil && !until.IsZero() && since.After(until) {
		err = fault.New("memory.empty_range", since, until)
	}
	return recall.Request{Query: in.Query, Since: since, Until: until, Limit: in.Limit, Tokens: a.knownTokens()}, err
}

func (a *App) recallDate(flag, value string) (day.Date, error) {
	date, ok := day.ParseNear(value, a.today())
	if !ok && value != "" {
		return day.Date{}, fault.New("memory.bad_date", flag, text.Cut(value, 40))
	}
	return date, nil
}

func (a *App) searchMemory(request recall.Request) (recall.Found, error) {
	docs, err := recall.Memory(a.ws)
	docs = append(docs, recall.File(a.ws, quiz.Path, day.Date{}, quiz.Questions))
	return recall.Search(docs, request), err
}

func (a *App) timeline(request recall.Request) (recall.Found, error) {
	logs, err := daily.List(a.ws)
	return recall.Timeline(a.ws, logs, a.today(), request), err
}

func (a *App) searchCourse(request recall.Request) (recall.Found, error) {
	if request.Query == "" || !request.Since.IsZero() || !request.Until.IsZero() {
		return recall.Found{}, fault.New("memory.course_needs_query")
	}
	c, err := a.openCourse()
	if err != nil {
		return recall.Found{}, err
	}
	found := recall.Search(recall.Course(c, a.shownPath(c.Dir())), request)
	found.Skipped = append(found.Skipped, c.Warnings()...)
	return found, nil
}
