package markdown

import (
	"path"
	"strings"
)

// IsFileName reports whether a file of that name is read as Markdown. Plain text
// is, since Notepad saves with ".txt" unasked.
func IsFileName(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".md", ".markdown", ".txt":
		return true
	}
	return false
}
