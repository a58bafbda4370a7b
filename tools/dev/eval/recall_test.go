package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestConversationsAreAskedByDay(t *testing.T) {
	file := filepath.Join(t.TempDir(), "sample.json")
	err := os.WriteFile(file, []byte(`[{
		"conversation": {
			"session_1_date_time": "1:56 pm on 8 May, 2023", "session_1": [{"speaker": "A", "dia_id": "D1:1", "text": "I bought a kayak"}],
			"session_2_date_time": "9:00 am on 2 June, 2023", "session_2": [{"speaker": "B", "dia_id": "D2:1", "text": "I took up chess"}]
		},
		"qa": [
			{"question": "Who buys kayaks?", "evidence": ["D1:1"]},
			{"question": "Who plays chess?", "evidence": ["D1:1"]},
			{"question": "Unanswerable", "evidence": []}
		]}]`), 0o644)
	if err != nil {
		t.Fatal(err)
	}
	diaries, err := loadLoCoMo(file)
	if got := askAll(diaries); err != nil || got.asked != 2 || got.first != 1 || !slices.Equal(got.missed, []string{"Who plays chess?"}) {
		t.Errorf("%+v, %v", got, err)
	}
}
