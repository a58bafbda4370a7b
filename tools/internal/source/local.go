package source

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/text/unicode/norm"

	"tutor/tools/internal/fault"
	"tutor/tools/internal/workspace"
)

// AsideDir is where the student finds an edited file that an update had to replace.
const AsideDir = "set-aside"

// List returns the files under dir, links and all, except those that skip names
// by their own path or a folder's. A missing dir has none.
func List(dir string, skip func(path string) bool) (Copy, error) {
	files := Copy{}
	err := filepath.WalkDir(dir, func(file string, d fs.DirEntry, err error) error {
		if file == dir && errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		rel, _ := filepath.Rel(dir, file) // file is under dir
		switch name := norm.NFC.String(filepath.ToSlash(rel)); {
		case file != dir && skip(name) && d.IsDir():
			return fs.SkipDir
		case err != nil:
			return err
		case d.IsDir() || skip(name):
		case files[name] != "":
			// Linux can hold one name in two Unicode forms; neither may go unseen.
			files[norm.NFD.String(name)] = files[name]
			files[name] = file
		default:
			files[name] = file
		}
		return nil
	})
	return files, err
}

// Exists reports whether there is anything at path, a broken link included.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// CopyFile copies a file or a link to a path that must not exist. A pipe or a
// device holds nothing to copy.
func CopyFile(from, to string) error {
	info, err := os.Lstat(from)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(to), 0o755)
	}
	switch {
	case err != nil:
		return err
	case info.Mode()&fs.ModeSymlink != 0:
		target, err := os.Readlink(from)
		if err != nil {
			return err
		}
		return os.Symlink(target, to)
	case !modeOf(info).IsRegular():
		return nil
	}
	in, err := os.Open(from)
	if err != nil {
		return err
	}
	defer in.Close()
	_, err = write(to, in, info.Mode().Perm())
	return err
}

// NewFolder returns a path under the workspace's folder parent that is named for
// now and not yet taken.
func NewFolder(w *workspace.Workspace, parent string, now time.Time) (string, error) {
	stem := parent + "/" + now.Format("2006-01-02-150405")
	name := stem
	for n := 2; w.Exists(name); n++ {
		name = fmt.Sprintf("%s-%d", stem, n)
	}
	if !w.Contains(w.Path(name)) {
		return "", fault.New("workspace.outside_workspace", parent)
	}
	return name, nil
}
