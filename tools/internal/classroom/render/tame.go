package render

import "strings"

// Bounds on what is parsed as Markdown, far above any report that a person wrote.
const (
	maxNesting    = 200        // bytes of indentation and markers that open a line
	maxLines      = 20_000     // each becomes a node or more
	maxTableCells = 100_000    // short rows are padded to the header's width
	maxMarkup     = 100_000    // inline markers in all
	maxInlineWork = 50_000_000 // a marker may cost a scan of its whole paragraph
)

// Tame reports whether src can be parsed in little time and memory. Goldmark's
// cost grows with the square of nesting, of a table's size and of unmatched
// inline markers, so a report of legal size could otherwise occupy the server
// for minutes. The measure is taken from the raw lines and errs on the safe side.
func Tame(src string) bool {
	var (
		lines, cells, markup, work int64
		run                        struct{ lines, bytes, width, markup int64 } // since the last blank line
	)
	for line := range strings.Lines(src + "\n\n") {
		if lines++; isDeep(line) {
			return false
		}
		if strings.Trim(line, " \t\r\n") == "" {
			cells += run.lines * run.width
			markup += run.markup
			work += run.markup * run.bytes
			run.lines, run.bytes, run.width, run.markup = 0, 0, 0, 0
			continue
		}
		run.lines++
		run.bytes += int64(len(line))
		run.width = max(run.width, count(line, "|"))
		run.markup += count(line, "[]*_~`<")
	}
	return lines <= maxLines && cells <= maxTableCells && markup <= maxMarkup && work <= maxInlineWork
}

// isDeep tells a heap of list and quote markers from a long rule of dashes.
func isDeep(line string) bool {
	opening := line[:len(line)-len(strings.TrimLeft(line, " \t>-*+.)0123456789"))]
	return len(opening) > maxNesting && count(opening, " \t>") > maxNesting/2
}

func count(line, chars string) (n int64) {
	for _, c := range chars {
		n += int64(strings.Count(line, string(c)))
	}
	return n
}
