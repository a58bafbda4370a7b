package schedule

import (
	"slices"
	"sync"
	"time"

	"tutor/tools/internal/msg"
)

// A term is dates that lie within twelve months from a first day.
type term struct {
	dates []written
	first int // see position
}

const positions = 12 * 31

// position orders the days of any year.
func position(w written) int { return (w.month-1)*31 + w.day - 1 }

// newTerm finds where the dates begin: with the first one if they run forward
// from it, else after the longest pause between them.
func newTerm(dates []written) term {
	sorted, length := make([]int, len(dates)), 0
	for i, d := range dates {
		sorted[i] = position(d)
		if i > 0 {
			length += (sorted[i] - sorted[i-1] + positions) % positions
		}
	}
	t := term{dates, sorted[0]}
	if length < positions && len(dates) > 2 {
		return t
	}
	slices.Sort(sorted)
	longest := -1
	for i, at := range sorted {
		if pause := (at - sorted[(i+len(sorted)-1)%len(sorted)] + positions) % positions; pause > longest {
			t.first, longest = at, pause
		}
	}
	return t
}

// yearOf returns the year of d in a term that starts in the year start.
func (t term) yearOf(d written, start int) int {
	if position(d) < t.first {
		return start + 1
	}
	return start
}

// startBy returns the year in which the term starts according to h.
func (t term) startBy(h hint) int {
	if h.month == 0 {
		return h.year
	}
	length := 0
	for _, d := range t.dates {
		length = max(length, (position(d)-t.first+positions)%positions)
	}
	target := h.year*positions + position(written{month: h.month, day: 15})
	distance := func(start int) int {
		from := start*positions + t.first
		return max(from-target, target-from-length, 0)
	}
	return slices.MinFunc([]int{h.year, h.year - 1, h.year + 1}, func(a, b int) int { return distance(a) - distance(b) })
}

// weekdays returns by how many the stated weekdays that suit a start outnumber those that do not.
func (t term) weekdays(start int) int {
	votes := 0
	for _, d := range t.dates {
		if date, _ := d.in(t.yearOf(d, start)); d.weekday.stated && date.Weekday() == d.weekday.day {
			votes++
		} else if d.weekday.stated {
			votes--
		}
	}
	return votes
}

// start returns the year in which the term starts, and false if it is a guess.
// A heading is believed even against the weekdays, which are often left over
// from last year; any other hint must agree with them.
func (t term) start(heading hint, others func() []hint, today time.Time) (year int, known bool) {
	if i := slices.IndexFunc(t.dates, func(d written) bool { return d.year != 0 }); i >= 0 {
		return t.dates[i].year - t.yearOf(t.dates[i], 0), true
	}
	if heading.year != 0 {
		year = t.startBy(heading)
		// «Зима 2026» that opens in December may start in either year.
		last := t.dates[len(t.dates)-1]
		if t.yearOf(last, year-1) == heading.year && t.weekdays(year-1) > max(t.weekdays(year), 0) {
			year--
		}
		return year, true
	}
	for _, h := range others() {
		if year = t.startBy(h); t.weekdays(year) >= 0 && year <= today.Year()+2 {
			return year, true
		}
	}
	const calendarRepeats = 12 // the same weekdays come back within that many years
	near := t.startBy(hint{today.Year(), int(today.Month())})
	for year := near + 1; year > near-calendarRepeats; year-- {
		if t.weekdays(year) > 0 {
			return year, true
		}
	}
	return near, false
}

// settleYears gives every entry its days, and drops those that the calendar lacks.
func (r *reader) settleYears(o *outline, entries []*entry) []*entry {
	guessed, hints := 0, sync.OnceValue(func() []hint { return o.hints(r.path) })
	for _, run := range o.runs(entries) {
		var dates []written
		for _, e := range run.entries {
			dates = append(dates, e.dates...)
		}
		if dates = slices.DeleteFunc(dates, func(d written) bool { return d.month > 12 }); len(dates) == 0 {
			continue
		}
		t := newTerm(dates)
		start, known := t.start(run.heading, hints, r.now)
		if !known {
			guessed = start
		}
		for _, e := range run.entries {
			e.place(t, start)
		}
	}
	if guessed != 0 {
		r.warn(msg.New("schedule.year_guessed", r.name, guessed))
	}
	return slices.DeleteFunc(entries, func(e *entry) bool {
		if e.days == nil && e.certainty == sure {
			r.warn(msg.New("schedule.no_such_day", r.name, e.line))
		}
		return e.days == nil
	})
}

// place sets the entry's days in a term. A range always gets both of its ends.
func (e *entry) place(t term, start int) {
	for _, d := range e.dates {
		year := d.year
		if year == 0 {
			year = t.yearOf(d, start)
		}
		date, ok := d.in(year)
		if !ok {
			e.days = nil
			return
		}
		if e.onward.stated {
			date = date.AddDate(0, 0, int(e.onward.day-date.Weekday()+7)%7)
		}
		e.days = append(e.days, date)
	}
	if e.isRange && len(e.days) == 1 {
		e.days = append(e.days, e.days[0].AddDate(0, 0, 6))
	}
}
