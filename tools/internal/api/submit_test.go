package api_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"tutor/tools/internal/api"
	"tutor/tools/internal/fault"
)

const (
	token   = "sample/token+4f9c2e7a"
	receipt = `{"id": "s-1", "filename": "a.md", "bytes": 5, "sha256": "ab", "created_at": "2026-05-05T10:00:00"}`
	portal  = "<!DOCTYPE html><title>Wi-Fi</title><p>Please sign in"
)

var work = api.Submission{AssignmentID: "module-01", StudentID: "007", AgentName: api.Nullable("Ада"), Content: "<b> ё"}

// serve starts a server on loopback and returns a client of it.
func serve(t *testing.T, h http.HandlerFunc) *api.Client {
	t.Helper()
	server := httptest.NewServer(h)
	t.Cleanup(server.Close)
	c, err := api.New(server.Client(), server.URL+"/", token)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// answer replies with status, body and headers given as name, value pairs.
func answer(status int, body string, headers ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(headers); i += 2 {
			w.Header().Set(headers[i], headers[i+1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

func hangUp(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

func code(err error) string {
	if err == nil {
		return ""
	}
	return fault.From(err).Code()
}

func TestSubmitTellsTheFate(t *testing.T) {
	escaped := strings.ReplaceAll(token, "/", `\/`)
	tests := []struct {
		name   string
		server http.HandlerFunc
		fate   api.Fate
		code   string
	}{
		{"201 with a receipt", answer(201, receipt), api.Accepted, ""},
		{"200 with a receipt", answer(200, receipt), api.Accepted, ""},
		{"receipt with a BOM", answer(201, "\ufeff"+receipt), api.Accepted, ""},
		{"receipt with odd types", answer(201, `{"bytes":"5","created_at":1,"id":7}`), api.Accepted, ""},
		{"receipt that echoes the token", answer(201, `{"id":1,"auth":["Bearer `+escaped+`"]}`), api.Accepted, ""},

		{"504", answer(504, "<h1>Gateway Timeout</h1>"), api.Unknown, "outcome_unknown"},
		{"500 that echoes the token", answer(500, "bad "+token), api.Unknown, "outcome_unknown"},
		{"closed connection", hangUp, api.Unknown, "outcome_unknown"},
		{"201 with HTML", answer(201, portal), api.Unknown, "outcome_unknown"},
		{"201 with {}", answer(201, `{}`), api.Unknown, "outcome_unknown"},
		{"201 with a null id", answer(201, `{"id":null}`), api.Unknown, "outcome_unknown"},
		{"201 cut short", answer(201, receipt[:20], "Content-Length", "99"), api.Unknown, "outcome_unknown"},
		{"200 with {}", answer(200, `{}`), api.Unknown, "outcome_unknown"},
		{"204", answer(204, ""), api.Unknown, "outcome_unknown"},

		{"200 with a captive portal", answer(200, portal), api.NotStored, "captive_portal"},
		{"511", answer(511, portal), api.NotStored, "captive_portal"},
		{"302", answer(302, "", "Location", "/v1/submissions?t="+token), api.NotStored, "redirect_refused"},
		{"307", answer(307, "", "Location", "/v1/submissions"), api.NotStored, "redirect_refused"},
		{"401 that echoes the token", answer(401, `{"detail":"`+escaped+`"}`), api.NotStored, "unauthorized"},
		{"403", answer(403, ""), api.NotStored, "forbidden"},
		{"404", answer(404, ""), api.NotStored, "route_not_found"},
		{"413", answer(413, ""), api.NotStored, "payload_too_large"},
		{"429", answer(429, "", "Retry-After", "7"), api.NotStored, "rate_limited"},
		{"400 of 90 KB", answer(400, strings.Repeat("ошибка\x1b[2J "+token, 2500)), api.NotStored, "request_rejected"},
		{"token where the body is cut", answer(400, strings.Repeat("x", 288)+token), api.NotStored, "request_rejected"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			var requests atomic.Int32
			c := serve(t, func(w http.ResponseWriter, r *http.Request) {
				requests.Add(1)
				_, _ = io.Copy(io.Discard, r.Body)
				tt.server(w, r)
			})
			d, err := c.Submit(t.Context(), work, "key")
			if d.Fate != tt.fate || code(err) != tt.code || requests.Load() != 1 {
				t.Errorf("fate %d, error %v after %d requests; want fate %d, %q after 1", d.Fate, err, requests.Load(), tt.fate, tt.code)
			}
			if (d.Fate == api.Accepted) != (d.Receipt.ID != "" && json.Valid(d.Response)) {
				t.Errorf("receipt %+v, response %s", d.Receipt, d.Response)
			}
			shown := fmt.Sprint(err, string(d.Response))
			if strings.Contains(shown, "sample") || strings.Contains(shown, "\x1b") || len(shown) > 1500 {
				t.Errorf("not safe to print: %q", shown)
			}
		})
	}
}

func TestSubmitSendsExactlyTheContract(t *testing.T) {
	c := serve(t, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		want := `{"assignment_id":"module-01","student_id":"007","student_name":null,"agent_name":"Ада","content_md":"<b> ё"}`
		if strings.TrimSpace(string(body)) != want || r.URL.Path != "/v1/submissions" || r.ContentLength != int64(len(body)) {
			t.Errorf("%s with length %d: %s", r.URL, r.ContentLength, body)
		}
		for name, want := range map[string]string{
			"Authorization": "Bearer " + token, "Idempotency-Key": "key", "User-Agent": "tutor",
			"Accept": "application/json", "Content-Type": "application/json",
		} {
			if got := r.Header.Get(name); got != want {
				t.Errorf("%s = %q, want %q", name, got, want)
			}
		}
		answer(201, `{"id": 12345678901234567890, "extra": true}`)(w, r)
	})
	d, err := c.Submit(t.Context(), work, "key")
	if err != nil || d.Receipt.ID != "12345678901234567890" || string(d.Response) != `{"id": 12345678901234567890, "extra": true}` {
		t.Errorf("receipt %+v, response %s, error %v", d.Receipt, d.Response, err)
	}
}

func TestSubmitIsNotReplayedOnAReusedConnection(t *testing.T) {
	var posts atomic.Int32
	c := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			posts.Add(1)
			_, _ = io.Copy(io.Discard, r.Body)
			hangUp(w, r)
		}
	})
	if _, err := c.Health(t.Context()); err != nil {
		t.Fatal(err)
	}
	if d, _ := c.Submit(t.Context(), work, "key"); d.Fate != api.Unknown || posts.Load() != 1 {
		t.Errorf("fate %d after %d POSTs", d.Fate, posts.Load())
	}
}

func TestSubmitToASilentServer(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		<-r.Context().Done()
	}))
	defer server.Close()
	c, _ := api.New(&http.Client{Transport: &http.Transport{ResponseHeaderTimeout: 50 * time.Millisecond}}, server.URL, token)
	if d, err := c.Submit(t.Context(), work, ""); d.Fate != api.Unknown || code(err) != "outcome_unknown" {
		t.Errorf("fate %d, error %v", d.Fate, err)
	}
}

