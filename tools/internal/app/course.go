package app

import (
	"os"
	"path/filepath"
	"strings"

	"tutor/tools/internal/course"
	"tutor/tools/internal/workspace"
)

// candidates returns the student's course and its candidates, best first and
// without the rejected ones. An unchanged course is not read again.
func (a *App) candidates() (*course.Course, []course.Candidate, error) {
	c, err := a.openCourse()
	if err != nil {
		return nil, nil, err
	}
	rejected, err := readRejected(a.ws)
	if err != nil {
		return nil, nil, err
	}
	return c, rejected.Filter(c.Summaries(a.ws, a.today())), nil
}

// openCourse returns the student's course, or the fault "course_missing".
func (a *App) openCourse() (*course.Course, error) {
	if a.ws == nil {
		return nil, errNoWorkspace()
	}
	return course.Open(a.courseDir())
}

// courseAt opens the course in dir, or the student's if dir is "", and says
// whether it is the student's.
func (a *App) courseAt(dir string) (c *course.Course, own bool, err error) {
	mine, err := a.openCourse()
	if dir == "" {
		return mine, true, err
	}
	if dir, err = a.userPath(dir); err != nil {
		return nil, false, err
	}
	if c, err = course.Open(dir); err != nil {
		return nil, false, err
	}
	return c, mine != nil && isSameFile(mine.Dir(), c.Dir()), nil
}

func isSameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func (a *App) courseCache(own bool) course.Cache {
	switch {
	case own:
		return a.ws
	case a.ws != nil:
		return guestCache{a.ws}
	}
	return nil
}

// A guestCache keeps a look at another course from evicting the student's own.
type guestCache struct{ ws *workspace.Workspace }

func (g guestCache) ReadCache(name string) []byte { return g.ws.ReadCache("guest-" + name) }

func (g guestCache) WriteCache(name string, data []byte) error {
	return g.ws.WriteCache("guest-"+name, data)
}

// pathInCourse returns a file that the user named, from the course's folder, from
// the workspace's root or absolutely, as a path in the course.
func (a *App) pathInCourse(c *course.Course, name string) string {
	name = course.CleanPath(name)
	if filepath.IsAbs(name) {
		return workspace.At(c.Dir()).Rel(filepath.FromSlash(name))
	}
	if inside, ok := strings.CutPrefix(name, course.CleanPath(a.ws.Rel(c.Dir()))+"/"); ok && !c.Has(name) {
		return inside
	}
	return name
}

func readRejected(r workspace.Reader) (course.Rejected, error) {
	src, err := workspace.Optional(r.ReadText(course.RejectedFile))
	return course.Rejected(src), err
}

// courseRoot returns the folder where the course in dir really starts.
func courseRoot(dir string) string {
	if c, err := course.Open(dir); err == nil {
		return c.Dir()
	}
	return dir
}

// coursePath returns the path from the root of a file in the course.
func (a *App) coursePath(d desk, name string) string {
	return a.ws.Rel(filepath.Join(d.course.Dir(), filepath.FromSlash(name)))
}
