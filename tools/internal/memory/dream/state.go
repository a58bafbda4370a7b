// Package dream keeps the books of consolidation. The agent decides what is
// worth remembering; this package guarantees that every log entry is offered to
// it until a committed dream has covered it and not after, that a rewrite which
// loses too much is refused, that what it does drop is archived, and that a
// dream can be taken back.
//
// All of that lives in tracked files under logs/. Deleting the cache folder
// loses only a snooze.
package dream

import (
	"strings"
	"time"

	"tutor/tools/internal/day"
	"tutor/tools/internal/memory/daily"
	"tutor/tools/internal/msg"
	"tutor/tools/internal/settings"
	"tutor/tools/internal/workspace"
)

const (
	// ArchiveDir holds what each dream changed.
	ArchiveDir = "logs/dreams"
	// StateDir holds the cursor and the copies that undo needs.
	StateDir = "logs/dreaming"

	snoozeCache = "dream-snooze"
	snoozeFor   = 24 * time.Hour
)

// State says whether it is time to dream.
type State struct {
	// Due is false while the dream is snoozed.
	Due bool `json:"due"`
	// Pending counts the entries that no committed dream has covered, and
	// PendingDays the days they were written on. Of a log above 1 MB, Pending
	// may count only the start.
	Pending     int  `json:"pending"`
	PendingDays int  `json:"pending_days"`
	Snoozed     bool `json:"snoozed"`
	// Open holds when a dream was begun and neither committed nor undone.
	Open bool     `json:"open"`
	Last day.Date `json:"last"`
	// Warnings name the files that could not be read.
	Warnings []msg.Text `json:"-"`
}

// Status returns the state at now. It is meant for hooks: it takes no lock,
// writes only a cache of counts, and reads only logs that have changed since.
func Status(ws *workspace.Workspace, logs daily.Logs, s settings.Settings, now time.Time) State {
	state := State{Last: s.LastDream, Open: ws.Exists(openDream.file()), Snoozed: isSnoozed(ws, now)}
	counts, warnings := countPending(ws, logs, s.LastDream)
	state.Warnings = warnings
	// With no dream yet, the wait began with the first entry.
	waitingSince := s.LastDream
	for i, c := range counts {
		if c.pending == 0 {
			continue
		}
		state.Pending += int(c.pending)
		state.PendingDays++
		if waitingSince.IsZero() {
			waitingSince = logs[i].Date
		}
	}
	state.Due = state.Pending > 0 && !state.Snoozed &&
		(state.PendingDays >= s.DreamAfterNewLogs || day.Of(now).Sub(waitingSince) >= s.DreamAfterDays)
	return state
}

// Snooze keeps the dream from being due for a day, and returns when that ends.
func Snooze(ws *workspace.Workspace, now time.Time) (time.Time, error) {
	until := now.Add(snoozeFor).Truncate(time.Second)
	return until, ws.WriteCache(snoozeCache, []byte(until.Format(time.RFC3339)+"\n"))
}

func isSnoozed(ws *workspace.Workspace, now time.Time) bool {
	until, err := time.Parse(time.RFC3339, strings.TrimSpace(string(ws.ReadCache(snoozeCache))))
	// A clock that was wrong at the snooze must not silence dreams for years.
	return err == nil && now.Before(until) && until.Sub(now) <= 2*snoozeFor
}
