package main

import (
	"context"
	"fmt"
	"strconv"

	"tutor/tools/internal/api"
	"tutor/tools/internal/classroom/store"
	"tutor/tools/internal/workspace"
)

// A card comes with the student's attempt at it, and the grade that gets.
type card struct {
	module                            int
	question, answer, attempt, rating string
}

var cards = []card{
	{1, "Что такое галлюцинация модели?", "Правдоподобный, но выдуманный ответ", "Когда она уверенно выдумывает", "good"},
	{1, "На что влияет температура?", "На то, насколько различаются ответы", "На разброс ответов", "easy"},
	{2, "Из каких частей состоит хороший запрос?", "Задача, контекст, формат, пример", "Задача, контекст, формат и образец", "good"},
	{2, "Почему в запросе меняют что-то одно?", "Иначе не узнать, что помогло", "Чтобы понять, что сработало", "good"},
	{3, "Кто выполняет вызов инструмента?", "Обычная программа, а не модель", "Сама модель", "again"},
	{3, "Какие действия агента требуют подтверждения?", "Те, что нельзя отменить", "Необратимые", "good"},
	{4, "Что видит модель в новом чате?", "Только то, что попало в контекстное окно", "Кажется, только инструкции и файлы", "hard"},
	{4, "Почему в памяти агента не хранят пароли?", "Она уходит модели в каждом разговоре", "Их каждый раз увидит модель", "good"},
}

// routine plays modules 2 to 5 and the start of the final project, unseen.
func (d *demo) routine(ctx context.Context) {
	d.unseen(func() {
		d.study(8, 2, "Запрос с образцом ответа покупателю сработал с первого раза")
		d.handIn(10, 2, "Ответь покупателю.", "Ты продавец цветов. Ответь в трёх фразах, по образцу.", "заказ букета и жалоба.", "Подобрать образец.")
		d.accept(ctx, 13, 2, "Образец ответа помогает ей больше, чем правило.")

		d.study(16, 3, "Путаю, что делает модель, а что программа вокруг неё")
		d.tutor("hint", "--next", "--yes")
		d.handIn(19, 3, "свести заметки о поставках в таблицу.", "чтение папки и запись файла.", "Можно ли запретить агенту удалять файлы?")
		d.accept(ctx, 22, 3, "Путает роли модели и инструментов: стоит возвращаться к этому.")

		d.on(23)
		d.tutor("task", "add", "Собрать вопросы покупателей", "--assignment-id", "project-questions", "--due", "2026-04-03")
		d.tutor("task", "add", "Первая версия помощника", "--assignment-id", "project-prototype", "--due", "2026-04-21")
		d.on(26)
		d.tutor("task", "start", "project-questions")
		d.tutor("task", "finish")
		d.tutor("task", "set", "project-questions", "--status", "accepted")

		d.study(29, 4, "Агент вспомнил правило про доставку в новом чате")
		d.handIn(33, 4, "часы работы, зона доставки, обращение на «вы».", "привезут ли букет за город.")
		d.study(36, 5, "Составила десять вопросов об уходе за растениями")
	})
}

func moduleID(module int) string { return fmt.Sprintf("module-%02d", module) }

// study is an evening of work: the due cards, and an assignment up to its "do" step.
func (d *demo) study(day, module int, entry string) {
	d.on(day)
	d.quiz(len(cards))
	d.tutor("task", "start", moduleID(module))
	d.tutor("step", "done", "--note", "Пересказала задание своими словами")
	d.tutor("step", "done", "--note", "Составила план")
	d.tutor("log", entry)
}

func (d *demo) handIn(day, module int, answers ...string) {
	d.on(day)
	d.quiz(len(cards))
	d.fillIn(moduleID(module), answers...)
	d.tutor("submit", moduleID(module), "--yes")
	d.addCards(module)
}

// accept is the teacher's verdict and the dream after it.
func (d *demo) accept(ctx context.Context, day, module int, conclusion string) {
	d.on(day)
	d.quiz(len(cards))
	d.review(ctx, moduleID(module), store.Draft{Verdict: api.VerdictAccepted, Summary: "Принято."})
	d.tutor("result", moduleID(module))
	d.expectStatus(moduleID(module), "accepted")
	d.tutor("dream", "begin")
	d.remember(conclusion)
	d.tutor("dream", "commit")
}

func (d *demo) remember(conclusion string) {
	const heading = "## Главное\n\n"
	d.edit(workspace.MemoryFile, heading, fmt.Sprintf("%s- %s (%s)\n", heading, conclusion, d.now().Format("2006-01-02")))
}

func (d *demo) addCards(module int) {
	for _, c := range cards {
		if c.module == module {
			d.tutor("quiz", "add", "--question", c.question, "--answer", c.answer, "--module", strconv.Itoa(module))
		}
	}
}

// quiz answers at most limit of the cards that are due.
func (d *demo) quiz(limit int) {
	var due struct {
		Cards []struct{ ID, Question string }
	}
	d.ask(&due, "quiz", "--limit", strconv.Itoa(limit))
	for _, asked := range due.Cards {
		for _, c := range cards {
			if c.question == asked.Question {
				d.tutor("quiz", "answer", asked.ID, c.attempt)
				d.tutor("quiz", "grade", asked.ID, c.rating)
			}
		}
	}
}
