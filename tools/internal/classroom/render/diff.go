package render

import (
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// contextLines is how many unchanged lines stand around a change.
const contextLines = 2

// Diff is what changed between two versions of a report.
type Diff struct {
	Hunks          [][]Line
	Added, Removed int
}

// Line is a line of a Diff; one that is neither added nor removed is context.
type Line struct {
	Text           string
	Added, Removed bool
}

// Compare returns the changes from before to after, line by line.
func Compare(before, after string) (Diff, error) {
	before, after = strings.TrimRight(before, "\n")+"\n", strings.TrimRight(after, "\n")+"\n"
	unified, err := udiff.ToUnifiedDiff("", "", before, udiff.Lines(before, after), contextLines)
	if err != nil {
		return Diff{}, err
	}
	var d Diff
	for _, hunk := range unified.Hunks {
		lines := make([]Line, len(hunk.Lines))
		for i, l := range hunk.Lines {
			lines[i] = Line{strings.TrimSuffix(l.Content, "\n"), l.Kind == udiff.Insert, l.Kind == udiff.Delete}
			if lines[i].Added {
				d.Added++
			} else if lines[i].Removed {
				d.Removed++
			}
		}
		d.Hunks = append(d.Hunks, lines)
	}
	return d, nil
}
