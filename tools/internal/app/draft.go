package app

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"tutor/tools/internal/agenda"
	"tutor/tools/internal/fault"
	"tutor/tools/internal/homework"
	"tutor/tools/internal/msg"
	"tutor/tools/internal/report"
	"tutor/tools/internal/starter"
	"tutor/tools/internal/text"
	"tutor/tools/internal/workspace"
)

// A draft is a report as it would be sent, checked.
type draft struct {
	path     string
	text     string
	rawHash  string   // v0.4's receipts hash the file's own bytes
	task     taskFile // what it was checked against; zero if there is none
	findings []report.Finding
}

// readDraft reads and checks an assignment's report: the file at the absolute path,
// or its draft if path is "". One that cannot be read has that as its only finding.
func (a *App) readDraft(on desk, it agenda.Item, path string) draft {
	path = cmp.Or(path, a.ws.Path(homework.DraftPath(it.ID)))
	task, _ := a.task(on, it) // a report can be checked and sent without its task
	d := draft{path: a.ws.Rel(path), task: task}
	raw, err := workspace.ReadFile(path, workspace.MaxFileSize)
	refuse := func(t msg.Text) draft {
		d.findings = []report.Finding{{Severity: report.Error, Text: t}}
		return d
	}
	switch {
	case strings.HasPrefix(strings.ToLower(filepath.Base(path)), ".env"):
		return refuse(msg.New("report.draft_is_env"))
	case errors.Is(err, fs.ErrNotExist) && a.ws.Exists(d.path+".txt"):
		return refuse(msg.New("submit.draft_in_txt", d.path))
	case errors.Is(err, fs.ErrNotExist):
		return refuse(msg.New("submit.draft_missing", d.path))
	case err != nil:
		return refuse(fault.From(err).Text())
	}
	d.text, d.rawHash = text.Decode(raw), workspace.Digest(raw)
	d.findings = report.Check(report.Input{
		Text: d.text, Template: a.reportTemplate(it.ID, task), Optional: task.Template == "",
		Limit: a.settings.ContentLimit, Tokens: a.knownTokens(),
	})
	return d
}

// unsendable returns why submit would refuse the assignment's draft, or nil.
func (a *App) unsendable(d desk, it agenda.Item) *fault.Error {
	draft := a.readDraft(d, it, "")
	return report.Refusal(draft.path, draft.findings)
}

// A Finding is one remark on a report. Line is 0 for the whole report.
type Finding struct {
	Code     string          `json:"code"`
	Severity report.Severity `json:"severity"`
	Line     int             `json:"line"`
	Message  string          `json:"message"`
}

func (a *App) findings(found []report.Finding) []Finding {
	out := make([]Finding, len(found))
	for i, f := range found {
		out[i] = Finding{f.Text.Code(), f.Severity, f.Line, strings.TrimSpace(f.Text.In(a.lang) + " " + f.Text.ActionIn(a.lang))}
	}
	return out
}

// toHandIn returns the assignment whose report is meant. With no ID and no
// current assignment, that is the only one with a draft still to send.
func (a *App) toHandIn(d desk, id string) (agenda.Item, error) {
	if id == "" && a.settings.CurrentAssignment == "" {
		drafted := d.agenda.Where(func(it agenda.Item) bool { return it.Status.IsOpen() && a.ws.Exists(homework.DraftPath(it.ID)) })
		if len(drafted) == 1 {
			return drafted[0], nil
		}
	}
	return a.anyAssignment(d, cmp.Or(id, a.settings.CurrentAssignment))
}

// reportTemplate returns the teacher's report template, else ours with a blank
// for each thing that the task asks to hand in.
func (a *App) reportTemplate(id string, task taskFile) string {
	if task.Template != "" {
		return strings.TrimRight(task.Template, "\n") + "\n"
	}
	src, _ := starter.Localised(a.ws, homework.ReportTemplate, a.lang)
	src = strings.ReplaceAll(src, "{{id}}", id)
	if len(task.Deliverables) > 0 {
		src += "\n## " + a.say("task.deliverables") + "\n\n"
	}
	for _, asked := range task.Deliverables {
		src += "- " + strings.TrimRight(text.OneLine(asked), ".;:") + ": ...\n"
	}
	return src
}
