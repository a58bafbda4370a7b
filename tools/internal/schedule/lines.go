package schedule

import (
	"cmp"
	"slices"
	"strings"
)

// lineEntry reads node i, a heading, a list item or a line of text. Weeks
// collects the dated weeks, for the lines under them.
func (o *outline) lineEntry(i int, weeks map[*node]*entry) *entry {
	n := o.nodes[i]
	var week *entry
	for above := n.parent; above != nil && week == nil; above = above.parent {
		week = weeks[above]
	}
	if week == nil && !n.hasDigits() {
		return nil
	}
	c := n.content()
	e := datedLine(n, c)
	if e == nil && week != nil {
		e = weekdayLine(n, c, week)
	}
	if e == nil || n.isAside() {
		return nil
	}
	if e.week && !e.isRange {
		e.addLaterDays(c)
	}
	if e.week || e.isRange {
		weeks[n] = e
	}
	e.describe(c)
	e.start, e.end = timesIn(c.tokens)
	if rest := tokenize(e.topic); isBare(rest) {
		around := o.topicAround(i, e)
		// One day off or one deadline does not cancel the rest of a week.
		if words := tokenize(around); !e.week && statesNoLesson(words) || cancels(words) && !strings.Contains(around, ";") {
			return nil
		}
		e.topic = joinTopics(e.topic, around)
	} else if statesNoLesson(rest) || statesNoLesson(afterLabel(rest)) && !taskWords.opens(afterLabel(rest)) {
		return nil
	}
	e.number = cmp.Or(e.number, numberIn(tokenize(e.topic)), n.ordinal)
	return e
}

// datedLine returns the entry for the first date of a line, unless what stands
// before the date makes it a deadline, a notice or a part of a sentence.
func datedLine(n *node, c *cell) *entry {
	i := slices.IndexFunc(c.mentions, func(m mention) bool { return m.certainty != columnOnly })
	if i < 0 {
		return nil
	}
	// In "3.10 Graphs (5 May)" the first number is a section's.
	if last := c.mentions[len(c.mentions)-1]; c.mentions[i].certainty == doubtful && last.certainty == sure &&
		last.dates[0].separator != c.mentions[i].dates[0].separator {
		i = len(c.mentions) - 1
	}
	m := c.mentions[i]
	before, after := c.tokens[:m.from].trim(), c.tokens[m.to:]
	if marksOtherDate(before) {
		return nil
	}
	e := &entry{mention: m, node: n, line: n.line, week: weekWords.in(before)}
	if e.week && before.at(len(before)-1).is("of", "с", "starting", "beginning") {
		e.spanWeek()
	}
	last := len(before) - 1
	setOff := before.at(last).kind != word || isLabel(before, last) || before.at(last).is("от", "on") && isNumbered(before)
	switch {
	case n.isHeading(), e.week && before.words() <= 3, dateWords.opens(before) && before.words() <= 3:
		e.firm = true
	case before.words() == 0:
		e.firm = !isSentence(n, after)
	case setOff && namesMeeting(before):
		e.firm = true
	case !setOff || before.words() > 15 || after.firstClause().words() > 0 && after.at(0).kind == word:
		return nil
	}
	return e
}

// marksOtherDate reports whether the words before a date say that it is not a lesson's.
func marksOtherDate(before phrase) bool {
	near := before
	for len(near) > 0 && near[len(near)-1].kind != word {
		near = near[:len(near)-1]
	}
	if near.at(len(near)-1).is("до", "by", "until", "before", "к", "ко", "out") {
		return true
	}
	if isNumbered(before) && !deadlineWords.in(near.lastClause()) {
		return false // the rest is a lesson's title, whatever it says
	}
	near = near.lastClause()
	return deadlineWords.in(near) || near.words() <= 4 && (noticeWords.in(near) || asideWords.in(near)) ||
		isAboutWork(before.firstClause())
}

// isSentence tells «5 мая мы обсудим…» in running text from "5 May Graphs".
func isSentence(n *node, after phrase) bool {
	return n.level == textLevel && after.at(0).kind == word && after.firstClause().words() > 10
}

func namesMeeting(before phrase) bool {
	for i := range min(len(before), 4) {
		if meetingWords.at(before, i) > 0 {
			return true
		}
	}
	return isNumbered(before)
}

// isNumbered reports whether p opens like "Lecture 3" or «Занятие №3».
func isNumbered(p phrase) bool { return len(afterLabel(p)) < len(p.trim()) }

// afterLabel returns p without an opening "Lecture 3" or "Week 2".
func afterLabel(p phrase) phrase {
	p = p.trim()
	if at := p.skip(1, "#", "№", "."); isLabel(p, 0) && p.at(at).kind == number {
		return p[at+1:].trim()
	}
	return p
}

// isBare reports whether a topic says no more than "Week 2", "Date" or nothing.
func isBare(topic phrase) bool {
	topic = afterLabel(topic)
	return topic.words() == 0 || topic.words() <= 2 && (dateWords.opens(topic) || weekWords.opens(topic))
}

// addLaterDays reads the second lesson of "Week 4: Sep 21 (Trees) and Sep 23 (Heaps)".
func (e *entry) addLaterDays(c *cell) {
	for _, m := range c.mentions {
		if m.from > e.to && m.certainty == sure && !m.isRange && c.tokens[m.from-1].is("and", "и", "&", ";") &&
			!deadlineWords.in(c.tokens[e.to:]) {
			e.dates = slices.Concat(e.dates, m.dates)
		}
	}
}

// spanWeek turns "week of 4 May" into the range that it means.
func (e *entry) spanWeek() {
	if !e.isRange {
		e.dates, e.isRange = e.dates[:1], true
	}
}

// weekdayLine reads "Tue: Graphs" under a dated week.
func weekdayLine(n *node, c *cell, week *entry) *entry {
	at := len(c.tokens) - len(c.tokens.trim())
	on := weekdayAt(c.tokens, at)
	if !on.stated || c.tokens.at(at+1).kind == word {
		return nil
	}
	m := mention{from: at, to: at + 1, dates: week.dates[:1], certainty: week.certainty}
	return &entry{mention: m, node: n, line: n.line, firm: true, onward: on}
}

// topicAround finds the topic of a line that holds little but a date: on the
// lines under it, or in the heading above.
func (o *outline) topicAround(i int, e *entry) string {
	n, topic := o.nodes[i], ""
	underLabel := n.parent != nil && !n.isHeading() && len(n.parent.content().mentions) == 0 &&
		(isNumbered(n.parent.content().tokens) && !weekWords.opens(n.parent.content().tokens) || dateWords.opens(n.content().tokens))
	const enough = 3
	for count, next := range o.nodes[i+1 : min(i+1+enough, len(o.nodes))] {
		c := next.content()
		if topicWords.opens(c.tokens) && c.tokens.trim().at(1).is(":") {
			return tidy(c.text[c.tokens.trim()[1].end:])
		}
		nested := next.parent == n || count == 0 && next.level > n.level
		if underLabel || next.rows != nil || !nested && !next.follows || len(c.mentions) > 0 && c.tokens[:c.mentions[0].from].words() == 0 {
			break
		}
		if e.start.IsZero() && c.tokens.words() <= 3 {
			e.start, e.end = timesIn(c.tokens)
		}
		topic = joinTopics(topic, tidy(c.without(mention{})))
	}
	if underLabel {
		return tidy(n.parent.content().text)
	}
	return topic
}
