package jsontext

import (
	"encoding/json"
	"slices"
	"testing"
)

func TestValues(t *testing.T) {
	got, _ := Values(`{"a": [{"b": "\u044f\""},` + "\n" + `"c"], "n": 1}`)
	want := []Value{{"b", `я"`, 13, 23, 1}, {"a", "c", 26, 29, 2}}
	if !slices.Equal(got, want) {
		t.Errorf("%v, want %v", got, want)
	}
}

func FuzzValues(f *testing.F) {
	f.Add(`{"a": ["b\\", {"c" : "<d>"}]}`)
	f.Add(`{"a": "b`)
	f.Fuzz(func(t *testing.T, src string) {
		values, _ := Values(src)
		for _, v := range values {
			if out := src[:v.Start] + Quote(v.Text+"\n\"") + src[v.End:]; !json.Valid([]byte(out)) {
				t.Errorf("replacing %v gives %s", v, out)
			}
		}
	})
}
