package schedule

import "tutor/tools/internal/day"

// monthAt returns the month that token i names, or 0.
func monthAt(p phrase, i int) int {
	if t := p.at(i); t.kind == word && len(t.text) >= 3 {
		if t.is("may") && t.lower && p.at(i+1).kind == word {
			return 0 // "step 3 may fail"
		}
		if month, ok := day.MonthByName(t.text); ok {
			return int(month)
		}
	}
	return 0
}

// dayAt reads a day of the month with its ordinal ending, and returns the index after it.
func dayAt(p phrase, i int) (next int, ok bool) {
	if !p.at(i).isDayOfMonth() || followedBy(p, i+1, ":") || p.at(i+1).is("am", "pm") {
		return i, false
	}
	switch {
	case p.at(i+1).is("st", "nd", "rd", "th", "го", "е", "ое") && p[i+1].glued:
		return i + 2, true
	case p.at(i+1).is("-") && p.at(i+2).is("го", "е", "ое"):
		return i + 3, true
	}
	return i + 1, true
}

// dayFirst reads "4 мая 2026 г.", "4th of May", "04-May-26", "4–7 мая" and "4, 7 и 11 мая".
func dayFirst(p phrase, i int) (mention, bool) {
	m := mention{from: i}
	at := i
	for {
		next, ok := dayAt(p, at)
		if !ok || len(m.dates) == 31 {
			return mention{}, false
		}
		m.dates = append(m.dates, written{day: p[at].value})
		at = next
		link := p.at(at)
		isRange := link.is("по", "to") || link.is("-") && (link.glued || p.at(i-1).is("(", ":"))
		// In «Лекция 1, 4 мая» the first number is the lecture's.
		if !isRange && !link.is(",", "и", "and", "&", "/") || p.at(at+1).kind != number || isLabel(p, i-1) {
			break
		}
		m.isRange, at = isRange && len(m.dates) == 1, at+1
	}
	hyphenated := p.at(at).is("-", "/", ".") && p[at].glued && p.at(at+1).glued
	if hyphenated || p.at(at).is("of") {
		at++
	}
	month := monthAt(p, at)
	if month == 0 || !hyphenated && isEnglish(p[at]) && startsDay(p, at+1) {
		return mention{}, false // "Lecture 1 May 4"
	}
	m.finish(p, month, at+1)
	if hyphenated && m.dates[0].year == 0 && followedBy(p, at+1, p[at-1].text) && p[at+2].digits(2, 2) {
		m.dates[0].year, m.to = 2000+p[at+2].value, at+3
	}
	return m, true
}

func isEnglish(t token) bool { return t.text[0] < 0x80 }

func startsDay(p phrase, i int) bool {
	next, ok := dayAt(p, p.skip(i, "."))
	return ok && !followedBy(p, next, ".")
}

// monthFirst reads "May 4", "Sept. 4th, 2026", "May 4-7" and "May 4, 7 & 11".
func monthFirst(p phrase, i int) (mention, bool) {
	at := p.skip(i+1, ".", ",")
	if followedBy(p, at, "-") || followedBy(p, at, "/") {
		at++
	}
	next, ok := dayAt(p, at)
	if !ok {
		return mention{}, false
	}
	month := monthAt(p, i)
	if month == 0 || !isEnglish(p[i]) && monthAt(p, next) != 0 {
		return mention{}, false
	}
	m := mention{from: i, dates: []written{{day: p[at].value}}}
	for p.at(next).is("-", ",", "&", "and", "/", "+") && !m.isRange {
		end, ok := dayAt(p, next+1)
		// "May 4 - 7 habits" and "May 4, 10.30" go on with something else.
		tight := p[next].glued && p.at(next+1).glued
		if !ok || p[next+1].value <= m.dates[len(m.dates)-1].day || followedBy(p, end, ".") || followedBy(p, end, "/") ||
			!tight && (p.at(end).kind == word && !p.at(end).is("and") || followedBy(p, end, "-") || p.at(end).is(".")) {
			break
		}
		m.dates = append(m.dates, written{day: p[next+1].value})
		m.isRange, next = p[next].is("-") && len(m.dates) == 2, end
	}
	m.finish(p, month, next)
	return m, true
}

// finish gives the days their month, and the year if one follows token at.
func (m *mention) finish(p phrase, month, at int) {
	m.to = at
	year := 0
	if y := p.skip(at, ".", ","); p.at(y).isYear() || followedBy(p, y, "-") && p[y+1].isYear() {
		y = p.skip(y, "-")
		year, m.to = p[y].value, skipYearWord(p, y+1)
	}
	for i := range m.dates {
		m.dates[i].month, m.dates[i].year = month, year
	}
}

func skipYearWord(p phrase, i int) int {
	if p.at(i).is("г", "год", "года") {
		return p.skip(i+1, ".")
	}
	return i
}
