package schedule

import (
	"cmp"
	"slices"
)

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
		// "Lecture and due dates" and "Class date (reading due)" hold lessons; "Lab due" does not.
		return !meetingWords.opens(h) || !slices.ContainsFunc(h, func(t token) bool { return t.is("and", "и", "&", "/", ",", "(") })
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

// hasColumn reports whether a header holds one of the terms.
func (t *table) hasColumn(v vocabulary) bool {
	return slices.ContainsFunc(t.header, func(c cell) bool { return v.in(c.tokens) })
}

// listsWork reports whether the rows are assignments, whatever their dates are called.
func (t *table) listsWork() bool {
	return taskWords.opens(t.header[0].tokens) && !t.hasColumn(meetingWords) ||
		t.topic < 0 && len(t.header) == 2 && t.hasColumn(taskWords)
}

// listsLessons reports whether the header shows the rows to be lessons, whatever
// the heading above: it names them, or has topics beside their homework or reading.
func (t *table) listsLessons() bool {
	return t.hasColumn(vocabulary{"lecture*", "лекци*", "заняти*"}) ||
		t.hasColumn(vocabulary{"topic*", "тема"}) && (t.hasColumn(taskWords) || t.hasColumn(vocabulary{"reading*"}))
}

// joinMonths completes a column of bare days, where the month stands in a column
// of its own, once or in every row, or in the heading above.
func joinMonths(rows [][]cell, above *node) {
	if len(rows) < 2 {
		return
	}
	column := slices.IndexFunc(rows[0], func(c cell) bool { return c.tokens.at(0).is("dom") || dateWords.opens(c.tokens) })
	if column < 0 {
		column = slices.IndexFunc(rows[0], func(c cell) bool { return c.tokens.at(0).is("day", "день") })
	}
	month := ""
	for ; above != nil && month == ""; above = above.parent {
		month = monthAlone(above.content().tokens)
	}
	for _, cells := range rows[1:] {
		for _, c := range cells {
			month = cmp.Or(monthAlone(c.tokens), month)
		}
		if column >= 0 && month != "" && len(cells[column].tokens) == 1 && cells[column].tokens[0].isDayOfMonth() {
			cells[column] = newCell(cells[column].text + " " + month)
		}
	}
}

// monthAlone returns the name of the month if p has no other word, else "".
func monthAlone(p phrase) string {
	if p = p.trim(); p.words() == 1 && monthAt(p, 0) != 0 {
		return p[0].text
	}
	return ""
}
