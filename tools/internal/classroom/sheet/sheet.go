// Package sheet reads and writes CSV for people who use spreadsheets.
//
// It reads what Excel, Numbers and Google Sheets save, in any of their
// encodings and separators. What it writes opens in them with its letters
// intact, and no cell of it is taken for a formula.
package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"strings"
	"unicode"

	"tutor/tools/internal/fault"
	"tutor/tools/internal/msg"
	"tutor/tools/internal/text"
)

// Row is a record that has something in it.
type Row struct {
	Line int
	// Cells are single lines without padding or invisible characters.
	Cells []string
}

// Cell returns the cell in column i, counted from 0, or "" if there is none.
func (r Row) Cell(i int) string {
	if i < 0 || i >= len(r.Cells) {
		return ""
	}
	return r.Cells[i]
}

// Separators are those that spreadsheets write, the least ambiguous first.
const Separators = "\t;,|"

// Read returns the rows of a file whose cells are parted by separator. A first
// line such as "sep=;" overrides it, as in Excel.
func Read(raw []byte, separator rune) ([]Row, error) {
	if bytes.HasPrefix(raw, []byte("PK\x03\x04")) || bytes.HasPrefix(raw, []byte("\xd0\xcf\x11\xe0")) {
		return nil, fault.New("classroom.not_csv")
	}
	src := text.Decode(raw)
	first, rest, _ := strings.Cut(src, "\n")
	if stated, ok := strings.CutPrefix(strings.ToLower(strings.Trim(first, `"`)), "sep="); ok && stated != "" {
		separator, src = []rune(stated)[0], "\n"+rest
	}
	r := csv.NewReader(strings.NewReader(src))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace = separator, -1, true, separator != '\t'
	var rows []Row
	for {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return nil, fault.New("classroom.not_csv").Because(err)
		}
		line, _ := r.FieldPos(0)
		for i, cell := range cells {
			// Lazy quotes let an unclosed one swallow the rows below it.
			if strings.Contains(cell, "\n") && strings.Count(src, `"`)%2 == 1 {
				return nil, fault.New("classroom.unclosed_quote", line)
			}
			cells[i] = strings.TrimSpace(text.OneLine(text.DropInvisible(cell)))
		}
		if strings.Join(cells, "") != "" {
			rows = append(rows, Row{line, cells})
		}
	}
}

// Write writes table with the separator that Excel expects where lang is spoken.
func Write(w io.Writer, table [][]string, lang msg.Lang) error {
	separator := ","
	if lang == msg.Russian {
		separator = ";"
	}
	var b strings.Builder
	b.WriteString("\ufeff") // without it Excel reads UTF-8 as the system's code page
	for _, row := range table {
		for i, cell := range row {
			if i > 0 {
				b.WriteString(separator)
			}
			b.WriteString(inert(cell))
		}
		b.WriteString("\r\n")
	}
	_, err := io.WriteString(w, b.String())
	return err
}

// inert spells a cell so that it stays text. The reader's spreadsheet may split
// at another separator than ours and ignore the quotes, so a formula is disarmed
// after every possible separator, not only at the start.
func inert(cell string) string {
	var b strings.Builder
	opening := true
	for _, r := range cell {
		if opening && strings.ContainsRune("=+-@＝＋－＠", r) {
			b.WriteByte('\'')
		}
		b.WriteRune(r)
		opening = strings.ContainsRune(",;\t\r\n", r) || opening && (r == '"' || unicode.IsSpace(r))
	}
	if strings.ContainsAny(cell, "\",;\t\r\n") {
		return `"` + strings.ReplaceAll(b.String(), `"`, `""`) + `"`
	}
	return b.String()
}
