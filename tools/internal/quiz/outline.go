package quiz

import (
	"strconv"
	"strings"

	"tutor/tools/internal/markdown"
)

// outline finds the cards of doc and where their fields stand. A card starts at
// a heading, or at a question when the card above already has one or its answer.
// The heading gives its ID ("## q7"), its question, or both.
func outline(doc *markdown.Document) []Card {
	o := outliner{doc: doc, literal: make([]bool, len(doc.Lines)+1)}
	for _, b := range doc.Blocks {
		for n := b.Line; n <= b.End && (b.Kind == markdown.Code || b.IsComment()); n++ {
			o.literal[n] = true
		}
	}
	for _, b := range doc.Blocks {
		switch {
		case b.Depth > 0:
		case b.Kind == markdown.Heading:
			o.closeCard()
			o.card = headed(b)
		case b.Kind == markdown.Rule, b.IsComment():
			o.open = nil
		default:
			o.read(b)
		}
	}
	o.closeCard()
	return o.cards
}

type outliner struct {
	doc     *markdown.Document
	literal []bool // by line: code or a comment, where a label is only text

	cards []Card
	card  Card  // the one being read
	open  *span // its field that the next line would continue
}

// headed returns the card that a heading starts.
func headed(b markdown.Block) Card {
	c := Card{Line: b.Line, End: b.End, Question: b.Text}
	word, rest, _ := strings.Cut(b.Text, " ")
	if id := strings.ToLower(strings.Trim(word, "`*.:")); numberOf(id) > 0 {
		c.ID, c.Question = id, strings.TrimLeft(rest, " -—–:·")
	}
	return c
}

// numberOf returns 7 for the ID "q7", and 0 for anything else.
func numberOf(id string) int {
	digits, ok := strings.CutPrefix(id, "q")
	if n, err := strconv.ParseUint(digits, 10, 24); ok && err == nil {
		return int(n)
	}
	return 0
}

// read takes the lines of a block. A field in a list item ends with the item; one
// in a paragraph takes the blocks below it too.
func (o *outliner) read(b markdown.Block) {
	for n := b.Line; n <= b.End; n++ {
		if f, at, ok := labelOf(o.doc.Lines[n-1]); ok && !o.literal[n] {
			o.startField(f, span{n, n, at})
		} else if o.open != nil {
			o.open.end = n
		}
		o.card.End = n
	}
	if b.Kind == markdown.Item && o.open != nil && o.open.line >= b.Line {
		o.open = nil
	}
}

func (o *outliner) startField(f field, s span) {
	c := &o.card
	if f == question && (c.fields[question].line > 0 || c.fields[answer].line > 0 && c.ID == "") {
		o.closeCard()
	}
	// Without an ID, a heading above a question is the title of a group.
	if c.Line == 0 || f == question && c.ID == "" && c.fields == [fieldCount]span{} {
		c.Line, c.Question = s.line, ""
	}
	o.open = nil
	if c.fields[f].line > 0 {
		return
	}
	c.fields[f] = s
	if f == question || f == answer {
		o.open = &c.fields[f]
	}
}

func (o *outliner) closeCard() {
	if o.card.ID != "" || o.card.fields != [fieldCount]span{} {
		o.cards = append(o.cards, o.card)
	}
	o.card, o.open = Card{}, nil
}
