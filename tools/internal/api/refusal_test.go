package api

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func FuzzRedactJSON(f *testing.F) {
	f.Add(`{"a": ["x s3cr\u0065t y", 1e999], "s3cret" : null}`)
	f.Add(`"s3cret"`)
	f.Add(`{"id": 1}`)
	c := &Client{token: "s3cret"}
	f.Fuzz(func(t *testing.T, doc string) {
		if !json.Valid([]byte(doc)) {
			t.Skip()
		}
		clean := string(c.redactJSON([]byte(doc)))
		dec := json.NewDecoder(strings.NewReader(clean))
		dec.UseNumber()
		var value any
		if err := dec.Decode(&value); err != nil || strings.Contains(fmt.Sprint(value), c.token) {
			t.Errorf("%q became %q (%v)", doc, clean, err)
		}
		if !strings.Contains(clean, redacted) && clean != doc {
			t.Errorf("%q had no token and became %q", doc, clean)
		}
	})
}
