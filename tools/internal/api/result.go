package api

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"time"

	"tutor/tools/internal/fault"
)

// Bounds on the pause between two requests for a result.
const (
	minPause     = time.Second
	defaultPause = 5 * time.Second
	maxPause     = time.Hour
)

// Result asks once for the review of a submission; it needs ExtraResults.
// Pending and Superseded are outcomes, not errors. Directions come only when
// asked for: any that a server sends unasked are dropped.
func (c *Client) Result(ctx context.Context, id ID, directions bool) (Result, error) {
	r, err := c.getResult(ctx, id, directions)
	if err != nil {
		return Result{}, err
	}
	return c.readResult(r, directions)
}

func (c *Client) getResult(ctx context.Context, id ID, directions bool) (reply, error) {
	path := submissionPath(id) + "/result"
	if directions {
		path += "?directions=true"
	}
	return c.get(ctx, path)
}

func (c *Client) readResult(r reply, directions bool) (Result, error) {
	var res Result
	if json.Unmarshal(c.redactJSON(r.body), &res) != nil {
		return Result{}, c.refusal(r)
	}
	switch {
	case r.status == http.StatusAccepted:
		res.Outcome, res.Review, res.RetryAfter = Pending, nil, r.retryAfter()
	case r.status == http.StatusConflict:
		res.Outcome, res.Review = Superseded, nil
	case r.status == http.StatusOK && res.Review != nil && res.Review.Verdict.Valid():
		res.Outcome = Ready
		if !directions {
			res.Review.HideDirections()
		}
	default:
		return Result{}, c.refusal(r)
	}
	return res, nil
}

// HideDirections removes the directions from r and notes that there were some.
func (r *Review) HideDirections() {
	for i := range r.Findings {
		if r.Findings[i].Direction != "" {
			r.Findings[i].Direction, r.DirectionsHidden = "", true
		}
	}
}

// retryAfter reads the Retry-After header. A date is measured against the
// server's own Date, since the student's clock may be wrong.
func (r reply) retryAfter() time.Duration {
	value := r.header.Get("Retry-After")
	pause := defaultPause
	if seconds, err := strconv.ParseUint(value, 10, 32); err == nil {
		pause = time.Duration(seconds) * time.Second
	} else if until, err := http.ParseTime(value); err == nil {
		if now, err := http.ParseTime(r.header.Get("Date")); err == nil {
			pause = until.Sub(now)
		}
	}
	return min(max(pause, minPause), maxPause)
}

// WaitOptions shape a Wait.
type WaitOptions struct {
	// Timeout is how long to wait in all. With none, Wait asks once.
	Timeout time.Duration
	// Directions asks for the review's directions.
	Directions bool
	// Progress, if set, is called before each pause with the time waited so far.
	Progress func(waited, pause time.Duration)
	// Sleep pauses, and fails when ctx ends. Nil means a real timer.
	Sleep func(ctx context.Context, d time.Duration) error
}

// Wait asks for a result until it is no longer pending, never sooner than the
// server's Retry-After allows. When the time runs out it returns a Pending
// result and no error; when ctx is cancelled, the fault cancelled.
//
// Being rate-limited only prolongs the wait. So does an outage, such as a
// restart, once the server has answered; if it lasts to the end it is the error.
func (c *Client) Wait(ctx context.Context, id ID, opts WaitOptions) (Result, error) {
	if opts.Timeout <= 0 {
		return c.Result(ctx, id, opts.Directions)
	}
	if opts.Sleep == nil {
		opts.Sleep = sleep
	}
	w := waiter{client: c, id: id, directions: opts.Directions, last: Result{ID: id, Outcome: Pending}}
	// The deadline cuts short a request that hangs. It leaves the first one
	// time to finish, however short the wait.
	ctx, cancel := context.WithTimeout(ctx, max(opts.Timeout, defaultPause))
	defer cancel()
	for waited := time.Duration(0); ; {
		pause, done := w.ask(ctx)
		if done {
			return w.last, w.err
		}
		pause = min(pause, opts.Timeout-waited)
		if opts.Progress != nil {
			opts.Progress(waited, pause)
		}
		if err := opts.Sleep(ctx, pause); errors.Is(err, context.Canceled) {
			return w.last, fault.From(err)
		} else if waited += pause; err != nil || waited >= opts.Timeout {
			return w.last, w.err
		}
	}
}

// waiter is the state of one Wait.
type waiter struct {
	client     *Client
	id         ID
	directions bool

	answered bool   // the server has been heard from
	last     Result // the newest result
	err      error  // why the newest request failed
}

// ask makes one request, and returns the pause before the next or that the
// wait is over.
func (w *waiter) ask(ctx context.Context) (pause time.Duration, done bool) {
	r, err := w.client.getResult(ctx, w.id, w.directions)
	switch {
	case err != nil && w.answered && errors.Is(ctx.Err(), context.DeadlineExceeded):
		return 0, true
	case err != nil:
		w.err = err
		return defaultPause, !w.answered || ctx.Err() != nil
	case r.status == http.StatusTooManyRequests:
		w.answered, w.err = true, nil
		return r.retryAfter(), false
	case r.status >= http.StatusInternalServerError && w.answered:
		w.err = w.client.refusal(r)
		return r.retryAfter(), false
	}
	res, err := w.client.readResult(r, w.directions)
	if w.answered, w.err = true, err; err != nil {
		return 0, true
	}
	w.last = res
	return res.RetryAfter, res.Outcome != Pending
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
