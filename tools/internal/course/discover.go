package course

import (
	"cmp"
	"math"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"tutor/tools/internal/day"
)

// A Candidate is a file that seems to state a task. A file is one candidate,
// however many exercises it has.
type Candidate struct {
	Summary

	Confidence Confidence `json:"confidence"`
	Score      int        `json:"score"`
	Reasons    []Reason   `json:"reasons"`
	Snippet    string     `json:"snippet"`
}

// Candidates returns the tasks that the course seems to hold: the surest first,
// then by module, then by score. With a cache, which may be nil, an unchanged
// course is listed but not read. A deadline with no year is taken as the one
// nearest to today.
func (c *Course) Candidates(cache Cache, today day.Date) []Candidate {
	s := c.cachedSurvey(cache)
	c.unread = s.Unread
	candidates := make([]Candidate, len(s.Found))
	for i, f := range s.Found {
		candidates[i] = f.Candidate
		candidates[i].Due = f.Stated.near(today)
	}
	return candidates
}

// Leading returns the best candidate of each assignment ID, in the order given,
// which must be that of [Course.Candidates]. It may be a [Low] one.
func Leading(candidates []Candidate) []Candidate {
	seen := map[string]bool{}
	var leading []Candidate
	for _, c := range candidates {
		if !seen[c.ID] {
			seen[c.ID] = true
			leading = append(leading, c)
		}
	}
	return leading
}

// A survey is all that reading the course found. It does not depend on the day.
type survey struct {
	Found  []finding
	Unread []skip
}

type finding struct {
	Candidate Candidate
	Stated    deadline
}

// A visit is the reading of one file.
type visit struct {
	file     File
	linkedBy string

	found    *finding
	pointsAt []string
	err      error
}

// survey reads every file, and then again those that a list of homework points at.
func (c *Course) survey() survey {
	visits := make([]*visit, len(c.Files()))
	byPath := map[string]*visit{}
	for i, f := range c.Files() {
		visits[i] = &visit{file: f}
		byPath[f.Path] = visits[i]
		if isFrontPage(path.Base(f.Path)) {
			byPath[path.Dir(f.Path)] = visits[i]
		}
	}
	c.visitAll(visits)
	var linked []*visit
	for _, from := range visits {
		for _, target := range from.pointsAt {
			if v := byPath[target]; v != nil && v != from && v.linkedBy == "" && !v.isSure() {
				v.linkedBy = from.file.Path
				linked = append(linked, v)
			}
		}
	}
	c.visitAll(linked)

	var s survey
	for _, v := range visits {
		if v.err != nil {
			s.Unread = append(s.Unread, skip{v.file.Path, unreadable})
		} else if v.found != nil {
			s.Found = append(s.Found, *v.found)
		}
	}
	slices.SortStableFunc(s.Found, func(a, b finding) int { return compare(a.Candidate, b.Candidate) })
	return s
}

func (v *visit) isSure() bool { return v.found != nil && v.found.Candidate.Confidence == High }

func compare(a, b Candidate) int {
	module := func(c Candidate) int {
		if c.Module == nil {
			return math.MaxInt
		}
		return *c.Module
	}
	tier := func(c Candidate) int { return slices.Index([]Confidence{High, Medium, Low}, c.Confidence) }
	return cmp.Or(tier(a)-tier(b), cmp.Compare(module(a), module(b)), b.Score-a.Score)
}

// visitAll reads files side by side, but large ones one at a time, which bounds memory.
func (c *Course) visitAll(visits []*visit) {
	const maxWorkers, large = 4, 512 << 10
	var (
		workers sync.WaitGroup
		next    atomic.Int64
		alone   sync.Mutex
	)
	for range min(runtime.GOMAXPROCS(0), maxWorkers) {
		workers.Go(func() {
			for i := next.Add(1); i <= int64(len(visits)); i = next.Add(1) {
				if v := visits[i-1]; v.file.Size < large {
					c.visit(v)
				} else {
					alone.Lock()
					c.visit(v)
					alone.Unlock()
				}
			}
		})
	}
	workers.Wait()
}

func (c *Course) visit(v *visit) {
	var t Text
	if t, v.err = c.read(v.file); v.err != nil {
		return
	}
	s := v.file.site()
	s.linkedBy = v.linkedBy
	if !mayHoldTask(v.file.Path, t.Content, s) {
		return
	}
	p := newPage(v.file.Path, t, s)
	v.pointsAt = p.pointsAt()
	task := p.task()
	rs := p.weigh(task)
	if rs == nil {
		return
	}
	candidate := Candidate{p.summarize(task), confidenceOf(rs.score()), rs.score(), rs, p.snippet(task)}
	// Pieces of the text would keep all of it in memory.
	candidate.Title, candidate.ID = strings.Clone(candidate.Title), strings.Clone(candidate.ID)
	for i := range rs {
		rs[i].Detail = strings.Clone(rs[i].Detail)
	}
	v.found = &finding{candidate, p.due(task.span)}
}

func (f File) site() site {
	s := readSite(f.Path)
	s.tested = f.tested && isFrontPage(path.Base(f.Path))
	return s
}
