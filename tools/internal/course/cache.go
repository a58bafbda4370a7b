package course

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"sync"
)

// A Cache keeps files that may be lost at any time. A workspace is one.
type Cache interface {
	ReadCache(name string) []byte
	WriteCache(name string, data []byte) error
}

// The survey is cached twice: whole, and without the reasons and snippets that
// make up most of it and that a hook has no use for.
const (
	fullCache  = "course.json"
	briefCache = "course-brief.json"
)

type entry struct {
	Key    string
	Survey survey
}

// cachedSurvey returns the survey cached under name if this binary made it from
// these very files, and otherwise makes and caches one.
func (c *Course) cachedSurvey(cache Cache, name string) survey {
	if cache == nil {
		return c.survey()
	}
	var (
		cached   entry
		err      error
		decoding sync.WaitGroup
	)
	// A hook waits for both the listing and the decoding.
	decoding.Go(func() { err = json.Unmarshal(cache.ReadCache(name), &cached) })
	key := c.fingerprint()
	if decoding.Wait(); err == nil && cached.Key == key {
		return cached.Survey
	}
	fresh := c.survey()
	for name, s := range map[string]survey{fullCache: fresh, briefCache: fresh.brief()} {
		if data, err := json.Marshal(entry{key, s}); err == nil && !fresh.partial {
			_ = cache.WriteCache(name, data) // without it the next call is only slower
		}
	}
	return fresh
}

func (s survey) brief() survey {
	s.Found = slices.Clone(s.Found)
	for i, f := range s.Found {
		s.Found[i].Candidate = Candidate{Summary: f.Candidate.Summary, Confidence: f.Candidate.Confidence}
	}
	return s
}

// fingerprint changes with the name, size or time of any
// listed file, and with the binary, whose rules may be new.
func (c *Course) fingerprint() string {
	hash := sha256.New()
	if self, err := os.Executable(); err == nil {
		if info, err := os.Stat(self); err == nil {
			fmt.Fprintln(hash, self, info.Size(), info.ModTime().UnixNano())
		}
	}
	var record []byte
	for _, f := range c.Files() {
		record = append(record[:0], f.onDisk...)
		record = binary.AppendVarint(binary.AppendVarint(append(record, 0), f.Size), f.modified)
		if f.tested {
			record = append(record, 1)
		}
		hash.Write(record)
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}
