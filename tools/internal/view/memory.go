package view

import (
	"fmt"
	"strings"

	"tutor/tools/internal/app"
	"tutor/tools/internal/memory/forget"
)

// Logged shows where an entry went.
func Logged(p *Page, r app.Logged) { p.Say("memory.logged", r.Path, r.Section) }

// Recalled shows each passage under its file and line.
func Recalled(p *Page, r app.Recalled) {
	if len(r.Hits) == 0 {
		p.Say("memory.nothing_found")
	}
	for _, hit := range r.Hits {
		place := fmt.Sprintf("`%s:%d`", hit.Path, hit.Line)
		if !strings.Contains(hit.Path, hit.Date.String()) {
			place += " " + hit.Date.String()
		}
		if hit.Section != "" && !strings.HasPrefix(hit.Text, hit.Section+"\n") {
			place += " (" + hit.Section + ")"
		}
		p.Bullet(place + "\n" + hit.Text)
	}
	if r.More {
		p.Say("memory.more_hits")
	}
	p.Warnings(r.Warnings)
}

// DreamBegun shows the batch, day by day.
func DreamBegun(p *Page, r app.DreamBegun) {
	if r.Resumed {
		p.Say("memory.dream_resumed")
	}
	if len(r.Entries) == 0 {
		p.Say("memory.dream_empty")
	} else {
		p.Say("memory.dream_begun", len(r.Entries))
	}
	for i, e := range r.Entries {
		newDay := i == 0 || e.Date != r.Entries[i-1].Date
		if newDay {
			p.Text("## " + e.Date.String())
		}
		if e.Section != "" && e.Section != e.Date.String() && (newDay || e.Section != r.Entries[i-1].Section) {
			p.Text("### " + e.Section)
		}
		p.Bullet(e.Text)
	}
	if r.Remaining > 0 {
		p.Say("memory.dream_remaining", r.Remaining)
	}
	p.Say("memory.memory_size", r.MemoryChars, r.MemoryLimit)
	p.Warnings(r.Warnings)
	p.Next(r.NextActions)
}

// DreamCommitted shows what a dream did.
func DreamCommitted(p *Page, r app.DreamCommitted) {
	p.Say("memory.dream_committed", r.Covered, r.Archive)
	if r.Dropped > 0 {
		p.Say("memory.dream_dropped", r.Dropped)
	}
	p.Next(r.NextActions)
}

// DreamUndone shows what was taken back.
func DreamUndone(p *Page, r app.DreamUndone) {
	if r.WasOpen {
		p.Say("memory.undone_open", r.Pending)
	} else {
		p.Say("memory.undone_last", r.Pending)
	}
	if len(r.Restored) > 0 {
		p.Say("memory.restored", strings.Join(r.Restored, ", "), r.Archive)
	}
}

// DreamSnoozed shows when dreaming comes up again.
func DreamSnoozed(p *Page, r app.DreamSnoozed) {
	p.Say("memory.snoozed", r.Until.Format("2006-01-02 15:04"))
}

// Forgotten shows every match, and what forgetting cannot reach.
func Forgotten(p *Page, r app.Forgotten) {
	switch {
	case len(r.Matches) == 0:
		p.Say("memory.no_mentions")
	case r.Erased:
		p.Say("memory.erased", len(r.Matches))
	default:
		p.Say("memory.to_erase", len(r.Matches))
	}
	for _, m := range r.Matches {
		line := fmt.Sprintf("`%s:%d`", m.Path, m.Line)
		if m.Effect != forget.RemoveEntry {
			line += " (" + p.T("memory.effect_"+string(m.Effect)) + ")"
		}
		p.Bullet(strings.TrimSpace(line + " " + m.Text))
	}
	p.Say("memory.out_of_reach")
	for _, place := range r.OutOfReach {
		p.Bullet(place)
	}
}
