package markdown

import "testing"

func TestPlain(t *testing.T) {
	for inline, want := range map[string]string{
		"  no markup ":                           "no markup",
		"**05.01** — [Intro](a.md) `go`":         "05.01 — Intro go",
		"![badge](b.svg) Q&amp;A \\*":            "Q&A *",
		"~~12.05~~ 14.05":                        "14.05",
		"<del>May 5</del>May 7<br>Graphs":        "May 7\nGraphs",
		"<b>Lab</b><!-- s: moved --> snake_case": "Lab snake_case",
		"# 1. stays inline":                      "# 1. stays inline",
	} {
		if got := Plain(inline); got != want {
			t.Errorf("Plain(%q) = %q, want %q", inline, got, want)
		}
	}
}
