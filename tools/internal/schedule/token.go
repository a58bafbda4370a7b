package schedule

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tutor/tools/internal/text"
)

type tokenKind int

const (
	edge   tokenKind = iota // before the first token and after the last
	word                    // a run of letters
	number                  // a run of digits
	mark                    // any other character; a line break is one too
)

// A token is a word, a number or a mark. Dates are found among tokens rather
// than by regular expressions, which would cost a hook more to compile than
// the whole schedule costs to read.
type token struct {
	kind       tokenKind
	text       string // folded; every kind of dash is "-"
	value      int    // of a number
	start, end int    // byte offsets in the line
	glued      bool   // no space separates it from the token before
	lower      bool   // a word written without capitals
}

func (t token) is(texts ...string) bool { return slices.Contains(texts, t.text) }

// digits reports whether t is a number written with lo to hi digits.
func (t token) digits(lo, hi int) bool {
	return t.kind == number && len(t.text) >= lo && len(t.text) <= hi
}

func (t token) isYear() bool { return t.digits(4, 4) && t.value >= 1990 && t.value < 2100 }

func (t token) isDayOfMonth() bool { return t.digits(1, 2) && t.value >= 1 && t.value <= 31 }

// A phrase is the tokens of a line, or of a part of one.
type phrase []token

func tokenize(line string) phrase {
	p := make(phrase, 0, strings.Count(line, " ")*2+2)
	for start := 0; start < len(line); {
		r, size := utf8.DecodeRuneInString(line[start:])
		kind, end := kindOf(r), start+size
		for kind != mark && end < len(line) {
			next, size := utf8.DecodeRuneInString(line[end:])
			if kindOf(next) != kind {
				break
			}
			end += size
		}
		if kind != edge {
			t := newToken(kind, line[start:end])
			t.start, t.end, t.glued = start, end, len(p) > 0 && p[len(p)-1].end == start
			p = append(p, t)
		}
		start = end
	}
	return p
}

// kindOf classifies a character; spaces and invisible characters are edges.
func kindOf(r rune) tokenKind {
	switch {
	case r >= '0' && r <= '9':
		return number
	case r >= 'а' && r <= 'я', unicode.IsLetter(r):
		return word
	case r == ' ', r != '\n' && (unicode.IsSpace(r) || unicode.Is(unicode.Cf, r)):
		return edge
	}
	return mark
}

func newToken(kind tokenKind, s string) token {
	t := token{kind: kind, text: s}
	switch {
	case kind == word:
		t.text = text.Fold(s)
		t.lower = t.text == s
	case kind == number:
		t.value, _ = strconv.Atoi(s) // too long a number is no date whatever its value
	case strings.ContainsAny(s, "‐‑‒–—―−"):
		t.text = "-"
	}
	return t
}

// at returns token i, or an edge when there is none.
func (p phrase) at(i int) token {
	if i < 0 || i >= len(p) {
		return token{}
	}
	return p[i]
}

// skip returns the index of the first token from i on that is not one of texts.
func (p phrase) skip(i int, texts ...string) int {
	for p.at(i).is(texts...) {
		i++
	}
	return i
}

// trim drops the marks that p opens with: bullets, emoji, brackets.
func (p phrase) trim() phrase {
	for len(p) > 0 && p[0].kind == mark {
		p = p[1:]
	}
	return p
}

func (p phrase) words() int {
	n := 0
	for _, t := range p {
		if t.kind == word {
			n++
		}
	}
	return n
}

// endsClause reports whether token i separates two statements.
func (p phrase) endsClause(i int) bool {
	t := p[i]
	if t.is(".") {
		return !p.at(i+1).glued && len(p.at(i-1).text) > 3
	}
	return t.is("(", ")", "[", "]", ";", ",", "|", "+", "\n") || t.is("-", "/") && !t.glued
}

// firstClause returns p up to its first separator.
func (p phrase) firstClause() phrase {
	p = p.trim()
	for i := range p {
		if p.endsClause(i) {
			return p[:i]
		}
	}
	return p
}

// lastClause returns p from its last separator on.
func (p phrase) lastClause() phrase {
	for i := range slices.Backward(p) {
		if p.endsClause(i) {
			return p[i+1:]
		}
	}
	return p
}
