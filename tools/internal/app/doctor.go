package app

import (
	"context"

	"tutor/tools/internal/doctor"
	"tutor/tools/internal/fault"
)

// Diagnosis is the outcome of the smoke test.
type Diagnosis struct {
	Checks []DoctorCheck `json:"checks"`
	Error  *fault.Report `json:"error,omitempty"` // set if a check failed
}

// A DoctorCheck is one line of a Diagnosis. A warning is still OK.
type DoctorCheck struct {
	Name    string       `json:"name"`
	OK      bool         `json:"ok"`
	Level   doctor.Level `json:"level"`
	Message string       `json:"message"`
}

// Exit fails the command if a check did.
func (d Diagnosis) Exit() fault.Exit {
	if d.Error != nil {
		return fault.Failed
	}
	return fault.Done
}

// Doctor tries out the launcher, both hosts' configuration and the main
// commands, and looks over the student's copy. It changes nothing.
func (a *App) Doctor(ctx context.Context, _ struct{}) (Diagnosis, error) {
	_, tokenErr := a.token(a.settings.TokenEnv)
	checks := doctor.Run(ctx, doctor.Subject{
		Workspace: a.ws, Settings: a.settings, CourseDir: a.courseDir(), TokenErr: tokenErr,
		Version: Version, Lang: a.lang, Environ: a.env.Environ(),
	})
	var d Diagnosis
	failed := 0
	for _, c := range checks {
		d.Checks = append(d.Checks, DoctorCheck{c.Name, c.Level != doctor.Fail, c.Level, c.Detail.In(a.lang)})
		if c.Level == doctor.Fail {
			failed++
		}
	}
	if failed > 0 {
		d.Error = fault.New("doctor.checks_failed", failed).Report(a.lang)
	}
	return d, ctx.Err()
}
