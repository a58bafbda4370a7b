package course

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"os"
	"sync"
)

// A Cache keeps files that may be lost at any time. A workspace is one.
type Cache interface {
	ReadCache(name string) []byte
	WriteCache(name string, data []byte) error
}

const cacheName = "course.json"

type entry struct {
	Key    string
	Survey survey
}

// cachedSurvey returns the cached survey if this binary made it from these very
// files, and otherwise makes and caches one.
func (c *Course) cachedSurvey(cache Cache) survey {
	if cache == nil {
		return c.survey()
	}
	var (
		cached   entry
		err      error
		decoding sync.WaitGroup
	)
	// Decoding takes about as long as listing, and a hook waits for both.
	decoding.Go(func() { err = json.Unmarshal(cache.ReadCache(cacheName), &cached) })
	key := c.fingerprint()
	if decoding.Wait(); err == nil && cached.Key == key {
		return cached.Survey
	}
	fresh := entry{key, c.survey()}
	if data, err := json.Marshal(fresh); err == nil && !fresh.Survey.partial {
		_ = cache.WriteCache(cacheName, data) // without it the next call is only slower
	}
	return fresh.Survey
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
