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
	atHome          bool // it can mean nothing but homework
	drill           bool // it never opens a worked example, as «Задача:» may
}

// phrases is the vocabulary, folded, with "|" for punctuation.
var phrases = [...]struct {
	term
	list string
}{
	{term{role: taskRole, plain: certain, numbered: certain, atHome: true}, `домашнее задание, домашние задания,
		домашняя работа, домашние работы, домашка, домашки, дз, д | з, задание на дом, задания на дом, задачи на дом,
		на дом, условие домашнего задания, описание домашнего задания, homework, homeworks, home work, hometask,
		hometasks, home task, home assignment, take home, hw, hws, dz, domashka, domashnee zadanie`},
	{term{role: taskRole, plain: certain, numbered: certain}, `практическое задание, практические задания,
		практическая работа, практические работы, лабораторная работа, лабораторные работы, лабораторная,
		лабораторные, лаба, лабы, лр, для самостоятельной работы, задачи для самостоятельного решения,
		задания для самостоятельного решения, задания для самостоятельного выполнения, задачи для самостоятельного выполнения,
		задачи для самостоятельной работы, задания для самостоятельной работы, контрольная работа, рубежный контроль, курсовая работа, упражнения,
		problem set, problem sets, problemset, pset, psets, exercises, coursework, lab work, lab works,
		laboratory work, laboratory works, laba`},
	{term{role: taskRole, plain: likely, numbered: certain}, `задание, задания, упражнение, самостоятельная работа,
		текст задания, описание задания, формулировка задания, варианты заданий,
		assignment, assignments, exercise, lab, labs, your task, your turn, practice problems, worksheet, zadanie, ` + finalProject},
	{term{role: taskRole, plain: possible, numbered: likely}, `задача, задачи, условие задачи,
		task, tasks, problem, problems, challenge, challenges`},
	{term{role: taskRole, plain: possible, numbered: likely, drill: true}, `практика, практическая часть`},
	{term{role: taskRole, plain: faint, numbered: likely}, `практикум, проект, листок, условие,
		practice, practical, project, projects, proj, ps, ex`},
	// «Выполнение домашнего задания» is about homework, and is not one.
	{term{role: guideRole}, `домашнего задания, домашних заданий, домашней работы, домашних работ,
		лабораторных работ, практических заданий`},
	{term{role: criteriaRole}, `критерии, критерии готовности, критерии оценки, критерии оценивания, критерии приемки,
		критерии сдачи, критерии зачета, критерии проверки, критерии выполнения, критерии успеха, критерий готовности,
		чеклист, чек лист, оценивание, criteria, rubric, grading, grading criteria, grading rubric,
		definition of done, done when, checklist, marking scheme`},
	{term{role: reportRole}, `формат отчета, шаблон отчета, форма отчета, структура отчета, формат ответа, формат сдачи,
		report format, report template, submission format, submission template`},
	{term{role: deliverRole}, `что прислать, что сдать, что сдавать, что отправить, что нужно сдать, что нужно прислать,
		как сдать, как сдавать, содержание отчета, требования к отчету, deliverables, what to submit, what to send,
		what to hand in, what to turn in, how to submit, submission, submitting`},
	{term{role: hintRole}, `подсказка, подсказки, если застряли, hint, hints, if you get stuck`},
	{term{role: partRole}, `цель, что сделать, что нужно сделать, шаги, требования, ход работы, порядок выполнения,
		дедлайн, срок, goal, steps, instructions, requirements, what to do, deadline, due`},
}

// terms returns the vocabulary by first word, the longest phrase first.
var terms = sync.OnceValue(func() map[string][]term {
	index := map[string][]term{}
	for _, group := range phrases {
		for phrase := range strings.SplitSeq(group.list, ",") {
			t := group.term
			t.words = strings.Fields(phrase)
			index[t.words[0]] = append(index[t.words[0]], t)
		}
	}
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
		lab mini final mandatory required individual group acceptance evaluation success assessment completion useful some readme
		дополнительное дополнительные бонусное бонусная творческое индивидуальное итоговое финальное
		самостоятельное самостоятельные контрольное обязательное обязательные
		практические проектное ваше твое полезные небольшая первое второе третье четвертое пятое`)
	// connectives may follow a term and leave its meaning whole.
	connectives = newWordSet(`к по на для после до и n no for on to and now part week i ii iii iv v`)
	// articles before a term make it the object of a phrase: "before the homework".
	articles = newWordSet(`the this these a an to of for on in with about no про по к о для без`)
	// guideWords turn a task's name into that of a page about tasks.
	guideWords = newWordSet(`how submit submitting submission submissions policy policies grading grades guide
		guidelines faq setup install installation template checklist syllabus schedule tips workflow rules review recap
		как правила инструкция инструкции сдача сдачи сдать сдавать оформление оформления проверка шаблон
		установка настройка расписание оценки`)
	solutionWords = newWordSet(`solution solutions solved sol soln answer answers решение решения ответы ответ разбор`)
	// noticeWords make a line news of a task: "Homework 2 is out".
	noticeWords = newWordSet(`due out released posted available is are was will has
		выложено выдано доступно будет находится лежит`)
	// overviewWords name a page that describes the whole course.
	overviewWords = newWordSet(`syllabus schedule calendar logistics расписание силлабус`)
	// policyWords end the name of a folder of the course's rules.
	policyWords = newWordSet(`grading policy policies logistics syllabus правила`)
	// classWords name what is shown or done in class.
	classWords = newWordSet(`lecture lectures seminar seminars sem tutorial tutorials demo slides
		лекция лекции семинар семинары конспект`)

	moduleWords = newWordSet(`module modul модуль week неделя unit chapter глава topic тема day день sprint спринт`)
	lessonWords = newWordSet(`lesson урок занятие lecture lect lec лекция seminar sem семинар session class`)
)
