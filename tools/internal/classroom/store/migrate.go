package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"tutor/tools/internal/fault"
)

// migrations are applied in the order of their names, and SQLite's user_version
// counts those done. A released one is never edited: add the next.
//
//go:embed migrations/*.sql
var migrations embed.FS

// migrate applies the missing migrations, all or none.
func (s *Store) migrate(ctx context.Context, dir string) error {
	names, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return err
	}
	var version int
	err = s.write(ctx, func(tx *sql.Tx) error {
		if err := tx.QueryRowContext(ctx, `PRAGMA user_version`).Scan(&version); err != nil {
			return err
		}
		for done := version; done < len(names); done++ {
			script, err := migrations.ReadFile(names[done])
			if err != nil {
				return err
			}
			if _, err := tx.ExecContext(ctx, fmt.Sprintf("%s\nPRAGMA user_version = %d;", script, done+1)); err != nil {
				return fmt.Errorf("%s: %w", names[done], err)
			}
		}
		return nil
	})
	switch {
	case err != nil:
		return fault.New("classroom.data_unusable", dir, err.Error())
	case version > len(names):
		return fault.New("classroom.data_too_new", dir, version, len(names))
	}
	return nil
}
