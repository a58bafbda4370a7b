package main

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func TestAScheduleIsScoredWhereverItLies(t *testing.T) {
	dir := t.TempDir()
	labels := &fstest.MapFile{Data: []byte("date\ttopic\n2026-03-02\ta\n2026-03-16\tb\n")}
	if err := os.CopyFS(dir, fstest.MapFS{
		"deep/expected.tsv":  labels,
		"deep/docs/plan.md":  {Data: []byte("- 02.03.2026 Боты\n- 09.03.2026 Кнопки\n")},
		"empty/expected.tsv": labels,
	}); err != nil {
		t.Fatal(err)
	}
	if got, _, err := judgeSchedule(filepath.Join(dir, "deep", "expected.tsv")); err != nil || got != (score{hits: 1, alarms: 1, misses: 1}) {
		t.Errorf("got %+v, %v", got, err)
	}
	if _, _, err := judgeSchedule(filepath.Join(dir, "empty", "expected.tsv")); err == nil {
		t.Error("a folder with no schedule was scored")
	}
}
