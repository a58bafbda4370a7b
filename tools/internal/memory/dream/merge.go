package dream

import (
	"slices"
	"strings"

	"tutor/tools/internal/text"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// merge returns base with the changes of two versions of it, line by line. It
// knows no conflict: where both rewrote one line both results stay, except that
// a setting or a table row cannot stand twice, and takes its later form.
func merge(base, earlier, later string) string {
	lines := strings.Split(base, "\n")
	first, second := diff(lines, earlier), diff(lines, later)

	rewritten := map[string]bool{} // the keys of the lines that both versions changed
	for i, line := range lines {
		if key := keyOf(line); key != "" && first.removed[i] && second.removed[i] {
			rewritten[key] = true
		}
	}
	addedLater := count(slices.Concat(second.added...))
	superseded := func(line string) bool {
		// Blank lines and fences are alike by chance.
		return rewritten[keyOf(line)] || strings.Contains(strings.TrimSpace(line), " ") && addedLater.take(line)
	}

	var out []string
	for i := range len(lines) + 1 {
		a, b := slices.DeleteFunc(first.added[i], superseded), second.added[i]
		if len(b) > 0 && isRow(b[0]) && (len(a) == 0 || !isRow(a[len(a)-1])) {
			a, b = b, a // a new row must not be parted from its table
		}
		out = append(append(out, a...), b...)
		if i < len(lines) && !first.removed[i] && !second.removed[i] {
			out = append(out, lines[i])
		}
	}
	return strings.Join(out, "\n")
}

// A patch says for each line of a text whether it goes, and what is added above it.
type patch struct {
	removed []bool
	added   [][]string
}

func diff(base []string, version string) patch {
	lines := strings.Split(version, "\n")
	p := patch{make([]bool, len(base)), make([][]string, len(base)+1)}
	for _, d := range lcs.DiffLines(base, lines) {
		for i := d.Start; i < d.End; i++ {
			p.removed[i] = true
		}
		// Each new line takes the place of an old one, for as long as there are any.
		for i, line := range lines[d.ReplStart:d.ReplEnd] {
			at := max(d.Start, min(d.Start+i, d.End-1))
			p.added[at] = append(p.added[at], line)
		}
	}
	return p
}

func isRow(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "|") }

// keyOf returns a setting's name or a row's first cell, and "" for other lines.
func keyOf(line string) string {
	if isRow(line) {
		cell, _, _ := strings.Cut(strings.TrimSpace(line)[1:], "|")
		return "|" + strings.TrimSpace(cell)
	}
	if key, _, ok := strings.Cut(line, ":"); ok && strings.Trim(key, "abcdefghijklmnopqrstuvwxyz_") == "" {
		return key
	}
	return ""
}

// mergeFiles is [merge] for files as they are stored.
func mergeFiles(base, earlier, later []byte) []byte {
	if later == nil || string(later) == string(base) {
		return earlier
	}
	return text.Rewrite(later, merge(text.Decode(base), text.Decode(earlier), text.Decode(later)))
}
