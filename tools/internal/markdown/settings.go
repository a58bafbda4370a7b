package markdown

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"time"

	"github.com/adrg/frontmatter"
	"gopkg.in/yaml.v3"

	"tutor/tools/internal/text"
)

// SplitFrontMatter returns the YAML between the "---" lines that open src, and
// the text after them. Without front matter the body is all of src.
func SplitFrontMatter(src string) (front, body string, found bool) {
	if !strings.HasPrefix(strings.TrimSpace(src), "---") {
		return "", src, false
	}
	keep := frontmatter.NewFormat("---", "---", func(data []byte, _ any) error {
		front = string(data)
		return nil
	})
	rest, err := frontmatter.MustParse(strings.NewReader(src), nil, keep)
	if err != nil {
		return "", src, false
	}
	return front, src[len(src)-len(rest):], true
}

// A Setting is the value of one key, as it was typed: 007 stays "007". Null is "".
type Setting struct {
	Value string
	Line  int

	end     int // the last line of the value
	comment string
}

// A SyntaxError says that a file's settings are not valid YAML.
type SyntaxError struct{ Line int }

func (e *SyntaxError) Error() string { return fmt.Sprintf("line %d: broken settings", e.Line) }

// Settings returns the keys of the front matter and of a fenced yaml block
// under the title, which is where v0.4 keeps them; the front matter wins. If
// the YAML is broken it returns a [SyntaxError] and the lines it can still read.
func (d *Document) Settings() (map[string]Setting, error) {
	all := map[string]Setting{}
	var errs []error
	for _, block := range d.settingsBlocks() {
		settings, err := d.readSettings(block)
		maps.Copy(all, settings)
		errs = append(errs, err)
	}
	return all, errors.Join(errs...)
}

// A span is the lines of YAML in a file.
type span struct {
	first, last int
	unclosed    bool
}

// settingsBlocks returns the places that hold settings, the weakest first.
func (d *Document) settingsBlocks() []span {
	var blocks []span
	for _, b := range d.Blocks {
		if b.Kind == Heading && b.Level > 1 {
			break
		}
		if info := strings.ToLower(b.Info); b.Depth == 0 && !b.Quoted && (info == "yaml" || info == "yml") {
			block := span{first: b.Line + 1, last: b.End - 1}
			if b.End == b.Line || strings.Trim(d.Lines[b.End-1], " \t`~") != "" {
				block = d.unclosedAfter(b.Line)
			}
			blocks = append(blocks, block)
			break
		}
	}
	opening := 1
	for opening < len(d.Lines) && strings.TrimSpace(d.Lines[opening-1]) == "" {
		opening++
	}
	switch {
	case d.Body > 1:
		blocks = append(blocks, span{first: opening + 1, last: d.Body - 2})
	case strings.TrimSpace(d.Lines[opening-1]) == "---":
		blocks = append(blocks, d.unclosedAfter(opening))
	}
	return blocks
}

// unclosedAfter returns the settings of a block that opens on that line and
// never closes: those up to the first blank line.
func (d *Document) unclosedAfter(opening int) span {
	last := opening
	for last < len(d.Lines) && strings.TrimSpace(d.Lines[last]) != "" {
		last++
	}
	return span{opening + 1, last, true}
}

func (d *Document) readSettings(s span) (map[string]Setting, error) {
	var root yaml.Node
	err := yaml.Unmarshal([]byte(d.Text(s.first, s.last)), &root)
	if err == nil && len(root.Content) == 0 && !s.unclosed {
		return map[string]Setting{}, nil
	}
	if err != nil || s.unclosed || root.Content[0].Kind != yaml.MappingNode {
		return d.salvageSettings(s)
	}
	settings := map[string]Setting{}
	pairs := root.Content[0].Content
	for i := 0; i+1 < len(pairs); i += 2 {
		key, value := pairs[i], pairs[i+1]
		setting := Setting{Value: scalar(value), Line: min(s.first+key.Line-1, s.last), end: s.last, comment: key.LineComment + value.LineComment}
		if i+2 < len(pairs) {
			setting.end = max(setting.Line, min(s.first+pairs[i+2].Line-2, s.last))
		}
		for setting.end > setting.Line && isYAMLFiller(d.Lines[setting.end-1]) {
			setting.end--
		}
		settings[key.Value] = setting
	}
	return settings, nil
}

