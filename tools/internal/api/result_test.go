package api_test

import (
	"context"
	"net/http"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"tutor/tools/internal/api"
)

const ready = `{"id":"s-1","review":{"verdict":"revise","findings":[{"seen":"a","why":"b","direction":"c"}]}}`

func TestHealth(t *testing.T) {
	tests := []struct {
		name    string
		server  http.HandlerFunc
		results bool
		code    string
	}{
		{"classroom", answer(200, `{"status":"ok","extras":["results"]}`), true, ""},
		{"other JSON", answer(200, `{"status":true,"extras":3}`), false, ""},
		{"plain text", answer(200, "ok", "Content-Type", "text/html"), false, ""},
		{"captive portal", answer(200, portal), false, "captive_portal"},
		{"redirect", answer(302, "", "Location", "/login"), false, "redirect_refused"},
		{"down", answer(502, portal), false, "server_error"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			h, err := serve(t, func(w http.ResponseWriter, r *http.Request) {
				if r.Header.Get("Authorization") != "" {
					t.Error("the token was sent to /healthz")
				}
				tt.server(w, r)
			}).Health(t.Context())
			if h.Offers(api.ExtraResults) != tt.results || code(err) != tt.code {
				t.Errorf("health %+v, error %v", h, err)
			}
		})
	}
}

func TestListAndDownload(t *testing.T) {
	list, err := serve(t, answer(200, `{"submissions":[{"id":4,"version":2}]}`)).List(t.Context(), "a b")
	if err != nil || len(list) != 1 || list[0].ID != "4" || list[0].Version != 2 {
		t.Errorf("list %+v, error %v", list, err)
	}
	if _, err := serve(t, answer(200, `{}`)).List(t.Context(), ""); code(err) != "unexpected_response" {
		t.Errorf("a list that is not one: %v", err)
	}
	for content, want := range map[string]string{"ё": "", "е": "download_damaged"} {
		c := serve(t, answer(200, `{"id":4,"sha256":"`+api.Digest("ё")+`","content_md":"`+content+`"}`))
		if w, err := c.Download(t.Context(), "4"); code(err) != want || err == nil && w.Content != content {
			t.Errorf("work %+v, error %v; want %q", w, err, want)
		}
	}
}

func TestDirectionsComeOnlyOnRequest(t *testing.T) {
	for _, asked := range []bool{false, true} {
		res, err := serve(t, func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Query().Has("directions") != asked {
				t.Errorf("asked %v, requested %s", asked, r.URL)
			}
			answer(200, ready)(w, r)
		}).Result(t.Context(), "s-1", asked)
		if err != nil {
			t.Fatal(err)
		}
		if (res.Review.Findings[0].Direction != "") != asked || res.Review.DirectionsHidden == asked {
			t.Errorf("asked %v, got %+v", asked, res.Review)
		}
	}
}

func TestWait(t *testing.T) {
	type script = []http.HandlerFunc
	pending := func(after string) http.HandlerFunc { return answer(202, `{}`, "Retry-After", after) }
	dated := answer(202, `{}`, "Date", "Tue, 05 May 2026 10:00:00 GMT", "Retry-After", "Tue, 05 May 2026 10:00:09 GMT")
	done := answer(200, ready)
	tests := []struct {
		name    string
		script  script
		outcome api.Outcome
		code    string
		pauses  []time.Duration // in seconds
	}{
		{"ready at once", script{done}, api.Ready, "", nil},
		{"follows Retry-After", script{pending("3"), dated, done}, api.Ready, "", []time.Duration{3, 9}},
		{"never spins", script{pending("0"), pending("soon"), done}, api.Ready, "", []time.Duration{1, 5}},
		{"rate-limited", script{answer(429, "", "Retry-After", "20"), done}, api.Ready, "", []time.Duration{20}},
		{"superseded", script{pending("2"), answer(409, `{"superseded_by":"s-2"}`)}, api.Superseded, "", []time.Duration{2}},
		{"times out without asking early", script{pending("40"), pending("40")}, api.Pending, "", []time.Duration{40, 20}},
		{"outlasts a restart", script{pending("2"), answer(502, ""), done}, api.Ready, "", []time.Duration{2, 5}},
		{"down to the end", script{pending("58"), answer(502, "")}, api.Pending, "server_error", []time.Duration{58, 2}},
		{"down from the start", script{answer(502, "")}, api.Pending, "server_error", nil},
		{"revoked", script{pending("2"), answer(401, "")}, api.Pending, "unauthorized", []time.Duration{2}},
		{"no such work", script{answer(404, `{"error":{"code":"submission_not_found"}}`)}, api.Pending, "submission_not_found", nil},
		{"200 without a review", script{answer(200, `{}`)}, api.Pending, "unexpected_response", nil},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			var asked atomic.Int32
			c := serve(t, func(w http.ResponseWriter, r *http.Request) { tt.script[asked.Add(1)-1](w, r) })
			var pauses []time.Duration
			res, err := c.Wait(t.Context(), "s-1", api.WaitOptions{
				Timeout: time.Minute,
				Sleep:   func(_ context.Context, d time.Duration) error { pauses = append(pauses, d/time.Second); return nil },
			})
			if res.Outcome != tt.outcome || code(err) != tt.code || !slices.Equal(pauses, tt.pauses) || int(asked.Load()) != len(tt.script) {
				t.Errorf("%s, error %v, pauses %d, %d requests", res.Outcome, err, pauses, asked.Load())
			}
		})
	}
}

func TestWaitCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := serve(t, answer(202, `{}`, "Retry-After", "600")).Wait(ctx, "s-1", api.WaitOptions{
		Timeout:  time.Hour,
		Progress: func(_, _ time.Duration) { cancel() },
	})
	if code(err) != "cancelled" {
		t.Errorf("error %v", err)
	}
}
