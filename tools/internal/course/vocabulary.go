package course

import (
	"slices"
	"strings"
	"sync"
)

// A role is what a heading or a name announces.
type role int

const (
	noRole role = iota
	taskRole
	guideRole    // about tasks: how to hand in, a policy
	solutionRole // the answers to a task
	criteriaRole
	reportRole
	deliverRole
	hintRole
	partRole // any other part of a task: its goal, steps or deadline
)

// How far a word alone suggests a task, in points; see rules.go.
const (
	faint    = 1
	possible = 2
	likely   = 3
	certain  = 4
)

// A term is a phrase with a role. For a task, numbered is its weight with a
// number after it: "Task" may head anything, "Task 3" hardly.
type term struct {
	words           []string
	role            role
	plain, numbered int
}

// terms returns the phrases by their first word, the longest first. Russian
// ones are in the nominative only: «выполнение домашнего задания» is about
// homework, and is not one.
var terms = sync.OnceValue(func() map[string][]term {
	index := map[string][]term{}
	add := func(r role, plain, numbered int, phrases string) {
		for phrase := range strings.SplitSeq(phrases, ",") {
			words := strings.Fields(phrase)
			index[words[0]] = append(index[words[0]], term{words, r, plain, numbered})
		}
	}
	add(taskRole, certain, certain, `домашнее задание, домашние задания, домашняя работа, домашние работы,
		домашка, домашки, дз, д | з, задание на дом, задания на дом, задачи на дом, на дом,
		практическое задание, практические задания, практическая работа, практические работы,
		лабораторная работа, лабораторные работы, лабораторная, лабораторные, лаба, лабы, лр,
		самостоятельная работа, для самостоятельной работы, для самостоятельного решения,
		для самостоятельного выполнения, контрольная работа, курсовая работа, упражнения,
		homework, homeworks, home work, hometask, hometasks, home task, home assignment, take home, hw, hws,
		problem set, problem sets, problemset, pset, psets, exercises, coursework, lab work, dz, domashka, laba`)
	add(taskRole, likely, certain, `задание, задания, упражнение, assignment, assignments, exercise, lab, labs,
		your task, your turn, practice problems, zadanie, worksheet, `+finalProject)
	add(taskRole, possible, likely, `задача, задачи, task, tasks, problem, problems, challenge, challenges`)
	add(taskRole, faint, likely, `практика, практикум, practice, practical, проект, project, projects, листок`)
	add(criteriaRole, 0, 0, `критерии, критерий, чеклист, чек лист, оценивание, требования к сдаче, criteria, rubric,
		grading, definition of done, done when, checklist, marking scheme`)
	add(reportRole, 0, 0, `формат отчета, шаблон отчета, форма отчета, структура отчета, формат ответа, формат сдачи,
		report format, report template, submission format, submission template`)
	add(deliverRole, 0, 0, `что прислать, что сдать, что сдавать, что отправить, что нужно сдать, что нужно прислать,
		как сдать, как сдавать, содержание отчета, требования к отчету, deliverables, what to submit, what to send,
		what to hand in, what to turn in, how to submit, submission, submitting`)
	add(hintRole, 0, 0, `подсказка, подсказки, если застряли, hint, hints, if you get stuck`)
	add(partRole, 0, 0, `цель, что сделать, что нужно сделать, шаги, требования, ход работы, порядок выполнения,
		дедлайн, срок, goal, steps, instructions, requirements, what to do, deadline, due`)
	for _, list := range index {
		slices.SortStableFunc(list, func(a, b term) int { return len(b.words) - len(a.words) })
	}
	return index
})

const finalProject = `итоговый проект, финальный проект, выпускной проект, курсовой проект, дипломный проект,
	final project, capstone, course project`

// A wordSet is a list of folded words, indexed when first used.
type wordSet func() map[string]bool

func newWordSet(words string) wordSet {
	return sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		for word := range strings.FieldsSeq(words) {
			set[word] = true
		}
		return set
	})
}

func (s wordSet) has(word string) bool { return s()[word] }

var (
	// qualifiers may stand before a term and leave its meaning whole.
	qualifiers = newWordSet(`bonus optional extra additional programming coding written weekly graded practical
		lab mini final acceptance evaluation success assessment completion useful some
		дополнительное дополнительные бонусное бонусная творческое индивидуальное итоговое финальное
		практические проектное ваше твое полезные небольшая`)
	// connectives may follow a term and leave its meaning whole.
	connectives = newWordSet(`к по на для после до и n no for on to and part week i ii iii iv v`)
	// articles before a term make it the object of a phrase: "before the homework".
	articles = newWordSet(`the this these a an to of for on in with about no про`)
	// guideWords turn a task's name into that of a page about tasks.
	guideWords = newWordSet(`how submit submitting submission submissions policy policies grading grades guide
		guidelines faq setup install installation template checklist syllabus schedule tips workflow index list
		как правила инструкция инструкции сдача сдачи сдать сдавать оформление оформления проверка шаблон
		установка настройка список расписание оценки`)
	solutionWords = newWordSet(`solution solutions solved sol soln answer answers решение решения ответы ответ разбор`)
	// classWords name what is shown or done in class.
	classWords = newWordSet(`lecture lectures seminar seminars sem tutorial tutorials demo slides
		лекция лекции семинар семинары конспект`)

	moduleWords = newWordSet(`module modul модуль week неделя unit chapter глава topic тема day день sprint спринт`)
	lessonWords = newWordSet(`lesson урок занятие lecture lec лекция seminar sem семинар session class`)
)
