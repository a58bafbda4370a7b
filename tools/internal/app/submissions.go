package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"github.com/aymanbagabas/go-udiff"

	"tutor/tools/internal/api"
	"tutor/tools/internal/fault"
	"tutor/tools/internal/homework"
	"tutor/tools/internal/workspace"
)

// maxDiff bounds the changes shown for one version, in characters.
const maxDiff = 3000

// A SentVersion is one send of an assignment.
type SentVersion struct {
	// ID is the server's, or the receipt's name where the server gave none.
	ID           string    `json:"id"`
	AssignmentID string    `json:"assignment_id"`
	Version      int       `json:"version"`
	Outcome      string    `json:"outcome"` // sent, unknown or lost
	SentAt       time.Time `json:"sent_at"`
	Bytes        int       `json:"bytes"`
	SHA256       string    `json:"sha256"`
	ReceiptPath  string    `json:"receipt_path"`
	TextPath     string    `json:"text_path,omitempty"`
	Verdict      string    `json:"verdict,omitempty"`
	// Diff is what changed since the version before.
	Diff string `json:"diff,omitempty"`
}

// Submissions are the sends, oldest first.
type Submissions struct {
	Submissions []SentVersion `json:"submissions"`
	Warnings    []string      `json:"warnings"`
}

// Submissions lists every version sent of one assignment, or of all if in names none.
func (a *App) Submissions(_ context.Context, in TaskInput) (Submissions, error) {
	history, warnings := homework.LoadHistory(a.ws)
	if in.ID != "" {
		it, err := a.anyAssignment(a.desk(), in.ID)
		if err != nil {
			return Submissions{}, err
		}
		history = history.Of(it.ID)
	}
	out := Submissions{Submissions: []SentVersion{}, Warnings: a.sayAll(warnings)}
	for i, s := range history {
		out.Submissions = append(out.Submissions, a.sentVersion(s, history[:i].Of(s.Request.AssignmentID)))
	}
	return out, nil
}

func (a *App) sentVersion(s homework.Submission, earlier homework.History) SentVersion {
	review, _ := homework.LoadReview(a.ws, s)
	v := SentVersion{
		ID: s.ID(), AssignmentID: s.Request.AssignmentID, Version: len(earlier) + 1, Outcome: s.State.Outcome(), SentAt: s.SavedAt,
		Bytes: s.Request.Bytes, SHA256: s.Request.SHA256, ReceiptPath: s.Path(), Verdict: string(review.Verdict),
	}
	after, err := a.ws.ReadText(s.TextPath())
	if err != nil {
		return v
	}
	v.TextPath = s.TextPath()
	if len(earlier) > 0 {
		previous := earlier[len(earlier)-1]
		if before, err := a.ws.ReadText(previous.TextPath()); err == nil {
			v.Diff, _ = firstLines(udiff.Unified(previous.TextPath(), s.TextPath(), before, after), maxDiff)
		}
	}
	return v
}

// DownloadInput names a submission.
type DownloadInput struct {
	SubmissionID string `json:"submission_id" cmd:"required,flag=id"`
}

// Downloaded says where a sent text is now.
type Downloaded struct {
	ID           string `json:"id"`
	AssignmentID string `json:"assignment_id"`
	Path         string `json:"path"`
}

// Download puts the text of a submission among the drafts, beside any draft that differs.
func (a *App) Download(ctx context.Context, in DownloadInput) (Downloaded, error) {
	out, content, err := a.sentText(ctx, in.SubmissionID)
	if err != nil {
		return Downloaded{}, err
	}
	err = a.ws.Update(func(tx *workspace.Tx) error {
		out.Path, err = restore(tx, out.AssignmentID, content)
		return err
	})
	return out, err
}

// sentText returns what was sent: the copy kept here or, if that is missing or
// changed, the server's, where it offers one.
func (a *App) sentText(ctx context.Context, id string) (Downloaded, string, error) {
	history, _ := homework.LoadHistory(a.ws)
	s, known := history.Find(id)
	missing := fault.New("submit.unknown_submission", id)
	if known {
		if content, err := a.ws.ReadText(s.TextPath()); err == nil && api.Digest(content) == s.Request.SHA256 {
			return Downloaded{ID: s.ID(), AssignmentID: s.Request.AssignmentID}, content, nil
		}
		id, missing = string(s.ServerID()), fault.New("submit.text_not_kept", s.ID())
	}
	// With no token there is no server to ask; and the MCP tool promises to stay offline.
	if _, err := a.client(""); err != nil || id == "" || a.env.Tools {
		return Downloaded{}, "", missing
	}
	client, err := a.clientOffering(ctx, "", api.ExtraSubmissions)
	if client == nil {
		return Downloaded{}, "", cmp.Or(err, error(missing))
	}
	work, err := client.Download(ctx, api.ID(id))
	if err == nil && known && !strings.EqualFold(work.AssignmentID, s.Request.AssignmentID) {
		err = missing // another server's work under the same number
	}
	return Downloaded{ID: id, AssignmentID: work.AssignmentID}, work.Content, err
}

// restore writes content to the first draft name of id that is free or already holds it.
func restore(tx *workspace.Tx, id, content string) (string, error) {
	path := homework.DraftPath(id)
	stem := strings.TrimSuffix(path, ".md")
	for n := 1; ; n++ {
		switch existing, err := tx.ReadText(path); {
		case errors.Is(err, fs.ErrNotExist):
			tx.Write(path, []byte(content))
			return path, nil
		case err != nil, existing == content:
			return path, err
		}
		path = fmt.Sprintf("%s.restored-%d.md", stem, n)
	}
}
