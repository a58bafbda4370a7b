package refresh

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tutor/tools/internal/fault"
	"tutor/tools/internal/msg"
	"tutor/tools/internal/proptest"
	"tutor/tools/internal/source"
	"tutor/tools/internal/workspace"
)

// files gives the content of files by their paths.
type files map[string]string

// A desk is a student's folder with a teacher's beside it.
type desk struct {
	rapid.TB

	w       *workspace.Workspace
	teacher string
}

func newDesk(tb rapid.TB, dir string) desk {
	return desk{tb, workspace.At(filepath.Join(dir, "me")), filepath.Join(dir, "teacher")}
}

func (d desk) must(err error) {
	if d.Helper(); err != nil {
		d.Fatal(err)
	}
}

// write stores the files that can be stored: a name may be a folder's already.
func (d desk) write(dir string, all files) {
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if path := filepath.Join(dir, name); os.MkdirAll(filepath.Dir(path), 0o755) == nil {
			_ = os.WriteFile(path, []byte(all[name]), 0o644)
		}
	}
}

func (d desk) read(dir string) files {
	paths, err := source.List(dir, func(name string) bool { return name == workspace.CacheDir })
	d.must(err)
	all := files{}
	for name, path := range paths {
		data, _ := os.ReadFile(path)
		all[name] = string(data)
	}
	return all
}

// plan publishes a course and plans the update to it.
func (d desk) plan(course files) *Plan {
	d.must(os.RemoveAll(d.teacher))
	d.write(d.teacher, course)
	origin, err := source.ParseOrigin(d.teacher, "", "")
	d.must(err)
	tree, err := source.Fetcher{Progress: func(msg.Text) {}, Skip: Skip}.Stage(context.Background(), origin, d.w.Path(workspace.CacheDir))
	d.must(err)
	p, err := New(context.Background(), tree, d.w.Path("course"), d.w.Path("course"))
	d.must(err)
	return p
}

func (d desk) update(course files) {
	d.must(d.plan(course).Apply(context.Background(), d.w, "set-aside/1"))
}

func TestNoEditIsEverLost(t *testing.T) {
	names := rapid.SampledFrom([]string{"a", "A", "b", "a/b", "A/c", "b/a", "й", "и\u0306", "c"})
	course := rapid.MapOfN(names, rapid.SampledFrom([]string{"one", "two"}), 1, 5)
	tempDir := t.TempDir
	proptest.CheckN(t, 40, func(t *rapid.T) {
		d := newDesk(t, tempDir())
		if first := course.Draw(t, "first"); rapid.Bool().Draw(t, "unpacked by hand") {
			d.write(d.w.Path("course"), first)
		} else {
			d.update(first)
		}
		for _, name := range rapid.SliceOfN(names, 0, 4).Draw(t, "edited") {
			d.write(d.w.Path("course"), files{name: "mine: " + name})
		}
		before, second := d.read(d.w.Root()), course.Draw(t, "second")
		d.update(second)
		after := slices.Collect(maps.Values(d.read(d.w.Root())))
		for _, content := range before {
			if strings.HasPrefix(content, "mine") && !slices.Contains(after, content) {
				t.Fatalf("lost %q", content)
			}
		}
		if left := d.plan(second).Changes; len(left) > 0 {
			t.Fatalf("a second run would still do %v", left)
		}
	})
}

func TestAnUpdateThatStopsChangesNothing(t *testing.T) {
	d := newDesk(t, t.TempDir())
	d.update(files{"a": "one", "b": "one"})
	d.write(d.w.Path("course"), files{"a": "mine"})
	before := d.read(d.w.Root())

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if err := d.plan(files{"a": "two"}).Apply(cancelled, d.w, "set-aside/2"); err == nil || !maps.Equal(d.read(d.w.Root()), before) {
		t.Errorf("interrupted: %v, files %v", err, d.read(d.w.Root()))
	}

	p := d.plan(files{"a": "two"})
	d.write(d.w.Path("course"), files{"b": "edited after the question"})
	if err := p.Apply(t.Context(), d.w, "set-aside/2"); !fault.Is(err, "changed_since_confirmation") {
		t.Errorf("edited meanwhile: %v", err)
	}
}

func TestWithoutAnAtomicExchange(t *testing.T) {
	for _, course := range []string{"course", "course/intro-main"} {
		d := newDesk(t, t.TempDir())
		dir := d.w.Path(course)
		d.write(dir, files{"a": "old"})
		d.must(os.Rename(dir, parked(dir))) // killed after the first step
		d.must(Recover(d.w, d.w.Path("course")))
		if err := installInTwoSteps(d.teacher, dir); err == nil || d.read(dir)["a"] != "old" {
			t.Errorf("%s, recovered and with nothing staged: %v, files %v", course, err, d.read(d.w.Root()))
		}
		d.write(d.teacher, files{"b": "new"})
		d.must(installInTwoSteps(d.teacher, dir))
		if got := d.read(d.w.Root()); !maps.Equal(got, files{course + "/b": "new"}) {
			t.Errorf("installed %v", got)
		}
	}
}
