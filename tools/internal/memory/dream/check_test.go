package dream

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

func listOf(entries string) version {
	return parseVersion(memory, []byte("- "+strings.ReplaceAll(entries, "|", "\n- ")))
}

func TestWhatCountsAsDropped(t *testing.T) {
	var pattern []string
	for n := range 10 {
		pattern = append(pattern, fmt.Sprintf("Студент уверенно решает задачи темы %d", n))
	}
	tests := []struct {
		name, before, after string
		dropped             int
	}{
		{"reordered", "Любит схемы|Боится терминала", "Боится терминала|Любит схемы", 0},
		{"reworded", "Путает списки и кортежи|Любит схемы", "Часто смешивает кортежи со списками|Лучше понимает по схеме", 0},
		{"dated", "Любит схемы (2026-04-01)", "2026-05-05: любит схемы", 0},
		{"shortened", "Работает бухгалтером в небольшой торговой фирме, сводит отчёты и платежи|Любит схемы", "Работает бухгалтером|Любит схемы", 0},
		{"merged", "Любит схемы|Любит примеры|Любит аналогии", "Любит схемы, примеры и аналогии", 0},
		{"a twin removed", "Любит схемы|Любит схемы", "Любит схемы", 0},
		{"a field updated", "Следующий шаг: циклы", "Следующий шаг: развернуть бота", 0},
		{"placeholders filled", "Пока не определено.|Цель:|…|Пока нет данных. Записать потом.", "Любит схемы", 0},
		{"removed", "Любит схемы|Боится терминала", "Любит схемы", 1},
		{"replaced by other facts", "Студент любит схемы|Студент боится терминала", "Студент купил ноутбук|Студент сменил работу", 2},
		{"one label for all", "Факт: любит схемы|Факт: боится терминала", "Факт: купил ноутбук", 2},
		{"nine of ten on one pattern", strings.Join(pattern, "|"), pattern[0] + " и не только", 9},
		{"ten summed up in vain", strings.Join(pattern, "|"), "Студент уверенно решает задачи", 10},
	}
	for _, tt := range tests {
		if got := dropped([]edit{{listOf(tt.before), listOf(tt.after)}})[0]; len(got) != tt.dropped {
			t.Errorf("%s: dropped %q, want %d", tt.name, got, tt.dropped)
		}
	}
	if got := dropped([]edit{{listOf("Любит схемы"), listOf("")}, {listOf(""), listOf("Любит схемы")}}); len(got[0]) > 0 {
		t.Errorf("an entry moved to another file was dropped")
	}
}

func TestMerge(t *testing.T) {
	tests := []struct{ name, base, earlier, later, want string }{
		{"neighbouring lines", "a,b", "A,b", "a,B", "A,B"},
		{"both add", "a", "a,x", "a,y", "a,x,y"},
		{"both add the same", "a", "a,- x", "a,- x", "a,- x"},
		{"both rewrite prose", "- a", "- b", "- c", "- b,- c"},
		{"both rewrite a setting", "k: 1,m: 1", "k: 2,m: 2", "k: 3,m: 1", "k: 3,m: 2"},
		{"both rewrite a row", "| a | 1 |", "| a | 2 |", "| a | 3 |", "| a | 3 |"},
		{"a row stays with its table", "| a |", "| a |,,text", "| a |,| b |", "| a |,| b |,,text"},
	}
	lines := strings.NewReplacer(",", "\n").Replace
	for _, tt := range tests {
		if got := merge(lines(tt.base), lines(tt.earlier), lines(tt.later)); got != lines(tt.want) {
			t.Errorf("%s: %q", tt.name, got)
		}
	}
}

func FuzzMerge(f *testing.F) {
	f.Add("k: 1\n\n- a\n- a\n", "k: 2\n- a\n| b |")
	f.Fuzz(func(t *testing.T, base, changed string) {
		if merge(base, changed, base) != changed || merge(base, base, changed) != changed {
			t.Error("a change on one side alone must come through as it is")
		}
	})
}

func TestCursorSurvivesAMergeConflict(t *testing.T) {
	got := parseMarks("<<<<<<< HEAD\n2026-05-01 a a b\n=======\n2026-05-01 a c\n>>>>>>> other\n")[may(1)]
	if slices.Sort(got); !slices.Equal(got, []string{"a", "a", "b", "c"}) {
		t.Errorf("%q", got)
	}
}

func FuzzMarks(f *testing.F) {
	f.Add("# note\n2026-05-01 a b\n1.5.2026 a c\n")
	f.Fuzz(func(t *testing.T, src string) {
		if m := parseMarks(src); !maps.EqualFunc(m, parseMarks(m.String()), slices.Equal) {
			t.Errorf("%q does not read back", m)
		}
	})
}
