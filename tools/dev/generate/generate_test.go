package main

import (
	"io"
	"strings"
	"testing"

	"tutor/tools/internal/workspace"
)

const (
	source  = ".agents/skills/review/SKILL.md"
	pointer = ".claude/skills/review/SKILL.md"
)

// generated returns a template with one skill, just after `make generate`.
func generated(t *testing.T) *workspace.Workspace {
	t.Helper()
	ws := workspace.At(t.TempDir())
	write(t, ws, source, "---\nname: review\ndescription: \"When asked: review\"\n---\nBody\n")
	regenerate(t, ws)
	return ws
}

func regenerate(t *testing.T, ws *workspace.Workspace) {
	t.Helper()
	if err := generate(ws, io.Discard); err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, ws *workspace.Workspace, path, content string) {
	t.Helper()
	if err := workspace.WriteFile(ws.Path(path), []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestCheckNamesWhatDiffers(t *testing.T) {
	for _, c := range []struct{ path, content, named string }{
		{source, "---\ndescription: Another\n---\n", pointer},
		{".codex/launcher/messages/not_installed.ru.txt", "edited", "not_installed.ru.txt"},
		{"MEMORY.md", "edited", "MEMORY.md"},
		{"logs/daily/2026-05-05.md", "- a note", "logs/daily/2026-05-05.md"},
	} {
		ws := generated(t)
		if err := check(ws, io.Discard); err != nil {
			t.Fatalf("just generated: %v", err)
		}
		write(t, ws, c.path, c.content)
		if err := check(ws, io.Discard); err == nil || !strings.Contains(err.Error(), c.named) {
			t.Errorf("after writing %s: got %v, want %s named", c.path, err, c.named)
		}
	}
}

func TestOnlyAnOrphanedPointerIsRemoved(t *testing.T) {
	const own = ".claude/skills/own/SKILL.md"
	ws := generated(t)
	write(t, ws, own, "---\ndescription: For Claude Code alone\n---\n")
	if err := workspace.Remove(ws.Path(source)); err != nil {
		t.Fatal(err)
	}
	regenerate(t, ws)
	if ws.Exists(pointer) || !ws.Exists(own) {
		t.Errorf("pointer exists: %t, own skill exists: %t", ws.Exists(pointer), ws.Exists(own))
	}
}

func TestAStudentsFilesAreLeftAlone(t *testing.T) {
	const onboarded = "---\nonboarding_status: completed\n---\n"
	ws := generated(t)
	write(t, ws, "SOUL.md", onboarded)
	write(t, ws, "STUDENT.md", onboarded)
	regenerate(t, ws)
	if got, _ := ws.ReadText("STUDENT.md"); got != onboarded {
		t.Errorf("STUDENT.md = %q", got)
	}
}

func TestAnEditAtTheRootIsSetAside(t *testing.T) {
	ws := generated(t)
	write(t, ws, "COURSE.md", "my course")
	regenerate(t, ws)
	if got, _ := ws.ReadText(".tutor/replaced/COURSE.md"); got != "my course" {
		t.Errorf("the copy = %q", got)
	}
	if err := check(ws, io.Discard); err != nil {
		t.Error(err)
	}
}
