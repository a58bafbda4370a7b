package homework

import "tutor/tools/internal/markdown"

// Grid returns the homework table in the text of STUDENT.md as it is laid out,
// and false if there is none.
func Grid(src string) (markdown.Table, bool) {
	if s := parse(src); s.grid != nil {
		return *s.grid, true
	}
	return markdown.Table{}, false
}

// KeyColumns returns the columns of a [Grid] that the tutor acts on, as opposed
// to those that only people read: the ID, source, status, receipt and step.
func KeyColumns(grid markdown.Table) []int {
	var at []int
	for _, i := range [...]int{0, 2, 4, 6, 7} {
		at = append(at, grid.Column(columns[i]...))
	}
	return at
}
