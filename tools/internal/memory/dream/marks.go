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
