package schedule

import "slices"

// A table is a node's rows, read. Every row has a cell for every column.
type table struct {
	node   *node
	header []cell // empty cells if the table has none
	rows   [][]cell
	lines  []int

	dates               []int // the columns whose dates are lessons
	topic, number, time int   // -1 if there is none
}

func tableEntries(n *node) []*entry {
	t := readTable(n)
	if len(t.dates) == 0 || t.listsWork() || n.isAside() {
		return nil
	}
	var entries []*entry
	for i := range t.rows {
		for _, column := range t.dates {
			entries = append(entries, t.entries(i, column)...)
		}
	}
	return entries
}

func readTable(n *node) *table {
	t, width := &table{node: n}, 0
	for _, r := range n.rows {
		width = min(max(width, len(r.cells)), maxColumns)
	}
	for _, r := range n.rows {
		cells := make([]cell, width)
		for i, raw := range r.cells[:min(len(r.cells), width)] {
			cells[i] = newCell(raw)
		}
		// The header is the fullest of the rows above the first date.
		if len(t.rows) == 0 && !slices.ContainsFunc(cells, func(c cell) bool { return len(c.mentions) > 0 }) {
			if t.header == nil || countFilled(t.header) <= 1 {
				t.header = cells
			}
			continue
		}
		t.rows, t.lines = append(t.rows, cells), append(t.lines, r.line)
	}
	if t.header == nil {
		t.header = make([]cell, width)
	}
	t.dates = t.dateColumns()
	t.topic, t.number = t.topicColumn(), t.numberColumn()
	t.time = slices.IndexFunc(t.header, func(c cell) bool { return timeWords.opens(c.tokens) })
	return t
}

func countFilled(cells []cell) int {
	n := 0
	for _, c := range cells {
		if len(c.tokens.trim()) > 0 {
			n++
		}
	}
	return n
}

// count returns how many cells of a column satisfy f.
func (t *table) count(column int, f func(*cell) bool) int {
	n := 0
	for _, r := range t.rows {
		if f(&r[column]) {
			n++
		}
	}
	return n
}

func (t *table) isDateHeader(column int) bool {
	h := t.header[column].tokens
	return dateWords.in(h) || h.words() == 1 && h.trim().at(0).is("day", "день")
}

// isOtherDates reports whether a column's header disowns its dates: deadlines,
// notes, the ends of periods.
func (t *table) isOtherDates(column int) bool {
	h := t.header[column].tokens
	if deadlineWords.in(h) || slices.ContainsFunc(h, func(t token) bool { return t.is("out", "release", "до") }) {
		return !meetingWords.opens(h) || !slices.ContainsFunc(h, func(t token) bool { return t.is("and", "и", "&", "/", ",") })
	}
	return (taskWords.in(h) || asideWords.in(h) || remarkWords.in(h)) && !meetingWords.in(h) && !topicWords.in(h)
}

// lessonDates returns the dates of a cell that may be lessons'.
func (t *table) lessonDates(c *cell, column int) []mention {
	var found []mention
	from := 0
	for _, m := range c.mentions {
		before := c.tokens[from:m.from]
		from = m.to
		if m.certainty == columnOnly && !t.isDateHeader(column) || marksOtherDate(before.trim()) ||
			movedWords.in(before) || len(found) > 0 && (m.certainty != sure || !t.isDateHeader(column) && before.words() > 2) {
			continue
		}
		if t.isDateHeader(column) {
			m.certainty = sure
		}
		found = append(found, m)
	}
	return found
}

// dateColumns picks the columns of lesson dates: those headed "Date", else all
// that are mostly dates, as in a grid of Tuesdays and Thursdays. A column of
// weeks counts only when there is no other.
func (t *table) dateColumns() []int {
	var headed, others, weeks []int
	for column, h := range t.header {
		dated := t.count(column, func(c *cell) bool { return len(t.lessonDates(c, column)) > 0 })
		filled := t.count(column, func(c *cell) bool { return len(c.tokens.trim()) > 0 })
		switch {
		case dated == 0 || t.isOtherDates(column):
		case t.isDateHeader(column) && !weekWords.opens(h.tokens):
			headed = append(headed, column)
		case dated*2 < filled || dated*4 < len(t.rows):
		case weekWords.opens(h.tokens):
			weeks = append(weeks, column)
		case len(headed) > 0 && (meetingWords.opens(h.tokens) || len(weekdaysIn(h.tokens)) > 0):
			headed = append(headed, column)
		default:
			others = append(others, column)
		}
	}
	for _, columns := range [][]int{headed, others} {
		if len(columns) > 0 {
			return columns
		}
	}
	return weeks
}

// topicColumn returns the column that is named as the topic's, else the first
// that is mostly words.
func (t *table) topicColumn() int {
	best, bestRank := -1, 0
	for column, h := range t.header {
		wordy := t.count(column, func(c *cell) bool {
			return afterLabel(c.tokens).words() > len(weekdaysIn(c.tokens)) && len(c.text) > 3
		})
		rank := 1
		switch {
		case wordy == 0 || slices.Contains(t.dates, column) || len(weekdaysIn(h.tokens)) > 0:
			continue
		case topicWords.in(h.tokens):
			rank = 4
		case t.isOtherDates(column) || wordy*2 < len(t.rows) || detailWords.in(h.tokens):
			continue
		case h.tokens.at(0).is("description", "описание"):
			rank = 3
		case meetingWords.in(h.tokens) || moduleWords.in(h.tokens):
			rank = 2
		}
		if rank > bestRank {
			best, bestRank = column, rank
		}
	}
	return best
}

