package app

import (
	"cmp"
	"context"
	"os"
	"slices"
	"strings"

	"tutor/tools/internal/agenda"
	"tutor/tools/internal/course"
	"tutor/tools/internal/fault"
	"tutor/tools/internal/homework"
	"tutor/tools/internal/msg"
	"tutor/tools/internal/report"
	"tutor/tools/internal/runner"
	"tutor/tools/internal/secret"
)

// CheckInput asks for a check of the report, and perhaps a run of the task's commands.
type CheckInput struct {
	ID      string `json:"id" cmd:"arg"`
	Run     bool   `json:"run" cmd:"terminal"`
	Project string `json:"project" cmd:"terminal"`
}

// Checked says whether a report can be sent, and what deserves a look first.
type Checked struct {
	ID    string `json:"id"`
	Draft string `json:"draft"`
	// Passed is false if a finding is an error. Warnings do not stop a report.
	Passed   bool      `json:"passed"`
	Findings []Finding `json:"findings"`
	// Criteria are for the student to answer.
	Criteria    []string       `json:"criteria"`
	Commands    []CheckCommand `json:"commands"`
	Project     string         `json:"project,omitempty"` // where the commands run
	NextActions []Action       `json:"next_actions"`
	Error       *fault.Report  `json:"error,omitempty"`
}

// Exit is 1 for a report that did not pass.
func (c Checked) Exit() fault.Exit {
	if !c.Passed {
		return fault.Failed
	}
	return fault.Done
}

// A CheckCommand is one of the task's commands, with its outcome once it has run.
type CheckCommand struct {
	Name string   `json:"name"`
	Argv []string `json:"argv"`
	*runner.Outcome
}

// PrepareCheck checks the report. Running the task's commands needs consent.
func (a *App) PrepareCheck(_ context.Context, in CheckInput) (Plan[Checked], error) {
	d := a.desk()
	it, err := a.toHandIn(d, in.ID)
	if err != nil {
		return Plan[Checked]{}, err
	}
	draft := a.readDraft(d, it, "")
	task := draft.task
	out := Checked{ID: it.ID, Draft: draft.path, Criteria: append([]string{}, task.Criteria...), Commands: []CheckCommand{}}
	for _, c := range task.Checks {
		out.Commands = append(out.Commands, CheckCommand{Name: c.Name, Argv: c.Argv})
	}
	if !in.Run || len(task.Checks) == 0 {
		return done(a.concluded(out, it, draft.findings)), nil
	}
	dir, err := a.projectDir(in.Project)
	if err != nil {
		return Plan[Checked]{}, err
	}
	out.Project = a.ws.Rel(dir)
	var lines []string
	for _, c := range task.Checks {
		lines = append(lines, runner.Line(c.Argv))
	}
	return Plan[Checked]{
		Preview:  a.concluded(out, it, draft.findings),
		Question: []string{a.say("submit.ask_run", len(lines), out.Project), strings.Join(lines, " ; "), a.say("submit.ask_run_note")},
		Digest:   digest(task.Checks, dir),
		Apply: func(ctx context.Context) (Checked, error) {
			failures := a.runChecks(ctx, dir, task.Checks, out.Commands)
			return a.concluded(out, it, slices.Concat(failures, draft.findings)), ctx.Err()
		},
	}, nil
}

func (a *App) concluded(out Checked, it agenda.Item, findings []report.Finding) Checked {
	out.Findings = a.findings(findings)
	out.Passed = !slices.ContainsFunc(findings, func(f report.Finding) bool { return f.Severity == report.Error })
	switch {
	case !out.Passed:
		out.Error = fault.New("submit.check_failed").Report(a.lang)
		out.NextActions = []Action{a.action(msg.New("next.mend_report"), "check", it.ID)}
	case it.Step() == homework.Check:
		out.NextActions = a.verdicts(it.ID)
	case !it.Status.IsOpen():
		out.NextActions = []Action{a.action(msg.New("next.already_handled", it.ID, StatusName(it.Status)), "status", "")}
	default:
		out.NextActions = []Action{a.action(msg.New("next.send_when_ready"), "submit", it.ID)}
	}
	return out
}

// projectDir returns the folder named, else STUDENT.md's project_path, else the current one.
func (a *App) projectDir(name string) (string, error) {
	dir, err := a.userPath(cmp.Or(name, "."))
	if name == "" && a.settings.ProjectPath != "" {
		dir = a.fromRoot(a.settings.ProjectPath)
	}
	if info, statErr := os.Stat(dir); err == nil && (statErr != nil || !info.IsDir()) {
		err = fault.New("submit.project_missing", a.ws.Rel(dir))
	}
	return dir, err
}

// runChecks runs each command, fills in its outcome, and returns the failures.
func (a *App) runChecks(ctx context.Context, dir string, checks []course.Check, commands []CheckCommand) []report.Finding {
	tokens := a.knownTokens()
	env := runner.Without(a.env.Environ(), a.settings.TokenEnv, tokens)
	var failures []report.Finding
	for i, c := range checks {
		a.progress(msg.New("submit.running", runner.Line(c.Argv)))
		outcome := runner.Run(ctx, runner.Command{Argv: c.Argv, Dir: dir, Env: env, Timeout: c.Timeout})
		outcome.Output = secret.Redact(outcome.Output, tokens...)
		commands[i].Outcome = &outcome
		if why := outcome.Failure(c.Name); !why.IsZero() {
			failures = append(failures, report.Finding{Severity: report.Error, Text: why})
		}
	}
	return failures
}
