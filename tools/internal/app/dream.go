package app

import (
	"context"
	"time"

	"tutor/tools/internal/memory/dream"
	"tutor/tools/internal/msg"
)

func (a *App) dreamer() dream.Dreamer {
	return dream.Dreamer{Workspace: a.ws, Now: a.now(), Tokens: a.knownTokens()}
}

// DreamBegun is the batch that the agent is to consolidate.
type DreamBegun struct {
	dream.Batch

	Warnings    []string `json:"warnings"`
	NextActions []Action `json:"next_actions"`
}

// BeginDream opens a dream, or takes up the open one.
func (a *App) BeginDream(context.Context, struct{}) (DreamBegun, error) {
	batch, err := a.dreamer().Begin()
	next := a.action(msg.New("memory.commit_dream"), "dream commit", "")
	return DreamBegun{batch, a.sayAll(append(a.settings.Warnings, batch.Skipped...)), []Action{next}}, err
}

// CommitDreamInput says how strict the checks are.
type CommitDreamInput struct {
	AllowDrop bool `json:"allow_drop"`
}

// DreamCommitted is what a dream did.
type DreamCommitted struct {
	dream.Outcome

	NextActions []Action `json:"next_actions"`
}

// CommitDream checks and records the open dream.
func (a *App) CommitDream(_ context.Context, in CommitDreamInput) (DreamCommitted, error) {
	outcome, err := a.dreamer().Commit(in.AllowDrop)
	committed := DreamCommitted{outcome, []Action{}}
	if outcome.Remaining > 0 {
		committed.NextActions = append(committed.NextActions, a.action(msg.New("memory.dream_again", outcome.Remaining), "dream begin", ""))
	}
	return committed, err
}

// DreamUndone is what taking a dream back did.
type DreamUndone = dream.Undone

// UndoDream takes back the open dream, or else the last one.
func (a *App) UndoDream(context.Context, struct{}) (DreamUndone, error) { return a.dreamer().Undo() }

// DreamSnoozed says when a dream can be due again.
type DreamSnoozed struct {
	Until time.Time `json:"until"`
}

// SnoozeDream puts dreaming off for a day.
func (a *App) SnoozeDream(context.Context, struct{}) (DreamSnoozed, error) {
	until, err := dream.Snooze(a.ws, a.now())
	return DreamSnoozed{until}, err
}
