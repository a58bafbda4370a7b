package app

import (
	"path/filepath"
	"testing"

	"tutor/tools/internal/launcher"
	"tutor/tools/internal/workspace"
)

func TestVersionIsTheLaunchers(t *testing.T) {
	got, err := launcher.Version(workspace.At(filepath.Join("..", "..", "..")))
	if got != Version {
		t.Errorf("%s says %q (%v), and Version is %q", launcher.VersionFile, got, err, Version)
	}
}
