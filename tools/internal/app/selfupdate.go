package app

import (
	"cmp"
	"context"
	"os"

	"tutor/tools/internal/fault"
	"tutor/tools/internal/msg"
	"tutor/tools/internal/selfupdate"
	"tutor/tools/internal/source"
)

// SelfUpdateInput names a newer template, or asks for the previous one back.
type SelfUpdateInput struct {
	Source string `json:"source" cmd:"arg"`
	Branch string `json:"branch"`
	DryRun bool   `json:"dry_run"`
	Undo   bool   `json:"undo"`
}

// SelfUpdated is what moving to another version of the template changes.
type SelfUpdated struct {
	FileChanges

	From   string `json:"from_version"`
	To     string `json:"to_version"`
	Undo   bool   `json:"undo"`
	Backup string `json:"backup,omitempty"`
	// Restart is set if the host must be restarted, and Trust if Codex will then
	// ask again about the hooks.
	Restart bool `json:"restart_required"`
	Trust   bool `json:"trust_required"`
}

func newSelfUpdated(from string, p *selfupdate.Plan, in SelfUpdateInput) SelfUpdated {
	r := SelfUpdated{
		FileChanges: newFileChanges(from, "", p.Difference),
		From:        p.From, To: p.To, Undo: in.Undo, Restart: p.NeedsRestart(), Trust: p.NeedsTrust(),
	}
	r.DryRun = in.DryRun
	return r
}

// PrepareSelfUpdate fetches a newer template and compares it with this copy.
func (a *App) PrepareSelfUpdate(ctx context.Context, in SelfUpdateInput) (Plan[SelfUpdated], error) {
	if in.Undo {
		return a.prepareSelfUndo(in)
	}
	location, branch := in.Source, ""
	if location == "" {
		location, branch = selfupdate.DefaultSource(a.ws)
	}
	if location == "" {
		return Plan[SelfUpdated]{}, fault.New("selfupdate.source_required")
	}
	origin, err := source.ParseOrigin(location, cmp.Or(in.Branch, branch), a.env.Dir)
	if err != nil {
		return Plan[SelfUpdated]{}, err
	}
	skip := selfupdate.Skip(a.settings.CoursePath)
	tree, err := a.fetcher(skip).Stage(ctx, origin, os.TempDir())
	if err != nil {
		return Plan[SelfUpdated]{}, err
	}
	update, err := selfupdate.New(ctx, a.ws, origin, tree, skip)
	if err != nil {
		return Plan[SelfUpdated]{Discard: tree.Discard}, err
	}
	result := newSelfUpdated(origin.String(), &update.Plan, in)
	result.Warnings = a.sayAll(tree.Warnings())
	if update.IsDowngrade() {
		result.Warnings = append(result.Warnings, a.say("selfupdate.older", update.To, update.From))
	}
	if update.Unchecked > 0 {
		result.Warnings = append(result.Warnings, a.say("selfupdate.unchecked", update.Unchecked))
	}
	plan := Plan[SelfUpdated]{Preview: result, Digest: digest(result.Source, update.Changes, tree.Files), Discard: tree.Discard}
	if len(result.Changes) > 0 && !in.DryRun {
		plan.Question = append(result.question(a, a.say("selfupdate.ask", update.From, update.To, result.Source)), a.say("selfupdate.ask_trust"))
		plan.Apply = func(ctx context.Context) (SelfUpdated, error) { return a.applySelfUpdate(ctx, update, result) }
	}
	return plan, nil
}

func (a *App) applySelfUpdate(ctx context.Context, update *selfupdate.Update, result SelfUpdated) (SelfUpdated, error) {
	if update.NeedsBinary() {
		a.progress(msg.New("selfupdate.getting_binary", update.To))
		err := update.GetBinary(ctx, a.env.Environ())
		if fault.Is(err, "binary_unavailable") && update.CanDoWithoutBinary() {
			result.Warnings = append(result.Warnings, a.say("selfupdate.binary_not_renewed"))
		} else if err != nil {
			return SelfUpdated{}, err
		}
	}
	aside, err := source.NewFolder(a.ws, source.AsideDir, a.now())
	if err != nil {
		return SelfUpdated{}, err
	}
	result.FileChanges = result.applied(aside)
	result.Backup, err = update.Apply(ctx, aside, a.now())
	return result, err
}

func (a *App) prepareSelfUndo(in SelfUpdateInput) (Plan[SelfUpdated], error) {
	if in.Source != "" || in.Branch != "" {
		return Plan[SelfUpdated]{}, fault.New("selfupdate.undo_with_source")
	}
	undo, err := selfupdate.NewUndo(a.ws)
	if err != nil {
		return Plan[SelfUpdated]{}, err
	}
	result := newSelfUpdated("", &undo.Plan, in)
	plan := Plan[SelfUpdated]{Preview: result, Digest: digest(undo.To, undo.Changes)}
	if in.DryRun {
		return plan, nil
	}
	plan.Question = result.question(a, a.say("selfupdate.ask_undo", undo.From, undo.To))
	plan.Apply = func(ctx context.Context) (SelfUpdated, error) {
		aside, err := source.NewFolder(a.ws, source.AsideDir, a.now())
		if err != nil {
			return SelfUpdated{}, err
		}
		result.FileChanges = result.applied(aside)
		return result, undo.Apply(ctx, aside)
	}
	return plan, nil
}
