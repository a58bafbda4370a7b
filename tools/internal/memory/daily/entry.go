package daily

import (
	"math"
	"slices"
	"strings"

	"tutor/tools/internal/day"
	"tutor/tools/internal/fault"
	"tutor/tools/internal/markdown"
	"tutor/tools/internal/msg"
	"tutor/tools/internal/text"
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

const (
	// A file above hugeSize is a paste gone wrong, too slow for a hook to parse whole.
	hugeSize = 1 << 20
	// hookSize is how much of a file a hook parses.
	hookSize = 256 << 10
)

// FirstEntries returns the entries at the start of the log's first huge file,
// and none if it has no such file. The last of them may be cut short.
func (l Log) FirstEntries(r workspace.Reader) (entries []Entry) {
	i := slices.IndexFunc(l.files, func(f file) bool { return f.info.Size() > hugeSize })
	if i < 0 {
		return nil
	}
	path := l.Paths()[i]
	src, _ := r.ReadText(path) // Entries warns of what cannot be read
	for _, e := range markdown.Parse(strings.ToValidUTF8(src[:min(len(src), hookSize)], "")).Entries() {
		if !isBlank(e.Text) {
			entries = append(entries, Entry{l.Date, e.Section, e.Text, path, e.Line})
		}
	}
	return entries
}

// LastEntries is [Log.Entries] for a hook: of a huge file it parses only the
// end, which is still many times what a briefing can hold.
func (l Log) LastEntries(r workspace.Reader) ([]Entry, []msg.Text) { return l.entries(r, hookSize) }

// entries parses about the last limit bytes of each file.
func (l Log) entries(r workspace.Reader, limit int) (entries []Entry, skipped []msg.Text) {
	for _, path := range l.Paths() {
		src, err := workspace.Optional(r.ReadText(path))
		if err != nil {
			skipped = append(skipped, Skipped(err))
			continue
		}
		cut := len(src) - len(text.Tail(src, limit))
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
