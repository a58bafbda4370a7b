// Package jsontext finds the text in a JSON file, such as a receipt, with its
// place in the file, so that it can be cited by line and replaced in place.
package jsontext

import (
	"encoding/json"
	"strings"

	"tutor/tools/internal/text"
)

// A Value is a string that is not an object's key.
type Value struct {
	// Key is the name it stands under, also through arrays.
	Key  string
	Text string
	// Start and End are the offsets of its literal, with the quotes.
	Start, End int
	Line       int
}

// Values returns the values in src, and false if src is not JSON.
func Values(src string) ([]Value, bool) {
	if !json.Valid([]byte(src)) {
		return nil, false
	}
	var (
		values []Value
		key    string
		outer  []string // the key at each bracket that is open
	)
	for at, line := 0, 1; at < len(src); at++ {
		switch src[at] {
		case '\n':
			line++
		case '{', '[':
			outer = append(outer, key)
		case '}', ']':
			key, outer = outer[len(outer)-1], outer[:len(outer)-1]
		case '"':
			v := Value{Key: key, Start: at, End: endOfString(src, at), Line: line}
			_ = json.Unmarshal([]byte(src[v.Start:v.End]), &v.Text) // all of src is valid
			if at = v.End - 1; strings.HasPrefix(strings.TrimLeft(src[v.End:], " \t\r\n"), ":") {
				key = v.Text
			} else {
				values = append(values, v)
			}
		}
	}
	return values, true
}

func endOfString(src string, start int) int {
	at := start + 1
	for ; src[at] != '"'; at++ {
		if src[at] == '\\' {
			at++
		}
	}
	return at + 1
}

// Quote returns s as a literal that people can read.
func Quote(s string) string {
	literal, _ := text.JSON(s) // a string always encodes
	return strings.TrimSuffix(string(literal), "\n")
}
