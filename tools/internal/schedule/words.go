package schedule

import (
	"strings"
	"time"
	"unicode/utf8"
)

// A vocabulary lists folded terms. A term is one or more tokens separated by
// spaces; a final * stands for any ending.
type vocabulary []string

var (
	// meetingWords name an occasion on which the class meets.
	meetingWords = vocabulary{
		"lecture*", "lec", "lesson*", "class", "classes", "session*", "seminar*", "lab", "labs", "recitation*",
		"tutorial*", "workshop*", "meeting*", "discussion*", "practical*", "review", "consultation*", "webinar*",
		"exam", "exams", "midterm*", "presentations", "demo",
		"лекци*", "заняти*", "урок*", "семинар*", "практик*", "практическое заняти*", "встреч*", "вебинар*",
		"консультаци*", "разбор*", "обсуждени*", "отчет по", "защит*", "экзамен*", "зачет*", "коллоквиум*",
		"контрольн*", "созвон*", "воркшоп*", "мастер - класс*",
	}
	weekWords   = vocabulary{"week", "weeks", "wk", "недел*", "нед"}
	moduleWords = vocabulary{"module", "modules", "модуль", "модуля", "модулю", "модуле", "модули", "модулем"}
	// unitWords number a lesson without saying that it is one.
	unitWords = vocabulary{"day", "topic", "unit", "part", "chapter", "l", "w", "день", "тема", "часть", "блок", "#", "№"}

	scheduleWords = vocabulary{
		"schedule*", "calendar", "timetable", "syllabus", "agenda", "program", "programme", "outline", "plan", "topics",
		"расписани*", "календар*", "график*", "план", "программ*", "темы",
	}
	dateWords  = vocabulary{"date", "dates", "when", "дата", "даты", "когда", "число"}
	timeWords  = vocabulary{"time", "times", "время", "часы", "начало"}
	topicWords = vocabulary{"topic*", "title", "subject", "theme", "content*", "тема", "темы", "тематика", "содержание", "название"}

	// kindWords head the column that says what a row is.
	kindWords = vocabulary{"type", "event", "status", "тип", "вид", "формат", "событие", "статус"}
	// detailWords head columns of words that are not topics.
	detailWords = vocabulary{
		"type", "status", "room", "location", "speaker*", "lecturer*", "instructor*", "presenter*", "slides", "video*", "day", "time",
		"тип", "вид", "формат", "статус", "аудитори*", "место", "лектор*", "преподавател*", "слайды", "видео", "день", "время",
	}
	// remarkWords head columns whose dates are not those of lessons.
	remarkWords = vocabulary{
		"note", "notes", "comment*", "remark*", "reading", "material*", "resources", "end", "updated", "project*",
		"примечани*", "комментари*", "заметки", "материал*", "окончание", "конец", "обновлен*",
	}

	// deadlineWords say that work is handed in or out.
	deadlineWords = vocabulary{
		"due", "deadline*", "released", "assigned", "submit", "submission*",
		"дедлайн*", "дэдлайн*", "срок", "сроки", "сдать", "сдач*", "выдач*", "выдан*",
	}
	taskWords = vocabulary{
		"homework*", "hw", "assignment*", "pset*", "problem set*", "дз", "д / з", "домашн*", "домашк*", "задани*",
	}
	// noticeWords stand before a date that belongs to the page or to the term, not to a lesson.
	noticeWords = vocabulary{
		"updated", "last update", "modified", "revised", "edited", "published", "posted", "created", "accessed",
		"retrieved", "as of", "version", "copyright", "registration", "start", "starts", "begin", "begins", "end", "ends",
		"обновлен*", "изменен*", "опубликован*", "создан*", "верси*", "актуальн*", "регистраци*",
		"старт", "начало", "окончание", "конец", "период", "сегодня",
	}
	// asideWords head a section or a column whose dates are not lessons.
	asideWords = vocabulary{
		"news", "announcement*", "changelog", "change log", "updates", "office hours", "references", "bibliography",
		"holidays", "grading", "readings", "previous", "archive",
		"новост*", "объявлени*", "обновлени*", "изменени*", "литература", "каникулы", "архив",
	}
	// noClassWords cancel a meeting wherever they stand in its row.
	noClassWords = vocabulary{
		"no class*", "no lecture*", "no meeting*", "no session*", "no school", "no seminar*", "not meet",
		"нет заняти*", "занятия нет", "занятий нет", "нет лекци*", "лекции нет", "нет пар*", "пары нет", "пар нет",
		"без заняти*", "не будет", "не было", "не состо*", "не проводи*",
	}
	// dayOffWords cancel a meeting when they are most of what its topic says.
	dayOffWords = vocabulary{
		"holiday*", "recess", "vacation", "thanksgiving", "day off", "snow day", "labor day",
		"memorial day", "veterans day", "mlk", "easter", "reading week", "reading day*", "reading period", "finals week",
		"no lab*", "no section*", "no recitation*", "no discussion*", "last day to", "add / drop",
		"каникул*", "праздник", "праздники", "праздничн*", "выходной день", "выходные дни", "отмена заняти*", "перерыв",
	}
	cancelledWords = vocabulary{"cancelled", "canceled", "отменен*"}
	// earlierWords speak of another year's course.
	earlierWords = vocabulary{"previous", "past", "earlier", "based on", "adapted", "last year", "прошл*", "предыдущ*", "основан*"}
	movedWords   = vocabulary{"moved to", "postponed to", "rescheduled to", "перенесен*", "перенос*"}
)

