package starter

import (
	"strings"
	"sync"

	"tutor/tools/internal/workspace"
)

var ownLines = sync.OnceValue(func() map[string]bool {
	lines := map[string]bool{}
	for _, name := range workspace.FourFiles() {
		src, _ := Text(name)
		for line := range strings.Lines(src) {
			lines[strings.TrimSpace(line)] = true
		}
	}
	return lines
})

// Wrote reports whether every line of s stands in one of the four pristine
// files, so that s is the template's wording and says nothing of the student.
func Wrote(s string) bool {
	for line := range strings.Lines(s) {
		if !ownLines()[strings.TrimSpace(line)] {
			return false
		}
	}
	return true
}
