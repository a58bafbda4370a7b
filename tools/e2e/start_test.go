//go:build e2e && unix

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"tutor/tools/dev/sample"
	"tutor/tools/internal/markdown"
	"tutor/tools/internal/skill"
	"tutor/tools/internal/workspace"
)

// prose returns the lines of a Markdown file that a host passes on: all but its
// front matter and comments.
func prose(src string) []string {
	_, body, _ := markdown.SplitFrontMatter(src)
	var lines []string
	inComment := false
	for line := range strings.Lines(body) {
		inComment = inComment || strings.Contains(line, "<!--")
		if !inComment {
			lines = append(lines, strings.TrimSpace(line))
		}
		inComment = inComment && !strings.Contains(line, "-->")
	}
	return lines
}

func TestFirstRequestHoldsInstructionsSkillsToolsAndBriefing(t *testing.T) {
	inEachHost(t, func(t *testing.T, h host) {
		s := openTrusted(h, newcomer(t))
		briefing := s.briefing()
		s.converse(usual, "Начнём онбординг", say("Как вас зовут?"))

		request := s.model.read(0)
		wantIn(t, "the first request", request, prose(s.text("AGENTS.md"))...)
		for _, name := range []string{"onboarding", "homework-submission", "dreaming", "quiz"} {
			listed, err := skill.Load(s.Workspace, name)
			check(t, err)
			wantIn(t, "the list of skills", request, listed.Description)
		}
		wantIn(t, "the first request", request, s.toolDescriptions()...)
		if n := strings.Count(request, briefing); n != 1 {
			t.Errorf("the briefing arrived whole %d times, want once:\n%s", n, briefing)
		}
	})
}

func TestSkillArrivesWhole(t *testing.T) {
	inEachHost(t, func(t *testing.T, h host) {
		s := openTrusted(h, newcomer(t))
		prompt, turns := h.openSkill("onboarding")
		s.converse(usual, prompt, append(turns, say("Как вас зовут?"))...)
		wantIn(t, "the last request", s.model.read(len(turns)), prose(s.text(skill.Path(skill.SourceDir, "onboarding")))...)
	})
}

func TestLargestBriefingArrivesWhole(t *testing.T) {
	inEachHost(t, func(t *testing.T, h host) {
		st := onboarded(t)
		// Long Cyrillic words take the most bytes for their length, and Codex counts bytes.
		var facts strings.Builder
		for n := range 300 {
			fmt.Fprintf(&facts, "- Наблюдение %d: самостоятельно переформулированные определения запоминаются основательнее.\n", n)
		}
		for _, file := range []string{workspace.SoulFile, workspace.StudentFile, workspace.MemoryFile} {
			check(t, st.Replace(file, "\n## ", "\n## Заметки\n\n"+facts.String()+"\n## "))
		}
		check(t, st.Write("logs/daily/"+st.Now.Format("2006-01-02")+".md", facts.String()))

		briefing := st.briefing()
		if units := len(utf16.Encode([]rune(briefing))); units < 9000 || units > 9500 {
			t.Fatalf("the briefing has %d UTF-16 units; want it just under its limit of 9,500", units)
		}
		s := openTrusted(h, st)
		s.converse(usual, greeting, say("Продолжим."))
		wantIn(t, "the first request", s.model.read(0), briefing)
	})
}

func TestResumedConversationIsBriefedAgain(t *testing.T) {
	inEachHost(t, func(t *testing.T, h host) {
		s := openTrusted(h, onboarded(t))
		s.converse(usual, greeting, say("До завтра."))
		s.run("log", "Без тьютора прочитал конспект про токены")
		s.converse(resumed, "Я вернулся", say("Продолжим."))
		wantIn(t, "the resumed request", s.model.read(0), "До завтра.", "Без тьютора прочитал конспект про токены")
	})
}

func TestStopAsksForADreamOnce(t *testing.T) {
	inEachHost(t, func(t *testing.T, h host) {
		st := onboarded(t)
		for day := 1; day <= 4; day++ {
			st.Now = sample.Evening(day)
			st.run("log", fmt.Sprintf("Разобрал пример %d из конспекта", day))
		}
		request := st.stopRequest()
		s := openTrusted(h, st)

		// The model ignores the request, so the dream stays due. One prompt takes
		// two turns only if Stop speaks, and the next takes one only if it does not.
		s.converse(usual, greeting, say("Повторим токены."), say("Итоги подведём позже."))
		s.converse(resumed, "Не сейчас", say("Хорошо."))
		if n := strings.Count(s.model.read(0), request); n != 1 {
			t.Errorf("the conversation holds %q %d times, want once", request, n)
		}
	})
}
