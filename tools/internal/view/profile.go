package view

import "tutor/tools/internal/app"

// TokenSaved shows where the token went.
func TokenSaved(p *Page, r app.TokenSaved) {
	p.Say("app.token_saved", r.Path)
	p.Warnings(r.Warnings)
}
