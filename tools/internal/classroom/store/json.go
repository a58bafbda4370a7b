package store

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
)

// jsonList is a list kept in one column, as a JSON array and never as null.
type jsonList[T any] []T

func (l jsonList[T]) Value() (driver.Value, error) {
	data, err := json.Marshal(append([]T{}, l...))
	return string(data), err
}

func (l *jsonList[T]) Scan(src any) error {
	data, ok := src.(string)
	if !ok {
		return fmt.Errorf("a JSON column holds %T", src)
	}
	return json.Unmarshal([]byte(data), (*[]T)(l))
}
