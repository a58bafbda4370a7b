package course

import (
	"html"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tutor/tools/internal/markdown"
	"tutor/tools/internal/text"
)

// A span is a range of lines, both ends included.
type span struct{ first, last int }

func (s span) holds(line int) bool { return s.first <= line && line <= s.last }

// A section is a heading, or a line that acts as one, with what stands under it.
type section struct {
	span
	label

	title string
	level int    // runIn for a line that is not a Markdown heading
	rest  string // what follows the title on its line
}

const runIn = 7

// A line is a line of prose, without block markers.
type line struct {
	n    int
	text string
	kind markdown.Kind
}

// An outline is a document with the sections that a reader sees in it.
type outline struct {
	*markdown.Document

	sections []section
	prose    []line // all but code and comments
}

func newOutline(src string) *outline {
	o := &outline{Document: markdown.Parse(src)}
	var open []int // the sections that have not ended
	closeFrom := func(level, at int) {
		for len(open) > 0 && o.sections[open[len(open)-1]].level >= level {
			o.sections[open[len(open)-1]].last = at - 1
			open = open[:len(open)-1]
		}
	}
	for _, b := range o.Blocks {
		if b.Kind == markdown.Rule {
			closeFrom(runIn, b.Line)
		}
		for _, s := range o.read(b) {
			if s.last == 0 {
				closeFrom(s.level, s.first)
				open = append(open, len(o.sections))
			}
			o.sections = append(o.sections, s)
		}
	}
	closeFrom(0, len(o.Lines)+1)
	return o
}

// read adds a block's prose and returns the sections that start in it. Those
// that run on past the block have no last line yet.
func (o *outline) read(b markdown.Block) []section {
	if b.Kind == markdown.Code || b.Kind == markdown.Rule || b.IsComment() {
		return nil
	}
	if b.Kind == markdown.Heading {
		o.prose = append(o.prose, line{b.Line, b.Text, b.Kind})
		title := plain(b.Text)
		return []section{{span: span{first: b.Line}, label: readHeading(title), title: title, level: b.Level}}
	}
	var sections []section
	n := b.Line
	for s := range strings.SplitSeq(b.Text, "\n") {
		o.prose = append(o.prose, line{n, s, b.Kind})
		if sec, ok := runInSection(s, n == b.Line); ok && b.Kind != markdown.TableBlock {
			sec.first = n
			// "- Homework: …" ends with its item, and "Hint: …" with its paragraph.
			if b.Kind == markdown.Item && n == b.Line || sec.role == hintRole && sec.rest != "" {
				sec.last = b.End
			}
			if b.Kind != markdown.Item || n > b.Line || sec.role == hintRole || sec.points == certain {
				sections = append(sections, sec)
			}
		}
		n++
	}
	return sections
}

// runInSection reads a line that acts as a heading: "**Homework**", «Д/З: …»,
// or a short bare line such as a transcript has.
func runInSection(s string, opensBlock bool) (section, bool) {
	head, rest := splitLabel(s)
	if head == "" {
		return section{}, false
	}
	title := plain(head)
	l := readHeading(title)
	if l.role == noRole {
		// A line that is bold throughout still ends the section above it.
		return section{title: title, level: runIn}, opensBlock && rest == "" && strings.HasSuffix(strings.TrimSpace(s), "**") && !strings.Contains(s, ":")
	}
	first, _ := utf8.DecodeRuneInString(title)
	isSentence := strings.Count(title, " ") > 3 && (l.points == likely && !l.numbered || strings.HasSuffix(title, "."))
	if isSentence || unicode.IsLower(first) && !opensBlock {
		return section{}, false
	}
	if l.role == taskRole && l.points < certain {
		l.points-- // «Задача:» opens many a worked example
	}
	return section{label: l, title: title, level: runIn, rest: strings.TrimSpace(rest)}, true
}

