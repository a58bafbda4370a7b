package daily

import (
	"math"
	"strings"

	"tutor/tools/internal/day"
	"tutor/tools/internal/fault"
	"tutor/tools/internal/markdown"
	"tutor/tools/internal/msg"
	"tutor/tools/internal/workspace"
)

// An Entry is one list item or paragraph of a log.
type Entry struct {
	Date    day.Date `json:"date"`
	Section string   `json:"section"`
	Text    string   `json:"text"`
	Path    string   `json:"path"`
	Line    int      `json:"line"`
}

// Entries reads the log, with a warning for each file that it had to skip. What
// a second file of the day only repeats is returned once.
func (l Log) Entries(r workspace.Reader) ([]Entry, []msg.Text) {
	return l.entries(r, math.MaxInt)
}

// LastEntries is [Log.Entries] for a hook: of a huge file it parses only the
// end, which is still many times what a briefing can hold.
func (l Log) LastEntries(r workspace.Reader) ([]Entry, []msg.Text) { return l.entries(r, 256<<10) }

// entries parses about the last limit bytes of each file.
func (l Log) entries(r workspace.Reader, limit int) (entries []Entry, skipped []msg.Text) {
	for _, path := range l.Paths() {
		src, err := workspace.Optional(r.ReadText(path))
		if err != nil {
			skipped = append(skipped, Skipped(err))
			continue
		}
		cut := strings.LastIndexByte(src[:max(0, len(src)-limit)], '\n') + 1
		above := strings.Count(src[:cut], "\n")
		earlier := map[string]int{}
		for _, e := range entries {
			earlier[e.Text]++
		}
		for _, e := range markdown.Parse(src[cut:]).Entries() {
			if earlier[e.Text] > 0 {
				earlier[e.Text]--
			} else if !isBlank(e.Text) {
				entries = append(entries, Entry{l.Date, e.Section, e.Text, path, above + e.Line})
			}
		}
	}
	return entries, skipped
}

// Skipped returns the warning for a file that could not be read.
func Skipped(err error) msg.Text { return msg.New("memory.skipped", fault.From(err)) }

// isBlank recognises the "- ..." that an outline leaves in an unused section.
func isBlank(entry string) bool { return strings.Trim(entry, ".…-—– ") == "" }
