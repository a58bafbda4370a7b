package homework

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tutor/tools/internal/fault"
	"tutor/tools/internal/proptest"
	"tutor/tools/internal/text"
)

const edited = `# Я

## 📚 Домашние задания

| Статус       | Моё        | Assignment ID | Дедлайн / ориентир |
| :----------- | ---------- | ------------- | ------------------ |
| ` + "`Submitted`" + `  | а \| б     | **lesson-01** | к четвергу         |
| в работе     |            | module-02     |                    |
Текст сразу под таблицей.
`

func TestEditedTableIsReadByHeader(t *testing.T) {
	table := parse(edited).Table
	want := []Row{{ID: "lesson-01", Status: Submitted, Due: "к четвергу", line: 7}, {ID: "module-02", Status: Drafting, line: 8}}
	if !slices.Equal(table.Rows, want) || len(table.Warnings) > 0 {
		t.Errorf("got %+v", table)
	}
}

func TestUpdateWritesOnlyWhatChanged(t *testing.T) {
	got, _, err := update(edited, "MODULE-02", func(r *Row) { r.SetStatus(Ready) })
	if want := strings.Replace(edited, "| в работе     |", "| ready        |", 1); err != nil || got != want {
		t.Errorf("got %v\n%s", err, got)
	}
}

func TestUpdateAddsWhatIsMissing(t *testing.T) {
	for _, src := range []string{"", "# Я\n\nпроза", "## Домашние задания\n\nпроза\n\n## Дальше\n", edited} {
		got, _, err := update(src, "module-03", func(r *Row) { r.Start(); r.Advance(true); r.Title = "a | b" })
		row, found := parse(got).Find("module-03")
		if err != nil || !found || row.Status != Explained || row.step != Plan || row.Title != "a | b" {
			t.Errorf("%q gives %v\n%s", src, err, got)
		}
	}
}

func TestBrokenTableIsNamedAndLeftAlone(t *testing.T) {
	for _, body := range []string{
		"| Assignment ID | Статус |\n|---|---|\n\n| module-01 | ready |\n",
		"| Assignment ID | Статус | Моё |\n|---|---|\n| module-01 | ready |\n",
	} {
		src := "## Домашние задания\n\n" + body
		if _, _, err := update(src, "module-01", (*Row).Start); !fault.Is(err, "table_broken") || len(parse(src).Warnings) != 1 {
			t.Errorf("%q gives %v", body, err)
		}
	}
}

func TestUpdateLeavesOtherBytesAlone(t *testing.T) {
	cell := rapid.SampledFrom([]string{" ", "x", "  ёж  ", ` a \| b `, " `c` "})
	proptest.Check(t, func(t *rapid.T) {
		header := rapid.Permutation([]string{"Assignment ID", "Статус", "Моё", "Дедлайн / ориентир"}).Draw(t, "header")
		var src strings.Builder
		src.WriteString("проза\n\n## Домашние задания\n\n|" + strings.Join(header, "|") + "|\n|-|:-:|---|-|\n")
		for _, id := range []string{"a", "b", "c"} {
			cells := rapid.SliceOfN(cell, 4, 4).Draw(t, id)
			cells[slices.Index(header, "Assignment ID")] = id
			if id == "b" {
				cells[slices.Index(header, "Дедлайн / ориентир")] = "OLD"
			}
			src.WriteString("|" + strings.Join(cells, "|") + "|\n")
		}
		due := text.OneLine(text.Clean(rapid.String().Draw(t, "due")))
		before, after, _ := strings.Cut(src.String()+"\nещё проза", "OLD")

		got, _, err := update(before+"OLD"+after, "b", func(r *Row) { r.Due = due })
		if row, _ := parse(got).Find("b"); err != nil || row.Due != due || !strings.HasPrefix(got, before) || !strings.HasSuffix(got, after) {
			t.Fatalf("got %v\n%s", err, got)
		}
	})
}

func TestStatusWinsOverStep(t *testing.T) {
	for _, c := range []struct {
		status        Status
		written, want Step
	}{
		{Discovered, Check, Understand}, {Drafting, Plan, Do}, {Drafting, Fix, Fix}, {Returned, "", Fix},
		{Blocked, Check, Check}, {Submitted, Do, ""}, {Skipped, Do, ""},
	} {
		if got := (Row{Status: c.status, step: c.written}).Step(); got != c.want {
			t.Errorf("%s with %q is at %q, want %q", c.status, c.written, got, c.want)
		}
	}
}

func TestFileNamesAreSafeEverywhere(t *testing.T) {
	for id, want := range map[string]string{"module-03": "module-03", "дз 1": "дз-1", "../../x": "x", "CON": "task-CON", "com1.a": "task-com1.a", "?": "task-"} {
		if got := fileName(id); got != want {
			t.Errorf("%q: got %q, want %q", id, got, want)
		}
	}
}

func FuzzTable(f *testing.F) {
	f.Add(edited)
	f.Add("## Homework\nID | Status\n-|-\nx | ready\n")
	f.Fuzz(func(t *testing.T, src string) {
		got, _, err := update(text.Clean(src), "x", func(r *Row) { r.Status, r.step = Drafting, Check })
		if row, _ := parse(got).Find("x"); err == nil && row.Step() != Check {
			t.Fatalf("the row is lost in %q", got)
		}
	})
}
