package source

import (
	"context"
	"math"
	"slices"
	"strings"
)

// A history is every version that each file of a repository has had, the newest first.
type history map[string][]version

type version struct {
	id  ID
	age int // how many commits ago it was written
}

// historyOf returns a function that fetches o's history when first called. It
// is empty where there is no repository or no git.
func (f Fetcher) historyOf(o Origin) func(context.Context) history {
	var h history
	return func(ctx context.Context) history {
		if h != nil {
			return h
		}
		h = history{}
		if o.isArchive() || !o.IsRemote() && !o.hasCheckout() && !o.isBare() || !hasGit() {
			return h
		}
		// Without a history more files are set aside, and none is lost.
		_ = f.withClone(ctx, o, "--filter=blob:none", func(c clone) error {
			log, err := c.run(ctx, "--git-dir=.", "log", "--first-parent", "-m", "--root", "--raw", "-z", "--no-renames", "--no-abbrev", "--format=%H")
			h.read(string(log))
			return err
		})
		return h
	}
}

// read takes git's raw log: a commit's ID, then ":mode mode old new status" and a path for each file.
func (h history) read(log string) {
	age := 0
	for parts := strings.Split(log, "\x00"); len(parts) >= 2; parts = parts[1:] {
		fields := strings.Fields(parts[0])
		if len(fields) != 5 {
			age++
			continue
		}
		if parts = parts[1:]; fields[4] != "D" {
			h[historyKey(parts[0])] = append(h[historyKey(parts[0])], version{ID(fields[3]), age})
		}
	}
}

// historyKey is the same for a path as git has it and as it is staged.
func historyKey(name string) string {
	parts, _ := split(name)
	for i, part := range parts {
		parts[i] = portable(part)
	}
	return fold(strings.Join(parts, "/"))
}

func (h history) of(name string) []version { return h[historyKey(name)] }

// find returns the oldest version of a file that has that content.
func (h history) find(name string, content Content) (version, bool) {
	for _, v := range slices.Backward(h.of(name)) {
		if content.Is(v.id) {
			return v, true
		}
	}
	return version{}, false
}

// ageOf returns how many commits old a copy is at most: no older than the newest
// of its unedited files.
func (h history) ageOf(files map[string]Content) int {
	age := math.MaxInt
	for name, content := range files {
		if v, ok := h.find(name, content); ok {
			age = min(age, v.age)
		}
	}
	return age
}
