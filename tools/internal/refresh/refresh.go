// Package refresh brings the course's folder up to a staged tree.
//
// The new course is put together beside the old one and takes its place in one
// step, so an interrupted run leaves the old course whole. Files that the student
// added or edited are carried over, and one that must be replaced is first set
// aside. That holds as well for a course that the student cloned or unpacked.
package refresh

import (
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"tutor/tools/internal/fault"
	"tutor/tools/internal/source"
	"tutor/tools/internal/workspace"
)

// recordFile lists what the last update delivered. It lies in the course, and
// so changes in the same step and outlives the caches.
const recordFile = ".tutor-originals"

// Skip names the files of an origin that must not be staged.
func Skip(name string) bool { return strings.EqualFold(name, recordFile) }

// Folder returns the real path of the course's folder. As the folder is replaced
// whole, it must be inside the workspace and not one of the tutor's own.
func Folder(w *workspace.Workspace, dir string) (string, error) {
	rel, inside := w.Locate(dir)
	top, _, _ := strings.Cut(strings.ToLower(rel), "/")
	info, err := os.Stat(dir)
	if !inside || strings.HasPrefix(top, ".") || err == nil && !info.IsDir() ||
		slices.Contains([]string{"homework", "logs", "tools", "docs", source.AsideDir}, top) {
		return "", fault.New("update.bad_course_path", w.Rel(dir))
	}
	return w.Path(rel), nil
}

// A Plan is the changes that make a course's folder match a tree.
type Plan struct {
	source.Difference

	// Dir is the folder that changes; paths are relative to it.
	Dir  string
	tree *source.Tree
}

// New compares the course with tree. Unpacked is where its files really start:
// dir, or the folder inside it that an archive left.
func New(ctx context.Context, tree *source.Tree, dir, unpacked string) (*Plan, error) {
	p := &Plan{Dir: dir, tree: tree}
	if rel, err := filepath.Rel(dir, unpacked); err == nil && filepath.IsLocal(rel) && !source.Exists(tree.Path(rel)) &&
		!source.Exists(filepath.Join(dir, recordFile)) {
		p.Dir = unpacked
	}
	_, err := p.compare(ctx)
	return p, err
}

func (p *Plan) compare(ctx context.Context) (source.Copy, error) {
	local, err := source.List(p.Dir, func(name string) bool { return name == recordFile })
	if err != nil {
		return nil, err
	}
	record, _ := workspace.ReadFile(filepath.Join(p.Dir, recordFile), 4*workspace.MaxFileSize) // without it nothing is lost
	p.Difference, err = p.tree.Compare(ctx, local, source.ParseRecord(string(record)))
	return local, err
}

// IsClone reports whether the student keeps the course with git.
func (p *Plan) IsClone() bool { return source.Exists(filepath.Join(p.Dir, ".git")) }

// Apply makes the changes. The edited files that it replaces go, under their own
// paths, to the workspace's folder aside.
func (p *Plan) Apply(ctx context.Context, w *workspace.Workspace, aside string) error {
	return w.Locked(func() error {
		agreed := p.Changes
		local, err := p.compare(ctx)
		if err != nil {
			return err
		}
		if !slices.Equal(agreed, p.Changes) {
			return fault.New("command.changed_since_confirmation")
		}
		if err = p.assemble(ctx, local); err == nil {
			err = p.setAside(local, w.Path(path.Join(aside, w.Rel(p.Dir))))
		}
		if err == nil {
			err = install(p.tree.Dir, p.Dir)
		}
		if err != nil && source.Exists(p.Dir) {
			_ = workspace.Remove(w.Path(aside)) // the originals are still in place
			_ = os.Remove(w.Path(source.AsideDir))
		}
		return err
	})
}

// assemble adds to the staged tree every file of the old course that does not change.
func (p *Plan) assemble(ctx context.Context, local source.Copy) error {
	changed := map[string]bool{}
	for _, c := range p.Changes {
		changed[c.Path] = true
	}
	for name, file := range local {
		if changed[name] {
			continue
		}
		target := p.tree.Path(name)
		if p.tree.Files[name] == "" {
			rel, _ := filepath.Rel(p.Dir, file) // as the student spelt it
			target = filepath.Join(p.tree.Dir, rel)
		} else if err := os.Remove(target); err != nil {
			return err
		}
		if err := carry(file, target); err != nil {
			return err
		}
	}
	p.keepEmptyFolders()
	if err := ctx.Err(); err != nil {
		return err
	}
	return workspace.WriteFile(p.tree.Path(recordFile), p.tree.Files.Format(), 0o644)
}

// carry makes a hard link where it can: that costs no space, and holds whatever
// an open editor writes to the old file before the folders change places.
func carry(from, to string) error {
	info, err := os.Lstat(from)
	if err == nil && info.Mode().IsRegular() && os.MkdirAll(filepath.Dir(to), 0o755) == nil && os.Link(from, to) == nil {
		return nil
	}
	return source.CopyFile(from, to)
}

// keepEmptyFolders copies those too: without its refs/, .git is no repository.
func (p *Plan) keepEmptyFolders() {
	_ = fs.WalkDir(os.DirFS(p.Dir), ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && d.IsDir() {
			if inside, _ := os.ReadDir(filepath.Join(p.Dir, name)); len(inside) == 0 {
				_ = os.MkdirAll(p.tree.Path(name), 0o755) // unless a new file has its name
			}
		}
		return nil
	})
}

func (p *Plan) setAside(local source.Copy, aside string) error {
	for _, c := range p.Changes {
		if c.State == source.Original {
			continue
		}
		if err := source.CopyFile(local[c.Path], filepath.Join(aside, filepath.FromSlash(c.Path))); err != nil {
			return err
		}
	}
	return nil
}
