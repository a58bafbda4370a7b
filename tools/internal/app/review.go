package app

import (
	"context"
	"strings"
	"time"

	"tutor/tools/internal/agenda"
	"tutor/tools/internal/api"
	"tutor/tools/internal/fault"
	"tutor/tools/internal/homework"
	"tutor/tools/internal/msg"
	"tutor/tools/internal/text"
	"tutor/tools/internal/workspace"
)

// fileResult records what the server said of a send, if its receipt is here. A new
// review is saved and logged, and moves the table unless a later version has gone.
func (a *App) fileResult(sent homework.Submission, res api.Result) error {
	if sent.Name == "" {
		return nil
	}
	return a.ws.Update(func(tx *workspace.Tx) error {
		history, _ := homework.LoadHistory(tx)
		s, ok := history.Find(sent.Name)
		if !ok {
			return fault.New("submit.unknown_submission", sent.ID())
		}
		if res.Review == nil {
			return homework.AwaitReview(tx, s, res.Outcome == api.Pending)
		}
		if isNew, err := homework.SaveReview(tx, s, res, a.lang); err != nil || !isNew {
			return err
		}
		id, verdict := s.Request.AssignmentID, res.Review.Verdict
		if err := a.logHomework(tx, id, reviewEntry(s, res.Review)); err != nil {
			return err
		}
		if newest, _ := history.Of(id).Last(homework.Sent); newest.Name != s.Name {
			return nil
		}
		it := agenda.Item{Row: newRow(id), InTable: true}
		return a.editRow(tx, desk{}, it, msg.New("result.did_review", homework.VerdictName(verdict)), func(row *homework.Row) {
			if row.Status != homework.Skipped || verdict == api.VerdictAccepted {
				row.SetStatus(homework.StatusAfter(verdict))
			}
		})
	})
}

// reviewEntry is what dreaming learns of a review: its summary and what was seen.
func reviewEntry(s homework.Submission, r *api.Review) msg.Text {
	var said []string
	quote := func(words string) {
		if words = text.OneLine(words); words != "" {
			said = append(said, " «"+text.Cut(words, 240)+"»")
		}
	}
	quote(r.Summary)
	for _, f := range first(5, r.Findings) {
		quote(f.Seen)
	}
	return msg.New("result.log", homework.VerdictName(r.Verdict), s.ReviewPath(), strings.Join(said, ";"))
}

// thenWait makes a plan that sends go on to wait for the review. The work is with
// the teacher by then, so a wait that fails still returns the receipt.
func (a *App) thenWait(plan Plan[Submitted], apiURL string, timeout time.Duration) Plan[Submitted] {
	send := plan.Apply
	if send == nil {
		return plan
	}
	plan.Apply = func(ctx context.Context) (Submitted, error) {
		out, err := send(ctx)
		if err != nil || !out.Sent {
			return out, err
		}
		a.progress(msg.New("submit.sent", out.SubmissionID))
		history, _ := homework.LoadHistory(a.ws)
		q := inquiry{id: out.SubmissionID, apiURL: apiURL, WaitOptions: api.WaitOptions{Timeout: a.waitLimit(timeout)}}
		for _, s := range history {
			if s.Path() == out.ReceiptPath {
				q.sent = s
			}
		}
		result, err := a.inquire(ctx, q)
		if err != nil {
			out.Error = fault.New("result.wait_failed", fault.From(err).Text(), out.Request.AssignmentID).Report(a.lang)
			return out, nil
		}
		out.Feedback, out.Warnings, out.NextActions = result.Feedback, append(out.Warnings, result.Warnings...), result.NextActions
		return out, nil
	}
	return plan
}

// Exit is that of the wait, if there was one.
func (s Submitted) Exit() fault.Exit {
	if s.Error != nil {
		return fault.Failed
	}
	return s.Feedback.Exit()
}
