package workspace

import (
	"errors"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync"
	"testing"

	"tutor/tools/internal/fault"
)

var (
	oldState = map[string]string{"a.md": "old a", "dir/b.md": "old b", "gone.md": "old"}
	newState = map[string]string{"a.md": "new a", "dir/b.md": "new b", "new/c.md": "new"}
)

func filled(t *testing.T) *Workspace {
	t.Helper()
	w := At(t.TempDir())
	for rel, content := range oldState {
		if err := WriteFile(w.Path(rel), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return w
}

func toNewState(tx *Tx) error {
	for _, rel := range []string{"a.md", "new/c.md", "dir/b.md"} {
		tx.Write(rel, []byte(newState[rel]))
	}
	tx.Remove("gone.md")
	return nil
}

func stateOf(w *Workspace) map[string]string {
	state := map[string]string{}
	for _, rel := range []string{"a.md", "dir/b.md", "gone.md", "new/c.md"} {
		if s, err := w.ReadText(rel); err == nil {
			state[rel] = s
		}
	}
	return state
}

// TestMain lets a test run this binary as a writer that dies at a given step.
func TestMain(m *testing.M) {
	if steps, err := strconv.Atoi(os.Getenv("DIE_AT_STEP")); err == nil {
		w := At(".")
		w.afterStep = func() {
			if steps--; steps == 0 {
				os.Exit(9)
			}
		}
		if w.Update(toNewState) != nil {
			os.Exit(1)
		}
		return
	}
	m.Run()
}

// dieAt runs a writer that dies at that step, and reports whether it got that far.
func dieAt(t *testing.T, w *Workspace, step int) bool {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(self)
	cmd.Dir, cmd.Env = w.Root(), append(os.Environ(), "DIE_AT_STEP="+strconv.Itoa(step), "GORACE=atexit_sleep_ms=0")
	if out, err := cmd.CombinedOutput(); err != nil && cmd.ProcessState.ExitCode() != 9 {
		t.Fatalf("%v: %s", err, out)
	}
	return !cmd.ProcessState.Success()
}

func TestKilledWriterLeavesOldOrNewState(t *testing.T) {
	torn := 0
	for step, died := 1, true; died; step++ {
		w := filled(t)
		died = dieAt(t, w, step)
		if state := stateOf(w); !maps.Equal(state, oldState) && !maps.Equal(state, newState) {
			torn++
		}
		if _, err := w.Recover(); err != nil {
			t.Fatal(err)
		}
		if want := map[bool]map[string]string{true: oldState, false: newState}[died]; !maps.Equal(stateOf(w), want) {
			t.Errorf("step %d: got %v, want %v", step, stateOf(w), want)
		}
	}
	if torn == 0 {
		t.Error("no writer died between two files, so nothing was recovered")
	}
}

func TestRecoveryKeepsALaterHandEdit(t *testing.T) {
	w := filled(t)
	for step := 1; stateOf(w)["a.md"] != "new a"; step++ {
		dieAt(t, w, step)
	}
	if err := os.WriteFile(w.Path("a.md"), []byte("by hand"), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := w.Recover(); err != nil || stateOf(w)["a.md"] != "by hand" {
		t.Errorf("got %v, %v", stateOf(w), err)
	}
}

func TestFailedWriteChangesNothing(t *testing.T) {
	w := filled(t)
	// Once a.md has been replaced, a file takes the place of the next one's folder.
	w.afterStep = func() {
		if stateOf(w)["a.md"] == "new a" {
			_ = os.WriteFile(w.Path("new"), nil, 0o644)
		}
	}
	if err := w.Update(toNewState); err == nil || !maps.Equal(stateOf(w), oldState) {
		t.Errorf("got %v, %v", stateOf(w), err)
	}
	refused := errors.New("refused")
	err := w.Update(func(tx *Tx) error { return errors.Join(toNewState(tx), refused) })
	if !errors.Is(err, refused) || !maps.Equal(stateOf(w), oldState) {
		t.Errorf("got %v, %v", stateOf(w), err)
	}
}

func TestTwentyWritersLoseNothing(t *testing.T) {
	root := t.TempDir()
	var wg sync.WaitGroup
	for range 20 {
		wg.Go(func() {
			if err := At(root).Update(func(tx *Tx) error {
				s, err := Optional(tx.ReadText("n.md"))
				tx.Write("n.md", []byte(s+"x"))
				return err
			}); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	if s, _ := At(root).ReadText("n.md"); len(s) != 20 {
		t.Errorf("%d of 20 writes are left", len(s))
	}
}

func TestWritesStayAmongTheStudentsFiles(t *testing.T) {
	w, outside := filled(t), t.TempDir()
	paths := []string{"../x.md", ".codex/tutor", ".git/config"}
	if os.Symlink(outside, w.Path("link")) == nil && w.Exists("link") {
		paths = append(paths, "link/x.md")
	}
	for _, rel := range paths {
		err := w.Update(func(tx *Tx) error { tx.Write(rel, []byte("x")); return nil })
		if !fault.Is(err, "outside_workspace") || w.Exists(rel) {
			t.Errorf("%s: got %v", rel, err)
		}
	}
}

func TestFind(t *testing.T) {
	w := At(filepath.Join(t.TempDir(), "Иван Петров (ДЗ)"))
	for _, rel := range []string{StudentFile, SoulFile, "course/AGENTS.md", "course/COURSE.md", "course/MEMORY.md", "course/m1/x.md"} {
		if err := WriteFile(w.Path(rel), nil, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if found, err := Find(w.Path("course/m1")); err != nil || found.Root() != w.Root() {
		t.Errorf("got %v, %v", found, err)
	}
	if _, err := Find(t.TempDir()); !fault.Is(err, "no_workspace") {
		t.Errorf("an empty folder gives %v", err)
	}
}
