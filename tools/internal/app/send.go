package app

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"time"

	"tutor/tools/internal/agenda"
	"tutor/tools/internal/api"
	"tutor/tools/internal/fault"
	"tutor/tools/internal/homework"
	"tutor/tools/internal/msg"
	"tutor/tools/internal/workspace"
)

// send records the attempt, makes one POST, and records what came of it.
func (a *App) send(ctx context.Context, d desk, client *api.Client, p parcel, out Submitted, timeout time.Duration) (Submitted, error) {
	attempt, err := a.recordAttempt(p)
	if err != nil {
		return out, err
	}
	delivery, err := post(ctx, client, attempt, p.content, timeout)
	switch {
	case delivery.Fate == api.Unknown:
		return out, fault.New("submit.send_unknown", fault.From(err).Text(), p.request.AssignmentID).Because(err)
	case err != nil && p.repeat == nil:
		// If this fails the attempt stays as unknown, which errs on the safe side.
		_ = a.ws.Update(func(tx *workspace.Tx) error { attempt.Erase(tx); return nil })
		return out, err
	case err != nil:
		return out, err
	}

	receipt := delivery.Receipt
	out.Sent, out.SubmissionID = true, receipt.ID
	if receipt.SHA256 != "" && !strings.EqualFold(receipt.SHA256, p.request.SHA256) {
		out.Warnings = append(out.Warnings, a.say("submit.hash_differs"))
	}
	attempt.Response, attempt.Reviews = delivery.Response, offers(ctx, client, api.ExtraResults)
	if err := a.recordSent(d, p.item, attempt, &out); err != nil {
		unsaved := a.say("submit.receipt_unsaved", receipt.ID, fault.From(err).Text(), p.item.ID)
		out.Warnings = slices.Insert(out.Warnings, 0, unsaved)
	}
	return out, nil
}

func post(ctx context.Context, client *api.Client, s homework.Submission, content string, timeout time.Duration) (api.Delivery, error) {
	if timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, timeout)
		defer cancel()
	}
	r := s.Request
	return client.Submit(ctx, api.Submission{
		AssignmentID: r.AssignmentID, StudentID: r.StudentID, StudentName: r.StudentName, AgentName: r.AgentName, Content: content,
	}, s.Key)
}

func (a *App) recordAttempt(p parcel) (attempt homework.Submission, err error) {
	if p.repeat != nil {
		return *p.repeat, nil
	}
	err = a.ws.Update(func(tx *workspace.Tx) error {
		// Of two commands that send at once, only the first gets past here.
		if now, _ := homework.LoadHistory(tx); !slices.Equal(now.Of(p.item.ID).Names(), p.history.Names()) {
			return fault.New("command.changed_since_confirmation")
		}
		attempt, err = homework.Begin(tx, a.now(), p.request, p.content, rand.Text())
		return err
	})
	return attempt, err
}

// recordSent stores the receipt, the row and the log entry together. The work is
// with the teacher by now, so if that fails it stores what it can. It warns of
// the row and the log, and returns only what kept the receipt from being stored.
func (a *App) recordSent(d desk, it agenda.Item, attempt homework.Submission, out *Submitted) (unsaved error) {
	sent := attempt
	sent.State = homework.Sent
	receipt := func(tx *workspace.Tx) error {
		record := attempt
		return record.Save(tx, homework.Sent)
	}
	row := func(tx *workspace.Tx) error {
		return a.editRow(tx, d, it, msg.New("submit.did_send"), func(row *homework.Row) {
			row.SetStatus(homework.Submitted)
			row.Receipt = sent.Path()
		})
	}
	log := func(tx *workspace.Tx) error { return a.logHomework(tx, it.ID, msg.New("submit.log_sent", sent.Path())) }

	out.ReceiptPath = sent.Path()
	if a.ws.Update(func(tx *workspace.Tx) error { return cmp.Or(receipt(tx), row(tx), log(tx)) }) != nil {
		if unsaved = a.ws.Update(receipt); unsaved != nil {
			out.ReceiptPath = ""
		}
		if err := cmp.Or(a.ws.Update(row), a.ws.Update(log)); err != nil {
			out.Warnings = append(out.Warnings, a.say("submit.books_unsaved", fault.From(err)))
		}
	}
	out.NextActions = a.nextActions(a.desk(), false)
	return unsaved
}
