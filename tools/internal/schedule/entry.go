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
	return cancels(topic) || isAboutWork(first) && !meetingWords.in(topic.trim()[len(first):])
}

// cancels reports whether a topic says that the class does not meet.
func cancels(topic phrase) bool {
	first := topic.firstClause()
	return noClassWords.in(first) || noClassWords.in(topic) && topic.words() <= 10 ||
		first.words() <= 4 && (dayOffWords.in(first) || endsInBreak(first)) ||
		cancelledWords.in(topic) && !taskWords.in(topic)
}

// endsInBreak tells "Spring break" from "Break and continue" and "How to break RSA",
// and «Выходной» from «Выходные данные».
func endsInBreak(clause phrase) bool {
	i := slices.IndexFunc(clause, func(t token) bool { return t.is("break", "выходной", "выходные", "отмена") })
	return i >= 0 && i <= 3 && clause[i+1:].words() == 0
}

// isAboutWork reports whether a clause is like "HW 2 due", «Дедлайн» or "Assignment 3".
func isAboutWork(clause phrase) bool {
	if deadlineWords.in(clause) && !(vocabulary{"due to", "due diligence"}).in(clause) {
		// "Lab 2 due" is a deadline; "Lecture 4: HW 2 due" and «Разбор и сдача ДЗ» are meetings.
		head, _ := cutAt(clause, ":")
		return !opensWithTopic(clause) && (!meetingWords.opens(clause) || deadlineWords.in(head) && isEnglish(clause[0]))
	}
	n := taskWords.at(clause, 0)
	if n == 0 || meetingWords.in(clause) {
		return false
	}
	n += taskWords.at(clause, n) // «домашнее задание»
	return n == len(clause) || clause.at(clause.skip(n, "#", "№")).kind == number
}

// opensWithTopic tells "Recursion: HW 2 due" and "Graph neural networks HW 3 out"
// from "Programming assignment 4 due".
func opensWithTopic(clause phrase) bool {
	for i := range clause {
		if deadlineWords.at(clause, i) > 0 {
			break
		}
		if taskWords.at(clause, i) > 0 {
			return clause[:i].words() >= 3 || clause[:i].words() > 0 && clause[i-1].is(":")
		}
	}
	return false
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
	case meetingWords.in(title) && (both || !deadlineWords.in(title) || isNumbered(title)), weekWords.opens(title), moduleWords.opens(title):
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
