package homework

import (
	"strconv"

	"tutor/tools/internal/api"
	"tutor/tools/internal/markdown"
	"tutor/tools/internal/workspace"
)

// A Review is the front matter of a saved review: verdict, revision,
// questions_count, url and read.
type Review struct {
	Verdict   api.Verdict
	Revision  int
	Questions int // still unanswered when the review was last fetched
	URL       string
	Unread    bool // the file says "read: false"
}

// ReviewPath returns where the review of the submission is saved.
func (s Submission) ReviewPath() string { return s.file("review.md") }

// LoadReview returns the saved review of s, and false if there is none.
func LoadReview(r workspace.Reader, s Submission) (Review, bool) {
	src, err := r.ReadText(s.ReviewPath())
	if err != nil {
		return Review{}, false
	}
	keys, _ := markdown.Parse(src).Settings()
	revision, _ := strconv.Atoi(keys["revision"].Value)
	questions, _ := strconv.Atoi(keys["questions_count"].Value)
	return Review{api.Verdict(keys["verdict"].Value), revision, questions, keys["url"].Value, keys["read"].Value == "false"}, true
}
