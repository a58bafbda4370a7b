package view

import (
	"tutor/tools/internal/api"
	"tutor/tools/internal/app"
	"tutor/tools/internal/homework"
)

// Result shows a review, or why there is none.
func Result(p *Page, r app.Result) {
	feedback(p, r.Feedback)
	p.Warnings(r.Warnings)
	p.Next(r.NextActions)
}

func feedback(p *Page, f *app.Feedback) {
	switch f.Outcome {
	case api.Ready:
		p.Text(homework.FormatReview(f.AssignmentID, *f.Review, f.Checks, p.lang))
	case api.Pending:
		p.Say("result.pending", f.AssignmentID)
	case api.Superseded:
		p.Say("result.superseded", f.AssignmentID)
		if f.SupersededBy != "" {
			p.Say("result.see_newest", app.CommandLine("result", "--id", string(f.SupersededBy)))
		}
	case app.NoReviews:
		p.Say("result.no_reviews")
	}
	if f.QuestionsCount > 0 {
		p.Say("result.questions", f.QuestionsCount, f.URL)
	}
	if f.DirectionsHidden {
		p.Say("result.directions_hidden", app.CommandLine("result", f.AssignmentID, "--directions"))
	}
	if f.ReviewPath != "" {
		p.Say("result.saved", f.ReviewPath)
	}
}
