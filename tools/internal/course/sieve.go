package course

import (
	"strings"
	"sync"

	"tutor/tools/internal/text"
)

// This file only saves time: most lines hold no term, and most files no task.

// mayHoldTask is a quick look at the lines that spares most files the parser.
// It is true of every file in which a page could find enough signs of a task.
func mayHoldTask(name, src string, s site) bool {
	if s.name.isTask() || s.folder > 0 || s.withTasks || s.linkedBy != "" || announcesTask(src) ||
		strings.Contains(src, "assignment_id") || extension(name) == ".ipynb" && hasBlanks(src) {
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
	head := strings.TrimSpace(strings.TrimLeft(line, " \t>"))
	if unlisted := strings.TrimLeft(head, "-*+.)0123456789"); strings.HasPrefix(unlisted, " ") {
		head = strings.TrimLeft(unlisted, " ")
	}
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
