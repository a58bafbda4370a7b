package main

import (
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"tutor/tools/internal/course"
	"tutor/tools/internal/day"
	"tutor/tools/internal/text"
)

const shippedCourses = "tools/internal/course/testdata/courses"

// A sample is a labelled course with what discovery found in it.
type sample struct {
	name       string
	labels     map[string]fileLabel // every other file is no task
	candidates []course.Candidate
}

// A fileLabel is a row of labels.tsv. A file that is labelled and not homework
// is ambiguous, and counts neither way.
type fileLabel struct {
	homework         bool
	module, deadline string
}

func evalDiscovery(out io.Writer, opts options) error {
	samples, err := loadSamples(shippedCourses)
	if err != nil {
		return err
	}
	fmt.Fprint(out, "## Discovery: our own fixtures\n\n")
	printDiscovery(out, samples, opts.errors)
	if opts.corpus == "" {
		return nil
	}
	if samples, err = loadSamples(opts.corpus); err != nil {
		return err
	}
	fmt.Fprint(out, "\n## Discovery: real courses\n\n")
	printDiscovery(out, samples, opts.errors)
	fmt.Fprint(out, "\n## Discovery: each course left out\n\n")
	printLeftOut(out, samples)
	return nil
}

func loadSamples(dir string) ([]sample, error) {
	raw, err := os.ReadFile(filepath.Join(dir, "labels.tsv"))
	if err != nil {
		return nil, err
	}
	labels := map[string]map[string]fileLabel{}
	for i, row := range strings.Split(strings.TrimRight(text.Decode(raw), "\n"), "\n")[1:] {
		cells := strings.Split(row, "\t")
		if len(cells) < 3 {
			return nil, fmt.Errorf("%s: labels.tsv, line %d: want course, path, label, module, deadline", dir, i+2)
		}
		cells = append(cells, "", "")
		if labels[cells[0]] == nil {
			labels[cells[0]] = map[string]fileLabel{}
		}
		labels[cells[0]][cells[1]] = fileLabel{cells[2] == "homework", cells[3], cells[4]}
	}
	var samples []sample
	for _, name := range slices.Sorted(maps.Keys(labels)) {
		c, err := course.Open(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		samples = append(samples, sample{name, labels[name], c.Candidates(nil, day.Date{Year: 2026, Month: 1, Day: 1})})
	}
	return samples, nil
}

// A tuning is a way to judge candidates by their reasons.
type tuning struct {
	threshold int
	dropped   []course.Rule
}

func (t tuning) accepts(c course.Candidate) bool {
	points := 0
	for _, r := range c.Reasons {
		if !slices.Contains(t.dropped, r.Rule) {
			points += r.Points
		}
	}
	return points >= t.threshold
}

// judge scores the tuning on the samples, and lists its mistakes.
func (t tuning) judge(samples ...sample) (total score, mistakes []string) {
	for _, s := range samples {
		found := map[string]bool{}
		for _, c := range s.candidates {
			found[c.Path] = t.accepts(c)
			if _, labelled := s.labels[c.Path]; found[c.Path] && !labelled {
				total.alarms++
				mistakes = append(mistakes, fmt.Sprintf("false alarm: %s/%s %v", s.name, c.Path, c.Reasons))
			}
		}
		for _, name := range slices.Sorted(maps.Keys(s.labels)) {
			if s.labels[name].homework && found[name] {
				total.hits++
			} else if s.labels[name].homework {
				total.misses++
				mistakes = append(mistakes, fmt.Sprintf("miss: %s/%s", s.name, name))
			}
		}
	}
	return total, mistakes
}

func printDiscovery(out io.Writer, samples []sample, listMistakes bool) {
	shipped := tuning{threshold: course.Threshold}
	row := func(name string, s score) {
		fmt.Fprintf(out, "| %s | %d | %d | %d | %.3f | %.3f | %.3f |\n", name, s.hits, s.alarms, s.misses, s.precision(), s.recall(), s.f1())
	}
	fmt.Fprint(out, "| Course | Found | False alarms | Missed | Precision | Recall | F1 |\n|---|---|---|---|---|---|---|\n")
	for _, s := range samples {
		result, _ := shipped.judge(s)
		row(s.name, result)
	}
	total, mistakes := shipped.judge(samples...)
	row("all files", total)
	tasks, wrongModules, wrongDeadlines := checkFields(samples)
	fmt.Fprintf(out, "\nOf %d tasks listed, the module is right for %d and the deadline, or its absence, for %d.\n",
		tasks, tasks-len(wrongModules), tasks-len(wrongDeadlines))
	if listMistakes {
		for _, mistake := range slices.Concat(mistakes, wrongModules, wrongDeadlines) {
			fmt.Fprintln(out, "-", mistake)
		}
	}
}

func checkFields(samples []sample) (tasks int, wrongModules, wrongDeadlines []string) {
	for _, s := range samples {
		for _, c := range s.candidates {
			want, module := s.labels[c.Path], ""
			if !want.homework {
				continue
			}
			tasks++
			if c.Module != nil {
				module = strconv.Itoa(*c.Module)
			}
			if module != want.module {
				wrongModules = append(wrongModules, fmt.Sprintf("module %q: %s/%s", module, s.name, c.Path))
			}
			if c.Due.String() != want.deadline {
				wrongDeadlines = append(wrongDeadlines, fmt.Sprintf("deadline %q: %s/%s", c.Due, s.name, c.Path))
			}
		}
	}
	return tasks, wrongModules, wrongDeadlines
}

// printLeftOut scores each course with only the rules that the other courses
// justify. The words and weights of the rules stay, so this shows whether a rule
// exists for one course's sake, and is no estimate for an unseen course.
func printLeftOut(out io.Writer, samples []sample) {
	fmt.Fprint(out, "| Left out | Threshold | Rules dropped | F1 |\n|---|---|---|---|\n")
	var total score
	for i, s := range samples {
		t := fit(slices.Concat(samples[:i], samples[i+1:]), rulesIn(samples))
		result, _ := t.judge(s)
		total = total.plus(result)
		fmt.Fprintf(out, "| %s | %d | %s | %.3f |\n", s.name, t.threshold, strings.Trim(fmt.Sprint(t.dropped), "[]"), result.f1())
	}
	fmt.Fprintf(out, "| all files | | | %.3f |\n", total.f1())
}

// fit picks the best threshold for the samples, then drops, one by one, every
// rule without which they score no worse.
func fit(samples []sample, rules []course.Rule) tuning {
	f1 := func(t tuning) float64 {
		result, _ := t.judge(samples...)
		return result.f1()
	}
	best := tuning{threshold: course.Threshold - 1} // no weaker file is listed
	for threshold := course.Threshold; threshold <= 2*course.Threshold; threshold++ {
		if t := (tuning{threshold: threshold}); f1(t) > f1(best) {
			best = t
		}
	}
	for _, rule := range rules {
		if t := (tuning{best.threshold, append(slices.Clone(best.dropped), rule)}); f1(t) >= f1(best) {
			best = t
		}
	}
	return best
}

func rulesIn(samples []sample) []course.Rule {
	rules := map[course.Rule]bool{}
	for _, s := range samples {
		for _, c := range s.candidates {
			for _, r := range c.Reasons {
				rules[r.Rule] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(rules))
}
