package app

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tutor/tools/internal/agenda"
	"tutor/tools/internal/api"
	"tutor/tools/internal/fault"
	"tutor/tools/internal/homework"
	"tutor/tools/internal/report"
	"tutor/tools/internal/settings"
	"tutor/tools/internal/text"
	"tutor/tools/internal/workspace"
)

// SubmitInput says what to hand in. The profile and the draft give whatever it leaves out.
type SubmitInput struct {
	ID     string `json:"id" cmd:"arg"`
	DryRun bool   `json:"dry_run"`
	Resend bool   `json:"resend"`
	Settle string `json:"settle" enum:"sent,lost"`
	Health bool   `json:"health"`
	Wait   bool   `json:"wait"`
	// Timeout bounds the wait for a review or, without Wait, the send.
	Timeout time.Duration `json:"timeout"`

	// v0.4's flags.
	AssignmentID string `json:"assignment_id" cmd:"terminal"`
	StudentID    string `json:"student_id" cmd:"terminal"`
	StudentName  string `json:"student_name" cmd:"terminal"`
	AgentName    string `json:"agent_name" cmd:"terminal"`
	ContentFile  string `json:"content_file" cmd:"terminal"`
	APIURL       string `json:"api_url" cmd:"terminal"`
	TokenEnv     string `json:"token_env" cmd:"terminal"`
	SaveReceipt  bool   `json:"save_receipt" cmd:"terminal"` // receipts are always saved
}

// Submitted is a send: planned, made or settled; or the answer to a health check.
type Submitted struct {
	Request      *homework.Request `json:"request_summary,omitempty"`
	DryRun       bool              `json:"dry_run"`
	Sent         bool              `json:"sent"`
	SubmissionID api.ID            `json:"submission_id,omitempty"`
	ReceiptPath  string            `json:"receipt_path,omitempty"`
	Follows      string            `json:"follows,omitempty"` // the receipt of the version before
	Settled      string            `json:"settled,omitempty"`
	Server       *Server           `json:"server,omitempty"`
	Findings     []Finding         `json:"findings,omitempty"`
	Warnings     []string          `json:"warnings"`
	NextActions  []Action          `json:"next_actions,omitempty"`

	// Feedback is what a wait ended with, and Error why it failed.
	*Feedback
	Error *fault.Report `json:"error,omitempty"`
}

// A parcel is a report ready to leave.
type parcel struct {
	item    agenda.Item
	request homework.Request
	content string
	history homework.History // the assignment's sends so far
	// repeat is the attempt that this one repeats under the same idempotency key.
	repeat *homework.Submission
}

// PrepareSubmit checks everything that can be checked before sending. A dry run
// stops there, and needs no network and no token.
func (a *App) PrepareSubmit(ctx context.Context, in SubmitInput) (Plan[Submitted], error) {
	if limit := in.Timeout; in.Wait {
		in.Wait, in.Timeout = false, 0
		plan, err := a.PrepareSubmit(ctx, in)
		return a.thenWait(plan, in.APIURL, limit), err
	}
	a.settings.TokenEnv = cmp.Or(in.TokenEnv, a.settings.TokenEnv)
	if in.Health {
		out, err := a.health(ctx, in.APIURL)
		return done(out), err
	}
	d := a.desk()
	if in.ID = cmp.Or(in.ID, in.AssignmentID); in.Settle != "" {
		return a.prepareSettle(d, in)
	}
	it, err := a.toHandIn(d, in.ID)
	if err != nil {
		return Plan[Submitted]{}, err
	}
	client, clientErr := a.client(in.APIURL)
	if unsettled := d.history.Of(it.ID).Unsettled(); len(unsettled) > 0 && !in.Resend && !in.DryRun {
		return a.prepareRepeat(ctx, d, it, client, unsettled[len(unsettled)-1], in.Timeout)
	}
	p, draft, err := a.pack(d, it, in)
	if err != nil {
		return Plan[Submitted]{}, err
	}
	out := Submitted{Request: &p.request, DryRun: in.DryRun, Findings: a.findings(draft.findings), Warnings: []string{}}
	if sent, ok := p.history.Last(homework.Sent); ok {
		out.Follows = sent.Path()
	}
	for _, obstacle := range []error{p.duplicate(draft, in.Resend), clientErr} {
		if obstacle != nil && !in.DryRun {
			return Plan[Submitted]{}, obstacle
		} else if obstacle != nil {
			out.Warnings = append(out.Warnings, fault.From(obstacle).In(a.lang))
		}
	}
	if in.DryRun {
		return done(out), nil
	}
	return a.sending(d, client, p, out, in.Timeout), nil
}

