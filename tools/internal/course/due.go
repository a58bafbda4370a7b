package course

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"tutor/tools/internal/day"
	"tutor/tools/internal/text"
)

// A deadline is a date as a task states it. Year is 0 if the file never says.
type deadline struct {
	Year  int
	Month time.Month
	Day   int
}

func (d deadline) isZero() bool { return d.Day == 0 }

// near returns the date, taking a missing year from today.
func (d deadline) near(today day.Date) day.Date {
	date, ok := day.New(d.Year, d.Month, d.Day)
	if !ok {
		date, _ = day.Nearest(d.Month, d.Day, today)
	}
	return date
}

var (
	dueCue = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:^|\PL)(?:дедлайн|deadline|due\b|срок(?:и)?(?: сдачи| выполнения| до | ?[:—–-]|$)|крайний срок|дата сдачи|` +
			`(?:сда|присла|пришли|отправ|выполн|сдела)\pL*(?: \pL+){0,3} (?:до|к|не позднее|не позже) |(?:submit|hand in|turn in)[\pL ]{0,30} (?:by|before) )`)
	})
	datePattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:\d{4}-\d\d?-\d\d?|\d\d?[./]\d\d?[./]\d{2,4}|\d\d?\.\d\d\b|` +
			`\d\d?(?:st|nd|rd|th|-?го)? \pL{3,}\.?(?:,? \d{4})?|\pL{3,}\.? \d\d?(?:st|nd|rd|th)?\b(?:,? \d{4})?)`)
	})
	yearPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:^|\D)(20[1-3]\d)(?:[-–_/](?:20)?(\d\d))?(?:\D|$)`)
	})
)

// due returns the deadline that the front matter states, else the one within s:
// the hard one where there are two.
func (p *page) due(s span) deadline {
	found := firstDate(text.Fold(cmp.Or(p.front["due"].Value, p.front["deadline"].Value, p.front["due_date"].Value)))
	if found.isZero() {
		found = dueIn(p.proseIn(s))
	}
	if found.isZero() {
		found = p.dueInColumn(s)
	}
	if !found.isZero() && found.Year == 0 {
		found.Year = p.yearOf(found)
	}
	return found
}

// dueInColumn returns the first date under a table's deadline heading. Where the
// rows are groups or stages, the first is the safe one to remind of.
func (p *page) dueInColumn(s span) deadline {
	var found deadline
	for _, table := range p.Tables() {
		if !s.holds(table.Line) {
			continue
		}
		for column, header := range table.Header {
			header = text.Fold(plain(header))
			if !dueCue().MatchString(header) || !found.isZero() && !isHard(header) {
				continue
			}
			for _, row := range table.Rows {
				if d := firstDate(text.Fold(plain(row.Cell(column)))); !d.isZero() {
					found = d
					break
				}
			}
		}
	}
	return found
}

func isHard(cue string) bool { return containsAny(cue, "жестк", "hard") }

// mayHoldDate reports whether s has a digit past its first character.
func mayHoldDate(s string) bool {
	for i := 1; i < len(s); i++ {
		if isNumber(s[i:]) {
			return true
		}
	}
	return false
}

func dueIn(lines []line) deadline {
	const maxCueHeading = 60 // bytes
	var found deadline
	for i, l := range lines {
		if !mayHoldDate(l.text) && (len(l.text) > maxCueHeading || i+1 == len(lines) || !mayHoldDate(lines[i+1].text)) {
			continue
		}
		s := text.Fold(l.text)
		if !containsAny(s, "дедлайн", "deadline", "due", "срок", "сда", " до ", " к ", "не поз", " by ", "before") {
			continue
		}
		s = strings.ReplaceAll(plain(s), "due to ", "")
		cues := dueCue().FindAllStringIndex(s, 4)
		for j, cue := range cues {
			rest := s[cue[1]:]
			if strings.Trim(rest, ": ") == "" && i+1 < len(lines) { // the cue is a heading
				rest = text.Fold(plain(lines[i+1].text))
			}
			since := 0
			if j > 0 {
				since = cues[j-1][1]
			}
			if d := firstDate(rest); !d.isZero() && (found.isZero() || isHard(s[since:cue[1]])) {
				found = d
			}
		}
	}
	return found
}

// firstDate returns the first date that starts near the beginning of s, which is folded.
func firstDate(s string) deadline {
	const reach = 80 // bytes: room for "for submitting is Wednesday,"
	leapYear := day.Date{Year: 2000, Month: time.July, Day: 1}
	for i := range min(len(s), reach) {
		if i > 0 && !strings.ContainsRune(" (:", rune(s[i-1])) {
			continue
		}
		match := datePattern().FindString(s[i:])
		if d, ok := day.Parse(match); ok {
			return deadline(d)
		}
		if d, ok := day.ParseNear(match, leapYear); ok && strings.Count(match, ".") < 2 {
			return deadline{Month: d.Month, Day: d.Day}
		}
	}
	return deadline{}
}

// yearOf returns the year of a deadline that states none, from the day the task
// was set, else from the path or a term named at the top, else 0.
func (p *page) yearOf(d deadline) int {
	const top = 10 // lines
	set, places := firstDate(p.front["date"].Value), []string{p.path}
	for _, l := range p.prose[:min(top, len(p.prose))] {
		s := text.Fold(plain(l.text))
		if set.Year == 0 && containsAny(s, "выда", "issued", "released", "assigned") {
			set = firstDate(s)
		}
		if containsAny(s, "осень", "весна", "семестр", "fall", "autumn", "spring", "semester") {
			places = append(places, s)
		}
	}
	if set.Year != 0 {
		return d.near(day.Date(set)).Year
	}
	for _, s := range places {
		if match := yearPattern().FindStringSubmatch(s); match != nil {
			year, _ := strconv.Atoi(match[1])
			// Of "2025-26", only the autumn is in the first year.
			if second, _ := strconv.Atoi(match[2]); second == year%100+1 && d.Month < time.August {
				year++
			}
			return year
		}
	}
	return 0
}
