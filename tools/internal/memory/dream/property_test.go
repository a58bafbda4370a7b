package dream

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tutor/tools/internal/fault"
	"tutor/tools/internal/memory/daily"
	"tutor/tools/internal/proptest"
	"tutor/tools/internal/text"
	"tutor/tools/internal/workspace"
)

// A model knows what must be pending, by keeping the entries themselves.
type model struct {
	*desk

	pending []string
	open    *modelDream
	dreams  []modelDream
	facts   int
}

type modelDream struct {
	offered []string
	memory  string // MEMORY.md when it began
}

func TestEveryEntryIsOfferedUntilCoveredAndNotAfter(t *testing.T) {
	proptest.CheckN(t, 6, func(rt *rapid.T) {
		m := &model{desk: newDesk(t)}
		m.t = rt
		rt.Repeat(map[string]func(*rapid.T){
			"log": m.log, "write by hand": m.writeByHand, "clone": m.clone,
			"begin": m.beginDream, "commit": m.commitDream, "undo": m.undoDream,
			"": func(*rapid.T) {
				if got := m.status(); got.Pending != len(m.pending) || got.Open != (m.open != nil) {
					rt.Fatalf("%+v, want %q pending", got, m.pending)
				}
			},
		})
		m.beginDream(rt)
	})
}

// draw returns a day and an entry, from so few that both repeat.
func (m *model) draw(t *rapid.T) (int, string) {
	n, entry := rapid.IntRange(18, 20).Draw(t, "day"), fmt.Sprint("запись ", rapid.IntRange(1, 4).Draw(t, "entry"))
	m.pending = append(m.pending, may(n).String()+" "+entry)
	return n, entry
}

func (m *model) log(t *rapid.T) {
	n, entry := m.draw(t)
	section := rapid.SampledFrom([]daily.Section{daily.Done, daily.NextStep}).Draw(t, "section")
	m.must(m.Workspace.Update(func(tx *workspace.Tx) error {
		_, err := daily.Append(tx, may(n), section, entry)
		return err
	}))
}

func (m *model) writeByHand(t *rapid.T) {
	n, entry := m.draw(t)
	lines := strings.SplitAfter(m.read(daily.Path(may(n))), "\n")
	form := rapid.SampledFrom([]string{"\n* %s\n\n", "\n%s\n\n"}).Draw(t, "form")
	lines = slices.Insert(lines, rapid.IntRange(0, len(lines)).Draw(t, "line"), fmt.Sprintf(form, entry))
	m.write(daily.Path(may(n)), strings.Join(lines, ""))
}

// clone drops the cache and changes the line ends under logs/daily and of the cursor.
func (m *model) clone(t *rapid.T) {
	m.must(os.RemoveAll(m.Workspace.Path(workspace.CacheDir)))
	eol := rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "eol")
	files, err := m.Workspace.Walk("logs")
	m.must(err)
	for _, rel := range files {
		if IsBookkeeping(rel) || strings.HasPrefix(rel, daily.Dir) {
			m.write(rel, strings.ReplaceAll(text.Clean(m.read(rel)), "\n", eol))
		}
	}
}

func (m *model) beginDream(t *rapid.T) {
	var offered []string
	for _, e := range m.begin().Entries {
		offered = append(offered, e.Date.String()+" "+e.Text)
	}
	slices.Sort(offered)
	if slices.Sort(m.pending); !slices.Equal(offered, m.pending) {
		t.Fatalf("offered %q, want %q", offered, m.pending)
	}
	if m.open == nil {
		m.open = &modelDream{memory: m.read(memory)}
	}
	m.open.offered = offered
	m.facts++
	m.write(memory, m.read(memory)+fmt.Sprintf("- Вывод %d\n", m.facts))
}

func (m *model) commitDream(t *rapid.T) {
	_, err := m.Commit(false)
	if m.open == nil {
		if !fault.Is(err, "no_open_dream") {
			t.Fatalf("commit with no dream: %v", err)
		}
		return
	}
	m.must(err)
	for _, entry := range m.open.offered {
		i := slices.Index(m.pending, entry)
		m.pending = slices.Delete(m.pending, i, i+1)
	}
	m.dreams, m.open = append(m.dreams[max(0, len(m.dreams)-undoDepth+1):], *m.open), nil
}

func (m *model) undoDream(t *rapid.T) {
	var undone modelDream
	switch last := len(m.dreams) - 1; {
	case m.open != nil:
		undone, m.open = *m.open, nil
	case last >= 0:
		undone, m.dreams = m.dreams[last], m.dreams[:last]
		m.pending = append(m.pending, undone.offered...)
	default:
		t.Skip("nothing to undo")
	}
	if m.undo(); m.read(memory) != undone.memory {
		t.Fatalf("undo left\n%s\nwant\n%s", m.read(memory), undone.memory)
	}
}