// pack returns the parcel for an assignment, unless its report must not be sent.
func (a *App) pack(d desk, it agenda.Item, in SubmitInput) (parcel, draft, error) {
	path, s := "", a.settings
	if in.ContentFile != "" {
		path, _ = a.inputPath(in.ContentFile) // only MCP's paths can be refused
	}
	draft := a.readDraft(d, it, path)
	if err := report.Refusal(draft.path, draft.findings); err != nil {
		return parcel{}, draft, err
	}
	request := homework.Request{
		AssignmentID: it.ID, StudentID: cmp.Or(in.StudentID, s.StudentID),
		StudentName: api.Nullable(cmp.Or(in.StudentName, s.StudentName)), AgentName: api.Nullable(cmp.Or(in.AgentName, s.AgentName)),
		ContentFile: draft.path, Bytes: len(draft.text), SHA256: api.Digest(draft.text),
	}
	if request.StudentID == "" {
		if err := settings.Unreadable(a.ws, workspace.StudentFile); err != nil {
			return parcel{}, draft, err
		}
		return parcel{}, draft, fault.New("submit.student_id_missing")
	}
	if address := a.apiURL(in.APIURL); address != "" {
		u, err := api.ParseURL(address)
		if err != nil {
			return parcel{}, draft, err
		}
		request.APIURL = u.String()
	}
	p := parcel{item: it, request: request, content: draft.text, history: d.history.Of(it.ID)}
	return p, draft, a.refuseSecrets(request.AssignmentID, request.StudentID, in.StudentName, in.AgentName)
}

// duplicate returns why sending p might hand the same work in twice.
func (p parcel) duplicate(d draft, resend bool) error {
	if resend {
		return nil
	}
	if unsettled := p.history.Unsettled(); len(unsettled) > 0 {
		return errUnsettled(unsettled[0])
	}
	for _, s := range slices.Backward(p.history) {
		same := s.Request.SHA256 == p.request.SHA256 || s.Request.SHA256 == d.rawHash
		if s.State == homework.Sent && same && s.Request.StudentID == p.request.StudentID {
			return fault.New("submit.already_sent", s.Request.AssignmentID, s.Path())
		}
	}
	return nil
}

// sending returns the plan that sends p.
func (a *App) sending(d desk, client *api.Client, p parcel, preview Submitted, timeout time.Duration) Plan[Submitted] {
	r := p.request
	question := []string{
		a.say("submit.ask_send", text.Cut(r.AssignmentID, 40), client.Host()),
		a.say("submit.ask_send_file", r.ContentFile, r.Bytes),
		a.say("submit.ask_send_as", text.Cut(r.StudentID, 40)),
	}
	if p.repeat != nil {
		question = append(question, a.say("submit.ask_send_repeat"))
	} else if n := len(preview.Findings); n > 0 {
		question = append(question, a.say("submit.ask_send_warnings", n))
	}
	return Plan[Submitted]{
		Preview: preview, Question: question, Digest: digest(r, p.history.Names()),
		Apply: func(ctx context.Context) (Submitted, error) { return a.send(ctx, d, client, p, preview, timeout) },
	}
}
