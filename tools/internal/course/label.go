package course

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tutor/tools/internal/text"
)

// A label is what a heading, or the name of a file or folder, says it holds.
type label struct {
	role     role
	points   int  // for a task
	numbered bool // "Homework 3"
	number   int
	atHome   bool
	drill    bool
}

func (l label) isTask() bool { return l.role == taskRole }

// pause is the token for punctuation that parts a label: "Week 3: Homework".
const pause = "|"

// tokens appends to buf the folded words, numbers and pauses of s.
func tokens(buf []string, s string) []string {
	s = text.Fold(s)
	start, digits := -1, false
	for i, r := range s {
		isDigit := r >= '0' && r <= '9'
		inWord := isDigit || isLetter(r)
		if start >= 0 && (!inWord || isDigit != digits) {
			buf, start = append(buf, s[start:i]), -1
		}
		switch {
		case inWord && start < 0:
			start, digits = i, isDigit
		case inWord, r == ' ', len(buf) == 0 || buf[len(buf)-1] == pause:
		case strings.ContainsRune(`:.,/(["«“—–|`, r), r == '-' && s[i-1] == ' ':
			buf = append(buf, pause)
		}
	}
	if start >= 0 {
		buf = append(buf, s[start:])
	}
	return buf
}

func isLetter(r rune) bool {
	return r >= 'a' && r <= 'z' || r >= 'а' && r <= 'я' || r >= utf8.RuneSelf && unicode.IsLetter(r)
}

func isNumber(token string) bool { return token[0] >= '0' && token[0] <= '9' }

func isRussian(token string) bool { return token[0] >= utf8.RuneSelf }

// ordinal reads a token that counts lessons or tasks, which a year does not.
func ordinal(token string) (int, bool) {
	if !isNumber(token) {
		return 0, false
	}
	n, err := strconv.Atoi(token)
	return n, err == nil && n < 100
}

// readHeading classifies a heading, or a line that acts as one.
func readHeading(s string) label {
	const longest = 400 // bytes; classifying is quadratic
	var buf [24]string
	return classify(tokens(buf[:0], s[:min(len(s), longest)]))
}

// readName classifies the name of a file or folder. Naming a file after a task
// is more deliberate than heading a passage so, and counts a point more.
func readName(name string) label {
	l := readHeading(name)
	if l.role != taskRole && l.role != guideRole && l.role != solutionRole {
		return label{}
	}
	if l.role == taskRole {
		l.points = min(l.points+1, certain)
	}
	return l
}

// classify returns the label of the first term that says anything, unless a
// later one names a task more surely: "Practice / homework".
func classify(words []string) label {
	var best label
	for i := 0; i < len(words); i++ {
		for _, t := range terms()[words[i]] {
			end := i + len(t.words)
			if end > len(words) || !slices.Equal(words[i:end], t.words) {
				continue
			}
			l := t.between(words[:i], words[end:])
			if best.role == noRole || best.isTask() && l.points > best.points {
				best = l
			}
			i = end - 1
			break
		}
	}
	return best
}

// between returns what the term means among those words. It keeps its full
// meaning only as the head of its phrase: "Assignment 2: Sorting" is a task,
// "Variable assignment" and «Задача классификации» are topics.
func (t term) between(before, after []string) label {
	previous, next := pause, pause
	if len(before) > 0 {
		previous = before[len(before)-1]
	}
	if len(after) > 0 {
		next = after[0]
	}
	isBare := len(before) == 1 && previous == "the" && len(after) == 0 // "The task"
	opens := previous == pause || isNumber(previous) || qualifiers.has(previous) || isBare
	isNamed := t.plain >= likely && isRussian(t.words[0]) && !isRussian(next) // «Задание FizzBuzz»
	closes := next == pause || isNumber(next) || connectives.has(next) || isNamed
	if t.role != taskRole {
		// «Критерии выбора модели» and "Hint of a problem" are topics too.
		needsClose := len(t.words) == 1 && (t.role == criteriaRole || t.role == hintRole)
		if t.role == guideRole || opens && (closes || !needsClose) {
			return label{role: t.role}
		}
		return label{}
	}
	l := label{role: taskRole, points: t.plain, atHome: t.atHome, drill: t.drill}
	if l.number, l.numbered = ordinal(next); l.numbered {
		l.points = t.numbered
	}
	isHead := opens && closes
	switch {
	case !isHead && l.points < likely:
		return label{}
	case isSolution(before, after):
		return label{role: solutionRole}
	case !l.numbered && slices.ContainsFunc(slices.Concat(lastPhrase(before), firstPhrase(after)), guideWords.has):
		return label{role: guideRole}
	case isHead:
		return l
	case l.points == certain && !articles.has(previous):
		l.points = likely
		return l
	}
	return label{}
}

// isSolution tells "Homework 1: solutions" and "pset1sol-2015" from «Задание 1:
// решение уравнений» and "Exercises and answers".
func isSolution(before, after []string) bool {
	words := slices.DeleteFunc(slices.Clone(after), func(w string) bool { return w == pause || isNumber(w) })
	switch at := slices.IndexFunc(words, solutionWords.has); {
	case at < 0:
		return slices.ContainsFunc(lastPhrase(before), solutionWords.has)
	case at == 0:
		return len(words) == 1 || strings.HasPrefix(words[0], "sol") && !slices.Contains(after, pause)
	default:
		return at == len(words)-1 && !slices.Contains(after, pause) && !connectives.has(words[at-1]) && !articles.has(words[at-1])
	}
}

func firstPhrase(words []string) []string {
	if i := slices.Index(words, pause); i >= 0 {
		return words[:i]
	}
	return words
}

func lastPhrase(words []string) []string {
	i := len(words)
	for i > 0 && words[i-1] != pause {
		i--
	}
	return words[i:]
}
