package text

import (
	"slices"
	"strings"
)

// Rewrite returns the bytes to store so that a file which held raw now reads
// as the clean text s. Lines that did not change keep their bytes; new ones
// take the file's charset and usual line end. If the charset cannot hold s, or
// the file mixed charsets, the result is UTF-8.
func Rewrite(raw []byte, s string) []byte {
	original, c := transcode(raw)
	original, marked := strings.CutPrefix(original, bom)
	merged := mergeLines(original, s)
	if Clean(merged) != s { // a kept lone CR has met a new LF
		merged = s
	}
	if marked {
		merged = bom + merged
	}
	if c != utf8Charset {
		if out, err := c.encoding().NewEncoder().Bytes([]byte(merged)); err == nil && Decode(out) == s {
			return out
		}
	}
	return []byte(merged)
}

// mergeLines spells each line of s the way original spelt it.
func mergeLines(original, s string) string {
	if Clean(original) == original {
		return s
	}
	if strings.Contains(original, "\r") && !strings.Contains(original, "\n") {
		return strings.ReplaceAll(s, "\n", "\r")
	}
	eol := "\n"
	if 2*strings.Count(original, "\r\n") > strings.Count(original, "\n") {
		eol = "\r\n"
	}
	old, lines := slices.Collect(strings.Lines(original)), slices.Collect(strings.Lines(s))

	// Match the common end first, so that a repeated line, such as a blank one,
	// is paired with its own original on either side of the edit.
	end := len(lines)
	for ; end > 0 && len(old) > 0 && Clean(old[len(old)-1]) == lines[end-1]; end-- {
		lines[end-1], old = old[len(old)-1], old[:len(old)-1]
	}
	spellings := map[string][]string{}
	for _, line := range old {
		clean := Clean(line)
		spellings[clean] = append(spellings[clean], line)
	}
	for i, line := range lines[:end] {
		if same := spellings[line]; len(same) > 0 {
			lines[i], spellings[line] = same[0], same[1:]
		} else {
			lines[i] = strings.Replace(line, "\n", eol, 1)
		}
	}
	return strings.Join(lines, "")
}
