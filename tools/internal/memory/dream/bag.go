package dream

import (
	"slices"
)

// A bag counts strings.
type bag map[string]int

func count(all []string) bag {
	b := make(bag, len(all))
	for _, s := range all {
		b[s]++
	}
	return b
}

// take removes one s, and reports whether there was any.
func (b bag) take(s string) bool {
	if b[s] == 0 {
		return false
	}
	b[s]--
	return true
}

// without returns all with one occurrence gone for each in some.
func without(all, some []string) []string {
	if len(some) == 0 {
		return all
	}
	return slices.DeleteFunc(slices.Clone(all), count(some).take)
}