// splitLabel returns the part of a line that could be a label: its bold
// opening, what stands before a colon or a dash, or all of a short line.
func splitLabel(s string) (head, rest string) {
	const maxLabel = 110 // bytes
	s = strings.TrimSpace(s)
	start := s[:min(len(s), maxLabel)]
	for _, mark := range [...]string{"**", "__"} {
		if at := strings.Index(start, mark); at >= 0 && strings.IndexFunc(s[:at], unicode.IsLetter) < 0 {
			if head, rest, ok := strings.Cut(s[at+2:], mark); ok && len(head) <= 2*maxLabel {
				return strings.TrimRight(head, ": "), strings.TrimLeft(rest, ":.—– ")
			}
		}
	}
	for _, mark := range [...]string{":", " — ", " – "} {
		if at := strings.Index(start, mark); at >= 0 && !strings.HasPrefix(s[at:], "://") {
			return s[:at], strings.TrimLeft(s[at+len(mark):], "*_ ")
		}
	}
	if len(s) <= maxLabel {
		return s, ""
	}
	return "", ""
}

// plain returns a line without emphasis, tags and the targets of links. It is
// for reading the words; structure comes from the parser.
func plain(s string) string {
	if !strings.ContainsAny(s, "*_`<[&#\\\n\t") {
		return strings.TrimSpace(s)
	}
	s = dropBetween(dropBetween(s, "](", ")"), "<", ">")
	s = strings.Map(func(r rune) rune {
		if strings.ContainsRune("*`[]\\", r) {
			return -1
		}
		return r
	}, strings.ReplaceAll(s, "__", ""))
	return strings.Trim(text.OneLine(html.UnescapeString(s)), "_# ")
}

func dropBetween(s, opening, closing string) string {
	var b strings.Builder
	for {
		before, rest, opened := strings.Cut(s, opening)
		if !opened {
			return b.String() + s
		}
		b.WriteString(before)
		if strings.HasPrefix(rest, " ") { // "a < b"
			b.WriteString(opening)
			s = rest
		} else if _, s, opened = strings.Cut(rest, closing); !opened {
			return b.String() + opening + rest
		}
	}
}

func (o *outline) whole() span { return span{o.Body, len(o.Lines)} }

// proseIn returns the lines of prose within s.
func (o *outline) proseIn(s span) []line {
	at := func(n int) int {
		i, _ := slices.BinarySearchFunc(o.prose, n, func(l line, n int) int { return l.n - n })
		return i
	}
	return o.prose[at(s.first):max(at(s.first), at(s.last+1))]
}

// blocksIn returns the blocks that start within s.
func (o *outline) blocksIn(s span) []markdown.Block {
	at := func(n int) int {
		i, _ := slices.BinarySearchFunc(o.Blocks, n, func(b markdown.Block, n int) int { return b.Line - n })
		return i
	}
	return o.Blocks[at(s.first):max(at(s.first), at(s.last+1))]
}

// withRole yields the sections of that role that start within s, but for those
// nested in another of them.
func (o *outline) withRole(r role, s span) iter.Seq[section] {
	return func(yield func(section) bool) {
		end := 0
		for _, sec := range o.sections {
			if sec.role == r && s.holds(sec.first) && sec.first > end {
				sec.last = min(sec.last, s.last)
				if end = sec.last; !yield(sec) {
					return
				}
			}
		}
	}
}

// body returns the prose that stands under a section's title.
func (o *outline) body(s section) []line {
	lines := o.proseIn(span{s.first + 1, s.last})
	if s.rest != "" {
		return slices.Concat([]line{{s.first, s.rest, markdown.Paragraph}}, lines)
	}
	return lines
}

// title returns the heading that opens the document, if one does: badges or a
// line of credits may come before it.
func (o *outline) title() (section, bool) {
	const preamble = 3
	if len(o.sections) == 0 {
		return section{}, false
	}
	s := o.sections[0]
	before := len(o.proseIn(span{1, s.first - 1}))
	return s, before == 0 || s.level < runIn && before <= preamble
}
