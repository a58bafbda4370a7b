package workspace

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"tutor/tools/internal/fault"
)

// A commit first stages every file's new and old content, so a full disk stops
// it before anything has changed. It then writes the journal, renames the new
// files into place, and deletes the journal. While the journal exists the
// commit has not happened, and whoever takes the lock next puts the old files back.
const (
	stageDir    = CacheDir + "/commit"
	journalFile = stageDir + "/journal.json"
)

// A record is one file of a commit. A hash is "" where there is no file.
type record struct {
	Path   string `json:"path"`
	Before string `json:"before"`
	After  string `json:"after"`
}

func (w *Workspace) staged(i int, side string) string {
	return w.Path(fmt.Sprintf("%s/%d.%s", stageDir, i, side))
}

func (w *Workspace) commit(changes []change) error {
	if err := w.apply(changes); err != nil {
		// If this fails too the journal stays, and the next command tries again.
		_ = w.rollBack()
		return err
	}
	// The change is stored; leftovers are cleared by the next command.
	_ = Remove(w.Path(stageDir))
	return nil
}

func (w *Workspace) apply(changes []change) error {
	records, err := w.stage(changes)
	if err != nil || len(records) == 0 {
		return err
	}
	journal, err := json.Marshal(records)
	if err != nil {
		return err
	}
	if err := replaceFile(w.Path(journalFile), journal, 0o644, len(records) > 1); err != nil {
		return err
	}
	for i, r := range records {
		w.afterStep()
		if err := w.install(r.Path, r.After, w.staged(i, "new")); err != nil {
			return err
		}
	}
	w.afterStep()
	return Remove(w.Path(journalFile))
}

// stage stores both sides of each change that changes anything.
func (w *Workspace) stage(changes []change) ([]record, error) {
	var records []record
	for _, c := range changes {
		if _, err := w.writable(c.rel); err != nil {
			return nil, err
		}
		if len(c.data) > MaxFileSize {
			return nil, fault.New("workspace.file_too_large", c.rel, len(c.data)>>10, MaxFileSize>>10)
		}
		old, err := w.Read(c.rel)
		existed := err == nil
		if !existed && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		if existed != c.remove && bytes.Equal(old, c.data) {
			continue
		}
		r, i, perm := record{Path: c.rel}, len(records), w.perm(c.rel)
		var errs [2]error
		if existed {
			r.Before, errs[0] = Digest(old), create(w.staged(i, "old"), old, perm, true)
		}
		if !c.remove {
			r.After, errs[1] = Digest(c.data), create(w.staged(i, "new"), c.data, perm, true)
		}
		if err := errors.Join(errs[:]...); err != nil {
			return nil, named(err, c.rel)
		}
		records = append(records, r)
		w.afterStep()
	}
	return records, nil
}

// perm returns the mode that rel has, or should be created with.
func (w *Workspace) perm(rel string) fs.FileMode {
	if rel == ".env" {
		return 0o600
	}
	if info, err := os.Stat(w.Path(rel)); err == nil {
		return info.Mode().Perm()
	}
	return 0o644
}

// install moves a staged file to rel, or deletes rel if hash is "".
func (w *Workspace) install(rel, hash, staged string) error {
	target, err := w.writable(rel)
	if err != nil {
		return err
	}
	if hash == "" {
		return named(Remove(target), rel)
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return named(err, rel)
	}
	return named(Rename(staged, target), rel)
}

// rollBack undoes an unfinished commit and clears the stage. A file that the
// student has edited since is left as they made it.
func (w *Workspace) rollBack() error {
	if !w.Exists(stageDir) {
		return nil
	}
	if _, err := w.writable(stageDir); err != nil {
		return err
	}
	var records []record
	if journal, err := w.Read(journalFile); err == nil && json.Unmarshal(journal, &records) != nil {
		records = nil
	}
	for i, r := range records {
		if _, err := w.writable(r.Path); err != nil || !holds(w.Path(r.Path), r.After) || !holds(w.staged(i, "old"), r.Before) {
			continue
		}
		if err := w.install(r.Path, r.Before, w.staged(i, "old")); err != nil {
			return err
		}
		w.afterStep()
	}
	return named(Remove(w.Path(stageDir)), stageDir)
}

// holds reports whether the file at path has that hash.
func holds(path, hash string) bool {
	data, err := ReadFile(path, MaxFileSize)
	if err != nil {
		return hash == "" && errors.Is(err, fs.ErrNotExist)
	}
	return Digest(data) == hash
}

// Digest returns the SHA-256 of data in hexadecimal.
func Digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
