//go:build unix

package main

import (
	"os"
	"syscall"

	"github.com/rogpeppe/go-internal/testscript"
)

func init() { commands["spoil"] = cmdSpoil }

// spoil pipe|loop|huge PATH... puts a named pipe, a link to itself or a sparse
// 1 GB file in the place of each path.
func cmdSpoil(ts *testscript.TestScript, _ bool, args []string) {
	for _, name := range args[1:] {
		path := ts.MkAbs(name)
		ts.Check(os.RemoveAll(path))
		switch args[0] {
		case "pipe":
			ts.Check(syscall.Mkfifo(path, 0o644))
		case "loop":
			ts.Check(os.Symlink(path, path))
		case "huge":
			ts.Check(os.WriteFile(path, nil, 0o644))
			ts.Check(os.Truncate(path, 1<<30))
		default:
			ts.Fatalf("usage: spoil pipe|loop|huge PATH...")
		}
	}
}
