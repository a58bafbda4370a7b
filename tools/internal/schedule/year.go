package schedule

import (
	"slices"
	"strings"
	"time"

	"tutor/tools/internal/msg"
)

// A hint places a run of dates in time.
type hint struct {
	year int
	// month is 0 for a bare year, in which the run starts. Otherwise the run is
	// put as near to that month as it can be.
	month int
}

var seasons = [...]struct {
	words vocabulary
	month int
}{
	{vocabulary{"winter", "wi", "зима", "зимн*"}, 1},
	{vocabulary{"spring", "sp", "весна", "весной", "весенн*"}, 3},
	{vocabulary{"summer", "su", "лето", "летн*"}, 7},
	{vocabulary{"fall", "autumn", "fa", "осень*", "осенн*"}, 10},
}

func seasonAt(p phrase, i int) int {
	for _, s := range seasons {
		if s.words.at(p, i) > 0 {
			return s.month
		}
	}
	return 0
}

// hintIn reads the first year in p: "2026", "Fall 2026", «январь 2026», "2025/26", "fa26".
func hintIn(p phrase) (hint, bool) {
	for i, t := range p {
		if month := seasonAt(p, i-1); month != 0 && t.digits(2, 2) && t.glued {
			return hint{2000 + t.value, month}, true
		}
		if !t.isYear() {
			continue
		}
		if next := p.at(i + 2); p[i:].at(1).is("-", "/", "_") && (next.value == t.value+1 || next.digits(2, 2) && next.value == t.value%100+1 && next.value > 12) {
			return hint{t.value + 1, 1}, true
		}
		for _, near := range []int{i - 1, i - 2, i + 1, i + 2, i - 3} {
			if month := max(seasonAt(p, near), monthAt(p, near)); month != 0 {
				return hint{t.value, month}, true
			}
		}
		return hint{year: t.value}, true
	}
	return hint{}, false
}

// A run is the entries under one heading that names a year.
type run struct {
	entries []*entry
	heading []hint // none above the first such heading
}

// runs splits the entries at the headings that name a year.
func (o *outline) runs(entries []*entry) []run {
	runs := []run{{}}
	for _, n := range o.nodes {
		if len(entries) > 0 && entries[0].node != n && n.rows == nil && n.level <= textLevel && n.hasDigits() {
			if h, ok := hintIn(n.content().tokens); ok && namesPeriod(n, h) {
				runs = append(runs, run{heading: []hint{h}})
			}
		}
		for ; len(entries) > 0 && entries[0].node == n; entries = entries[1:] {
			runs[len(runs)-1].entries = append(runs[len(runs)-1].entries, entries[0])
		}
	}
	return runs
}

// namesPeriod tells "Spring 2026" and «Расписание 2026» from "ImageNet 2012".
func namesPeriod(n *node, h hint) bool {
	c := n.content()
	if !n.isHeading() {
		return h.month != 0 && c.tokens.words() <= 3 && len(c.mentions) == 0
	}
	return h.month != 0 || n.level == 1 || scheduleWords.in(c.tokens) || meetingWords.opens(c.tokens) && !isNumbered(c.tokens) ||
		c.tokens.words() == 0 || slices.ContainsFunc(c.tokens, func(t token) bool { return t.is("г", "год", "года", "year") })
}

// hints lists what the rest of the file and its path say of the year, the most
// trustworthy first: its title, a term named in the text, the path, any full date.
func (o *outline) hints(path string) []hint {
	var titles, terms, paths, dates []hint
	for line := range strings.Lines(o.front) {
		if h, ok := hintIn(tokenize(line)); ok && strings.Contains(line, "date") {
			dates = append(dates, h)
		} else if ok {
			titles = append(titles, h)
		}
	}
	for _, n := range o.nodes {
		if !n.hasDigits() {
			continue
		}
		c := n.content()
		if i := slices.IndexFunc(c.mentions, func(m mention) bool { return m.dates[0].year != 0 }); i >= 0 {
			d := c.mentions[i].dates[0]
			dates = append(dates, hint{d.year, min(d.month, 12)})
		} else if h, ok := hintIn(c.tokens); ok && h.month != 0 && n.level <= textLevel {
			terms = append(terms, h)
		}
	}
	for _, part := range slices.Backward(strings.Split(path, "/")) {
		if h, ok := hintIn(tokenize(part)); ok {
			paths = append(paths, h)
		}
	}
	return slices.Concat(titles, terms, paths, dates)
}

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
func (t term) start(heading []hint, others func() []hint, today time.Time) (year int, known bool) {
	if i := slices.IndexFunc(t.dates, func(d written) bool { return d.year != 0 }); i >= 0 {
		return t.dates[i].year - t.yearOf(t.dates[i], 0), true
	}
	if len(heading) > 0 {
		year = t.startBy(heading[0])
		// «Зима 2026» that opens in December may start in either year.
		last := t.dates[len(t.dates)-1]
		if t.yearOf(last, year-1) == heading[0].year && t.weekdays(year-1) > max(t.weekdays(year), 0) {
			year--
		}
		return year, true
	}
	for _, h := range others() {
		if year = t.startBy(h); t.weekdays(year) >= 0 {
			return year, true
		}
	}
	const calendarRepeats = 12 // the same weekdays come back within that many years
	near := t.startBy(hint{today.Year(), int(today.Month())})
	for _, year := range slices.Concat([]int{near, near - 1, near + 1}, countDown(near-2, calendarRepeats)) {
		if t.weekdays(year) > 0 {
			return year, true
		}
	}
	return near, false
}

func countDown(from, n int) []int {
	years := make([]int, n)
	for i := range years {
		years[i] = from - i
	}
	return years
}

// settleYears gives every entry its days, and drops those that the calendar lacks.
func (r *reader) settleYears(o *outline, entries []*entry) []*entry {
	guessed := 0
	for _, run := range o.runs(entries) {
		var dates []written
		for _, e := range run.entries {
			dates = append(dates, e.dates...)
		}
		if dates = slices.DeleteFunc(dates, func(d written) bool { return d.month > 12 }); len(dates) == 0 {
			continue
		}
		t := newTerm(dates)
		start, known := t.start(run.heading, func() []hint { return o.hints(r.path) }, r.now)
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
