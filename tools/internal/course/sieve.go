package course

import (
	"strings"
	"sync"

	"tutor/tools/internal/text"
)

// This file only saves time: most lines hold no term, and most files no task.

// mayHoldTask is a quick look at the lines that spares most files the parser.
// It is true of every file in which a page could find enough signs of a task.
func mayHoldTask(t Text, s site) bool {
	src := t.Content
	if s.name.isTask() || s.folder > 0 || s.withTasks || s.linkedBy != "" || announcesTask(src) ||
		strings.Contains(src, "assignment_id") || t.blanks {
		return true
	}
	var (
		seen     [partRole + 1]bool
		previous string
	)
	for line := range strings.Lines(firstLines(src, maxLines)) {
		l := quickLabel(line, previous)
		seen[l.role], previous = true, line
		if l.points >= possible || seen[criteriaRole] && (seen[reportRole] || seen[deliverRole]) {
			return true
		}
	}
	return false
}

// quickLabel returns the label that a line could have, whatever block it is in.
func quickLabel(line, previous string) label {
	head := unmarked(line)
	switch {
	case head == "":
		return label{}
	case head[0] == '#', strings.HasPrefix(head, "title:"):
	case (head[0] == '=' || head[0] == '-') && strings.Trim(head, "=-") == "": // it underlines a heading
		head = previous
	default:
		s, _ := runInSection(head, true)
		return s.label
	}
	if !mayHoldTerm(head) {
		return label{}
	}
	return readHeading(plain(head))
}

// unmarked returns a line without its indent and the markers of a quote or an item.
func unmarked(line string) string {
	start := 0
	for start < len(line) && (line[start] == ' ' || line[start] == '\t' || line[start] == '>') {
		start++
	}
	head := strings.TrimSpace(line[start:])
	for i := range len(head) {
		switch c := head[i]; {
		case c == ' ':
			return strings.TrimLeft(head[i:], " ")
		case c != '-' && c != '*' && c != '+' && c != '.' && c != ')' && (c < '0' || c > '9'):
			return head
		}
	}
	return head
}

// termHashes has a bit set for the hash of each term's most telling word.
var termHashes = sync.OnceValue(func() *[1 << 16]bool {
	var set [1 << 16]bool
	for _, list := range terms() {
		for _, t := range list {
			longest := ""
			for _, word := range t.words {
				if len(word) > len(longest) {
					longest = word
				}
			}
			var hash uint16
			for _, r := range longest {
				hash = extendHash(hash, r)
			}
			set[hash] = true
		}
	}
	return &set
})

func extendHash(hash uint16, r rune) uint16 { return hash*31 + uint16(r&0xFFFF) }

// mayHoldTerm is false of most text that has no term, and allocates nothing.
func mayHoldTerm(s string) bool {
	set := termHashes()
	var hash uint16
	for _, r := range s {
		if r >= 'а' && r <= 'я' {
			hash = extendHash(hash, r)
		} else if r = text.FoldRune(r); isLetter(r) {
			hash = extendHash(hash, r)
		} else if set[hash] {
			return true
		} else {
			hash = 0
		}
	}
	return set[hash]
}
