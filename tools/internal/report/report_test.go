package report

import (
	"fmt"
	"strings"
	"testing"

	"tutor/tools/internal/text"
)

const template = `# Отчёт: модуль 2

## Бот
- Ссылка: ...
- Запущен: да / нет / частично
- Модель: большая / малая

## Что было сложно
Коротко:
- ...
`

const filled = `# Мой отчёт

## Бот
- Ссылка: https://example.org/bot
- Запущен: частично
- Модель: малая

## Что было сложно
- Не получилось настроить webhook, думал долго...
`

func TestCheck(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"an honest report":  {filled, ""},
		"only a BOM":        {text.Decode([]byte("\uFEFF \r\n")), "error draft_empty 0"},
		"RTF":               {`{\rtf1\ansi отчёт}`, "error draft_not_text 0"},
		"Word":              {text.Decode([]byte("PK\x03\x04\x14\x00\x06\x00\x08\x00")), "error draft_not_text 0"},
		"too large":         {filled + strings.Repeat("я", 2000), "error draft_too_large 0"},
		".env":              {"# токен\nexport HOMEWORK_API_URL=x\n", "error draft_is_env 0"},
		"the template":      {template, "error draft_untouched 0"},
		"it, reformatted":   {strings.NewReplacer("- ", "* ", "...", "…").Replace(template), "error draft_untouched 0"},
		"merge markers":     {filled + "<<<<<<< HEAD\nа\n=======\nб\n>>>>>>> main\n", "error merge_markers 10"},
		"a quoted conflict": {filled + "```\n<<<<<<< HEAD\n=======\n>>>>>>> main\n```\n", ""},
		"the token":         {filled + "- мой hw-s3cr3t\n", "error secret_found 10"},
		"a password":        {filled + "- пароль: Qwerty123\n", "warning password 10"},
		"a picture":         {filled + "![](shot.png)\n", "warning local_file 10"},
		"an Obsidian embed": {filled + "![[shot.png]]\n", "warning local_file 10"},
		"localhost":         {filled + "Работает на http://localhost:8000/docs.\n", "warning local_address 10"},
		"a home network":    {filled + "[тут](http://192.168.1.5)\n", "warning local_address 10"},
		"mojibake":          {filled + "РџСЂРёРІРµС‚ РњРёСЂ\n", "warning encoding 10"},
		"a blank":           {strings.Replace(filled, "https://example.org/bot", "...", 1), "warning blank_left 4"},
		"a bare prompt":     {strings.Replace(filled, "- Не получилось настроить webhook, думал долго...", "Коротко:", 1), "warning blank_left 9"},
		"no choice":         {strings.Replace(filled, "частично", "да/нет/частично", 1), "warning option_unchosen 5"},
		"its own choice":    {strings.Replace(filled, "малая", "большая / малая", 1), "warning option_unchosen 6"},
		"a missing section": {strings.Replace(filled, "## Что было сложно", "", 1), "warning section_missing 0"},
		"an empty section":  {strings.SplitAfter(filled, "сложно\n")[0], "warning section_empty 8"},
	} {
		var got []string
		for _, f := range Check(Input{Text: c.text, Template: template, Limit: 2000, Tokens: []string{"hw-s3cr3t"}}) {
			// A refusal is the whole answer; what follows it is not the point.
			if got = append(got, fmt.Sprint(f.Severity, " ", f.Text.Code(), " ", f.Line)); f.Severity == Error {
				break
			}
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func FuzzCheck(f *testing.F) {
	f.Add(filled, template)
	f.Fuzz(func(t *testing.T, draft, template string) {
		draft = text.Clean(draft)
		for _, finding := range Check(Input{Text: draft, Template: text.Clean(template)}) {
			if finding.Line < 0 || finding.Line > strings.Count(draft, "\n")+1 {
				t.Fatalf("%+v is outside the draft", finding)
			}
		}
	})
}
