package source

import (
	"context"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
)

// An Op is what happens to a file.
type Op string

// The operations.
const (
	Add     Op = "add"
	Replace Op = "replace"
	Delete  Op = "delete"
)

// A State says whose work a file is that is about to be replaced or deleted.
type State int

// The states.
const (
	Original State = iota // as the origin delivered it, or no file at all
	Edited                // it holds the student's work
	Unknown               // there is nothing to check it against
)

// A Change brings one file of a copy up to date.
type Change struct {
	Op    Op
	Path  string
	State State
	// Was is the content that was judged, so that consent covers it.
	Was ID
}

// A Difference is how a copy must change to match a tree.
type Difference struct {
	Changes []Change // sorted by path
	// Kept are the edited files that stay as they are: the origin has not changed
	// them, or no longer has them.
	Kept []string
}

// A Copy is files on disk: the system's path of each, by its path in the copy, in NFC.
type Copy map[string]string

// Compare works out how to bring a copy up to t. Record is what the origin last
// delivered there; it may be partial or empty, and the origin's history is then
// asked. A file that the origin never had stays, unless a new one needs its name.
func (t *Tree) Compare(ctx context.Context, local Copy, record Record) (Difference, error) {
	c := comparison{tree: t, record: record, shared: map[string]Content{}, history: func() history { return t.history(ctx) }}
	c.age = sync.OnceValue(func() int { return c.history().ageOf(c.shared) })
	for name := range t.Files {
		if local[name] == "" {
			c.Changes = append(c.Changes, Change{Op: Add, Path: name})
			continue
		}
		content, err := ReadContent(local[name])
		if err != nil {
			return Difference{}, err
		}
		c.shared[name] = content
	}
	for _, name := range slices.Sorted(maps.Keys(local)) {
		if content, shared := c.shared[name]; shared {
			c.inBoth(name, content)
		} else if err := c.onlyInCopy(name, local[name]); err != nil {
			return Difference{}, err
		}
	}
	slices.SortFunc(c.Changes, func(a, b Change) int { return strings.Compare(a.Path, b.Path) })
	return c.Difference, ctx.Err()
}

type comparison struct {
	Difference

	tree    *Tree
	record  Record
	shared  map[string]Content // the copy's files that the tree has too
	history func() history     // fetches it, so it is called only where the record does not tell
	age     func() int         // of the copy; see [history.ageOf]
}

func (c *comparison) inBoth(name string, content Content) {
	latest, recorded := c.tree.Files[name], c.record[name]
	replace := func(state State) { c.Changes = append(c.Changes, Change{Replace, name, state, content.ID}) }
	switch {
	case content.Is(latest):
	case content.Is(recorded):
		replace(Original)
	case recorded == latest:
		c.Kept = append(c.Kept, name)
	case c.wasPublished(name, content):
		replace(Original)
	case recorded != "":
		replace(Edited)
	case len(c.history().of(name)) == 0:
		replace(Unknown)
	case c.history().of(name)[0].id == latest && c.history().of(name)[0].age >= c.age():
		c.Kept = append(c.Kept, name) // the origin has not changed it since the copy was made
	default:
		replace(Edited)
	}
}

func (c *comparison) wasPublished(name string, content Content) bool {
	_, found := c.history().find(name, content)
	return found
}

func (c *comparison) onlyInCopy(name, file string) error {
	inHistory := len(c.record) == 0 && !slices.ContainsFunc(strings.Split(name, "/"), isLitter) && len(c.history().of(name)) > 0
	inTheWay, namesake := c.tree.needs(name)
	if c.record[name] == "" && !inHistory && !inTheWay {
		return nil
	}
	content, err := ReadContent(file)
	switch {
	case err != nil:
		return err
	case content.Is(c.record[name]), content.Is(namesake), inHistory && c.wasPublished(name, content):
		c.Changes = append(c.Changes, Change{Delete, name, Original, content.ID})
	case inTheWay:
		c.Changes = append(c.Changes, Change{Delete, name, Edited, content.ID})
	default:
		c.Kept = append(c.Kept, name)
	}
	return nil
}

// needs reports whether a file of that name cannot stand beside the tree's on a
// system that ignores case, and gives the content of the file that it would be.
func (t *Tree) needs(name string) (bool, ID) {
	if spelling, taken := t.names[fold(name)]; taken {
		return true, t.Files[spelling]
	}
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if t.Files[t.names[fold(dir)]] != "" {
			return true, ""
		}
	}
	return false, ""
}
