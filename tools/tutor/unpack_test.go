package main

import (
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/tools/txtar"
)

func init() { commands["unpack"] = cmdUnpack }

// unpack NAME writes the files of testdata/NAME.txtar into the current folder.
func cmdUnpack(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(unpack(args[0], ts.MkAbs(".")))
}

func unpack(name, dir string) error {
	archive, err := txtar.ParseFile(filepath.Join("testdata", name+".txtar"))
	if err != nil {
		return err
	}
	files, err := txtar.FS(archive)
	if err != nil {
		return err
	}
	return os.CopyFS(dir, files)
}
