package render

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// Bounds on what is parsed as Markdown, far above any report that a person wrote.
const (
	maxNesting    = 100         // lists and quotes inside each other
	maxLines      = 20_000      // each becomes a node or more
	maxMarkup     = 100_000     // and so does each marker
	maxTableCells = 100_000     // short rows are padded to the header's width
	maxInlineWork = 100_000_000 // a marker may cost a scan of its whole paragraph
)

// Tame reports whether src can be parsed in little time and memory. Goldmark's
// cost grows with the square of nesting, of a table's size and of unmatched
// inline markers, so a report of legal size could otherwise occupy the server
// for minutes. Code blocks, where pasted logs belong, count only by their lines.
func Tame(src string) bool {
	var c cost
	for line := range strings.Lines(src) {
		depth, markers := nesting(line)
		if depth > maxNesting {
			return false
		}
		c.lines, c.markup = c.lines+1, c.markup+markers
	}
	if !c.tame() {
		return false
	}
	// With no inline parsers and no tables, this much is safe already.
	source := []byte(src)
	root := parser.NewParser(parser.WithBlockParsers(parser.DefaultBlockParsers()...)).Parse(text.NewReader(source))
	_ = ast.Walk(root, func(n ast.Node, entering bool) (ast.WalkStatus, error) { // it never fails
		if entering && n.Type() == ast.TypeBlock && !n.IsRaw() {
			c.addParagraph(n.Lines().Value(source))
		}
		return ast.WalkContinue, nil
	})
	return c.tame()
}

// nesting returns how many list and quote markers open a line, and the greatest
// depth that they and its indentation could give it.
func nesting(line string) (depth, markers int64) {
	var indent int64
	for {
		rest := strings.TrimLeft(line, " \t")
		space := line[:len(line)-len(rest)]
		indent += int64(len(space) + 3*strings.Count(space, "\t"))
		sign := strings.TrimLeft(rest, "0123456789")
		signs := "-*+"
		if len(sign) < len(rest) {
			signs = ".)"
		}
		switch {
		case strings.HasPrefix(rest, ">"):
			line = rest[1:]
		case len(sign) > 1 && strings.Contains(signs, sign[:1]) && (sign[1] == ' ' || sign[1] == '\t'):
			line = sign[2:]
		default:
			return markers + indent/2, markers
		}
		markers++
	}
}

type cost struct{ lines, markup, cells, work int64 }

func (c *cost) tame() bool {
	return c.lines <= maxLines && c.markup <= maxMarkup && c.cells <= maxTableCells && c.work <= maxInlineWork
}

func (c *cost) addParagraph(p []byte) {
	var rows, width int64
	for line := range bytes.Lines(p) {
		rows, width = rows+1, max(width, count(line, "|"))
	}
	markup := count(p, "[]*_~`<")
	c.markup += markup
	c.cells += rows * width
	c.work += markup * int64(len(p))
}

func count(s []byte, chars string) (n int64) {
	for i := range len(chars) {
		n += int64(bytes.Count(s, []byte{chars[i]}))
	}
	return n
}
