package schedule

import "time"

// certainty says how much a piece of text looks like a date on its own.
type certainty int

const (
	sure       certainty = iota
	doubtful             // 1/2, 3.10: a date among other dates
	columnOnly           // 1.2, 09-05: a date under a "Date" header
)

// A written date is what a text says, before the rest of the file settles its
// year and the order of its numbers.
type written struct {
	year, month, day int
	// separator is set while the order is open: day and month then hold the
	// first and the second number.
	separator string
	weekday   weekday
}

// A mention is a date, a list of dates or a range in a phrase.
type mention struct {
	from, to  int // tokens, the weekday included
	dates     []written
	isRange   bool // dates holds its two ends
	certainty certainty
}

// mentions finds the dates in p, from left to right.
func mentions(p phrase) []mention {
	var found []mention
	for i := 0; i < len(p); i++ {
		m, ok := mentionAt(p, i)
		if !ok {
			continue
		}
		floor := 0
		if len(found) > 0 {
			floor = found[len(found)-1].to
		}
		m.takeWeekday(p, floor)
		if len(found) == 0 || !found[len(found)-1].join(p, m) {
			found = append(found, m)
		}
		i = m.to - 1
	}
	return found
}

func mentionAt(p phrase, i int) (mention, bool) {
	if p[i].kind == word {
		return monthFirst(p, i)
	}
	if p[i].kind != number || continuesNumber(p, i) {
		return mention{}, false
	}
	if m, ok := numeric(p, i); ok {
		return m, true
	}
	return dayFirst(p, i)
}

// continuesNumber reports whether number i is the tail of a version, a time, a
// file name or an address.
func continuesNumber(p phrase, i int) bool {
	before := p.at(i - 1)
	if !p[i].glued {
		return false
	}
	if before.kind == word {
		return !weekdayAt(p, i-1).stated
	}
	if before.is("/") && before.glued && p.at(i-2).kind == word {
		return p[i].isYear() // example.com/2026/05/04/, unlike Tue/5 May
	}
	return before.is("_", "$", "=") || before.is(".", ":", "/") && before.glued && p.at(i-2).kind == number
}

// followedBy reports whether tokens i and i+1 are separator and a number, with no spaces.
func followedBy(p phrase, i int, separator string) bool {
	return p.at(i).is(separator) && p[i].glued && p.at(i+1).kind == number && p[i+1].glued
}

// numeric reads 2026-05-04, 04.05.2026, 5/4/26 and 04.05.
func numeric(p phrase, i int) (mention, bool) {
	sep := p.at(i + 1)
	if !sep.is(".", "/", "-") || !followedBy(p, i+1, sep.text) {
		return mention{}, false
	}
	first, second, to := p[i], p[i+2], i+3
	var third token
	if followedBy(p, to, sep.text) {
		third, to = p[to+1], to+2
	}
	if sep.is(".", "/") && followedBy(p, to, sep.text) || p.at(to).is("%") || !second.isDayOfMonth() {
		return mention{}, false
	}
	if first.isYear() {
		date := written{year: first.value, month: second.value, day: third.value}
		return mention{from: i, to: to, dates: []written{date}}, third.isDayOfMonth() && second.value <= 12
	}
	if !first.isDayOfMonth() || min(first.value, second.value) > 12 {
		return mention{}, false
	}
	date := written{day: first.value, month: second.value, separator: sep.text}
	m := mention{from: i, to: to, certainty: numericCertainty(first, sep, second)}
	switch {
	case third.isYear():
		date.year, m.certainty, m.to = third.value, sure, skipYearWord(p, to)
	case third.digits(2, 2):
		date.year, m.to = 2000+third.value, skipYearWord(p, to)
		if second.value <= 12 {
			m.certainty = min(m.certainty, doubtful)
		}
	case third.kind == number:
		return mention{}, false
	}
	if date.year != 0 && sep.is("/") {
		m.certainty = sure
	}
	m.dates = []written{date}
	// "5-7 May" is a range of days, not the fifth of July.
	return m, date.year != 0 || !sep.is("-") || monthAt(p, to) == 0
}

func numericCertainty(first, sep, second token) certainty {
	switch {
	case sep.is("-"), sep.is(".") && (len(second.text) == 1 || second.value > 12):
		return columnOnly
	case sep.is(".") && len(first.text) == 1 && second.value >= 10:
		return doubtful
	case len(first.text) == 1 && len(second.text) == 1:
		return doubtful
	}
	return sure
}

// takeWeekday widens m over a weekday on either side, but not below token floor.
func (m *mention) takeWeekday(p phrase, floor int) {
	if m.from > floor && p[m.from-1].is("the") {
		m.from--
	}
	before := m.from - 1
	for before > m.from-3 && p.at(before).is(",", ".", "(", ")") {
		before--
	}
	after := p.skip(m.to, ",", ".", "(")
	switch {
	case before >= floor && weekdayAt(p, before).stated:
		m.dates[0].weekday, m.from = weekdayAt(p, before), before
	case before >= floor && p.at(before).is("m", "t", "w", "r", "f") && p.at(before-1).kind != word:
		m.from = before // which day "T" stands for differs from course to course
		return
	case weekdayAt(p, after).stated:
		m.dates[0].weekday, m.to = weekdayAt(p, after), after+1
		if p.at(after-1).is("(") && p.at(m.to).is(")") {
			m.to++
		}
	default:
		return
	}
	m.certainty = sure
	if len(m.dates) > 1 {
		m.dates[0].weekday = weekday{}
	}
}

// join makes next a part of m if only a dash, a comma or "and" stands between them.
func (m *mention) join(p phrase, next mention) bool {
	link := p.skip(m.to, ".")
	if link != next.from-1 || m.isRange || next.isRange || next.certainty == columnOnly && m.certainty != columnOnly {
		return false
	}
	switch {
	case p[link].is("-", "~", "to", "по") && len(m.dates) == 1 && len(next.dates) == 1:
		m.isRange = true
	case !p[link].is(",", ";", "&", "/", "+", "\n", "and", "и"):
		return false
	}
	m.dates, m.to, m.certainty = append(m.dates, next.dates...), next.to, min(m.certainty, next.certainty)
	return true
}

// in returns the date in the given year; ok is false if that year has no such day.
func (w written) in(year int) (t time.Time, ok bool) {
	t = time.Date(year, time.Month(w.month), w.day, 0, 0, 0, 0, time.UTC)
	return t, t.Day() == w.day && int(t.Month()) == w.month
}
