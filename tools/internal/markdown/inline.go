package markdown

import (
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	source "github.com/yuin/goldmark/text"
)

var inlineParser = sync.OnceValue(func() parser.Parser { return newParser(parser.DefaultInlineParsers()...) })

// A Link is a Markdown link or image.
type Link struct {
	Line   int
	Target string
	Image  bool
}

// Links returns the links and images outside code. It parses the file again,
// since [Parse] saves time by leaving inline markup unread.
func (d *Document) Links() []Link {
	var links []Link
	root := inlineParser().Parse(source.NewReader(d.src))
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch n := node.(type) {
		case *ast.Link:
			links = append(links, Link{d.lineAt(n.Pos()), string(n.Destination), false})
		case *ast.Image:
			links = append(links, Link{d.lineAt(n.Pos()), string(n.Destination), true})
		}
		return ast.WalkContinue, nil
	})
	return links
}
