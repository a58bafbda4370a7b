package workspace

import (
	"errors"
	"os"
	"path/filepath"

	"golang.org/x/sys/windows"
)

// removeAll is [os.RemoveAll], also where the system call behind it is not
// implemented, as under Wine.
func removeAll(path string) error {
	err := os.RemoveAll(path)
	if errors.Is(err, windows.ERROR_INVALID_FUNCTION) {
		return removeEach(path)
	}
	return err
}

func removeEach(path string) error {
	if info, err := os.Lstat(path); err == nil && info.IsDir() {
		entries, _ := os.ReadDir(path) // what stays unlisted makes the last step fail
		for _, e := range entries {
			if err := removeEach(filepath.Join(path, e.Name())); err != nil {
				return err
			}
		}
	}
	return os.Remove(path)
}
