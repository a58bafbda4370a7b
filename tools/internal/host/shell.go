package host

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
)

// A Shell is a program with the arguments that make it run one line.
type Shell []string

// FindsRoot reports whether a hook's line can walk up to the root in this
// shell. In cmd, Codex's last resort, it cannot.
func (s Shell) FindsRoot() bool { return s[0] != "cmd" }

func (s Shell) isPOSIX() bool { return s[len(s)-1] == "-c" }

// Shell returns what the hook's host runs it with on this system, and false if
// that program is missing.
func (h Hook) Shell() (Shell, bool) {
	switch windows := runtime.GOOS == "windows"; {
	case !windows && h.host == Codex:
		return loginShell(), true
	case !windows:
		return Shell{"/bin/sh", "-c"}, true
	case h.host == Codex:
		if shell, ok := PowerShell(); ok {
			return shell, true
		}
		return Shell{"cmd", "/c"}, true
	}
	if shell, ok := gitBash(); ok {
		return shell, true
	}
	return PowerShell()
}

// Command returns the hook as its host would run it with shell, for a session
// that was opened at root and is now in dir.
func (h Hook) Command(ctx context.Context, shell Shell, root, dir string, env []string) *exec.Cmd {
	line := h.Line
	if h.WindowsLine != "" && !shell.isPOSIX() {
		line = h.WindowsLine
	}
	cmd := exec.CommandContext(ctx, shell[0], slices.Concat(shell[1:], []string{line})...)
	cmd.Dir, cmd.Env = dir, env
	if h.host == Claude {
		cmd.Env = slices.Concat(env, []string{"CLAUDE_PROJECT_DIR=" + root})
	}
	return cmd
}

// Command returns the server as a host opened at root would start it.
func (s Server) Command(ctx context.Context, root string, env []string) *exec.Cmd {
	program, args := filepath.FromSlash(s.Program), s.Args
	if runtime.GOOS == "windows" {
		// cmd adds the extension, as both hosts do by PATHEXT.
		program, args = "cmd", slices.Concat([]string{"/d", "/c", program}, args)
	}
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env = root, env
	return cmd
}

// loginShell returns the user's shell if it is one that Codex uses.
func loginShell() Shell {
	for _, path := range []string{os.Getenv("SHELL"), "/bin/bash"} {
		if _, err := os.Stat(path); err == nil && (strings.HasSuffix(path, "/bash") || strings.HasSuffix(path, "/zsh")) {
			return Shell{path, "-c"}
		}
	}
	return Shell{"/bin/sh", "-c"}
}

// gitBash looks beside git, since a bash on PATH may be WSL's.
func gitBash() (Shell, bool) {
	bash := os.Getenv("CLAUDE_CODE_GIT_BASH_PATH")
	if git, err := exec.LookPath("git"); bash == "" && err == nil {
		bash = filepath.Join(git, "..", "..", "bin", "bash.exe")
	}
	_, err := os.Stat(bash)
	return Shell{bash, "-c"}, err == nil
}

// PowerShell returns a PowerShell that works, and false if there is none.
func PowerShell() (Shell, bool) {
	shell := findPowerShell()
	return shell, shell != nil
}

// findPowerShell tries each one out: Wine has a powershell.exe that does nothing.
var findPowerShell = sync.OnceValue(func() Shell {
	for _, name := range []string{"powershell", "pwsh"} {
		shell := Shell{name, "-NoProfile", "-NonInteractive", "-Command"}
		err := exec.Command(name, slices.Concat(shell[1:], []string{"exit 7"})...).Run()
		if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 7 {
			return shell
		}
	}
	return nil
})
