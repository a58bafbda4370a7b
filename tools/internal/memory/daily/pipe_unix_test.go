//go:build unix

package daily

import "syscall"

func makePipe(path string) bool { return syscall.Mkfifo(path, 0o600) == nil }
