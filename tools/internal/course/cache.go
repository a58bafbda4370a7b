package course

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"os"
)

// A Cache keeps files that may be lost at any time. A workspace is one.
type Cache interface {
	ReadCache(name string) []byte
	WriteCache(name string, data []byte) error
}

const cacheName = "course.json"

// cachedSurvey returns the cached survey if this binary made it from these very
// files, and otherwise makes and caches one.
func (c *Course) cachedSurvey(cache Cache) survey {
	if cache == nil {
		return c.survey()
	}
	key := c.fingerprint()
	var s survey
	if data, ok := bytes.CutPrefix(cache.ReadCache(cacheName), key); ok && json.Unmarshal(data, &s) == nil {
		return s
	}
	s = c.survey()
	if data, err := json.Marshal(s); err == nil {
		_ = cache.WriteCache(cacheName, append(key, data...)) // without it the next call is only slower
	}
	return s
}

// fingerprint returns a line that changes with the name, size or time of any
// listed file, and with the binary, whose rules may be new.
func (c *Course) fingerprint() []byte {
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
	return fmt.Appendf(nil, "%x\n", hash.Sum(nil))
}
