package progress

import (
	"strings"
	"testing"

	"tutor/tools/internal/day"
	"tutor/tools/internal/homework"
	"tutor/tools/internal/msg"
	"tutor/tools/internal/quiz"
	"tutor/tools/internal/schedule"
)

var today = day.Date{Year: 2026, Month: 5, Day: 5}

// midCourse is a sample student in the sixth week.
func midCourse() Facts {
	f := Facts{Today: today, Student: "Аня"}
	for i, topic := range []string{"Что такое агент", "Промпты", "Инструменты", "Память", "Поиск по документам", "Несколько агентов", "Оценка качества", "Безопасность", "Запуск", "Защита проектов"} {
		f.Lessons = append(f.Lessons, schedule.Lesson{Number: i + 1, Date: today.Add(7*i - 33), Topic: topic})
	}
	f.Assignments = []Assignment{
		{Title: "Первый агент", Status: homework.Accepted, Due: today.Add(-26), Done: true},
		{Title: "Системный промпт", Status: homework.Submitted, Due: today.Add(-19), HintsUsed: 2, Done: true},
		{Title: "Свой инструмент", Status: homework.Returned, Step: homework.Fix, Due: today.Add(-2), HintsUsed: 1},
		{Title: "Память между сессиями", Status: homework.Skipped, Due: today.Add(-5)},
		{Title: "Бот, который отвечает по документам", Status: homework.Drafting, Step: homework.Do, Due: today.Add(2), Estimated: true},
		{Title: "Команда агентов", Status: homework.Discovered, Step: homework.Understand, Due: today.Add(9)},
	}
	f.Project = []Assignment{
		{Title: "Выбрать задачу", Status: homework.Ready, Done: true},
		{Title: "Прототип на десяти вопросах", Status: homework.Explained, Step: homework.Plan, Due: today.Add(12)},
		{Title: "Помощник для кофейни", Status: homework.Discovered, Due: today.Add(30)},
	}
	for i, ago := range []int{33, 32, 30, 27, 26, 23, 20, 19, 18, 14, 12, 9, 8, 5, 3, 2, 1} {
		f.Days = append(f.Days, Day{today.Add(-ago), 1 + i*5%8})
	}
	card := func(module, question string, ago int, r quiz.Rating) quiz.Card {
		return quiz.Card{Module: module, Question: question, Answer: "ТАЙНА", Reviews: []quiz.Review{{Date: today.Add(-ago), Rating: r}}}
	}
	f.Cards = []quiz.Card{
		card("10", "Чем агент отличается от чат-бота?", 1, quiz.Easy),
		card("2", "Зачем в промпте примеры?", 1, quiz.Good),
		card("3", "Что агенту делать с ошибкой инструмента?", 0, quiz.Again),
		card("3", "Кто на самом деле вызывает инструмент?", 9, quiz.Hard),
		{Question: "Что такое токен?", Answer: "ТАЙНА"},
	}
	return f
}

const markup = `</title></style><img src=x onerror="document.title='x'"><script>document.title='x'</script>`

// oddText has markup and a very long word wherever a student or a course can write.
func oddText() Facts {
	s, f := markup+strings.Repeat("ы", 120), midCourse()
	f.Student, f.Lessons[5].Topic, f.Assignments[4].Title, f.Project[1].Title = s, s, s, s
	f.Cards[2].Question, f.Cards[2].Module = s, s
	return f
}

func TestSums(t *testing.T) {
	r := New(midCourse())
	if r.LessonsHeld != (Tally{5, 10}) || r.HandedIn != (Tally{2, 5}) || r.Reached != (Tally{1, 3}) || r.HintsUsed != 3 || r.Streak != 3 {
		t.Errorf("lessons %v, work %v, milestones %v, %d hints, a streak of %d", r.LessonsHeld, r.HandedIn, r.Reached, r.HintsUsed, r.Streak)
	}
	var modules []string
	for _, m := range r.Recall.Modules {
		modules = append(modules, m.Module)
	}
	if got := strings.Join(modules, ","); got != "2,3,10," || r.Recall.Modules[3].Percent != nil {
		t.Errorf("modules are %s", got)
	}
	// A card failed today is weak, though it was seen a moment ago.
	if w := r.Recall.Weakest; len(w) != 2 || w[0].Percent > w[1].Percent || w[0].Module != "3" || w[1].Module != "3" {
		t.Errorf("the weakest are %v", w)
	}
}

func TestAModuleIsOneInAnyCase(t *testing.T) {
	r := New(Facts{Today: today, Cards: []quiz.Card{{Module: "Python"}, {Module: "python"}}})
	if m := r.Recall.Modules; len(m) != 1 || m[0].Module != "Python" || m[0].Cards != 2 {
		t.Errorf("modules are %v", m)
	}
}

func TestAStreakEndsAfterABlankDay(t *testing.T) {
	r := New(Facts{Today: today, Days: []Day{{today.Add(-3), 1}, {today.Add(-2), 1}, {today.Add(-1), 0}, {today.Add(1), 4}}})
	if r.Streak != 0 || r.DaysStudied != 2 {
		t.Errorf("a streak of %d, %d days", r.Streak, r.DaysStudied)
	}
}

func TestPageShowsTextAsText(t *testing.T) {
	for _, f := range []Facts{{Today: today}, oddText()} {
		for _, lang := range []msg.Lang{msg.Russian, msg.English} {
			html, err := New(f).HTML(lang)
			if err != nil || !IsPage(html) {
				t.Fatalf("no page: %v", err)
			}
			// "progress." is a missing message, and ZgotmplZ a value that the template refused.
			for _, bad := range []string{"<script", "<img", "ТАЙНА", "progress.", "ZgotmplZ", "NaN"} {
				if strings.Contains(string(html), bad) {
					t.Errorf("the page in %s holds %q", lang, bad)
				}
			}
		}
	}
}
