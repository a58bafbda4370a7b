package app

import (
	"cmp"
	"context"
	"time"

	"tutor/tools/internal/agenda"
	"tutor/tools/internal/api"
	"tutor/tools/internal/fault"
	"tutor/tools/internal/homework"
	"tutor/tools/internal/msg"
	"tutor/tools/internal/workspace"
)

// A send whose outcome is unknown ends in one of two ways: a server that knows
// idempotency keys is sent the same request again, or the student says what happened.

func errUnsettled(s homework.Submission) *fault.Error {
	return fault.New("submit.outcome_unknown", s.Request.AssignmentID, s.SavedAt.Format("2006-01-02 15:04"))
}

// prepareRepeat plans to repeat an attempt, if the server promises not to store it twice.
func (a *App) prepareRepeat(ctx context.Context, d desk, it agenda.Item, client *api.Client, attempt homework.Submission, timeout time.Duration) (Plan[Submitted], error) {
	content, err := a.ws.ReadText(attempt.TextPath())
	intact := err == nil && api.Digest(content) == attempt.Request.SHA256 && attempt.Key != ""
	if !intact || client == nil || client.URL() != attempt.Request.APIURL || !offers(ctx, client, api.ExtraIdempotency) {
		return Plan[Submitted]{}, errUnsettled(attempt)
	}
	p := parcel{item: it, request: attempt.Request, content: content, repeat: &attempt}
	p.request.ContentFile = attempt.TextPath()
	out := Submitted{Request: &p.request, Warnings: []string{}}
	if now, _ := a.ws.ReadText(attempt.Request.ContentFile); now != content {
		out.Warnings = append(out.Warnings, a.say("submit.repeat_is_older"))
	}
	return a.sending(d, client, p, out, timeout), nil
}

// prepareSettle records the student's word on an unknown outcome. It sends nothing.
func (a *App) prepareSettle(d desk, in SubmitInput) (Plan[Submitted], error) {
	unsettled := d.history.Unsettled()
	if in.ID == "" && len(unsettled) == 1 {
		in.ID = unsettled[0].Request.AssignmentID
	}
	it, err := a.toHandIn(d, in.ID)
	if unsettled = unsettled.Of(it.ID); len(unsettled) == 0 {
		return Plan[Submitted]{}, cmp.Or(err, error(fault.New("submit.nothing_to_settle", it.ID)))
	}
	attempt := unsettled[len(unsettled)-1]
	out := Submitted{Request: &attempt.Request, Settled: in.Settle, DryRun: in.DryRun, Warnings: []string{}}
	if in.DryRun {
		return done(out), nil
	}
	return Plan[Submitted]{Apply: func(context.Context) (Submitted, error) {
		if in.Settle == "sent" {
			err := a.recordSent(d, it, attempt, &out)
			return out, err
		}
		err := a.ws.Update(func(tx *workspace.Tx) error {
			return cmp.Or(attempt.Save(tx, homework.Lost), a.logHomework(tx, it.ID, msg.New("submit.log_lost")))
		})
		out.NextActions = []Action{a.action(msg.New("next.ready_to_send", it.ID), "submit", it.ID)}
		return out, err
	}}, nil
}
