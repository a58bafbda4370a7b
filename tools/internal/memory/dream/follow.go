package dream

import (
	"tutor/tools/internal/workspace"
)

// Follow applies what a transaction does to the dream's files to the open
// dream's copies of them as well. What a command such as "task set" writes
// during a dream is then not taken for the dream's own edit: commit does not
// refuse it, and undo keeps it. See [workspace.Workspace.BeforeCommit].
func Follow(tx *workspace.Tx) error {
	for _, name := range dreamFiles {
		if !tx.Changes(name) {
			continue
		}
		raw, err := readAll(tx, openDream.before(name), name)
		if err != nil {
			return err
		}
		saved, written := raw[0], raw[1]
		stored, err := read(tx.Stored(), name)
		if err != nil {
			return err
		}
		if saved != nil && stored != nil {
			tx.Write(openDream.before(name), mergeFiles(stored, saved, written))
		}
	}
	return nil
}
