package text

import (
	"bytes"
	"encoding/binary"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// isClean reports whether raw is surely clean text already, as nearly every file
// is. One quick pass then takes the place of several slow ones.
func isClean(raw []byte) bool {
	if bytes.IndexByte(raw, 0) >= 0 || bytes.IndexByte(raw, 4) >= 0 || bytes.IndexByte(raw, '\r') >= 0 {
		return false
	}
	for raw = skipLetters(raw); len(raw) > 0; raw = skipLetters(raw) {
		r, size := utf8.DecodeRune(raw)
		if r == utf8.RuneError || r == '\uFEFF' {
			return false
		}
		if r >= utf8.RuneSelf && raw[0]&0xFE != 0xD0 {
			if p := norm.NFC.Properties(raw); !p.BoundaryBefore() || p.Decomposition() != nil {
				return false
			}
		}
		raw = raw[size:]
	}
	return true
}

// skipLetters skips ASCII and Cyrillic letters eight bytes at a time, and stops
// at the start of a character a little before anything else.
func skipLetters(raw []byte) []byte {
	const top = 0x8080808080808080 // the top bit of each byte
	for len(raw) >= 8 {
		w := binary.LittleEndian.Uint64(raw)
		leads := w & (w << 1) & top  // 11xxxxxx
		tails := w &^ (w << 1) & top // 10xxxxxx
		// A Cyrillic letter is the lead 0xD0 or 0xD1, and one tail.
		strange := (w ^ 0xD0D0D0D0D0D0D0D0) & 0xFEFEFEFEFEFEFEFE & (leads >> 7 * 0xFF)
		if strange != 0 || tails != leads<<8 {
			break
		}
		raw = raw[8-leads>>63:] // a lead in the last byte starts the next word
	}
	return raw
}
