// Package text turns files as people really save them into one clean form, and
// writes edits back without disturbing the bytes around them.
//
// Clean text is valid UTF-8 in NFC, with LF line ends and no byte order mark.
// Every other package works on clean text only.
package text

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

const bom = "\uFEFF"

// Decode returns raw as clean text. It reads UTF-8, UTF-16 and Windows-1251,
// and files that mix them line by line, as a shell's ">>" leaves them.
func Decode(raw []byte) string {
	if isClean(raw) {
		return string(raw)
	}
	s, _ := transcode(raw)
	return Clean(s)
}

// Clean brings text that is already Unicode, such as an argument or a file
// name, to the clean form.
func Clean(s string) string {
	if !utf8.ValidString(s) {
		s = strings.ToValidUTF8(s, "\uFFFD")
	}
	s = strings.ReplaceAll(s, bom, "")
	if strings.Contains(s, "\r") {
		s = strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), "\r", "\n")
	}
	if mayCompose(s) {
		s = norm.NFC.String(s)
	}
	return s
}

// mayCompose reports whether NFC could change s. It skips Latin and Cyrillic
// letters by their first byte, which is several times quicker than package norm.
func mayCompose(s string) bool {
	for i := range len(s) {
		if c := s[i]; c < 0xCC || c == 0xD0 || c == 0xD1 {
			continue
		}
		p := norm.NFC.PropertiesString(s[i:])
		if !p.BoundaryBefore() || p.Decomposition() != nil {
			return true
		}
	}
	return false
}

// A charset is one of the encodings that Decode reads.
type charset int

const (
	utf8Charset charset = iota
	utf16LE
	utf16BE
	cp1251
)

func (c charset) encoding() encoding.Encoding {
	switch c {
	case utf16LE:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case utf16BE:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case cp1251:
		return charmap.Windows1251
	default:
		return unicode.UTF8
	}
}

func (c charset) decode(raw []byte) []byte {
	// These decoders never fail: they put U+FFFD for what they cannot read.
	out, _ := c.encoding().NewDecoder().Bytes(raw)
	return out
}

// transcode returns raw as UTF-8 with its marks and line ends untouched, and
// the charset to write it back in. A file that mixes charsets counts as UTF-8.
func transcode(raw []byte) (string, charset) {
	if utf8.Valid(raw) && bytes.IndexByte(raw, 0) < 0 && bytes.IndexByte(raw, 4) < 0 {
		return string(raw), utf8Charset
	}
	if isBigEndian(raw) {
		return string(utf16BE.decode(raw)), utf16BE
	}
	var (
		out  []byte
		seen = map[charset]bool{}
		last charset
	)
	for len(raw) > 0 {
		n, c := nextLine(raw, last)
		line := c.decode(raw[:n])
		if len(out) > 0 && out[len(out)-1] != '\n' {
			out = append(out, '\n')
		}
		out = append(out, line...)
		// An ASCII line is as much Windows-1251 as UTF-8.
		if c != utf8Charset || utf8.RuneCount(line) != len(line) {
			seen[c] = true
		}
		raw, last = raw[n:], c
	}
	for c := range seen {
		if len(seen) == 1 {
			return string(out), c
		}
	}
	return string(out), utf8Charset
}

// nextLine returns the length and charset of the first line of raw.
func nextLine(raw []byte, previous charset) (int, charset) {
	n := len(raw)
	if i := bytes.IndexByte(raw, '\n'); i >= 0 {
		n = i + 1
	}
	switch at := wideStart(raw, n); {
	case at == 0, previous == utf16LE && (at > 0 || !utf8.Valid(raw[:n])):
		return wideLineLen(raw), utf16LE
	case at > 0: // UTF-16 appended to a last line that had no line end
		n = at
	}
	if isMostlyUTF8(raw[:n]) {
		return n, utf8Charset
	}
	return n, cp1251
}

// wideStart returns where UTF-16LE begins in the first n bytes of raw, or -1.
func wideStart(raw []byte, n int) int {
	for i := range n {
		if bytes.HasPrefix(raw[i:], []byte{0xFF, 0xFE}) && (i == 0 || isWide(raw[i+2:])) || isWide(raw[i:]) {
			return i
		}
	}
	return -1
}

// isWide reports whether raw starts like Latin or Cyrillic UTF-16LE.
func isWide(raw []byte) bool {
	return len(raw) >= 2 && isHighByte(raw[1]) && (len(raw) < 4 || isHighByte(raw[3]) || raw[0] == '\n')
}

func isBigEndian(raw []byte) bool {
	return bytes.HasPrefix(raw, []byte{0xFE, 0xFF}) ||
		len(raw) >= 4 && isHighByte(raw[0]) && isHighByte(raw[2]) && !isWide(raw)
}

// isHighByte reports whether b is the high byte of a Latin or Cyrillic UTF-16
// unit. Neither value occurs in 8-bit text.
func isHighByte(b byte) bool { return b == 0 || b == 4 }

func wideLineLen(raw []byte) int {
	for i := 0; i+1 < len(raw); i += 2 {
		if raw[i] == '\n' && raw[i+1] == 0 {
			return i + 2
		}
	}
	return len(raw)
}

// isMostlyUTF8 tells UTF-8 with a damaged letter from Windows-1251.
func isMostlyUTF8(line []byte) bool {
	good, bad := 0, 0
	for len(line) > 0 {
		r, size := utf8.DecodeRune(line)
		if size > 1 {
			good++
		} else if r == utf8.RuneError {
			bad++
		}
		line = line[size:]
	}
	return bad == 0 || good > 2*bad
}
