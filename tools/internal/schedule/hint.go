package schedule

import (
	"slices"
	"strings"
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

// hintIn reads a year in p: "Fall 2026", «январь 2026», "2025/26", "fa26", else the
// first bare one, which may as well be the number of a course.
func hintIn(p phrase) (h hint, found bool) {
	for i, t := range p {
		if t.digits(2, 2) && t.glued && seasonAt(p, i-1) != 0 {
			return hint{2000 + t.value, seasonAt(p, i-1)}, true
		}
		if !t.isYear() {
			continue
		}
		if next := p.at(i + 2).value; p.at(i+1).is("-", "/", "_") && (next == t.value+1 || next == t.value%100+1 && next > 12) {
			return hint{t.value + 1, 1}, true
		}
		for _, near := range []int{i - 1, i - 2, i + 1, i + 2, i - 3} {
			if month := max(seasonAt(p, near), monthAt(p, near)); month != 0 && (near < i || !p.at(near+1).isYear()) {
				return hint{t.value, month}, true
			}
		}
		if !found {
			h, found = hint{year: t.value}, true
		}
	}
	return h, found
}

// A run is the entries that one heading gives a year to.
type run struct {
	entries []*entry
	heading hint // zero where no heading does
	level   int
}

// runs splits the entries by the headings that name a year. Such a heading holds
// for its siblings too: «Январь» goes on from «Декабрь 2025».
func (o *outline) runs(entries []*entry) []*run {
	all := []*run{{}}
	open := slices.Clone(all)
	for _, n := range o.nodes {
		for n.isHeading() && open[len(open)-1].level > n.level {
			open = open[:len(open)-1]
		}
		if len(entries) > 0 && entries[0].node != n && n.level <= textLevel && n.hasDigits() {
			if h, ok := hintIn(n.content().tokens); ok && namesPeriod(n, h) {
				all = append(all, &run{heading: h, level: n.level})
				open = append(open, all[len(all)-1])
			}
		}
		for current := open[len(open)-1]; len(entries) > 0 && entries[0].node == n; entries = entries[1:] {
			current.entries = append(current.entries, entries[0])
		}
	}
	return all
}

// namesPeriod tells "Spring 2026" and «Расписание 2026» from "ImageNet 2012".
func namesPeriod(n *node, h hint) bool {
	p := n.content().tokens
	switch {
	case earlierWords.in(p):
		return false
	case !n.isHeading():
		return h.month != 0 && p.words() <= 3 && len(n.content().mentions) == 0
	case n.level == 1 && h.month == 0:
		// In "CS 2010: Algorithms" it is more likely the course's number.
		return !p.at(1).isYear() || len(p) == 2 || p[0].lower || !isEnglish(p[0]) || len(p[0].text) > 4
	}
	return h.month != 0 || scheduleWords.in(p) || meetingWords.opens(p) && !isNumbered(p) || p.words() == 0 ||
		slices.ContainsFunc(p, func(t token) bool { return t.is("г", "год", "года", "year") })
}

// hints lists what the rest of the file and its path say of the year, the most
// trustworthy first: its title, a term named in the text, the nearest folders,
// any full date, any year in a heading.
func (o *outline) hints(path string) []hint {
	var titles, terms, paths, dates, bare []hint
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
		} else if h, ok := n.term(); ok && h.month != 0 {
			terms = append(terms, h)
		} else if ok && n.isHeading() {
			bare = append(bare, h)
		}
	}
	// Of full dates the latest is nearest to the course; the others are likely citations.
	slices.SortStableFunc(dates, func(a, b hint) int { return b.year - a.year })
	const nearest = 4
	parts := strings.Split(path, "/")
	for _, part := range slices.Backward(parts[max(len(parts)-nearest, 0):]) {
		if h, ok := hintIn(tokenize(part)); ok {
			paths = append(paths, h)
		}
	}
	// A term that the path agrees with is the current one among those that the text names.
	if i := slices.IndexFunc(terms, func(h hint) bool { return len(paths) > 0 && h.year == paths[0].year }); i > 0 {
		terms = terms[i:]
	}
	return slices.Concat(titles, terms, paths, dates, bare)
}

// term returns the year in the first sentence of n that is not about an earlier course.
func (n *node) term() (hint, bool) {
	if n.parent != nil && earlierWords.in(n.parent.content().tokens) || n.isAside() {
		return hint{}, false
	}
	for sentence := range strings.SplitSeq(n.content().text, ". ") {
		if p := tokenize(sentence); !earlierWords.in(p) && (n.level <= textLevel || p.words() <= 4) {
			if h, ok := hintIn(p); ok {
				return h, true
			}
		}
	}
	return hint{}, false
}