// salvageSettings reads broken YAML a line at a time, so that one slip does not
// cost the other keys, and blames the first line that fails alone.
func (d *Document) salvageSettings(s span) (map[string]Setting, error) {
	settings, bad := map[string]Setting{}, 0
	for n := s.first; n <= s.last; n++ {
		line := strings.TrimSpace(d.Lines[n-1])
		if isYAMLFiller(line) {
			continue
		}
		var pair map[string]yaml.Node
		if bad == 0 && (yaml.Unmarshal([]byte(line), &pair) != nil || !strings.HasPrefix(d.Lines[n-1], line)) {
			bad = n
		}
		key, rest, ok := strings.Cut(text.DropInvisible(line), ":")
		var value yaml.Node
		if ok && yaml.Unmarshal([]byte(rest), &value) == nil && len(value.Content) == 1 {
			settings[strings.TrimSpace(key)] = Setting{Value: scalar(value.Content[0]), Line: n}
		} else if quoted := text.Unquote(rest); ok && quoted != strings.TrimSpace(rest) {
			settings[strings.TrimSpace(key)] = Setting{Value: quoted, Line: n}
		}
	}
	if bad == 0 {
		bad = s.last
	}
	return settings, &SyntaxError{bad}
}

func scalar(n *yaml.Node) string {
	if n.Alias != nil {
		n = n.Alias
	}
	if n.ShortTag() == "!!null" {
		return ""
	}
	return n.Value
}

func isYAMLFiller(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#'
}

// SetSetting returns the file with key set to value, or to null if value is "".
// The key's comment and every other line are kept. Broken settings are never
// written over: the error is then a [SyntaxError].
func (d *Document) SetSetting(key, value string) (string, error) {
	before, err := d.Settings()
	if err != nil {
		return "", err
	}
	old, exists := before[key]
	if exists && old.Value == value {
		return d.Splice(1, 0), nil
	}
	var out string
	line := key + ": " + formatScalar(value)
	switch blocks := d.settingsBlocks(); {
	case exists:
		out = d.Splice(old.Line, old.end, d.indentOf(old.Line)+line+d.commentOf(old))
	case len(blocks) > 0:
		block := blocks[len(blocks)-1]
		old.Line = block.last
		out = d.Splice(block.last+1, block.last, d.indentOf(block.first)+line)
	default:
		out = d.Splice(1, 0, "---", line, "---", "")
	}
	// YAML that a line edit cannot serve, such as {a: 1, b: 2}, shows here.
	before[key] = Setting{Value: value}
	after, err := Parse(out).Settings()
	if err != nil || !maps.EqualFunc(before, after, func(a, b Setting) bool { return a.Value == b.Value }) {
		return "", &SyntaxError{max(old.Line, 1)}
	}
	return out, nil
}

func (d *Document) indentOf(n int) string {
	line := d.Lines[n-1]
	return line[:len(line)-len(strings.TrimLeft(line, " "))]
}

// commentOf returns the comment on a setting's line, with the space before it.
func (d *Document) commentOf(s Setting) string {
	line := d.Lines[s.Line-1]
	at := strings.LastIndex(line, s.comment)
	if s.comment == "" || at < 0 {
		return ""
	}
	return line[len(strings.TrimRight(line[:at], " \t")):]
}

func formatScalar(value string) string {
	if value == "" {
		return "null"
	}
	if _, err := time.Parse(time.DateOnly, value); err == nil {
		return value
	}
	node := yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: value}
	if value != text.OneLine(value) {
		node.Style = yaml.DoubleQuotedStyle
	}
	out, _ := yaml.Marshal(&node) // a string always marshals
	return strings.TrimSuffix(string(out), "\n")
}
