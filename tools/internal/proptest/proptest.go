// Package proptest runs property tests with a fixed seed, so that a failure
// comes from a change and not from luck. To explore, pass -rapid.seed=0 and a
// larger -rapid.checks to go test.
//
// Rapid takes its settings from flags, so two properties must not run in parallel.
package proptest

import (
	"flag"
	"strconv"
	"sync"
	"testing"

	"pgregory.net/rapid"
)

// given holds the flags of the command line, before this package has set any.
var given = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	flag.Visit(func(f *flag.Flag) { names[f.Name] = true })
	return names
})

// Check is [rapid.Check] with the seed fixed.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	CheckN(t, 100, property)
}

// CheckN is [Check] for a slow property, which is tried on n cases only.
func CheckN(t *testing.T, n int, property func(*rapid.T)) {
	t.Helper()
	for name, value := range map[string]string{"rapid.seed": "20260505", "rapid.checks": strconv.Itoa(n)} {
		if given()[name] {
			continue
		}
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}
