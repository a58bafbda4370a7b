package schedule

import (
	"encoding/csv"
	"strings"
)

// readSheet outlines a spreadsheet saved with commas, semicolons or tabs.
func readSheet(src string) *outline {
	reader := csv.NewReader(strings.NewReader(src))
	reader.FieldsPerRecord, reader.LazyQuotes = -1, true
	for _, separator := range ";\t|" {
		if strings.Count(src, string(separator)) >= max(1, strings.Count(strings.TrimSpace(src), "\n")/2) {
			reader.Comma = separator
			break
		}
	}
	var rows []row
	for cells, err := reader.Read(); err == nil; cells, err = reader.Read() {
		line, _ := reader.FieldPos(0)
		rows = append(rows, row{line, cells})
	}
	o := new(outline)
	// Rows with one filled cell above the header are the sheet's title.
	for ; len(rows) > 1 && filled(rows[0].cells) <= 1; rows = rows[1:] {
		o.add(&node{line: rows[0].line, level: 1, raw: strings.Join(rows[0].cells, " ")})
	}
	o.addTable(rows)
	return o
}

func filled(cells []string) int {
	n := 0
	for _, c := range cells {
		if strings.TrimSpace(c) != "" {
			n++
		}
	}
	return n
}
