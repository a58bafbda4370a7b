package view

import (
	"cmp"

	"tutor/tools/internal/app"
	"tutor/tools/internal/msg"
	"tutor/tools/internal/runner"
)

// Checked shows the findings, the commands and the criteria.
func Checked(p *Page, r app.Checked) {
	switch {
	case !r.Passed:
		p.Say("submit.check_red", r.Draft)
	case len(r.Findings) > 0:
		p.Say("submit.check_yellow", r.Draft)
	default:
		p.Say("submit.check_green", r.Draft)
	}
	findings(p, r.Findings)
	if len(r.Commands) > 0 {
		p.Heading("submit.commands")
	}
	for _, c := range r.Commands {
		if c.Outcome == nil {
			p.Item("submit.command_planned", c.Name, runner.Line(c.Argv))
			continue
		}
		if failure := c.Failure(c.Name); failure.IsZero() {
			p.Item("submit.command_passed", c.Name)
		} else {
			p.Bullet(failure.In(p.lang))
			p.Code("", c.Output)
		}
	}
	criteria(p, r.Criteria)
	p.options(r.NextActions)
}

func findings(p *Page, list []app.Finding) {
	for _, f := range list {
		severity := msg.New("names.severity_" + string(f.Severity))
		if f.Line > 0 {
			p.Item("submit.finding_on_line", severity, f.Line, f.Message)
		} else {
			p.Item("submit.finding", severity, f.Message)
		}
	}
}

// Submitted shows what would be sent, or the receipt.
func Submitted(p *Page, r app.Submitted) {
	switch {
	case r.Server != nil:
		p.Say("submit.server_up", r.Server.URL)
		return
	case r.DryRun:
		p.Say("submit.dry_run")
	case r.Sent:
		p.Say("submit.sent", r.SubmissionID)
	case r.Settled != "":
		p.Say("submit.settled_" + r.Settled)
	}
	request := r.Request
	p.Item("submit.show_assignment", request.AssignmentID)
	p.Item("submit.show_student", request.StudentID)
	p.Item("submit.show_file", request.ContentFile, request.Bytes, request.SHA256)
	p.Item("submit.show_server", cmp.Or(request.APIURL, "—"))
	if r.Follows != "" {
		p.Item("submit.show_follows", r.Follows)
	}
	if r.ReceiptPath != "" {
		p.Item("submit.show_receipt", r.ReceiptPath)
	}
	p.inList = false
	findings(p, r.Findings)
	if r.Feedback != nil {
		feedback(p, r.Feedback)
	} else if r.Error != nil {
		p.Text(r.Error.Message + " " + r.Error.Action)
	}
	p.Warnings(r.Warnings)
	p.Next(r.NextActions)
}

// Submissions shows each version with what changed in it.
func Submissions(p *Page, r app.Submissions) {
	if len(r.Submissions) == 0 {
		p.Say("submit.none_sent")
	}
	for _, s := range r.Submissions {
		p.Item("submit.version", s.AssignmentID, s.Version, s.SentAt.Format("2006-01-02 15:04"), msg.New("names.outcome_"+s.Outcome), s.ID)
		if s.Diff != "" {
			p.Code("diff", s.Diff)
		}
	}
	p.Warnings(r.Warnings)
}

// Downloaded names the restored file.
func Downloaded(p *Page, r app.Downloaded) { p.Say("submit.restored", r.ID, r.Path) }
