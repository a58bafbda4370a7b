//go:build e2e && unix

package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
)

// An object is JSON in a host's own format, of which the tests know only a part.
type object = map[string]any

// A turn is one answer of the model: words, or a call of a tool.
type turn struct {
	words  string
	server string // the MCP server, or "" for one of the host's own tools
	tool   string
	args   object
	tokens int // the size of the context, as the model reports it
}

func say(words string) turn { return turn{words: words} }

// use calls a tool of the tutor's MCP server.
func use(tool string, args object) turn {
	if args == nil {
		args = object{}
	}
	return turn{server: "tutor", tool: tool, args: args}
}

// A wire is the format in which a host talks to its model.
type wire interface {
	// isSideRequest tells a request for a title or the like from the agent's loop.
	isSideRequest(request object) bool
	// events returns the server-sent events that deliver a turn under that ID.
	events(t turn, id string) []object
}

// A model plays its script, a turn for each request, and keeps the requests.
type model struct {
	wire wire

	mu       sync.Mutex
	script   []turn
	requests []object
}

// play begins a new script.
func (m *model) play(script []turn) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.script, m.requests = script, nil
}

func (m *model) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var request object
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil || strings.HasSuffix(r.URL.Path, "/count_tokens") {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	for _, event := range m.wire.events(m.next(request)) {
		fmt.Fprintf(w, "event: %s\ndata: %s\n\n", event["type"], encode(event))
	}
}

func (m *model) next(request object) (t turn, id string) {
	if m.wire.isSideRequest(request) {
		return say(`{"title":"Урок"}`), "side"
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	n := len(m.requests)
	m.requests = append(m.requests, request)
	if n >= len(m.script) {
		return say("The script is over."), callID(n)
	}
	return m.script[n], callID(n)
}

func callID(turn int) string { return fmt.Sprintf("call_%d", turn) }

// asked returns how many requests the model has had.
func (m *model) asked() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	return len(m.requests)
}

// read returns all the text of request n, counted from 0. Hosts put context in
// many places, and it matters only that it is in one of them.
func (m *model) read(n int) string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return textOf(m.requests[n])
}

// result returns what the host answered to the tool call in turn n.
func (m *model) result(n int) string {
	m.mu.Lock()
	defer m.mu.Unlock()
	var text string
	walk(m.requests[n+1], func(v any) {
		switch o, _ := v.(object); callID(n) {
		case o["call_id"]:
			text += textOf(o["output"])
		case o["tool_use_id"]:
			text += textOf(o["content"])
		}
	})
	return text
}

func textOf(doc any) string {
	var b strings.Builder
	walk(doc, func(v any) {
		if s, ok := v.(string); ok {
			b.WriteString(s + "\n")
		}
	})
	return b.String()
}

// walk visits every value of a JSON document.
func walk(v any, visit func(any)) {
	visit(v)
	switch v := v.(type) {
	case object:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			walk(v[key], visit)
		}
	case []any:
		for _, item := range v {
			walk(item, visit)
		}
	}
}

func encode(v any) string {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err) // the tests encode only literals
	}
	return string(data)
}
