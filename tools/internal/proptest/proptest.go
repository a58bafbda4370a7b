// Package proptest runs property tests with a fixed seed, so that a failure
// comes from a change and not from luck. To explore, pass -rapid.seed=0 and a
// larger -rapid.checks to go test.
package proptest

import (
	"flag"
	"sync"
	"testing"

	"pgregory.net/rapid"
)

var seed = sync.OnceValue(func() error {
	given := false
	flag.Visit(func(f *flag.Flag) { given = given || f.Name == "rapid.seed" })
	if given {
		return nil
	}
	return flag.Set("rapid.seed", "20260505")
})

// Check is [rapid.Check] with the seed fixed.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if err := seed(); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, property)
}
