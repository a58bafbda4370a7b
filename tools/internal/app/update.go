package app

import (
	"context"
	"maps"
	"slices"

	"tutor/tools/internal/course"
	"tutor/tools/internal/fault"
	"tutor/tools/internal/refresh"
	"tutor/tools/internal/source"
	"tutor/tools/internal/text"
	"tutor/tools/internal/workspace"
)

// UpdateInput has no address: the course comes only from where COURSE.md says.
type UpdateInput struct {
	DryRun bool `json:"dry_run"`
}

// Updated is what fetching the course changes.
type Updated struct {
	FileChanges

	Assignments []AssignmentChange `json:"assignments"`
}

// An AssignmentChange is a task that appears, changes its words or disappears.
type AssignmentChange struct {
	Op    source.Op `json:"op"`
	ID    string    `json:"assignment_id"`
	Title string    `json:"title"`
}

func (a *App) fetcher(skip func(string) bool) source.Fetcher {
	return source.Fetcher{HTTP: a.env.HTTP, Environ: a.env.Environ(), Progress: a.progress, Skip: skip}
}

// PrepareUpdate fetches the course and compares it with the student's copy.
func (a *App) PrepareUpdate(ctx context.Context, in UpdateInput) (Plan[Updated], error) {
	if a.settings.CourseRepoURL == "" {
		return Plan[Updated]{}, fault.New("update.course_url_missing")
	}
	origin, err := source.ParseOrigin(a.settings.CourseRepoURL, a.settings.CourseBranch, a.ws.Root())
	if err != nil {
		return Plan[Updated]{}, err
	}
	dir, err := refresh.Folder(a.ws, a.courseDir())
	if err != nil {
		return Plan[Updated]{}, err
	}
	// The stage must be on the course's own disk, to take its place in one step.
	if !a.ws.Contains(a.ws.Path(workspace.CacheDir)) {
		return Plan[Updated]{}, fault.New("workspace.outside_workspace", workspace.CacheDir)
	}
	tree, err := a.fetcher(refresh.Skip).Stage(ctx, origin, a.ws.Path(workspace.CacheDir))
	if err != nil {
		return Plan[Updated]{}, err
	}
	plan, err := a.planUpdate(ctx, origin, tree, dir, in.DryRun)
	plan.Discard = tree.Discard
	return plan, err
}

func (a *App) planUpdate(ctx context.Context, origin source.Origin, tree *source.Tree, dir string, dryRun bool) (Plan[Updated], error) {
	changes, err := refresh.New(ctx, tree, dir, courseRoot(dir))
	if err != nil {
		return Plan[Updated]{}, err
	}
	result := Updated{newFileChanges(origin.String(), a.ws.Rel(changes.Dir), changes.Difference), []AssignmentChange{}}
	result.DryRun = dryRun
	if len(result.Changes) == 0 {
		return done(result), nil
	}
	result.Assignments, result.Warnings = a.changedAssignments(changes, tree), a.sayAll(tree.Warnings())
	if changes.IsClone() {
		result.Warnings = append(result.Warnings, a.say("update.is_clone", a.ws.Rel(changes.Dir)))
	}
	plan := Plan[Updated]{Preview: result, Digest: digest(result.Source, changes.Dir, changes.Changes, tree.Files)}
	if dryRun {
		return plan, nil
	}
	plan.Question = result.question(a, a.say("update.ask", text.Cut(result.Source, 100)))
	if len(result.Assignments) > 0 {
		plan.Question = append(plan.Question, a.say("update.ask_assignments", len(result.Assignments)))
	}
	plan.Apply = func(ctx context.Context) (Updated, error) {
		aside, err := source.NewFolder(a.ws, source.AsideDir, a.now())
		if err != nil {
			return Updated{}, err
		}
		return Updated{result.applied(aside), result.Assignments}, changes.Apply(ctx, a.ws, aside)
	}
	return plan, nil
}

// changedAssignments compares the leading task of each ID, where its file changes.
func (a *App) changedAssignments(p *refresh.Plan, tree *source.Tree) []AssignmentChange {
	before, after := a.tasksIn(p.Dir), a.tasksIn(tree.Dir)
	all := maps.Clone(before)
	maps.Copy(all, after)
	changes := []AssignmentChange{}
	for _, id := range slices.Sorted(maps.Keys(all)) {
		old, latest := before[id], after[id]
		touches := func(c source.Change) bool { return c.Path == old.Path || c.Path == latest.Path }
		change := AssignmentChange{source.Replace, id, all[id].Title}
		if old.Path == "" {
			change.Op = source.Add
		} else if latest.Path == "" {
			change.Op = source.Delete
		}
		if old.Digest != latest.Digest && slices.ContainsFunc(p.Changes, touches) {
			changes = append(changes, change)
		}
	}
	return changes
}

func (a *App) tasksIn(dir string) map[string]course.Summary {
	tasks := map[string]course.Summary{}
	if c, err := course.Open(dir); err == nil {
		for _, task := range course.Leading(c.Candidates(nil, a.today())) {
			if task.Confidence != course.Low {
				tasks[task.ID] = task.Summary
			}
		}
	}
	return tasks
}
