package workspace

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
)

// maxDepth bounds how many folders deep a path that [Workspace.Walk] returns may lie.
const maxDepth = 16

// Walk returns the paths of the files in dir and below it; none if it is
// missing. It follows no link to a folder, and leaves out the repositories and
// installed packages of the student's projects.
func (w *Workspace) Walk(dir string) ([]string, error) {
	if info, err := os.Stat(w.Path(dir)); !errors.Is(err, fs.ErrPermission) && (err != nil || !info.IsDir()) {
		return nil, nil
	}
	entries, err := os.ReadDir(w.Path(dir))
	if err != nil {
		return nil, named(err, dir)
	}
	var files []string
	for _, e := range entries {
		switch rel := dir + "/" + e.Name(); {
		case !e.IsDir():
			files = append(files, rel)
		case strings.Count(rel, "/") < maxDepth && !slices.Contains([]string{".git", "node_modules", ".venv", "venv"}, e.Name()):
			below, err := w.Walk(rel)
			if err != nil {
				return nil, err
			}
			files = append(files, below...)
		}
	}
	return files, nil
}
