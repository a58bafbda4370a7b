package course

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"tutor/tools/internal/fault"
	"tutor/tools/internal/text"
	"tutor/tools/internal/workspace"
)

// A Text is a file as Markdown. A notebook or a canvas is flattened to its
// cells or cards, so its lines are not the file's own: see [Text.SourceLine].
type Text struct {
	Content string

	blanks bool  // it is a notebook with code left to write
	lines  []int // the file's line for each line of Content; nil if they are the same
}

// SourceLine returns the line of the file that line n of the content came from.
func (t Text) SourceLine(n int) int {
	if len(t.lines) == 0 {
		return n
	}
	return t.lines[min(max(n, 1), len(t.lines))-1]
}

// WithoutHints returns t with its hints blanked out and every line in its place.
func (t Text) WithoutHints() Text {
	o := newOutline(t.Content)
	if hints := o.hints(o.whole()); len(hints) > 0 {
		t.Content = strings.Join(o.without(hints), "\n") + "\n"
	}
	return t
}

// Read returns the text of a file in the course, listed or not.
func (c *Course) Read(name string) (Text, error) {
	name = CleanPath(name)
	if f, ok := c.list().find(name); ok {
		return c.read(f)
	}
	full := filepath.Join(c.dir, filepath.FromSlash(name))
	if !filepath.IsLocal(name) || !workspace.At(c.dir).Contains(full) || !isReadable(path.Base(name)) {
		return Text{}, fault.New("course.not_in_course", name)
	}
	t, err := c.read(File{Path: name, onDisk: name})
	if errors.Is(err, fs.ErrNotExist) {
		err = fault.New("course.not_in_course", name).Because(err)
	}
	return t, err
}

func (c *Course) read(f File) (Text, error) {
	raw, err := workspace.ReadFile(filepath.Join(c.dir, filepath.FromSlash(f.onDisk)), sizeLimit(f.Path))
	if err != nil {
		return Text{}, err
	}
	return decode(f.Path, raw)
}

func decode(name string, raw []byte) (Text, error) {
	flatten := flattenCanvas
	switch extension(name) {
	case ".canvas":
	case ".ipynb":
		flatten = flattenNotebook
	default:
		return Text{Content: text.Decode(raw)}, nil
	}
	t, err := flatten(asUTF8(raw))
	if err != nil {
		return Text{}, fault.New("course.file_damaged", name).Because(err)
	}
	return t, nil
}

// CleanPath returns a path as it was typed in the form that the package uses.
func CleanPath(name string) string {
	return path.Clean(strings.ReplaceAll(text.Clean(text.Unquote(name)), `\`, "/"))
}
