package text

import (
	"bytes"
	"encoding/json"
)

// JSON returns value as one line that ends in "\n". Unlike [json.Marshal] it
// leaves <, > and & as they are, since people and models read it and no page does.
func JSON(value any) ([]byte, error) { return encodeJSON(value, "") }

// IndentedJSON is [JSON] with a line for each field.
func IndentedJSON(value any) ([]byte, error) { return encodeJSON(value, "  ") }

func encodeJSON(value any, indent string) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	err := encoder.Encode(value)
	return out.Bytes(), err
}
