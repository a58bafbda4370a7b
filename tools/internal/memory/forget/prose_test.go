package forget

import (
	"strings"
	"testing"

	"tutor/tools/internal/markdown"
	"tutor/tools/internal/search"
	"tutor/tools/internal/text"
)

func eraseAcme(src string, units ...Unit) *eraser {
	return erase(search.ParsePhrase("Acme"), markdown.Parse(src), src, units)
}

var eraseTests = []struct{ name, src, want string }{
	{"an item with all it holds", "- Acme:\n  - a\n- b\n", "- b\n"},
	{"an item's second paragraph", "1. a\n\n   Acme\n2. b\n", "2. b\n"},
	{"a paragraph and its blank line", "a\n\nb\nAcme\n\nc\n", "a\n\nc\n"},
	{"a quote", "> Acme\n\na", "\na"},
	{"nothing to erase", "\n", "\n"},
	{"all of a file", "Acme\n", ""},
	{"a comment", "<!-- at Acme -->\n", "<!-- at … -->\n"},
	{"a link's definition", "[site]: https://acme.example\n", ""},
	{"settings", "---\nname: \"Acme\"\ngoal: bot for Acme # Acme\nacme: 1\n---\n", "---\nname: null\ngoal: bot for … # …\nacme: 1\n---\n"},
	{"v0.4's settings", "# T\n\n```yaml\nagent_name: Acme\n```\n", "# T\n\n```yaml\nagent_name: null\n```\n"},
	{"an address", "---\napi_url: https://acme.example\n---\n", "---\napi_url: https://acme.example\n---\n"},
	{
		"the homework table",
		"| Assignment ID | Модуль | Моё |\n|---|---|---|\n| acme-bot | Acme bot | Acme |\n",
		"| Assignment ID | Модуль | Моё |\n|---|---|---|\n| acme-bot | … bot | … |\n",
	},
}

func TestErase(t *testing.T) {
	for _, tt := range eraseTests {
		e := eraseAcme(tt.src)
		if got := e.result(); got != tt.want {
			t.Errorf("%s: %q, want %q", tt.name, got, tt.want)
		}
		if stays := strings.Contains(tt.want, "acme.") || strings.Contains(tt.want, "acme-"); stays != (len(e.kept) > 0) {
			t.Errorf("%s: the lines reported as kept are %v", tt.name, e.kept)
		}
	}
}

func TestAUnitGoesWholeAndShowsOnlyWhatItMay(t *testing.T) {
	e := eraseAcme("## Q1\n- answer: Acme\n## Q2\n", Unit{1, 2, "Q1"}, Unit{3, 3, "Q2"})
	if e.result() != "## Q2\n" || len(e.matches) != 1 || e.matches[0].Text != "Q1" {
		t.Errorf("%q, %v", e.result(), e.matches)
	}
}

func FuzzErase(f *testing.F) {
	for _, tt := range eraseTests {
		f.Add(tt.src)
	}
	f.Fuzz(func(t *testing.T, src string) {
		src = text.Clean(src)
		e := eraseAcme(src)
		if len(e.matches) == 0 && e.result() != src {
			t.Errorf("changed without a match: %q", e.result())
		}
		// A line with a colon may be a setting, and its key is never touched.
		for i, l := range e.lines {
			if !l.removed && len(e.kept) == 0 && e.subject.In(l.text) && !strings.ContainsAny(l.text, ":|") {
				t.Errorf("line %d keeps the subject: %q", i+1, l.text)
			}
		}
	})
}
