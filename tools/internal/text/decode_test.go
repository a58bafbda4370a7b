package text

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"tutor/tools/internal/proptest"
)

func encoded(c charset, s string) string {
	out, err := c.encoding().NewEncoder().String(s)
	if err != nil {
		panic(err)
	}
	return out
}

func TestDecode(t *testing.T) {
	const clean = "Отчёт: мой бот\nID=7\n"
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	for name, c := range map[string]struct{ raw, want string }{
		"clean":                       {clean, clean},
		"BOM and CRLF":                {bom + crlf, clean},
		"old Mac line ends":           {strings.ReplaceAll(clean, "\n", "\r"), clean},
		"decomposed":                  {norm.NFD.String(clean), clean},
		"UTF-16LE":                    {encoded(utf16LE, bom+crlf), clean},
		"UTF-16LE without a mark":     {encoded(utf16LE, clean), clean},
		"UTF-16BE":                    {encoded(utf16BE, bom+crlf), clean},
		"UTF-16BE without a mark":     {encoded(utf16BE, clean), clean},
		"UTF-16 with emoji and dash":  {encoded(utf16LE, bom+"😊 да\n— нет\n\n“\n"), "😊 да\n— нет\n\n“\n"},
		"Windows-1251":                {encoded(cp1251, crlf), clean},
		"UTF-16 appended to UTF-8":    {clean + encoded(utf16LE, "K=v\r\n"), clean + "K=v\n"},
		"the same, with its mark":     {clean + encoded(utf16LE, bom+"K=v\r\n"), clean + "K=v\n"},
		"the same, with no line end":  {"A=b" + encoded(utf16LE, "K=v\r\n"), "A=b\nK=v\n"},
		"UTF-8 appended to UTF-16":    {encoded(utf16LE, bom+crlf) + "ещё\n", clean + "ещё\n"},
		"Windows-1251 after UTF-8":    {clean + encoded(cp1251, "ещё\r\n"), clean + "ещё\n"},
		"UTF-8 with one letter cut":   {"привет, мир\xd0", "привет, мир\uFFFD"},
		"nothing but a mark (UTF-16)": {"\xff\xfe", ""},
	} {
		if got := Decode([]byte(c.raw)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

// Changing one line of a file, however it was saved, changes no other byte.
func TestRewriteKeepsOtherBytes(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		c := rapid.SampledFrom([]charset{utf8Charset, utf16LE, utf16BE, cp1251}).Draw(t, "charset")
		words := []string{"", "ёжик", "key: value", "| a | б |", "  "}
		mark := ""
		if c != cp1251 {
			words = append(words, norm.NFD.String("мой ёж"))
			mark = rapid.SampledFrom([]string{bom, bom, ""}).Draw(t, "mark")
		}
		lines := rapid.SliceOf(rapid.Custom(func(t *rapid.T) string {
			return rapid.SampledFrom(words).Draw(t, "line") + rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "end")
		})).Draw(t, "lines")
		at := rapid.IntRange(0, len(lines)).Draw(t, "at")
		before := mark + "заголовок\n" + strings.Join(lines[:at], "")
		after := strings.Join(lines[at:], "")
		raw := []byte(encoded(c, before+"старое\n"+after))

		want := strings.Replace(Decode(raw), "старое", "новое", 1)
		got := Rewrite(raw, want)
		if Decode(got) != want {
			t.Fatalf("reads as %q, want %q", Decode(got), want)
		}
		allowed := []string{encoded(c, before+"новое\n"+after), encoded(c, before+"новое\r\n"+after)}
		if !slices.Contains(allowed, string(got)) {
			t.Fatalf("other bytes changed: %q", got)
		}
	})
}

func TestRewriteMovesToUTF8WhenItMust(t *testing.T) {
	got := Rewrite([]byte(encoded(cp1251, "да\r\n")), "да\n🚀\n")
	if want := "да\r\n🚀\r\n"; string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"a\r\nб", encoded(utf16LE, bom+"да\n") + "x\n", encoded(cp1251, "да"), "\xfe\xff\x04"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		s := Decode(raw)
		if !utf8.ValidString(s) || strings.ContainsAny(s, "\r"+bom) {
			t.Fatalf("%q is not clean", s)
		}
		if bytes.ContainsAny([]byte(s), "\x00\x04") {
			return // binary data, which nothing edits
		}
		if edited := s + "\nещё\n"; Decode(Rewrite(raw, edited)) != edited {
			t.Fatalf("an edit of %q reads back as %q", s, Decode(Rewrite(raw, edited)))
		}
	})
}
