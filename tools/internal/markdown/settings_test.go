package markdown

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tutor/tools/internal/proptest"
	"tutor/tools/internal/text"
)

func TestSetSetting(t *testing.T) {
	for name, c := range map[string]struct{ src, want string }{
		"comment kept":    {"---\nk: 1   # ok\nz: 2\n---\n", "---\nk: \"007\"   # ok\nz: 2\n---\n"},
		"empty value":     {"---\nk:\n# note\nz: 2\n---\n", "---\nk: \"007\"\n# note\nz: 2\n---\n"},
		"several lines":   {"---\nk: |\n  a\n  b\n\nz: 2\n---\n", "---\nk: \"007\"\n\nz: 2\n---\n"},
		"new key":         {"---\nz: 2\n---\nk: prose\n", "---\nz: 2\nk: \"007\"\n---\nk: prose\n"},
		"v0.4":            {"# T\n\n```yaml\nk: null\n```\n", "# T\n\n```yaml\nk: \"007\"\n```\n"},
		"v0.4, new key":   {"# T\n\n```yaml\nz: 2\n```", "# T\n\n```yaml\nz: 2\nk: \"007\"\n```"},
		"v0.4 with tags":  {"---\ntags: [a]\n---\n# T\n```yaml\nk: 1\n```\n", "---\ntags: [a]\n---\n# T\n```yaml\nk: \"007\"\n```\n"},
		"only an example": {"# T\n## S\n```yaml\nk: 1\n```\n", "---\nk: \"007\"\n---\n\n# T\n## S\n```yaml\nk: 1\n```\n"},
		"same value":      {"---\nk: 007\n---\n", "---\nk: 007\n---\n"},
	} {
		if got, err := Parse(c.src).SetSetting("k", "007"); err != nil || got != c.want {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, c.want)
		}
	}
}

func TestBrokenSettingsAreReadButNotWritten(t *testing.T) {
	for src, line := range map[string]int{
		"---\nk: 1\nname: \"Аня\nz: 2\n---\n": 3,
		"---\nk: 1\nname: a: b\n---\n":        3,
		"---\nk: 1\n\tz: 2\n---\n":            3,
		"# T\n```yaml\nk: 1\n\n## S\n":        3,
		"---\nk:1\nz: 2\n---\n":               2,
		"---\nk: 1\n\n# never closed\n":       2,
	} {
		keys, err := Parse(src).Settings()
		if e, ok := errors.AsType[*SyntaxError](err); !ok || e.Line != line || keys["k"].Value != "1" {
			t.Errorf("%q: got %v, %v; want k and an error on line %d", src, keys, err, line)
		}
		if out, err := Parse(src).SetSetting("k", "2"); err == nil {
			t.Errorf("%q was written over: %q", src, out)
		}
	}
}

func TestSetSettingChangesOneLine(t *testing.T) {
	others := []string{"# comment", "", "a: 'x'  # y", "b:\n  - 1\n  - 2", "c: \"2026-05-05\"", "d:    007"}
	proptest.Check(t, func(t *rapid.T) {
		lines := rapid.SliceOfDistinct(rapid.SampledFrom(others), rapid.ID).Draw(t, "lines")
		at := rapid.IntRange(0, len(lines)).Draw(t, "at")
		fence := rapid.SampledFrom([][2]string{{"---", "---"}, {"# T\n\n```yaml", "```"}}).Draw(t, "fence")
		before := strings.Join(slices.Concat([]string{fence[0]}, lines[:at], []string{"k: "}), "\n")
		after := strings.Join(slices.Concat([]string{" # mine"}, lines[at:], []string{fence[1], "k: prose"}), "\n")
		value := text.OneLine(text.Clean(rapid.String().Draw(t, "value")))

		out, err := Parse(before+"old"+after).SetSetting("k", value)
		keys, _ := Parse(out).Settings()
		if err != nil || keys["k"].Value != value || !strings.HasPrefix(out, before) || !strings.HasSuffix(out, after) {
			t.Fatalf("got %q, %v", out, err)
		}
	})
}

func FuzzSettings(f *testing.F) {
	f.Add("---\nk: 1 # c\nz: [1]\n---\n")
	f.Add("# T\n```yaml\n k: &a x\n z: *a\n```\n")
	f.Fuzz(func(t *testing.T, src string) {
		out, err := Parse(text.Clean(src)).SetSetting("k", "new")
		if keys, _ := Parse(out).Settings(); err == nil && keys["k"].Value != "new" {
			t.Fatalf("k is lost in %q", out)
		}
	})
}
