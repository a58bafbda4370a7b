package source

import (
	"context"
	"maps"
	"path"
	"slices"
	"strings"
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
	c := comparison{tree: t, record: record, versions: func(name string) []ID { return t.versions(ctx)[historyKey(name)] }}
	for _, name := range t.Paths() {
		if local[name] == "" {
			c.Changes = append(c.Changes, Change{Op: Add, Path: name})
		} else if err := c.inBoth(name, local[name]); err != nil {
			return Difference{}, err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(local)) {
		if t.Files[name] != "" {
			continue
		}
		if err := c.onlyInCopy(name, local[name]); err != nil {
			return Difference{}, err
		}
	}
	slices.SortFunc(c.Changes, func(a, b Change) int { return strings.Compare(a.Path, b.Path) })
	return c.Difference, ctx.Err()
}

type comparison struct {
	Difference

	tree     *Tree
	record   Record
	versions func(name string) []ID
}

func (c *comparison) inBoth(name, file string) error {
	content, err := ReadContent(file)
	latest, state := c.tree.Files[name], Original
	switch {
	case err != nil || content.Is(latest):
		return err
	case content.Is(c.record[name]):
	case c.record[name] == latest, slices.Equal(c.versions(name), []ID{latest}) && c.record[name] == "":
		c.Kept = append(c.Kept, name)
		return nil
	case slices.ContainsFunc(c.versions(name), content.Is):
	case c.record[name] != "" || len(c.versions(name)) > 0:
		state = Edited
	default:
		state = Unknown
	}
	c.Changes = append(c.Changes, Change{Replace, name, state, content.ID})
	return nil
}

func (c *comparison) onlyInCopy(name, file string) error {
	var delivered []ID
	if id := c.record[name]; id != "" {
		delivered = []ID{id}
	} else if len(c.record) == 0 && !slices.ContainsFunc(strings.Split(name, "/"), isLitter) {
		delivered = c.versions(name)
	}
	inTheWay, namesake := c.tree.needs(name)
	if len(delivered) == 0 && !inTheWay {
		return nil
	}
	content, err := ReadContent(file)
	switch {
	case err != nil:
		return err
	case slices.ContainsFunc(delivered, content.Is), content.Is(namesake):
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
