package rest

import (
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// ReadsPerMinute is how often one student may list, download or ask for a
// result. A minute's worth may be spent at once.
const ReadsPerMinute = 60

// limiter keeps a bucket for each student. Only a valid token makes one, so
// there are never more than the roster has.
type limiter struct {
	mu      sync.Mutex
	buckets map[string]*rate.Limiter
}

func newLimiter() *limiter { return &limiter{buckets: map[string]*rate.Limiter{}} }

func (l *limiter) allow(studentID string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.buckets[studentID] == nil {
		l.buckets[studentID] = rate.NewLimiter(rate.Every(time.Minute/ReadsPerMinute), ReadsPerMinute)
	}
	return l.buckets[studentID].Allow()
}
