// Package app holds the tutor's use cases. Each takes a typed input and returns
// a value ready to be shown as JSON; none prints. Anything that needs the
// student's consent is a Prepare method that returns a [Plan].
//
// The struct tags of an input describe its arguments; see package command.
package app

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"tutor/tools/internal/day"
	"tutor/tools/internal/fault"
	"tutor/tools/internal/memory/dream"
	"tutor/tools/internal/msg"
	"tutor/tools/internal/refresh"
	"tutor/tools/internal/settings"
	"tutor/tools/internal/workspace"
)

// Version is the release, as in .codex/VERSION.
const Version = "0.5.0"

// Env is everything a use case takes from outside the student's folder.
type Env struct {
	Dir     string // where the search for the workspace starts
	Lang    string // the --lang flag, or ""
	Now     func() time.Time
	Getenv  func(name string) string
	Environ func() []string
	HTTP    *http.Client
	// Progress, if set, shows a line while a slow step runs.
	Progress func(line string)
	// Launch, if set, opens a file or an address in the system's own program.
	Launch func(target string) error
	// Tools is set for MCP: next actions name tools, and no path may leave the workspace.
	Tools bool
}

// An App serves one command. It reads the settings once, when it is opened.
type App struct {
	env      Env
	lang     msg.Lang
	ws       *workspace.Workspace // nil outside a workspace
	settings settings.Settings
	fixedNow time.Time // from TUTOR_NOW
	problem  error     // why no command can run
}

// Open finds the workspace and reads its settings. It changes nothing, and its
// result is usable even where there is no workspace.
func Open(env Env) *App {
	a := &App{env: env}
	if value := env.Getenv("TUTOR_NOW"); value != "" {
		var err error
		if a.fixedNow, err = time.Parse(time.RFC3339, value); err != nil {
			a.problem = fault.New("app.bad_clock", value)
		}
		// An offset stands for the student's zone; UTC only names the moment.
		if _, offset := a.fixedNow.Zone(); offset == 0 {
			a.fixedNow = a.fixedNow.In(env.Now().Location())
		}
	}
	if a.ws, _ = workspace.Find(env.Dir); a.ws != nil {
		a.ws.BeforeCommit(dream.Follow)
	}
	a.reload()
	return a
}

// Reopen returns an App that sees the files as they are now.
func (a *App) Reopen() *App { return Open(a.env) }

// reload reads the settings again, after a use case has changed them.
func (a *App) reload() {
	if a.ws != nil {
		a.settings = settings.Load(a.ws, a.today())
	}
	a.lang = msg.Russian
	for _, name := range []string{a.env.Lang, a.env.Getenv("TUTOR_LANG"), string(a.settings.Language)} {
		if lang, ok := msg.ParseLang(name); ok {
			a.lang = lang
			break
		}
	}
}

// Begin readies the App for a command: it takes back a write that a killed
// process left half made. Hooks, which change no tracked file, do not call it.
func (a *App) Begin(needsWorkspace bool) error {
	if a.problem != nil {
		return a.problem
	}
	if a.ws == nil {
		if needsWorkspace {
			return errNoWorkspace()
		}
		return nil
	}
	recovered, err := a.ws.Recover()
	if recovered {
		a.reload()
	}
	if err != nil {
		return err
	}
	return refresh.Recover(a.ws, a.courseDir())
}

// usable is Begin for hooks.
func (a *App) usable() error {
	if a.problem == nil && a.ws == nil {
		return errNoWorkspace()
	}
	return a.problem
}

func errNoWorkspace() error { return fault.New("workspace.no_workspace") }

// Lang returns the language to speak.
func (a *App) Lang() msg.Lang { return a.lang }

func (a *App) now() time.Time {
	if !a.fixedNow.IsZero() {
		return a.fixedNow
	}
	return a.env.Now()
}

func (a *App) today() day.Date { return day.Of(a.now()) }

func (a *App) say(key string, args ...any) string { return msg.New(key, args...).In(a.lang) }

func (a *App) sayAll(texts []msg.Text) []string { return msg.All(a.lang, texts) }

func (a *App) progress(t msg.Text) {
	if a.env.Progress != nil {
		a.env.Progress(t.In(a.lang))
	}
}

// userPath returns the absolute path of a file that the user named. Over MCP it
// must be inside the workspace.
func (a *App) userPath(name string) (string, error) {
	path, base := filepath.FromSlash(strings.ReplaceAll(name, `\`, "/")), a.env.Dir
	if a.env.Tools && a.ws != nil {
		base = a.ws.Root()
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(base, path)
	}
	if a.env.Tools && (a.ws == nil || !a.ws.Contains(path)) {
		return "", fault.New("workspace.outside_workspace", name)
	}
	return path, nil
}

// inputPath is [App.userPath] for a file to read. Output names files from the
// root, so a name that is not found here is looked for there too.
func (a *App) inputPath(name string) (string, error) {
	path, err := a.userPath(name)
	if _, missing := os.Lstat(path); err != nil || missing == nil || a.ws == nil {
		return path, err
	}
	if rel := strings.ReplaceAll(name, `\`, "/"); filepath.IsLocal(rel) && a.ws.Exists(rel) {
		return a.ws.Path(rel), nil
	}
	return path, nil
}

// shownPath returns an absolute path as output shows it.
func (a *App) shownPath(path string) string {
	if a.ws == nil {
		return workspace.At(a.env.Dir).Rel(path)
	}
	return a.ws.Rel(path)
}

// courseDir returns the absolute path of the course's folder, which may not exist.
func (a *App) courseDir() string { return a.fromRoot(a.settings.CoursePath) }

// fromRoot returns the absolute form of a path in the settings.
func (a *App) fromRoot(setting string) string {
	if path := filepath.FromSlash(setting); filepath.IsAbs(path) {
		return path
	}
	return a.ws.Path(setting)
}
