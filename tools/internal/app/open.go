package app

import (
	"context"
	"strings"

	"tutor/tools/internal/agenda"
	"tutor/tools/internal/fault"
	"tutor/tools/internal/homework"
)

// OpenInput says what to open, of which assignment.
type OpenInput struct {
	What string `json:"what" cmd:"arg" enum:"task,material,draft,result" default:"task"`
	ID   string `json:"id" cmd:"arg"`
}

// Opened names the file or page, and says whether a program took it.
type Opened struct {
	Target string `json:"target"`
	Opened bool   `json:"opened"`
}

// OpenTarget shows a file or page in the system's own editor or browser.
func (a *App) OpenTarget(_ context.Context, in OpenInput) (Opened, error) {
	d := a.desk()
	it, err := a.assignment(d, in.ID)
	if err != nil {
		return Opened{}, err
	}
	target, err := a.target(d, it, in.What)
	if err != nil {
		return Opened{}, err
	}
	location := target
	if !isWebAddress(target) {
		location = a.ws.Path(target)
	}
	return Opened{target, a.env.Launch != nil && a.env.Launch(location) == nil}, nil
}

func (a *App) target(d desk, it agenda.Item, what string) (string, error) {
	switch what {
	case "material":
		_, names, err := a.theory(d, MaterialInput{ID: it.ID})
		if err != nil {
			return "", err
		}
		if len(names) == 0 {
			return "", fault.New("task.no_material", it.ID)
		}
		return a.coursePath(d, names[0]), nil
	case "draft":
		if path := homework.DraftPath(it.ID); a.ws.Exists(path) {
			return path, nil
		}
		return "", fault.New("submit.draft_missing", homework.DraftPath(it.ID))
	case "result":
		sent, _ := d.history.Of(it.ID).Last(homework.Sent)
		review, ok := homework.LoadReview(a.ws, sent)
		if !ok {
			return "", fault.New("task.no_review", it.ID)
		}
		if isWebAddress(review.URL) {
			return review.URL, nil
		}
		return sent.ReviewPath(), nil
	}
	task, err := a.task(d, it)
	return task.path, err
}

// isWebAddress keeps a server from having anything but a page opened.
func isWebAddress(s string) bool {
	return strings.HasPrefix(s, "https://") || strings.HasPrefix(s, "http://")
}
