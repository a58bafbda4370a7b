package app

import (
	"slices"

	"tutor/tools/internal/agenda"
	"tutor/tools/internal/day"
	"tutor/tools/internal/homework"
	"tutor/tools/internal/msg"
)

// A situation is everything that the choice of a next step depends on.
type situation struct {
	today       day.Date
	onboarded   bool
	hasCourse   bool
	lessonsLeft bool
	dreamDue    bool
	current     string
	agenda      agenda.Agenda
	unsettled   homework.History
	unread      []unreadReview
	waiting     []string // assignments whose review has not come
	unsendable  []string // ready assignments whose draft submit would refuse
}

type unreadReview struct {
	id string
	homework.Review
}

// A suggestion is a next step before it is put in a door's terms.
type suggestion struct {
	why         msg.Text
	command, id string
	url         string
}

// suggest returns the next steps, the most pressing first. There is always one.
func suggest(s situation) []suggestion {
	var out []suggestion
	add := func(why msg.Text, command, id string) {
		if id == "" || !slices.ContainsFunc(out, func(n suggestion) bool { return n.id == id }) {
			out = append(out, suggestion{why: why, command: command, id: id})
		}
	}
	if !s.onboarded {
		add(msg.New("next.onboarding"), "onboard", "")
	}
	if !s.hasCourse {
		add(msg.New("next.course_missing"), "update", "")
	}
	for _, send := range s.unsettled {
		add(msg.New("next.outcome_unknown", send.Request.AssignmentID), "submit", send.Request.AssignmentID)
	}
	for _, r := range s.unread {
		why := msg.New("next.review_unread", r.id)
		if r.Questions > 0 {
			why = msg.New("next.questions_unanswered", r.id, r.Questions)
		}
		out = append(out, suggestion{why, "result", r.id, r.URL})
	}
	for _, it := range s.agenda.Where(func(it agenda.Item) bool { return it.Status == homework.Ready }) {
		if slices.Contains(s.unsendable, it.ID) {
			add(msg.New("next.report_unfinished", it.ID), "check", it.ID)
		} else {
			add(msg.New("next.ready_to_send", it.ID), "submit", it.ID)
		}
	}
	working := s.agenda.Where(func(it agenda.Item) bool { return it.Step() != "" })
	if it, ok := working.Find(s.current); ok {
		add(msg.New("next.current_step", it.ID, StepName(it.Step())), "step", it.ID)
	}
	for _, it := range first(1, working.Upcoming()) {
		add(msg.New("next.deadline", when(it, s.today)), "task start", it.ID)
	}
	for _, it := range working.Where(agenda.Item.IsStarted) {
		add(msg.New("next.paused", it.ID, StepName(it.Step())), "task start", it.ID)
	}
	if s.dreamDue {
		add(msg.New("next.dream"), "dream begin", "")
	}
	for _, id := range s.waiting {
		add(msg.New("next.waiting_for_review", id), "result", id)
	}
	if len(out) == 0 {
		return []suggestion{s.atLeisure(working)}
	}
	return out
}

// atLeisure returns the next step when nothing presses.
func (s situation) atLeisure(working agenda.Agenda) suggestion {
	switch undated := working.Where(func(it agenda.Item) bool { return !it.CatchUp }); {
	case len(undated) > 0:
		return suggestion{why: msg.New("next.next_assignment", undated[0].ID), command: "task start", id: undated[0].ID}
	case s.lessonsLeft:
		return suggestion{why: msg.New("next.all_caught_up"), command: "update"}
	case len(s.agenda) == 0:
		return suggestion{why: msg.New("next.no_homework_found"), command: "discover"}
	}
	return suggestion{why: msg.New("next.course_complete"), command: "task list"}
}

func first[S ~[]E, E any](n int, s S) S { return s[:min(n, len(s))] }

// maxActions keeps the list to what a student can take in.
const maxActions = 6

// nextActions returns what the student should do next; it is never empty.
func (a *App) nextActions(d desk, dreamDue bool) []Action {
	_, lessonsLeft := d.schedule.Next(a.today())
	s := situation{
		today: a.today(), onboarded: a.settings.Onboarded, hasCourse: d.course != nil, lessonsLeft: lessonsLeft,
		dreamDue: dreamDue, current: a.settings.CurrentAssignment, agenda: d.agenda, unsettled: d.history.Unsettled(),
	}
	for _, it := range d.agenda.Where(inTable) {
		if it.Status == homework.Ready && !d.hurried && a.unsendable(d, it) != nil {
			s.unsendable = append(s.unsendable, it.ID)
		}
		sent, ok := d.history.Of(it.ID).Last(homework.Sent)
		if !ok {
			continue
		}
		switch review, saved := homework.LoadReview(a.ws, sent); {
		case saved && (review.Unread || review.Questions > 0):
			s.unread = append(s.unread, unreadReview{it.ID, review})
		case it.Status == homework.Submitted && sent.Reviews:
			s.waiting = append(s.waiting, it.ID)
		}
	}
	var actions []Action
	for _, n := range first(maxActions, suggest(s)) {
		action := a.action(n.why, n.command, n.id)
		action.URL = n.url
		actions = append(actions, action)
	}
	return actions
}
