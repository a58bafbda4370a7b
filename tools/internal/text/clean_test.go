package text

import (
	"strings"
	"testing"

	"tutor/tools/internal/proptest"

	"pgregory.net/rapid"
)

func TestTheQuickPathChangesNoResult(t *testing.T) {
	pieces := []string{"a", "word ", "я", "Ёж", "слово", "й", "\u0306", "—", "é", "🏠", "\uFEFF", "\r", "\n", "\x00", "\xD0", "\xD2", "\x81", "\u0483"}
	proptest.Check(t, func(t *rapid.T) {
		around := rapid.SliceOf(rapid.SampledFrom(pieces[:6]))
		odd := rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 2).Draw(t, "odd")
		raw := []byte(strings.Join(around.Draw(t, "before"), "") + strings.Join(odd, "") + strings.Join(around.Draw(t, "after"), ""))
		if slow, _ := transcode(raw); Decode(raw) != Clean(slow) {
			t.Fatalf("Decode(%q) = %q, want %q", raw, Decode(raw), Clean(slow))
		}
	})
	if !isClean([]byte("Привет, world — это чистый текст 🏠\n")) {
		t.Error("ordinary text takes the slow path")
	}
}
