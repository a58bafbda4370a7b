package main

import (
	"path/filepath"
	"slices"
	"testing"

	"tutor/tools/internal/course"
)

func TestShippedCoursesAreReadExactly(t *testing.T) {
	samples, err := loadSamples(filepath.Join("..", "..", "..", shippedCourses))
	if err != nil {
		t.Fatal(err)
	}
	total, mistakes := tuning{threshold: course.Threshold}.judge(samples...)
	_, wrongModules, wrongDeadlines := checkFields(samples)
	if all := slices.Concat(mistakes, wrongModules, wrongDeadlines); total.hits == 0 || len(all) > 0 {
		t.Errorf("%+v: %q", total, all)
	}
}

func TestARuleThatHelpsOnlyTheCourseLeftOutIsDropped(t *testing.T) {
	foundBy := func(rule course.Rule) sample {
		c := course.Candidate{Summary: course.Summary{Path: "a.md"}, Reasons: []course.Reason{{Rule: rule, Points: course.Threshold}}}
		return sample{labels: map[string]fileLabel{"a.md": {homework: true}}, candidates: []course.Candidate{c}}
	}
	other, leftOut := foundBy(course.RuleName), foundBy(course.RuleHeading)
	result, _ := fit([]sample{other}, rulesIn([]sample{other, leftOut})).judge(other, leftOut)
	if result != (score{hits: 1, misses: 1}) {
		t.Errorf("got %+v", result)
	}
}
