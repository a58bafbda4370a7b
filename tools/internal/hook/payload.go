package hook

import (
	"bytes"
	"encoding/json"
	"io"
	"strings"
	"time"

	"tutor/tools/internal/fault"
	"tutor/tools/internal/text"
)

const (
	maxPayload = 16 << 20 // it carries the model's last message
	// payloadWait bounds the wait on a stdin that neither closes nor holds a whole document.
	payloadWait = time.Second
)

// A payload is the part of the host's input that we use.
type payload struct {
	SessionID      string `json:"session_id"`
	Dir            string `json:"cwd"`
	StopHookActive bool   `json:"stop_hook_active"`
	// Claude Code numbers prompts, and Codex turns.
	PromptID string `json:"prompt_id"`
	TurnID   string `json:"turn_id"`
}

func (p payload) isFromClaude() bool { return p.PromptID != "" && p.TurnID == "" }

// readPayload returns as soon as in has given a whole document.
func readPayload(in io.Reader) (payload, error) {
	payloads := make(chan *payload, 1)
	go func() { payloads <- collect(io.LimitReader(in, maxPayload)) }()
	select {
	case p := <-payloads:
		if p != nil {
			return *p, nil
		}
	case <-time.After(payloadWait):
	}
	return payload{}, fault.New("hook.bad_payload")
}

func collect(in io.Reader) *payload {
	var raw []byte
	chunk := make([]byte, 32<<10)
	for {
		n, err := in.Read(chunk)
		raw = append(raw, chunk[:n]...)
		if err != nil || bytes.HasSuffix(bytes.TrimRight(raw, " \r\n\x00"), []byte("}")) {
			if p := parsePayload(raw); p != nil || err != nil {
				return p
			}
		}
	}
}

// parsePayload returns nil for what is not a payload. No input at all is an empty one.
func parsePayload(raw []byte) *payload {
	var p payload
	if src := text.Decode(raw); strings.TrimSpace(src) != "" && json.Unmarshal([]byte(src), &p) != nil {
		return nil
	}
	return &p
}
