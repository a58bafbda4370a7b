//go:build e2e && unix

package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// claude drives Claude Code.
type claude struct{}

func (claude) program() string { return built.Claude }

func (c claude) settle(s *session) {
	s.env["CLAUDE_CONFIG_DIR"], s.env["CLAUDE_CODE_TMPDIR"] = s.home, s.env["TMPDIR"]
	s.env["ANTHROPIC_BASE_URL"], s.env["ANTHROPIC_API_KEY"] = s.modelURL, dummyKey
	s.env["CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC"] = "1"
	c.configure(s, object{})
}

func (c claude) trust(s *session) {
	c.configure(s, object{s.Root(): object{"hasTrustDialogAccepted": true}})
}

// configure writes the state of a Claude Code that is past its own first-run screens.
func (claude) configure(s *session, projects object) {
	state := object{
		"hasCompletedOnboarding": true,
		"customApiKeyResponses":  object{"approved": []string{dummyKey}},
		"projects":               projects,
	}
	check(s.t, os.WriteFile(filepath.Join(s.home, ".claude.json"), []byte(encode(state)), 0o644))
}

func (claude) headless(prompt string, mode mode) []string {
	args := []string{"-p", prompt, "--output-format", "stream-json", "--verbose", "--include-hook-events"}
	switch mode {
	case fullAccess:
		args = append(args, "--permission-mode", "acceptEdits", "--allowedTools", "Bash", "mcp__tutor")
	case dryRunApproved:
		args = append(args, "--allowedTools", "Bash(./tutor submit --dry-run *)")
	case resumed:
		args = append(args, "--continue")
	case usual:
	}
	return args
}

// A claudeEvent is a line of Claude Code's stream-json output.
type claudeEvent struct {
	Subtype, Outcome string
	Servers          []claudeServer `json:"mcp_servers"`
}

type claudeServer struct{ Name, Status string }

func (e claudeEvent) isTrouble() bool {
	switch e.Subtype {
	case "init":
		return !slices.Contains(e.Servers, claudeServer{"tutor", "connected"})
	case "hook_response":
		return e.Outcome != "success"
	default:
		return e.Subtype == "notification" || e.Subtype == "permission_denied"
	}
}

func (claude) warnings(stdout, stderr string) []string {
	found := slices.Collect(strings.Lines(stderr))
	for line := range strings.Lines(stdout) {
		var event claudeEvent
		if json.Unmarshal([]byte(line), &event) != nil || event.isTrouble() {
			found = append(found, line)
		}
	}
	return found
}

func (claude) interactive() dialogue {
	return dialogue{
		opening: []exchange{{"trust this folder", []string{"Down", "Enter"}}},
		ready:   "shift+tab",
		form:    "Decline",
		yes:     []string{"Right", "Down", "Space", "Down", "Enter"}, // open the list, pick «Да», Accept
		no:      []string{"Down", "Right", "Enter"},                  // Decline
	}
}

func (claude) shell(command string) turn {
	return turn{tool: "Bash", args: object{"command": command}}
}

func (claude) rewrite(path, content string) []turn {
	return []turn{
		{tool: "Read", args: object{"file_path": path}},
		{tool: "Write", args: object{"file_path": path, "content": content}},
	}
}

func (claude) openSkill(name string) (string, []turn) {
	return greeting, []turn{{tool: "Skill", args: object{"skill": name}}}
}

func (claude) isSideRequest(request object) bool {
	tools, _ := request["tools"].([]any)
	return len(tools) == 0
}

func (claude) events(t turn, id string) []object {
	block, delta, stop := object{"type": "text", "text": ""}, object{"type": "text_delta", "text": t.words}, "end_turn"
	if name := t.tool; name != "" {
		if t.server != "" {
			name = "mcp__" + t.server + "__" + t.tool
		}
		block = object{"type": "tool_use", "id": id, "name": name, "input": object{}}
		delta, stop = object{"type": "input_json_delta", "partial_json": encode(t.args)}, "tool_use"
	}
	usage := object{"input_tokens": t.tokens, "output_tokens": 1}
	message := object{"id": "msg_" + id, "type": "message", "role": "assistant", "model": "script", "content": []any{}, "usage": usage}
	return []object{
		{"type": "message_start", "message": message},
		{"type": "content_block_start", "index": 0, "content_block": block},
		{"type": "content_block_delta", "index": 0, "delta": delta},
		{"type": "content_block_stop", "index": 0},
		{"type": "message_delta", "delta": object{"stop_reason": stop}, "usage": usage},
		{"type": "message_stop"},
	}
}
