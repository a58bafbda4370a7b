//go:build unix

package course

import (
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
)

func TestLinksAndPipesAreNeverOpened(t *testing.T) {
	outside := write(t, t.TempDir(), homework, "private.md")
	dir := write(t, t.TempDir(), homework, "hw.md")
	must(t, syscall.Mkfifo(filepath.Join(dir, "pipe.md"), 0o644))
	must(t, os.Symlink(dir, filepath.Join(dir, "loop")))
	must(t, os.Symlink(outside, filepath.Join(dir, "out")))
	must(t, os.Symlink(filepath.Join(outside, "private.md"), filepath.Join(dir, "link.md")))

	c := open(t, dir)
	if got := paths(c.Files()); !slices.Equal(got, []string{"hw.md"}) || len(c.Warnings()) != 4 {
		t.Errorf("files %q, warnings %v", got, c.Warnings())
	}
	for _, name := range []string{"pipe.md", "link.md", "out/private.md", "../" + filepath.Base(outside) + "/private.md"} {
		if _, err := c.Read(name); err == nil {
			t.Errorf("%s was read", name)
		}
	}
}
