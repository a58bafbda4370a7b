//go:build !windows

package workspace

// isBusy is always false: only on Windows does an open file block others.
func isBusy(error) bool { return false }
