package api

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"

	"tutor/tools/internal/fault"
	"tutor/tools/internal/workspace"
)

// Health asks, without the token, whether the server is up and which extras it
// offers. Any 200 but a web page will do, since only the status is promised.
func (c *Client) Health(ctx context.Context) (Health, error) {
	req, err := c.newRequest(ctx, http.MethodGet, "/healthz", nil)
	if err != nil {
		return Health{}, err
	}
	r, err := c.do(req)
	if err != nil {
		return Health{}, c.unreachable(err)
	}
	if r.status != http.StatusOK || r.isPage() {
		return Health{}, c.refusal(r)
	}
	var h Health
	decodeLoosely(c.redactJSON(r.body), &h)
	return h, nil
}

// List returns the student's submissions, oldest first: those of one
// assignment, or all when assignmentID is empty. It needs ExtraSubmissions.
func (c *Client) List(ctx context.Context, assignmentID string) ([]Entry, error) {
	path := "/v1/submissions"
	if assignmentID != "" {
		path += "?assignment_id=" + url.QueryEscape(assignmentID)
	}
	r, err := c.get(ctx, path)
	if err != nil {
		return nil, err
	}
	var listing Listing
	if r.status != http.StatusOK || json.Unmarshal(c.redactJSON(r.body), &listing) != nil || listing.Submissions == nil {
		return nil, c.refusal(r)
	}
	return listing.Submissions, nil
}

// Download returns one submission with its exact text, checked against its
// hash. It needs ExtraSubmissions.
func (c *Client) Download(ctx context.Context, id ID) (Work, error) {
	r, err := c.get(ctx, submissionPath(id))
	if err != nil {
		return Work{}, err
	}
	var work Work
	if r.status != http.StatusOK || json.Unmarshal(r.body, &work) != nil || work.ID == "" {
		return Work{}, c.refusal(r)
	}
	if work.SHA256 != Digest(work.Content) {
		return Work{}, fault.New("api.download_damaged", c.Host())
	}
	return work, nil
}

// Digest returns the sha256 that a classroom gives for content.
func Digest(content string) string { return workspace.Digest([]byte(content)) }

func submissionPath(id ID) string { return "/v1/submissions/" + url.PathEscape(string(id)) }

// get makes one GET with the token.
func (c *Client) get(ctx context.Context, path string) (reply, error) {
	req, err := c.newRequest(ctx, http.MethodGet, path, nil)
	if err != nil {
		return reply{}, err
	}
	if err := c.authorize(req); err != nil {
		return reply{}, err
	}
	r, err := c.do(req)
	if err != nil {
		return reply{}, c.unreachable(err)
	}
	return r, nil
}
