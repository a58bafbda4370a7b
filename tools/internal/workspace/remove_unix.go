//go:build !windows

package workspace

import "os"

func removeAll(path string) error { return os.RemoveAll(path) }
