// Generate writes the files of the template that are derived from others:
// Claude Code's pointers to the skills, the launcher's messages, the record of
// original files for self-update, and the pristine student files at the root.
// With -check it changes nothing, and fails if a file differs or the root holds
// a student's work.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tutor/tools/internal/day"
	"tutor/tools/internal/settings"
	"tutor/tools/internal/workspace"
)

func main() {
	onlyCheck := flag.Bool("check", false, "report the files that differ, and change nothing")
	flag.Parse()
	run := generate
	if *onlyCheck {
		run = check
	}
	ws, err := workspace.Find(".")
	if err == nil {
		err = run(ws, os.Stdout)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

// files maps a path to the content it should have; nil means it should not exist.
type files map[string][]byte

// differing returns the sorted paths that are not as they should be.
func (f files) differing(ws *workspace.Workspace) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(f)), func(path string) bool {
		got, err := ws.Read(path)
		if f[path] == nil {
			return errors.Is(err, fs.ErrNotExist)
		}
		return err == nil && string(got) == string(f[path])
	})
}

func (f files) write(ws *workspace.Workspace, out io.Writer) error {
	for _, path := range f.differing(ws) {
		if f[path] == nil {
			fmt.Fprintln(out, "removing", path)
			if err := os.Remove(ws.Path(path)); err != nil {
				return err
			}
			_ = os.Remove(filepath.Dir(ws.Path(path))) // only if that left it empty
			continue
		}
		fmt.Fprintln(out, "writing", path)
		if err := workspace.WriteFile(ws.Path(path), f[path], 0o644); err != nil {
			return err
		}
	}
	return nil
}

func generate(ws *workspace.Workspace, out io.Writer) error {
	derived, pristine, err := plan(ws)
	if err != nil {
		return err
	}
	if err := derived.write(ws, out); err != nil {
		return err
	}
	if isStudents(ws) {
		fmt.Fprintln(out, "this is a student's copy, so their files are left alone")
		return nil
	}
	if err := setAside(ws, pristine.differing(ws)).write(ws, out); err != nil {
		return err
	}
	return pristine.write(ws, out)
}

func isStudents(ws *workspace.Workspace) bool { return settings.Load(ws, day.Of(time.Now())).Onboarded }

// setAside returns copies of files about to be replaced, in case someone edited
// them at the root and not in package starter.
func setAside(ws *workspace.Workspace, paths []string) files {
	copies := files{}
	for _, path := range paths {
		if old, err := ws.Read(path); err == nil {
			copies[workspace.CacheDir+"/replaced/"+path] = old
		}
	}
	return copies
}

func check(ws *workspace.Workspace, out io.Writer) error {
	derived, pristine, err := plan(ws)
	if err != nil {
		return err
	}
	work, err := studentsWork(ws, pristine)
	if err != nil {
		return err
	}
	var problems []error
	if paths := derived.differing(ws); len(paths) > 0 {
		problems = append(problems, fmt.Errorf("out of date, run `make generate`: %s", strings.Join(paths, ", ")))
	}
	if paths := append(pristine.differing(ws), work...); len(paths) > 0 {
		problems = append(problems, fmt.Errorf("not as in tools/internal/starter/files, where the student's files are edited: %s", strings.Join(paths, ", ")))
	}
	if len(problems) == 0 {
		fmt.Fprintln(out, "the generated files are up to date and the student's files are pristine")
	}
	return errors.Join(problems...)
}
