package doctor

import "testing"

func TestIgnoresReadsAGitignoreAsGitDoes(t *testing.T) {
	for gitignore, want := range map[string]bool{
		"# The token\n.env\n":    true,
		"/.env ":                 true,
		"**/.env":                true,
		".env*\n!.env.example\n": true,
		"":                       false,
		"# .env\n":               false,
		"build/*\n":              false,
		"app/.env\n":             false,
		".env/\n":                false,
		".env\n!.env\n":          false,
	} {
		if got := ignores(gitignore, ".env"); got != want {
			t.Errorf("%q: got %t", gitignore, got)
		}
	}
}
