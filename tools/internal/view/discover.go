package view

import (
	"fmt"
	"strings"

	"tutor/tools/internal/app"
)

// Discovery lists candidates, each with where it stands and why it was chosen.
func Discovery(p *Page, r app.Discovery) {
	if r.Total == 0 {
		p.Say("discover.none", r.CourseDir)
	} else {
		p.Heading("discover.found", r.Total, r.CourseDir)
	}
	for _, c := range r.Candidates {
		p.Bullet(candidate(p, c))
	}
	if r.More > 0 {
		p.Say("discover.more", r.More)
	}
	if len(r.Rejected) > 0 {
		p.Say("discover.rejected", "`"+strings.Join(r.Rejected, "`, `")+"`")
	}
	p.Warnings(r.Warnings)
	p.Say("discover.next")
}

func candidate(p *Page, c app.Discovered) string {
	head := fmt.Sprintf("**%s** — %s", c.ID, c.Title)
	if !c.Due.IsZero() {
		head += " " + p.T("discover.due", c.Due)
	}
	if !c.Leading {
		head += " " + p.T("discover.runner_up")
	}
	lines := []string{
		head,
		fmt.Sprintf("`%s:%d`", c.Path, c.Line),
		p.T("discover.confidence_"+string(c.Confidence), strings.Join(c.Reasons, "; ")),
	}
	if c.Snippet != "" {
		lines = append(lines, "> "+c.Snippet)
	}
	return strings.Join(lines, "\n")
}
