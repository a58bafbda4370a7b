package main

import (
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tutor/tools/internal/schedule"
	"tutor/tools/internal/text"
)

// evalSchedules scores the dates read from each folder of the corpus's
// schedules/, which holds one schedule and its expected.tsv.
func evalSchedules(out io.Writer, opts options) error {
	fmt.Fprint(out, "## Schedules\n\n")
	if opts.corpus == "" {
		fmt.Fprintln(out, "Measured only with a corpus; `make test` holds the project's own fixtures to exact dates.")
		return nil
	}
	labels, err := filepath.Glob(filepath.Join(opts.corpus, "schedules", "*", "expected.tsv"))
	if err != nil {
		return err
	}
	fmt.Fprint(out, "| Schedule | Found | False alarms | Missed | Date F1 |\n|---|---|---|---|---|\n")
	var (
		total    score
		mistakes []string
	)
	row := func(name string, s score) {
		fmt.Fprintf(out, "| %s | %d | %d | %d | %.3f |\n", name, s.hits, s.alarms, s.misses, s.f1())
	}
	for _, file := range labels {
		result, wrong, err := judgeSchedule(file)
		if err != nil {
			return err
		}
		row(filepath.Base(filepath.Dir(file)), result)
		total, mistakes = total.plus(result), append(mistakes, wrong...)
	}
	row("all lessons", total)
	if opts.errors {
		fmt.Fprint(out, "\n", strings.Join(mistakes, ""))
	}
	return nil
}

// judgeSchedule counts lessons, so a day with two must be found twice.
func judgeSchedule(labels string) (result score, mistakes []string, err error) {
	raw, err := os.ReadFile(labels)
	if err != nil {
		return result, nil, err
	}
	want, got := map[string]int{}, map[string]int{}
	for _, line := range strings.Split(strings.TrimSpace(text.Decode(raw)), "\n")[1:] {
		date, _, _ := strings.Cut(line, "\t")
		want[date]++
	}
	lessons, err := lessonsIn(filepath.Dir(labels))
	for _, l := range lessons {
		got[l.Date.String()]++
	}
	all := maps.Clone(want)
	maps.Copy(all, got)
	for _, date := range slices.Sorted(maps.Keys(all)) {
		hits := min(want[date], got[date])
		result = result.plus(score{hits, got[date] - hits, want[date] - hits})
		if want[date] != got[date] {
			mistakes = append(mistakes, fmt.Sprintf("- %s: %d on %s, want %d\n", filepath.Base(filepath.Dir(labels)), got[date], date, want[date]))
		}
	}
	return result, mistakes, err
}

// lessonsIn reads the one schedule under dir, at any depth.
func lessonsIn(dir string) ([]schedule.Lesson, error) {
	var names []string
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() && name != "expected.tsv" && !strings.HasPrefix(name, "LICENSE") {
			names = append(names, name)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	if len(names) != 1 {
		return nil, fmt.Errorf("%s: want one schedule beside expected.tsv, found %q", dir, names)
	}
	raw, err := os.ReadFile(filepath.Join(dir, names[0]))
	file := schedule.File{Name: filepath.Base(dir) + "/" + names[0], Text: text.Decode(raw)}
	return schedule.Parse(file, time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)).Lessons, err
}
