package schedule

import (
	"strings"
	"unicode"

	"tutor/tools/internal/text"
)

const maxTopic = 200

// describe takes the entry's topic and number from the text around its date.
func (e *entry) describe(c *cell) {
	e.topic = tidy(c.without(e.mention))
	e.number = numberIn(c.tokens[:e.from])
	if e.number == 0 {
		e.number = numberIn(c.tokens[e.to:])
	}
	e.followMove(c)
}

// followMove gives «12.05, перенесено на 14.05» its new date.
func (e *entry) followMove(c *cell) {
	for _, m := range c.mentions {
		const reach = 3
		if m.certainty == sure && !m.isRange && movedWords.in(c.tokens[max(m.from-reach, 0):m.from]) &&
			c.tokens[m.from-1].is("to", "на") && !deadlineWords.in(c.tokens) && !taskWords.in(c.tokens) {
			e.dates, e.isRange = m.dates, false
		}
	}
}

// without returns the cell's text with a date and the time of day cut out.
func (c *cell) without(m mention) string {
	var b strings.Builder
	h, kept := findTimes(c.tokens), 0
	for i, t := range c.tokens {
		if i >= m.from && i < m.to || i >= h.from && i < h.to {
			b.WriteString(c.text[kept:t.start])
			kept = t.end
		}
	}
	b.WriteString(c.text[kept:])
	return b.String()
}

// tidy makes a topic of what is left of a line: no stray separators, status
// emoji, links to [slides], "today" or counts of hours.
func tidy(s string) string {
	s = replaceBetween(s, "[", "]", func(inside string) string {
		if strings.Contains(strings.TrimSpace(inside), " ") || strings.HasPrefix(s, "["+inside) {
			return strings.TrimLeft(inside, "[")
		}
		return ""
	})
	s = replaceBetween(s, "(", ")", func(inside string) string {
		if inside = trimMarks(inside); inside != "" {
			return "(" + inside + ")"
		}
		return ""
	})
	var lines []string
	for line := range strings.Lines(s) {
		var parts []string
		for part := range strings.SplitSeq(replaceEach(text.OneLine(line), " — ", " – ", " - ", "|"), " — ") {
			if part = trimMarks(part); !isFiller(part) {
				parts = append(parts, part)
			}
		}
		if len(parts) > 0 {
			lines = append(lines, strings.Join(parts, " — "))
		}
	}
	s = replaceEach(strings.Join(lines, "; "), ":", " :", " ,:", ",:")
	return text.Cut(replaceEach(s, ",", " ,"), maxTopic)
}

func replaceEach(s, with string, olds ...string) string {
	for _, old := range olds {
		s = strings.ReplaceAll(s, old, with)
	}
	return s
}

func trimMarks(s string) string {
	isMark := func(keep string) func(rune) bool {
		return func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(keep, r)
		}
	}
	return strings.TrimRightFunc(strings.TrimLeftFunc(s, isMark(`(«"“`)), isMark(`)»"”.!?+#%`))
}

func isFiller(part string) bool {
	if strings.Count(part, " ") > 2 {
		return false
	}
	p := tokenize(part)
	return len(p) == 0 || len(p) == 1 && (p[0].is("сегодня", "today") || weekdayAt(p, 0).stated) ||
		p[0].kind == number && p.at(1).is("ак", "ч", "часа", "часов", "hours") && p.words() <= 2
}

func joinTopics(first, second string) string {
	if first == "" || second == "" || dateWords.opens(tokenize(first)) {
		if second == "" {
			return first
		}
		return second
	}
	return text.Cut(first+"; "+second, maxTopic)
}

// numberIn returns the number of "Lecture 3", «Занятие №3» or "3." at the start of p, or 0.
func numberIn(p phrase) int {
	p = p.trim()
	at := 0
	if isLabel(p, 0) && moduleWords.at(p, 0) == 0 {
		at = p.skip(1, "#", "№", ".")
	} else if len(p) > 1 && !p[1].is(".", ")") && !isLabel(p, 1) || p.at(2).kind == number && p[2].glued {
		return 0
	}
	if p.at(at).digits(1, 3) {
		return p[at].value
	}
	return 0
}

// moduleIn returns the module that p names, as in "Module_03", «по модулю 3» or «3 модуль»; else 0.
func moduleIn(p phrase) int {
	for i := range p {
		if moduleWords.at(p, i) == 0 {
			continue
		}
		if after := p.at(p.skip(i+1, "_", "#", "№")); after.digits(1, 3) {
			return after.value
		}
		if before := p.at(i - 1); before.digits(1, 2) && i == 1 && !isEnglish(p[i]) {
			return before.value
		}
	}
	return 0
}

// module returns the module of the nearest heading above n that opens with one.
func (n *node) module() int {
	for above := n.parent; above != nil && above.level > 1; above = above.parent {
		if title := above.content().tokens.trim(); moduleWords.opens(title) {
			return moduleIn(title)
		}
	}
	return 0
}
