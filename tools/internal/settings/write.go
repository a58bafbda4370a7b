package settings

import (
	"tutor/tools/internal/markdown"
	"tutor/tools/internal/starter"
	"tutor/tools/internal/workspace"
)

// Set changes one key of one of the four files; "" writes null. A deleted file
// starts again from the template. Broken settings are not written over: the
// error is settings_broken.
func Set(tx *workspace.Tx, name, key, value string) error {
	src, err := starter.ReadOrDefault(tx, name)
	if err != nil {
		return err
	}
	out, err := markdown.Parse(src).SetSetting(key, value)
	if err != nil {
		return broken(name, err)
	}
	return tx.WriteText(name, out)
}
