package dream

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"sync"
	"time"

	"tutor/tools/internal/day"
	"tutor/tools/internal/memory/daily"
	"tutor/tools/internal/msg"
	"tutor/tools/internal/workspace"
)

// The cache is a line that says which cursor it was counted against, then a
// tally for each log. It holds no text.
const (
	tallyCache = "dream-pending"
	tallySize  = 12
)

// A tally is the number of pending entries in the log that has that stamp.
type tally struct {
	stamp   uint64
	pending uint32
}

// countPending returns a tally for each of logs.
func countPending(ws *workspace.Workspace, logs daily.Logs, lastDream day.Date) ([]tally, []msg.Text) {
	var warnings []msg.Text
	header := tallyHeader(ws, lastDream)
	stored := ws.ReadCache(tallyCache)
	known := decodeTallies(header, stored)
	covered := sync.OnceValue(func() cursor {
		c, err := readCursor(ws, lastDream)
		if err != nil {
			warnings = append(warnings, daily.Skipped(err))
		}
		return c
	})

	// File times come from the system's clock, whatever the tutor's says.
	started := time.Now()
	tallies := make([]tally, len(logs))
	cache := append(make([]byte, 0, len(header)+len(logs)*tallySize), header...)
	for i, log := range logs {
		t := &tallies[i]
		t.stamp = log.Stamp()
		var reliable bool
		if t.pending, reliable = known[t.stamp]; !reliable {
			entries, skipped := covered().somePending(ws, log)
			t.pending, warnings = uint32(len(entries)), append(warnings, skipped...)
			reliable = len(skipped) == 0 && log.Settled(started)
		}
		if reliable {
			cache = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint64(cache, t.stamp), t.pending)
		}
	}
	if len(logs) > 0 && !bytes.Equal(cache, stored) {
		_ = ws.WriteCache(tallyCache, cache) // without it the next call is only slower
	}
	return tallies, warnings
}

// pending returns the entries of a log that c does not cover.
func (c cursor) pending(r workspace.Reader, log daily.Log) ([]daily.Entry, []msg.Text) {
	if log.Date.Before(c.before) {
		return nil, nil
	}
	entries, skipped := log.Entries(r)
	return c.marks.unmarked(entries), skipped
}

// somePending is [cursor.pending], but stops at the start of a huge file if
// entries are pending there. It returns none only if there are none.
func (c cursor) somePending(r workspace.Reader, log daily.Log) ([]daily.Entry, []msg.Text) {
	if log.Date.Before(c.before) {
		return nil, nil
	}
	first := log.FirstEntries(r)
	if len(first) > 0 && len(c.marks[log.Date]) > 0 {
		first = first[:len(first)-1] // cut short, a covered entry would look new
	}
	if pending := c.marks.unmarked(first); len(pending) > 0 {
		return pending, nil
	}
	return c.pending(r, log)
}

func tallyHeader(ws *workspace.Workspace, lastDream day.Date) []byte {
	header := fmt.Appendf(nil, "1 %s", lastDream)
	if info, err := os.Stat(ws.Path(cursorFile)); err == nil {
		header = fmt.Appendf(header, " %d %d", info.Size(), info.ModTime().UnixNano())
	}
	return append(header, '\n')
}

// decodeTallies returns the counts by stamp; none if the cache is for another cursor.
func decodeTallies(header, cache []byte) map[uint64]uint32 {
	records, ok := bytes.CutPrefix(cache, header)
	if !ok || len(records)%tallySize != 0 {
		return nil
	}
	known := make(map[uint64]uint32, len(records)/tallySize)
	for ; len(records) > 0; records = records[tallySize:] {
		known[binary.LittleEndian.Uint64(records)] = binary.LittleEndian.Uint32(records[8:])
	}
	return known
}