// at returns the length in tokens of the term that starts at token i, or 0.
func (v vocabulary) at(p phrase, i int) int {
	first := p.at(i).text
	if first == "" || p[i].kind == number {
		return 0
	}
	for _, term := range v {
		// Most terms differ in their first letter, which in Russian is two bytes.
		if term[0] != first[0] || term[0] >= utf8.RuneSelf && len(first) > 1 && term[1] != first[1] {
			continue
		}
		if n := matchTerm(term, p, i); n > 0 {
			return n
		}
	}
	return 0
}

func matchTerm(term string, p phrase, i int) int {
	for n := 0; ; n++ {
		part, rest, more := strings.Cut(term, " ")
		stem, open := strings.CutSuffix(part, "*")
		if got := p.at(i + n).text; got != stem && (!open || !strings.HasPrefix(got, stem)) {
			return 0
		}
		if !more {
			return n + 1
		}
		term = rest
	}
}

// in reports whether p holds one of the terms.
func (v vocabulary) in(p phrase) bool {
	for i := range p {
		if v.at(p, i) > 0 {
			return true
		}
	}
	return false
}

// opens reports whether p begins with one of the terms.
func (v vocabulary) opens(p phrase) bool { return v.at(p.trim(), 0) > 0 }

// isLabel reports whether token i is a word that a lesson's number follows.
func isLabel(p phrase, i int) bool {
	return meetingWords.at(p, i)+weekWords.at(p, i)+moduleWords.at(p, i)+unitWords.at(p, i) > 0
}

// weekdayNames is indexed by time.Weekday.
var weekdayNames = [...]vocabulary{
	{"sun", "sunday*", "вс", "вск", "воскресень*"},
	{"mo", "mon", "monday*", "пн", "пнд", "пон", "понедельник*"},
	{"tu", "tue", "tues", "tuesday*", "вт", "вторник*"},
	{"wed", "weds", "wednesday*", "ср", "среда", "среду", "среды", "средам"},
	{"th", "thu", "thur", "thurs", "thursday*", "чт", "чтв", "четверг*"},
	{"fr", "fri", "friday*", "пт", "птн", "пятниц*"},
	{"sa", "sat", "saturday*", "сб", "суббот*"},
}

// A weekday is a day of the week that a text may or may not state.
type weekday struct {
	day    time.Weekday
	stated bool
}

func weekdayAt(p phrase, i int) weekday {
	if p.at(i).kind == word {
		for d, names := range weekdayNames {
			if names.at(p, i) > 0 {
				return weekday{time.Weekday(d), true}
			}
		}
	}
	return weekday{}
}

// weekdaysIn returns every day of the week that p names.
func weekdaysIn(p phrase) []weekday {
	var days []weekday
	for i := range p {
		if d := weekdayAt(p, i); d.stated {
			days = append(days, d)
		}
	}
	return days
}