func TestSubmitTakesTheTimeItIsGiven(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		time.Sleep(20 * time.Millisecond)
		w.WriteHeader(http.StatusUnauthorized)
	}))
	defer server.Close()
	ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
	defer cancel()
	c, _ := api.New(&http.Client{Timeout: time.Nanosecond}, server.URL, token)
	if d, err := c.Submit(ctx, work, ""); d.Status != http.StatusUnauthorized {
		t.Errorf("status %d, error %v", d.Status, err)
	}
}

func TestSubmitThatNeverLeft(t *testing.T) {
	selfSigned := httptest.NewTLSServer(http.NotFoundHandler())
	defer selfSigned.Close()
	const closed = "http://127.0.0.1:0" // a port that was freed could be taken again; this one cannot
	for _, tt := range []struct{ url, token, code string }{
		{closed, token, "server_unreachable"},
		{selfSigned.URL, token, "untrusted_certificate"},
		{closed, "", "token_missing"},
		{closed, "мой токен", "token_malformed"},
	} {
		c, _ := api.New(nil, tt.url, tt.token)
		if d, err := c.Submit(t.Context(), work, ""); d.Fate != api.NotStored || code(err) != tt.code {
			t.Errorf("fate %d, error %v; want %s", d.Fate, err, tt.code)
		}
	}
}

func TestParseURL(t *testing.T) {
	for raw, want := range map[string]string{
		"https://school.example/hw/":        "",
		" http://127.0.0.1:8080 ":           "",
		"http://LOCALHOST":                  "",
		"http://[::1]:80":                   "",
		"http://school.example":             "insecure_url",
		"http://localhost.school.example":   "insecure_url",
		"http://127.0.0.1.school.example":   "insecure_url",
		"https://me:hunter2@school.example": "credentials_in_url",
		"https://me:hunter2@bad host":       "invalid_api_url",
		"https://school.example?t=hunter2":  "invalid_api_url",
		"school.example":                    "invalid_api_url",
		"":                                  "invalid_api_url",
	} {
		if _, err := api.ParseURL(raw); code(err) != want || strings.Contains(fmt.Sprint(err), "hunter2") {
			t.Errorf("ParseURL(%q): %v, want %q", raw, err, want)
		}
	}
}
