package app

import (
	"cmp"
	"context"

	"tutor/tools/internal/fault"
	"tutor/tools/internal/settings"
	"tutor/tools/internal/starter"
	"tutor/tools/internal/text"
	"tutor/tools/internal/workspace"
)

// OnboardInput is the outcome of the onboarding conversation. What is left out
// keeps its value.
type OnboardInput struct {
	StudentName string `json:"student_name"`
	AgentName   string `json:"agent_name"`
	StudentID   string `json:"student_id"`
	Language    string `json:"language" enum:"ru,en"`
	Track       string `json:"track"`
}

// A Profile is who the student and their tutor are.
type Profile struct {
	Onboarded   bool         `json:"onboarded"`
	StudentName string       `json:"student_name"`
	AgentName   string       `json:"agent_name"`
	StudentID   string       `json:"student_id"`
	CatchUp     []Assignment `json:"catch_up"`
	Warnings    []string     `json:"warnings"`
	NextActions []Action     `json:"next_actions"`
}

// Onboard records the names and marks onboarding as done. It may be repeated.
func (a *App) Onboard(_ context.Context, in OnboardInput) (Profile, error) {
	if cmp.Or(in.StudentName, a.settings.StudentName) == "" || cmp.Or(in.AgentName, a.settings.AgentName) == "" {
		return Profile{}, fault.New("status.names_required")
	}
	if err := a.refuseSecrets(in.StudentName, in.AgentName, in.StudentID, in.Track); err != nil {
		return Profile{}, err
	}
	if err := a.ws.Update(func(tx *workspace.Tx) error { return a.writeProfile(tx, in) }); err != nil {
		return Profile{}, err
	}
	a.reload()
	d, s := a.desk(), a.settings
	out := Profile{s.Onboarded, s.StudentName, s.AgentName, s.StudentID, a.catchUp(d), a.sayAll(d.warnings), a.nextActions(d, false)}
	if s.StudentID == "" {
		out.Warnings = append(out.Warnings, fault.New("submit.student_id_missing").In(a.lang))
	}
	return out, nil
}

func (a *App) writeProfile(tx *workspace.Tx, in OnboardInput) error {
	const soul, student = workspace.SoulFile, workspace.StudentFile
	today, firstDay := a.today().String(), ""
	if !a.settings.Onboarded && a.settings.OnboardedOn.IsZero() {
		firstDay = today
	}
	for _, set := range []struct{ file, key, value string }{
		{soul, "onboarding_status", "completed"},
		{soul, "agent_name", in.AgentName},
		{soul, "last_updated", today},
		{student, "onboarding_status", "completed"},
		{student, "student_name", in.StudentName},
		{student, "student_id", in.StudentID},
		{student, "language", in.Language},
		{student, "track", in.Track},
		{student, "onboarded_on", firstDay},
		{student, "last_updated", today},
	} {
		if set.value == "" {
			continue
		}
		if err := settings.Set(tx, set.file, set.key, text.OneLine(set.value)); err != nil {
			return err
		}
	}
	for _, file := range []string{workspace.CourseFile, workspace.MemoryFile} {
		if pristine, _ := starter.Text(file); !a.ws.Exists(file) {
			tx.Write(file, []byte(pristine))
		}
	}
	return nil
}
