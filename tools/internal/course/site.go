package course

import (
	"slices"
	"strings"
)

// A site is what surrounds a file: its name, its folders and who points at it.
type site struct {
	// name is the file's, or its folder's for a README.
	name   label
	called string
	// folder is the points for lying under a folder of tasks, named within.
	folder int
	within string

	solution bool // it or a folder above is named for answers
	inClass  bool // it or its folder is named for lectures, seminars or tutorials
	overview bool // the course's front page, syllabus or schedule
	helper   bool // named for setup, rules or the like, and not as a task
	policy   bool // its folder holds the course's rules: "grading/homework.md"
	general  bool // named "homework" or the like, with no number or topic

	// What other files say of it.
	withTasks bool // a README beside tests, or in a row of folders with tasks
	linkedBy  string
}

func readSite(name string) site {
	steps := stepsOf(name)
	front := isFrontPage(steps[len(steps)-1])
	if front && len(steps) > 1 {
		steps = steps[:len(steps)-1]
	}
	folders, own := steps[:len(steps)-1], steps[len(steps)-1]
	words := tokens(nil, own)
	s := site{name: readName(own), called: own, solution: slices.ContainsFunc(steps, namesSolution)}
	s.inClass = s.name.points < certain && slices.ContainsFunc(tokens(nil, strings.Join(steps[max(0, len(steps)-2):], " ")), classWords.has)
	s.overview = front && !strings.Contains(name, "/") || !s.name.isTask() && slices.ContainsFunc(words, overviewWords.has)
	if s.name.isTask() && moduleOf(steps) == nil && !isFinalProject(own) {
		s.general = slices.ContainsFunc(terms()[words[0]], func(t term) bool { return slices.Equal(t.words, words) })
	}
	s.policy = len(folders) > 0 && !s.name.numbered && namesPolicy(folders[len(folders)-1])
	if s.helper = !s.name.isTask() && slices.ContainsFunc(words, namesHelp); !s.helper {
		if front { // "tasks/04/cache/README.md" is as much a task as "tasks/cache/README.md"
			folders = slices.DeleteFunc(folders, isOnlyNumbered)
		}
		s.folder, s.within = taskFolder(folders)
	}
	return s
}

// taskFolder weighs the nearest folder that is named for tasks. What lies right
// in "exercises/" is an exercise; what lies in "hw3/", or deeper, is as often
// its data, notes or starter code.
func taskFolder(folders []string) (points int, name string) {
	// "projects/" may as well hold the students' own, so it counts less, and only for what lies right in it.
	if last := len(folders) - 1; last >= 0 && strings.EqualFold(folders[last], "projects") {
		return possible, folders[last]
	}
	for i, folder := range slices.Backward(folders) {
		l := readName(folder)
		if l.points < likely {
			continue
		}
		points = faint
		if !l.numbered {
			points++
		}
		if i == len(folders)-1 {
			points++
		}
		return points, folder
	}
	return 0, ""
}

// isOnlyNumbered is true of "04" and "week4", and not of "hw4".
func isOnlyNumbered(folder string) bool {
	words := tokens(nil, folder)
	if len(words) == 2 && (moduleWords.has(words[0]) || lessonWords.has(words[0])) {
		words = words[1:]
	}
	return len(words) == 1 && isNumber(words[0])
}

func namesHelp(word string) bool {
	return guideWords.has(word) || slices.ContainsFunc(terms()[word], func(t term) bool {
		return t.role == hintRole && len(t.words) == 1
	})
}

// namesPolicy tells "course-policies" from "07-policy", which is a lesson's topic.
func namesPolicy(folder string) bool {
	words := tokens(nil, folder)
	return len(words) > 0 && policyWords.has(words[len(words)-1]) && !slices.ContainsFunc(words, isNumber)
}

func namesSolution(name string) bool {
	if r := readName(name).role; r != noRole {
		return r == solutionRole
	}
	words := slices.DeleteFunc(tokens(nil, name), isNumber)
	return len(words) > 0 && solutionWords.has(words[len(words)-1])
}
