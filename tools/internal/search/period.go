package search

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"tutor/tools/internal/day"
	"tutor/tools/internal/text"
)

// A period is a time that a query names: a day, some months or a year.
type period struct {
	year  int // 0 is any year
	month time.Month
	// Either day, or how many months the period lasts.
	day, months int
}

// nearness is 1 for a date within the period and fades outside it: slowly
// after it, when things get written down, and quickly before.
func (p period) nearness(date day.Date) float64 {
	years := []int{p.year}
	if p.year == 0 {
		years = []int{date.Year - 1, date.Year, date.Year + 1}
	}
	best := 0.0
	for _, year := range years {
		first := day.Of(time.Date(year, p.month, max(p.day, 1), 0, 0, 0, 0, time.UTC))
		last := first
		if p.day == 0 {
			last = day.Of(time.Date(year, p.month+time.Month(p.months), 0, 0, 0, 0, 0, time.UTC))
		}
		switch {
		case date.After(last):
			best = max(best, 0.8*math.Exp(-float64(date.Sub(last))/10))
		case date.Before(first):
			best = max(best, 0.6*math.Exp(-float64(first.Sub(date))/4))
		default:
			return 1
		}
	}
	return best
}

// periodsIn returns the periods that a query names, and the folded words that
// name them.
func periodsIn(query string) (periods []period, naming []string) {
	var rest []string
	for field := range strings.FieldsSeq(query) {
		if p, ok := numericPeriod(strings.TrimFunc(field, func(r rune) bool { return !unicode.IsDigit(r) && !unicode.IsLetter(r) })); ok {
			periods, naming = append(periods, p), append(naming, text.Words(field)...)
		} else {
			rest = append(rest, text.Words(field)...)
		}
	}
	// The ending of «5-го» and the "of" in "5th of May" stand between a day and its month.
	rest = slices.DeleteFunc(rest, func(word string) bool { return word == "го" || word == "е" || word == "of" })
	for i := range rest {
		if p, first, last, ok := namedPeriod(rest, i); ok {
			periods, naming = append(periods, p), append(naming, rest[first:last+1]...)
		}
	}
	for _, word := range rest {
		if year := yearOf(word); year > 0 && !slices.Contains(naming, word) {
			periods, naming = append(periods, period{year: year, month: time.January, months: 12}), append(naming, word)
		}
	}
	return periods, naming
}

// numericPeriod reads 2026-05-04, 04.05.2026, 2026-05 and 04.05.
func numericPeriod(field string) (period, bool) {
	if date, ok := day.Parse(field); ok {
		return period{year: date.Year, month: date.Month, day: date.Day}, true
	}
	if t, err := time.Parse("2006-01", field); err == nil {
		return period{year: t.Year(), month: t.Month(), months: 1}, true
	}
	if t, err := time.Parse("02.01", field); err == nil {
		return period{month: t.Month(), day: t.Day()}, true
	}
	return period{}, false
}

// namedPeriod reads a month or a season at words[i] with the day and the year
// around it, and returns the first and last word that it took.
func namedPeriod(words []string, i int) (p period, first, last int, ok bool) {
	at := func(i int) string {
		if i < 0 || i >= len(words) {
			return ""
		}
		return words[i]
	}
	first, last = i, i
	if month, isMonth := day.MonthByName(words[i]); isMonth {
		p = period{month: month}
		if p.day = dayOf(at(i - 1)); p.day > 0 {
			first--
		} else if p.day = dayOf(at(i + 1)); p.day > 0 {
			last++
		} else {
			p.months = 1
		}
	} else if p.month, p.months = season(words[i]); p.months == 0 {
		return p, 0, 0, false
	}
	if p.year = yearOf(at(last + 1)); p.year > 0 {
		last++
	}
	certain := first < last || len(words) == 1 || !isAlsoAnotherWord(words[i]) ||
		slices.Contains([]string{"in", "during", "since", "until", "early", "mid", "late", "last", "end", "beginning", "week"}, at(i-1))
	return p, first, last, certain
}

// isAlsoAnotherWord holds for "may", "fall" and abbreviations such as "Jan".
func isAlsoAnotherWord(word string) bool {
	return word == "fall" || utf8.RuneCountInString(word) == 3 && !slices.Contains([]string{"май", "мая", "мае"}, word)
}

// season returns the first month of a season and its length. A winter belongs
// to the year in which it ends, so it starts in month 0.
func season(word string) (time.Month, int) {
	switch word {
	case "winter", "зима", "зимой":
		return 0, 3
	case "spring", "весна", "весной":
		return time.March, 3
	case "summer", "лето", "летом":
		return time.June, 3
	case "autumn", "fall", "осень", "осенью":
		return time.September, 3
	}
	return 0, 0
}

func dayOf(word string) int {
	if n, err := strconv.Atoi(strings.TrimRight(word, "stndrh")); err == nil && n <= 31 {
		return n
	}
	return 0
}

func yearOf(word string) int {
	if n, err := strconv.Atoi(word); err == nil && n >= 1990 && n < 2100 {
		return n
	}
	return 0
}

// isShort holds for a day or a month. A year is too long to be worth a hit by itself.
func (p period) isShort() bool { return p.months <= 1 }
