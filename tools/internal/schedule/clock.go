package schedule

import (
	"fmt"
	"time"
)

// A Clock is a time of day. The zero Clock is "not given": no class meets at midnight.
type Clock struct{ Hour, Minute int }

// IsZero reports whether no time is given.
func (c Clock) IsZero() bool { return c == Clock{} }

// String returns c as HH:MM, or "".
func (c Clock) String() string {
	if c.IsZero() {
		return ""
	}
	return fmt.Sprintf("%02d:%02d", c.Hour, c.Minute)
}

// MarshalText implements [encoding.TextMarshaler].
func (c Clock) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Clock) UnmarshalText(data []byte) error {
	t, err := time.Parse("15:04", string(data))
	*c = clockOf(t)
	return err
}

func (c Clock) minutes() int { return c.Hour*60 + c.Minute }

func clockOf(t time.Time) Clock { return Clock{t.Hour(), t.Minute()} }

// A reading is a time of day as written.
type reading struct {
	Clock

	half string // "am", "pm" or ""
	// exact is false for "9" and "9.30", which are times only in a range or after "at".
	exact bool
	to    int
}

func readClock(p phrase, i int) (reading, bool) {
	r := reading{Clock: Clock{Hour: p.at(i).value}, to: i + 1}
	if !p.at(i).digits(1, 2) || r.Hour > 23 {
		return r, false
	}
	if (followedBy(p, i+1, ":") || followedBy(p, i+1, ".")) && p[i+2].digits(2, 2) {
		r.Minute, r.exact, r.to = p[i+2].value, p[i+1].is(":"), i+3
	}
	if r.exact && followedBy(p, r.to, ":") {
		r.to += 2 // seconds
	}
	if p.at(r.to).is("am", "pm") {
		r.half, r.exact, r.to = p[r.to].text, true, r.to+1
	} else if p.at(r.to).is("a", "p") && p.at(r.to+1).is(".") && p.at(r.to+2).is("m") {
		r.half, r.exact, r.to = p[r.to].text+"m", true, p.skip(r.to+3, ".")
	}
	return r, r.Minute < 60
}

// in24 returns the time on a 24-hour clock. Without "am" or "pm", 1:00 to 6:59
// is the afternoon.
func (r reading) in24() Clock {
	if r.half == "pm" && r.Hour < 12 || r.half == "" && r.Hour >= 1 && r.Hour <= 6 {
		r.Hour += 12
	}
	return r.Clock
}

// hours are the times of one meeting, and the tokens that give them.
type hours struct {
	start, end Clock
	from, to   int
}

// findTimes returns the first time or range of times in p, unless it is a deadline's.
func findTimes(p phrase) hours {
	for i := range p {
		if h, ok := hoursAt(p, i); ok && deadlineWords.in(p[:i].lastClause()) {
			break
		} else if ok {
			return h
		}
	}
	return hours{}
}

func hoursAt(p phrase, i int) (hours, bool) {
	start, ok := readClock(p, i)
	if !ok || continuesNumber(p, i) {
		return hours{}, false
	}
	h := hours{start: start.in24(), from: i, to: start.to}
	if p.at(i-1).is("в", "с", "at", "@") {
		h.from--
	}
	// Minutes that no month could be show that "18.30" is not a date.
	dotted := start.to == i+3 && (start.Minute == 0 || start.Minute > 12 && start.Minute%5 == 0)
	end, ok := readClock(p, start.to+1)
	if !ok || !p.at(start.to).is("-", "to", "до") || !start.exact && !end.exact && !dotted {
		return h, start.exact || dotted && h.from < i
	}
	h.end, h.to = end.in24(), end.to
	if start.half == "" && end.half == "pm" && start.minutes()+12*60 < h.end.minutes() {
		h.start.Hour = start.Hour + 12 // "7-9pm"
	}
	if h.end.minutes() <= h.start.minutes() {
		h.end = Clock{}
	}
	return h, true
}

func timesIn(p phrase) (start, end Clock) {
	h := findTimes(p)
	return h.start, h.end
}

// usualHours reads lines such as «Понедельник и четверг, 09:00–12:00» and
// "Lectures are 3:30pm-5:30pm". The first line to speak of a weekday wins.
func (o *outline) usualHours() (week [7]hours) {
	var everyDay hours
	for _, n := range o.nodes {
		if !n.hasDigits() {
			continue
		}
		c := n.content()
		h := findTimes(c.tokens)
		if h.start.IsZero() || len(c.mentions) > 0 && c.mentions[0].certainty == sure && c.mentions[0].to <= h.from ||
			asideWords.in(c.tokens) || deadlineWords.in(c.tokens) || n.isAside() {
			continue
		}
		days := weekdaysIn(c.tokens)
		for _, d := range days {
			if week[d.day].start.IsZero() {
				week[d.day] = h
			}
		}
		if len(days) == 0 && everyDay.start.IsZero() && c.tokens.trim().at(0).is("lectures", "classes", "занятия", "лекции") {
			everyDay = h
		}
	}
	for d := range week {
		if week[d].start.IsZero() {
			week[d] = everyDay
		}
	}
	return week
}
