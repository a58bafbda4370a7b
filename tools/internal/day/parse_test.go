package day

import "testing"

func TestParse(t *testing.T) {
	today := Date{2026, 12, 25}
	for _, c := range []struct{ in, full, near string }{
		{"2026-05-05", "2026-05-05", ""},
		{`"2026-5-4"`, "2026-05-04", ""},
		{"2026-05-05T18:00", "2026-05-05", ""},
		{"2026/05/06", "2026-05-06", ""},
		{"06.05.2026 18:00", "2026-05-06", ""},
		{"6.5.26", "2026-05-06", ""},
		{"6 мая 2026 г.", "2026-05-06", ""},
		{"May 6th, 2026", "2026-05-06", ""},
		{"05/31/2026", "2026-05-31", ""},
		{"31/05/2026", "2026-05-31", ""},
		{"05/06/2026", "", ""},
		{"31.02.2026", "", ""},
		{"к четвергу", "", ""},
		{"", "", ""},
		{"10.01", "", "2027-01-10"},
		{"20.12 18:00", "", "2026-12-20"},
		{"5-го января", "", "2027-01-05"},
		{"Dec 30", "", "2026-12-30"},
	} {
		if got, _ := Parse(c.in); got.String() != c.full {
			t.Errorf("Parse(%q) = %q, want %q", c.in, got, c.full)
		}
		if got, _ := ParseNear(c.in, today); got.String() != c.full+c.near {
			t.Errorf("ParseNear(%q) = %q, want %q", c.in, got, c.full+c.near)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("5 мая 2026")
	f.Add("2026-05-05T18:00")
	f.Fuzz(func(t *testing.T, s string) {
		d, ok := ParseNear(s, Date{2026, 5, 5})
		if again, _ := Parse(d.String()); ok && again != d {
			t.Fatalf("%q reads as %v, and that as %v", s, d, again)
		}
	})
}
