package markdown

import (
	"strings"
	"testing"
)

func TestListItemIsOneEntryWithNoHeading(t *testing.T) {
	for s, want := range map[string]string{
		" \n":             "",
		"раз\n\nдва":      "- раз\n\n  два",
		"# раз\n---":      "- \\# раз\n  \\---",
		"раз\n> ## два":   "- раз\n  > \\## два",
		"```\n# код\n```": "- ```\n  # код\n  ```",
		"--":              "- \\--",
		"*\n\nдва":        "- \\*\n\n  два",
	} {
		if got := strings.Join(ListItem(s), "\n"); got != want {
			t.Errorf("%q: %q, want %q", s, got, want)
		}
	}
}
