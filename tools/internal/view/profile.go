package view

import "tutor/tools/internal/app"

// TokenSaved shows where the token went.
func TokenSaved(p *Page, r app.TokenSaved) {
	p.Say("app.token_saved", r.Path)
	p.Warnings(r.Warnings)
}

// Profile shows the outcome of onboarding.
func Profile(p *Page, r app.Profile) {
	p.Say("status.onboarded", r.StudentName, r.AgentName)
	catchUp(p, r.CatchUp)
	p.Warnings(r.Warnings)
	p.Next(r.NextActions)
}
