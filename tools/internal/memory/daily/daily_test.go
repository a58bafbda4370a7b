package daily

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"tutor/tools/internal/day"
	"tutor/tools/internal/markdown"
	"tutor/tools/internal/text"
	"tutor/tools/internal/workspace"
)

func may(dayOfMonth int) day.Date { return day.Date{Year: 2026, Month: time.May, Day: dayOfMonth} }

func TestDateOf(t *testing.T) {
	for name, want := range map[string]day.Date{
		"2026-05-04.md": may(4), "2026-5-4.md": may(4), "04.05.2026.md": may(4), "2026-05-04 (1).md": may(4),
		"2026-05-04.MD": may(4), "2026-05-04.md.txt": may(4), "4 мая 2026.md": may(4),
		"._2026-05-04.md": {}, "~2026-05-04.md": {}, "2026-05-04.md.bak": {}, "2026-05-04.png": {}, "2026-02-30.md": {}, ".md": {}, "": {},
	} {
		if got := DateOf(name); got != want {
			t.Errorf("%q: %v, want %v", name, got, want)
		}
	}
}

func add(t *testing.T, ws *workspace.Workspace, date day.Date, entry string) Logs {
	t.Helper()
	err := ws.Update(func(tx *workspace.Tx) error {
		_, err := Append(tx, date, Done, entry)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return list(t, ws)
}

func list(t *testing.T, ws *workspace.Workspace) Logs {
	t.Helper()
	logs, err := List(ws)
	if err != nil {
		t.Fatal(err)
	}
	return logs
}

func TestNewestAndFingerprint(t *testing.T) {
	ws := workspace.At(t.TempDir())
	for _, n := range []int{9, 1, 3, 4} {
		add(t, ws, may(n), "запись")
	}
	logs := list(t, ws)
	if got := logs.Newest(2, may(5)); len(got) != 2 || got[0].Date != may(3) || got[1].Date != may(4) {
		t.Errorf("newest: %v", got)
	}
	later := add(t, ws, may(4), "запись")
	if logs.Fingerprint(may(4)) == later.Fingerprint(may(4)) || logs.Fingerprint(may(3)) != later.Fingerprint(may(3)) || logs.Fingerprint(may(5)) != "" {
		t.Error("a fingerprint must change with its own day's log alone")
	}
}

func TestUnreadableLogsCostAWarning(t *testing.T) {
	ws := workspace.At(t.TempDir())
	add(t, ws, may(1), "запись")
	add(t, ws, may(2), "станет огромным")
	if err := os.Truncate(ws.Path(Path(may(2))), workspace.MaxFileSize+1); err != nil {
		t.Fatal(err)
	}
	bad := 1
	loop := ws.Path(Path(may(3)))
	_ = os.Symlink(loop, loop) // Windows may refuse, and Wine only pretends
	if _, err := os.Lstat(loop); err == nil {
		bad++
	}
	if makePipe(ws.Path(Path(may(4)))) {
		bad++
	}
	entries, warnings := 0, 0
	for _, log := range list(t, ws) {
		read, skipped := log.Entries(ws)
		entries, warnings = entries+len(read), warnings+len(skipped)
	}
	if entries != 1 || warnings != bad {
		t.Errorf("%d entries and %d warnings, want 1 and %d", entries, warnings, bad)
	}
}

func TestLastEntriesOfAHugeLog(t *testing.T) {
	ws := workspace.At(t.TempDir())
	add(t, ws, may(1), "первая")
	add(t, ws, may(1), strings.Repeat("длинная ", 40_000))
	log := add(t, ws, may(1), "последняя")[0]
	all, _ := log.Entries(ws)
	if last, _ := log.LastEntries(ws); len(all) != 3 || len(last) != 2 || last[1].Text != all[2].Text || last[1].Line != all[2].Line {
		t.Errorf("%d of %d entries", len(last), len(all))
	}
}

func TestLastEntriesOfOneHugeLine(t *testing.T) {
	ws := workspace.At(t.TempDir())
	last, _ := add(t, ws, may(1), strings.Repeat("я", 2*hookSize)+"!")[0].LastEntries(ws)
	if len(last) != 1 || len(last[0].Text) > hookSize || strings.TrimLeft(last[0].Text, "я") != "!" {
		t.Errorf("%d entries, or not the line's end", len(last))
	}
}

func entryTexts(src string) []string {
	var texts []string
	for _, e := range markdown.Parse(src).Entries() {
		texts = append(texts, e.Text)
	}
	return texts
}

// FuzzAppend holds Append to its promise for any log and any text.
func FuzzAppend(f *testing.F) {
	for _, log := range []string{
		"# День\n", "текст без конца строки", "## Что сделали\n- раз\n## Прочее\nдва\n", "## Что сделали\n| a |\n|---|\n| b |\n",
		"## Что сделали\n```\nне закрыт\n", "- раз\n\n<!-- не закрыт\n", "## Что сделали\n> цитата\nЗаголовок\n---\n", "---\na: b\n---\n",
	} {
		for _, entry := range []string{"запись", "# раз\n\nдва\n===", "---", "```\nкод", "1.", "- раз\n- два", "<!--", "*\n\nдва"} {
			f.Add(log, entry)
		}
	}
	f.Fuzz(func(t *testing.T, log, entry string) {
		log, item := text.Clean(log), markdown.ListItem(text.Clean(entry))
		if item == nil || strings.TrimSpace(log) == "" {
			t.Skip()
		}
		out := withItem(markdown.Parse(log), Done, item)
		before, after := entryTexts(log), entryTexts(out)
		for i := range after {
			if slices.Equal(slices.Delete(slices.Clone(after), i, i+1), before) {
				return
			}
		}
		t.Errorf("%q became %q", before, after)
	})
}
