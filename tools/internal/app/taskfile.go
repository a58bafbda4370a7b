package app

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"tutor/tools/internal/agenda"
	"tutor/tools/internal/course"
	"tutor/tools/internal/fault"
	"tutor/tools/internal/homework"
	"tutor/tools/internal/text"
	"tutor/tools/internal/workspace"
)

// A taskFile is a task with its path from the root.
type taskFile struct {
	course.Task

	path string
}

// task reads the assignment's task: from the file that its row names, else the
// student's own file, else the course's best candidate.
func (a *App) task(d desk, it agenda.Item) (taskFile, error) {
	for _, name := range []string{it.SourcePath(), homework.TaskPath(it.ID), it.Task.Path} {
		if task, err := a.taskAt(d, a.ws.Path(name), name); !fault.Is(err, "task_not_found") {
			return task, err
		}
	}
	return taskFile{}, fault.New("task.task_not_found", it.ID)
}

// taskAt reads the task in the file at the absolute path or, failing that, at
// name inside the course. It reads nothing outside the course and the workspace.
func (a *App) taskAt(d desk, path, name string) (taskFile, error) {
	missing := fault.New("task.task_not_found", name)
	if !slices.Contains([]string{".md", ".markdown", ".txt", ".canvas", ".ipynb"}, strings.ToLower(filepath.Ext(path))) {
		return taskFile{}, missing
	}
	rel := a.ws.Rel(path)
	if d.course != nil {
		inCourse := workspace.At(d.course.Dir()).Rel(path)
		if filepath.IsLocal(inCourse) || !a.ws.Exists(rel) {
			return a.courseTask(d, cmp.Or(local(inCourse), local(name)), missing)
		}
	}
	if !a.ws.Contains(path) || !a.ws.Exists(rel) {
		return taskFile{}, missing
	}
	raw, err := a.ws.Read(rel)
	if err != nil {
		return taskFile{}, err
	}
	task, err := course.ParseTask(rel, raw, a.today())
	return taskFile{task, rel}, err
}

// local returns name if it stays inside the folder it starts from, else "".
func local(name string) string {
	if filepath.IsLocal(name) {
		return text.Clean(filepath.ToSlash(name))
	}
	return ""
}

func (a *App) courseTask(d desk, name string, missing error) (taskFile, error) {
	listed := slices.ContainsFunc(d.course.Files(), func(f course.File) bool { return f.Path == name })
	if name == "" || !listed && !workspace.At(d.course.Dir()).Exists(name) {
		return taskFile{}, missing
	}
	task, err := d.course.Task(name, a.today())
	return taskFile{task, a.coursePath(d, name)}, err
}
