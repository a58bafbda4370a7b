package dream

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"tutor/tools/internal/workspace"
)

// dreamFiles are the files that a dream may edit.
var dreamFiles = [...]string{workspace.MemoryFile, workspace.StudentFile, workspace.SoulFile}

// A record is what undo needs of one dream, kept in [StateDir]: the entries it
// was offered, as NAME.txt, and plain copies of the files, as
// NAME.MEMORY.before.md and so on. A committed dream's name is its number.
type record string

const (
	openDream record = "open"
	// undoDepth is how many committed dreams keep their records.
	undoDepth = 5

	recordHeader = "# Fingerprints of the log entries that this dream was offered.\n"
)

func (r record) file() string { return StateDir + "/" + string(r) + ".txt" }

func (r record) before(name string) string { return r.copyOf(name, "before") }

func (r record) after(name string) string { return r.copyOf(name, "after") }

func (r record) copyOf(name, when string) string {
	return fmt.Sprintf("%s/%s.%s.%s.md", StateDir, r, strings.TrimSuffix(name, ".md"), when)
}

// offered returns the record's entries, and false if there is no such record.
func (r record) offered(tx *workspace.Tx) (marks, bool, error) {
	src, err := workspace.Optional(tx.ReadText(r.file()))
	return parseMarks(src), src != "", err
}

func (r record) setOffered(tx *workspace.Tx, m marks) error {
	return tx.WriteText(r.file(), recordHeader+m.String())
}

func (r record) remove(tx *workspace.Tx) {
	tx.Remove(r.file())
	for _, name := range dreamFiles {
		tx.Remove(r.before(name))
		tx.Remove(r.after(name))
	}
}

func numbered(n int) record { return record(fmt.Sprintf("%04d", n)) }

// committed returns the numbers of the dreams that can be undone, oldest first.
func committed(tx *workspace.Tx) ([]int, error) {
	names, err := tx.List(StateDir)
	var numbers []int
	for _, name := range names {
		if n, err := strconv.Atoi(strings.TrimSuffix(name, ".txt")); err == nil && path.Base(numbered(n).file()) == name {
			numbers = append(numbers, n)
		}
	}
	slices.Sort(numbers)
	return numbers, err
}

// IsBookkeeping reports whether the file at rel holds only fingerprints.
func IsBookkeeping(rel string) bool { return path.Dir(rel) == StateDir && path.Ext(rel) == ".txt" }

// read returns a file's bytes, which are nil only if there is no such file.
func read(r workspace.Reader, rel string) ([]byte, error) {
	raw, err := r.Read(rel)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return append([]byte{}, raw...), err
}

// readAll is read for several files.
func readAll(r workspace.Reader, rels ...string) ([][]byte, error) {
	all := make([][]byte, len(rels))
	for i, rel := range rels {
		var err error
		if all[i], err = read(r, rel); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// write is the reverse of read.
func write(tx *workspace.Tx, rel string, raw []byte) {
	if raw == nil {
		tx.Remove(rel)
	} else {
		tx.Write(rel, raw)
	}
}
