package dream

import (
	"maps"
	"slices"
	"strings"

	"tutor/tools/internal/day"
	"tutor/tools/internal/memory/daily"
	"tutor/tools/internal/text"
	"tutor/tools/internal/workspace"
)

const (
	cursorFile   = StateDir + "/cursor.txt"
	cursorHeader = "# Fingerprints of the log entries that dreams have covered. Written by `tutor dream`.\n"
)

// marks name a set of log entries: for each day, the fingerprint of each entry,
// as many times as the entry occurs. An entry is known by its day and its words
// alone, so moving it, renaming its file or changing line ends keeps it known.
type marks map[day.Date][]string

func markOf(entry string) string { return workspace.Digest([]byte(text.OneLine(entry)))[:12] }

// parseMarks reads lines of a day and its fingerprints. It skips any other line
// and unites two lines of one day, so a merge conflict left in the file is harmless.
func parseMarks(src string) marks {
	m := marks{}
	for line := range strings.Lines(src) {
		fields := strings.Fields(line)
		if len(fields) < 2 {
			continue
		}
		if date := daily.DateOf(fields[0] + ".md"); !date.IsZero() {
			m[date] = append(without(fields[1:], m[date]), m[date]...)
		}
	}
	return m
}

func (m marks) String() string {
	var b strings.Builder
	for _, date := range slices.SortedFunc(maps.Keys(m), day.Date.Compare) {
		if len(m[date]) > 0 {
			b.WriteString(date.String() + " " + strings.Join(m[date], " ") + "\n")
		}
	}
	return b.String()
}

func (m marks) add(entries ...daily.Entry) {
	for _, e := range entries {
		m[e.Date] = append(m[e.Date], markOf(e.Text))
	}
}

func (m marks) total() int {
	n := 0
	for _, fingerprints := range m {
		n += len(fingerprints)
	}
	return n
}

// unmarked returns those of one day's entries that m does not name.
func (m marks) unmarked(entries []daily.Entry) []daily.Entry {
	if len(entries) == 0 {
		return nil
	}
	left := count(m[entries[0].Date])
	return slices.DeleteFunc(entries, func(e daily.Entry) bool { return left.take(markOf(e.Text)) })
}

// A bag counts strings.
type bag map[string]int

func count(all []string) bag {
	b := make(bag, len(all))
	for _, s := range all {
		b[s]++
	}
	return b
}

// take removes one s, and reports whether there was any.
func (b bag) take(s string) bool {
	if b[s] == 0 {
		return false
	}
	b[s]--
	return true
}

// without returns all with one occurrence gone for each in some.
func without(all, some []string) []string {
	if len(some) == 0 {
		return all
	}
	return slices.DeleteFunc(slices.Clone(all), count(some).take)
}

// A cursor says which entries a committed dream has covered.
type cursor struct {
	marks marks
	// before is set while there is no cursor file. v0.4 kept only last_dream,
	// and every earlier day counts as covered.
	before day.Date
}

func readCursor(r workspace.Reader, lastDream day.Date) (cursor, error) {
	src, err := workspace.Optional(r.ReadText(cursorFile))
	if src == "" {
		return cursor{marks: marks{}, before: lastDream}, err
	}
	return cursor{marks: parseMarks(src)}, err
}

func writeCursor(tx *workspace.Tx, m marks) error {
	return tx.WriteText(cursorFile, cursorHeader+m.String())
}

func changeCursor(tx *workspace.Tx, change func(covered marks)) error {
	covered, err := readCursor(tx, day.Date{})
	if err != nil {
		return err
	}
	change(covered.marks)
	return writeCursor(tx, covered.marks)
}

// An Erasure is a log entry that lost a part, or all of itself if Rest is "".
type Erasure struct {
	Date        day.Date
	Entry, Rest string
}

// Amend makes the cursor and the dreams' records forget erased entries too. The
// rest of an entry stays as covered, or as pending, as the entry was.
func Amend(tx *workspace.Tx, erasures []Erasure) error {
	names, err := tx.List(StateDir)
	if err != nil || len(erasures) == 0 {
		return err
	}
	for _, name := range names {
		rel := StateDir + "/" + name
		if !IsBookkeeping(rel) {
			continue
		}
		src, err := tx.ReadText(rel)
		if err != nil {
			return err
		}
		m, header := parseMarks(src), recordHeader
		if rel == cursorFile {
			header = cursorHeader
		}
		for _, e := range erasures {
			m.amend(e)
		}
		if err := tx.WriteText(rel, header+m.String()); err != nil {
			return err
		}
	}
	return nil
}

func (m marks) amend(e Erasure) {
	switch i := slices.Index(m[e.Date], markOf(e.Entry)); {
	case i < 0:
	case e.Rest == "":
		m[e.Date] = slices.Delete(m[e.Date], i, i+1)
	default:
		m[e.Date][i] = markOf(e.Rest)
	}
}