// numberColumn returns the column that numbers the lessons; one of weeks is the last resort.
func (t *table) numberColumn() int {
	best := -1
	for column, h := range t.header {
		named := h.tokens.words() == 0 || isLabel(h.tokens.trim(), 0) || h.tokens.trim().at(0).is("n", "no", "nr", "номер", "п")
		numbers := t.count(column, func(c *cell) bool { return numberIn(c.tokens) > 0 && len(c.mentions) == 0 })
		if named && !moduleWords.opens(h.tokens) && numbers*2 > len(t.rows) && (best < 0 || weekWords.opens(t.header[best].tokens)) {
			best = column
		}
	}
	return best
}

// listsWork reports whether the rows are assignments, whatever their dates are called.
func (t *table) listsWork() bool {
	named := func(v vocabulary) bool {
		return slices.ContainsFunc(t.header, func(c cell) bool { return v.in(c.tokens) })
	}
	return taskWords.opens(t.header[0].tokens) && !named(meetingWords) ||
		t.topic < 0 && len(t.header) == 2 && named(taskWords)
}

// entries returns the lessons of one date cell.
func (t *table) entries(i, column int) []*entry {
	var entries []*entry
	row, c := t.rows[i], &t.rows[i][column]
	for _, m := range t.lessonDates(c, column) {
		e := &entry{mention: m, node: t.node, line: t.lines[i], firm: true}
		if weekWords.opens(t.header[column].tokens) && len(t.dates) == 1 {
			if grid := t.weekdayEntries(row, *e); grid != nil {
				return grid
			}
		}
		e.describe(c)
		e.start, e.end = timesIn(c.tokens)
		if t.describe(e, row, column) {
			entries = append(entries, e)
		}
	}
	return entries
}

// weekdayEntries reads the row of a week whose lessons stand under "Mon" and "Wed".
func (t *table) weekdayEntries(row []cell, week entry) []*entry {
	var entries []*entry
	for column, h := range t.header {
		days := weekdaysIn(h.tokens)
		if len(days) != 1 || t.isOtherDates(column) {
			continue
		}
		if entries == nil {
			entries = []*entry{}
		}
		if c := row[column]; c.tokens.words() > 0 && !statesNoLesson(c.tokens) {
			e := week
			e.dates, e.isRange, e.onward, e.topic = week.dates[:1], false, days[0], tidy(c.text)
			entries = append(entries, &e)
		}
	}
	return entries
}

// describe completes e from its row, and reports whether the row is a lesson.
func (t *table) describe(e *entry, row []cell, column int) bool {
	own, topic := tokenize(e.topic), t.topic
	if next := column + 1; len(t.dates) > 1 && isBare(own) && next < len(row) && !slices.Contains(t.dates, next) &&
		(topicWords.in(t.header[next].tokens) || meetingWords.in(t.header[next].tokens)) {
		topic = next
	}
	if statesNoLesson(own) {
		return false
	}
	if topic >= 0 && row[topic].tokens.words() > 0 && (t.isDateHeader(column) || isBare(own) || own.words() < 2) {
		e.topic = tidy(row[topic].text)
		e.followMove(&row[topic])
		if statesNoLesson(row[topic].tokens) {
			return false
		}
		if e.number == 0 {
			e.number = numberIn(row[topic].tokens)
		}
	}
	for i := range row {
		if i != column && i != topic && !slices.Contains(t.dates, i) && !t.note(e, &row[i], i) {
			return false
		}
	}
	return true
}

// note takes what a side cell adds to e, and reports whether e is still a lesson.
func (t *table) note(e *entry, c *cell, column int) bool {
	header := t.header[column].tokens
	switch {
	case len(c.tokens.trim()) == 0:
		return true
	case column == t.number:
		e.number = numberIn(c.tokens)
	case column == t.time || e.start.IsZero() && c.tokens.words() <= 2 && !t.isOtherDates(column):
		e.start, e.end = timesIn(c.tokens)
	}
	if moduleWords.opens(header) && c.tokens[0].digits(1, 3) {
		e.module = c.tokens[0].value
	} else if moduleWords.opens(c.tokens) {
		e.module = moduleIn(c.tokens)
	}
	if on := weekdaysIn(c.tokens); len(on) == 1 && c.tokens.words() == 1 && len(t.dates) == 1 && len(e.dates) == 1 {
		e.dates = slices.Clone(e.dates)
		e.dates[0].weekday = on[0]
	}
	switch {
	case e.topic == "":
		return !statesNoLesson(c.tokens) && !deadlineWords.in(header)
	case kindWords.in(header):
		return !statesNoLesson(c.tokens)
	}
	return !noClassWords.opens(c.tokens) || !remarkWords.in(header) || c.tokens.words() > 5
}
