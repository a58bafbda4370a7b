package course

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"tutor/tools/internal/proptest"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"
)

func TestLocate(t *testing.T) {
	for path, want := range map[string]string{
		"Module_03/home_work.md":          "module-03 3 ",
		`Module_03\notes\a.md`:            "module-03 3 ",
		"Module_08_ba/Модуль 8.md":        "module-08-ba 8 ba",
		"Module_08_smm/x/y.md":            "module-08-smm 8 smm",
		"Модуль 4 - Базы данных/дз.md":    "module-04 4 ",
		"week02_pipelines/homework.ipynb": "module-02 2 ",
		"Урок 5/задание.txt":              "lesson-05 5 ",
		"Module_00/task.md":               "module-00 0 ",
		"Module_10/Итоговый проект.md":    "module-10 10 ",
		"final_project/README.md":         "final-project none ",
		"hw07_copy/README.md":             "hw07-copy 7 ",
		"assignments/2024/assignment2.md": "assignments-2024-assignment2 2 ",
		"04-deployment/homework.md":       "04-deployment-homework 4 ",
		"Задания/Ёжик и чай.md":           "zadaniya-ezhik-i-chay none ",
		norm.NFD.String("Ёжик и чай.md"):  "ezhik-i-chay none ",
	} {
		p, module := Locate(path), "none"
		if p.Module != nil {
			module = fmt.Sprint(*p.Module)
		}
		if got := p.ID + " " + module + " " + p.Track; got != want {
			t.Errorf("Locate(%q) = %q, want %q", path, got, want)
		}
	}
}

func TestParseFilter(t *testing.T) {
	for s, want := range map[string]Filter{
		"3": {3, ""}, "03": {3, ""}, "Module_03": {3, ""}, "module-03": {3, ""}, "модуль 3": {3, ""}, "hw3": {3, ""},
		"course/Module_03/": {3, ""}, "Module_08_ba": {8, "ba"}, "8_BA": {8, "ba"},
	} {
		if got, ok := ParseFilter(s); !ok || got != want {
			t.Errorf("ParseFilter(%q) = %v, %v; want %v", s, got, ok, want)
		}
	}
	if got, ok := ParseFilter("третий"); ok {
		t.Errorf("a word was read as %v", got)
	}
}

func TestEveryPathHasASafeID(t *testing.T) {
	safe := regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	proptest.Check(t, func(t *rapid.T) {
		path := rapid.SampledFrom([]string{"", "Module_1_", "hw/"}).Draw(t, "start") + rapid.String().Draw(t, "name") + "/a.md"
		if id := Locate(path).ID; !safe.MatchString(id) || len(id) > 64 {
			t.Fatalf("Locate(%q).ID = %q", path, id)
		}
	})
}

func TestSlugKeepsNamesApart(t *testing.T) {
	long := strings.Repeat("очень ", 20)
	for a, b := range map[string]string{long + "1": long + "2", "作业": "练习"} {
		if Slug(a) == Slug(b) {
			t.Errorf("%q and %q are both %q", a, b, Slug(a))
		}
	}
}
