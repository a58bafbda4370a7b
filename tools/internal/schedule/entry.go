package schedule

import (
	"slices"
	"time"
)

// An entry is a line or a table cell that may announce lessons.
type entry struct {
	mention

	node *node
	line int
	// firm entries are set out as a schedule: the date opens the line, or stands
	// in a heading, a table or a line that names a meeting.
	firm bool
	// week marks "Week 2", whose date may only be that of the lessons under it.
	week bool
	// onward moves the date to that day of its week.
	onward weekday

	topic          string
	start, end     Clock
	number, module int

	days []time.Time // the dates, once settled; see settle
}

// statesNoLesson reports whether a topic only cancels a class or hands work in or out.
func statesNoLesson(topic phrase) bool {
	first := topic.firstClause()
	switch {
	case noClassWords.in(first), noClassWords.in(topic) && topic.words() <= 10:
		return true
	case first.words() <= 4 && (dayOffWords.in(first) || endsInBreak(first)):
		return true
	case cancelledWords.in(topic) && !taskWords.in(topic):
		return true
	}
	return isAboutWork(first) && !meetingWords.in(topic[len(topic)-len(topic.trim())+len(first):])
}

// endsInBreak tells "Spring break" from "Break and continue" and "How to break RSA".
func endsInBreak(clause phrase) bool {
	i := slices.IndexFunc(clause, func(t token) bool { return t.is("break") })
	return i >= 0 && i <= 3 && clause[i+1:].words() == 0
}

// isAboutWork reports whether a clause is like "HW 2 due", «Дедлайн» or "Assignment 3".
func isAboutWork(clause phrase) bool {
	if deadlineWords.in(clause) {
		// "Lab 2 due" is a deadline; "Lecture 4: HW 2 due" and «Разбор и сдача ДЗ» are meetings.
		head, _ := cutAt(clause, ":")
		return !meetingWords.opens(clause) || deadlineWords.in(head) && isEnglish(clause[0])
	}
	n := taskWords.at(clause, 0)
	if n == 0 || meetingWords.in(clause) {
		return false
	}
	n += taskWords.at(clause, n) // «домашнее задание»
	return n == len(clause) || clause.at(clause.skip(n, "#", "№")).kind == number
}

func cutAt(p phrase, separator string) (before, after phrase) {
	if i := slices.IndexFunc(p, func(t token) bool { return t.is(separator) }); i >= 0 {
		return p[:i], p[i+1:]
	}
	return p, nil
}

// A role is what a heading says about the dates under it.
type role int

const (
	neutral role = iota
	lessons
	aside
)

func roleOf(title phrase) role {
	isAside := title.words() <= 5 && (asideWords.in(title) || deadlineWords.in(title) || taskWords.in(title))
	// "Schedule and assignments" is a schedule; "Assignment schedule" is not.
	both := slices.ContainsFunc(title, func(t token) bool { return t.is("and", "и", "&", ",", "+") })
	switch {
	case meetingWords.in(title) && (both || !deadlineWords.in(title)), weekWords.opens(title), moduleWords.opens(title):
		return lessons
	case scheduleWords.in(title) && (both || !isAside):
		return lessons
	case isAside:
		return aside
	}
	return neutral
}

// isAside reports whether n stands under "Deadlines", "News" or the like, with
// no heading about lessons in between.
func (n *node) isAside() bool {
	for above := n.parent; above != nil; above = above.parent {
		c := above.content()
		introduces := above.isHeading() || c.tokens.words() <= 3 || c.tokens.at(len(c.tokens)-1).is(":")
		if r := roleOf(c.tokens); introduces && r != neutral {
			return r == aside
		}
	}
	return false
}

// choose keeps the entries that are lessons, judging each by the company it keeps.
func choose(entries []*entry) []*entry {
	entries = withoutStrays(entries)
	byNode := map[*node]*entry{}
	for _, e := range entries {
		byNode[e.node] = e
	}
	held := map[*entry]int{} // how many firm entries stand under each
	drop := map[*entry]bool{}
	for _, e := range entries {
		for above := e.node.parent; above != nil; above = above.parent {
			if outer := byNode[above]; outer != nil && e.firm {
				held[outer]++
			} else if outer != nil && !outer.isRange && above.level > 1 {
				drop[e] = true // a date in passing, in the notes of a lesson
			}
		}
	}
	return slices.DeleteFunc(entries, func(e *entry) bool {
		const tooManyForOneDay = 3
		return drop[e] || held[e] >= tooManyForOneDay || held[e] > 0 && (e.week || e.node.level == 1) && !e.isRange
	})
}

// withoutStrays drops the doubtful dates that have no sure ones beside them, and
// the dates in passing that do not make a series.
func withoutStrays(entries []*entry) []*entry {
	type tally struct{ all, sure, loose int }
	var (
		levels   = map[int]tally{}
		siblings = map[*node]int{} // firm entries under each parent
		firm     int
	)
	for _, e := range entries {
		t := levels[e.node.level]
		t.all++
		if e.certainty == sure {
			t.sure++
		}
		if e.firm {
			firm++
			siblings[e.node.parent]++
		} else {
			t.loose++
		}
		levels[e.node.level] = t
	}
	return slices.DeleteFunc(entries, func(e *entry) bool {
		t := levels[e.node.level]
		if e.certainty != sure && t.sure*5 < t.all {
			return true
		}
		inFirmList := e.node.level >= itemLevel && siblings[e.node.parent] >= 2
		return !e.firm && !inFirmList && t.loose < max(2, firm)
	})
}

// withoutSpans drops the ranges that only frame dated lessons. Where a course
// gives nothing but weeks, each week stands for a lesson on its first day.
func withoutSpans(entries []*entry) []*entry {
	var days []time.Time
	for _, e := range entries {
		if !e.isRange {
			days = append(days, e.days...)
		}
	}
	slices.SortFunc(days, time.Time.Compare)
	frames := func(e *entry) bool {
		i, _ := slices.BinarySearchFunc(days, e.days[0], time.Time.Compare)
		return i < len(days) && !days[i].After(e.days[1])
	}
	spans, framing := 0, 0
	for _, e := range entries {
		if e.isRange {
			spans++
			if frames(e) {
				framing++
			}
		}
	}
	return slices.DeleteFunc(entries, func(e *entry) bool {
		if !e.isRange {
			return false
		}
		const longestWeek, longestMeeting = 14 * 24 * time.Hour, 2 * 24 * time.Hour
		length := e.days[1].Sub(e.days[0])
		dated := framing*2 > spans || len(days) > 2*spans
		return frames(e) || length > longestWeek || dated && length > longestMeeting
	})
}
