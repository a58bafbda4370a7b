package refresh

import (
	"os"
	"path/filepath"
	"strings"

	"tutor/tools/internal/source"
	"tutor/tools/internal/workspace"
)

// install puts the folder staged in the place of dir. What was there is left at
// staged, or deleted.
func install(staged, dir string) error {
	if !source.Exists(dir) {
		if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
			return err
		}
		return workspace.Rename(staged, dir)
	}
	if exchange(staged, dir) == nil {
		return nil
	}
	return installInTwoSteps(staged, dir)
}

// installInTwoSteps is for Windows, and for file systems that cannot exchange
// two folders. If it is killed between the steps, [Recover] puts the old course back.
func installInTwoSteps(staged, dir string) error {
	if err := workspace.Remove(parked(dir)); err != nil {
		return err
	}
	if err := workspace.Rename(dir, parked(dir)); err != nil {
		return err
	}
	if err := workspace.Rename(staged, dir); err != nil {
		_ = workspace.Rename(parked(dir), dir) // or else Recover does
		return err
	}
	_ = workspace.Remove(parked(dir)) // or else the next update does
	return nil
}

const parkedSuffix = ".tutor-previous"

func parked(dir string) string {
	return filepath.Join(filepath.Dir(dir), "."+filepath.Base(dir)+parkedSuffix)
}

// Recover puts back a course that a killed update had moved away.
func Recover(w *workspace.Workspace, dir string) error {
	// The course may be the folder that an archive left inside dir.
	places := []string{dir}
	if info, err := os.Stat(dir); err == nil && info.IsDir() {
		entries, _ := os.ReadDir(dir) // what cannot be listed cannot be put back
		for _, e := range entries {
			if name, ok := strings.CutSuffix(e.Name(), parkedSuffix); ok && len(name) > 1 {
				places = append(places, filepath.Join(dir, name[1:]))
			}
		}
	}
	for _, place := range places {
		if source.Exists(place) || !source.Exists(parked(place)) || !isCourseFolder(w, place) {
			continue
		}
		return w.Locked(func() error {
			if source.Exists(place) {
				return nil // the update was alive, and has finished
			}
			return workspace.Rename(parked(place), place)
		})
	}
	return nil
}

func isCourseFolder(w *workspace.Workspace, dir string) bool {
	_, err := Folder(w, dir)
	return err == nil
}
