package app

import (
	"context"
	"maps"
	"path"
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

// FileChanges is what an update of the course or of the tutor does to files.
type FileChanges struct {
	Source  string       `json:"source"`
	DryRun  bool         `json:"dry_run"`
	Applied bool         `json:"applied"`
	Changes []FileChange `json:"changes"`
	// Kept are the student's edited files that stay as they are.
	Kept     []string `json:"kept"`
	Warnings []string `json:"warnings"`
}

// A FileChange is one file that is added, replaced or deleted.
type FileChange struct {
	Op   source.Op `json:"op"`
	Path string    `json:"path"`
	// Edited is set if the file may hold the student's work. Once the change is
	// applied, SavedAs says where their version is.
	Edited  bool   `json:"edited,omitempty"`
	SavedAs string `json:"saved_as,omitempty"`
}

// Count returns how many changes are of that kind.
func (f FileChanges) Count(op source.Op) int {
	return len(slices.DeleteFunc(slices.Clone(f.Changes), func(c FileChange) bool { return c.Op != op }))
}

// Edited returns the changes to files that the student may have edited.
func (f FileChanges) Edited() []FileChange {
	return slices.DeleteFunc(slices.Clone(f.Changes), func(c FileChange) bool { return !c.Edited })
}

// newFileChanges shows a difference in the workspace's folder dir.
func newFileChanges(from, dir string, d source.Difference) FileChanges {
	f := FileChanges{Source: from, Changes: []FileChange{}, Kept: []string{}, Warnings: []string{}}
	for _, c := range d.Changes {
		f.Changes = append(f.Changes, FileChange{Op: c.Op, Path: path.Join(dir, c.Path), Edited: c.State != source.Original})
	}
	for _, name := range d.Kept {
		f.Kept = append(f.Kept, path.Join(dir, name))
	}
	return f
}

// applied returns f as it is once the edited files are in the folder aside.
func (f FileChanges) applied(aside string) FileChanges {
	f.Applied, f.Changes = true, slices.Clone(f.Changes)
	for i, c := range f.Changes {
		if c.Edited {
			f.Changes[i].SavedAs = path.Join(aside, c.Path)
		}
	}
	return f
}

// question returns the lines that ask for f, after the opening one.
func (f FileChanges) question(a *App, opening string) []string {
	lines := []string{opening, a.say("update.counts", f.Count(source.Add), f.Count(source.Replace), f.Count(source.Delete))}
	if edited := f.Edited(); len(edited) > 0 {
		lines = append(lines, a.say("update.ask_aside", len(edited), source.AsideDir))
	}
	return lines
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

// courseRoot returns the folder where the course in dir really starts.
func courseRoot(dir string) string {
	if c, err := course.Open(dir); err == nil {
		return c.Dir()
	}
	return dir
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
