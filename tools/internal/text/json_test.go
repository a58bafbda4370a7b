package text

import "testing"

func TestJSONStaysReadable(t *testing.T) {
	value := []string{"ёж <b> & \"x\""}
	if got, err := JSON(value); err != nil || string(got) != `["ёж <b> & \"x\""]`+"\n" {
		t.Errorf("JSON: %q, %v", got, err)
	}
	if got, err := IndentedJSON(value); err != nil || string(got) != "[\n  "+`"ёж <b> & \"x\""`+"\n]\n" {
		t.Errorf("IndentedJSON: %q, %v", got, err)
	}
}
