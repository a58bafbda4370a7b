package secret

import (
	"strings"
	"testing"
)

// The samples are put together here so that no scanner takes them for leaks.
const random = "Qm7xT2pLw9ZrK4vB8nYc3HdF6sJa1GeU0"

func TestFind(t *testing.T) {
	for line, want := range map[string]string{
		"мой токен hw-s3cr3t-42":                                          "homework_token",
		"вот токен: hw" + "_s3cr3tq7xt2plw5zrk4vb6nyc3":                   "homework_token",
		"hw_03_classification_of_flowers и hw_" + strings.Repeat("x", 26): "",
		"HOMEWORK_API_TOKEN=" + random:                                    "homework_token",
		"OPENAI_API_KEY=\"sk-" + "proj-" + random + "\"":                  "service_key",
		"ключ: `sk-" + "ant-api03-" + random + "`":                        "service_key",
		"https://x.test/?key=AIza" + "Sy" + random:                        "service_key",
		"ghp" + "_" + random + "abc":                                      "service_key",
		"https://x.test/bot7123456789" + ":AA" + random + "/getMe":        "bot_token",
		"-----BEGIN OPENSSH PRIVATE" + " KEY-----\n" + random:             "private_key",
		`"key": "-----BEGIN PRIVATE` + ` KEY-----\n` + random + `"`:       "private_key",
		"sk-... и sk-xxxxxxxxxxxxxxxxxxxxxxxx":                            "",
		"OPENAI_API_KEY=YOUR_API_KEY, sk-proj-your-key-goes-right-here":   "",
		"HOMEWORK_API_TOKEN=PASTE_HOMEWORK_API_TOKEN_HERE":                "",
		"коммит 79ebbb28b627b06e630e8455b5fddc3524d7e6e5":                 "",
		"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI" + random + " me@laptop":   "",
		"-----BEGIN PUBLIC KEY-----\n" + random:                           "",
		"файл начинается с -----BEGIN RSA PRIVATE" + " KEY----- и далее":  "",
		"task-management-for-beginners-2026 и sk-learn-tutorial-2026":     "",
	} {
		found, got := Find("первая строка\n"+line, "hw-s3cr3t-42", ""), ""
		if len(found) > 0 && found[0].Line == 2 {
			got = found[0].Kind.Code()
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
		redacted := Redact(line, "hw-s3cr3t-42")
		if leaks := strings.Contains(redacted, random) || strings.Contains(redacted, "s3cr3t"); want != "" && leaks || want == "" && redacted != line {
			t.Errorf("%q is redacted as %q", line, redacted)
		}
	}
}

// A blank line makes a key's data an entry of its own, so it may come with no header.
func TestKeyDataApartFromItsHeaderIsRedacted(t *testing.T) {
	const key, data = " PRIVATE" + " KEY", random + "\n" + random + "==\n"
	for _, s := range []string{
		"-----BEGIN PGP" + key + " BLOCK-----\n\n" + data + "=ab12\n-----END PGP" + key + " BLOCK-----",
		"-----BEGIN RSA" + key + "-----\nProc-Type: 4,ENCRYPTED\n\n" + data + "-----END RSA" + key + "-----",
		"> -----BEGIN" + key + "-----\n> " + random + "\n> -----END" + key + "-----",
		data + "-----END" + key + "-----",
	} {
		got := Redact("мой ключ\n" + s + "\nnext")
		if strings.Contains(got, random) || !strings.HasPrefix(got, "мой ключ\n") || !strings.HasSuffix(got, "\nnext") {
			t.Errorf("%q is redacted as %q", s, got)
		}
	}
}

func TestHasPassword(t *testing.T) {
	for line, want := range map[string]bool{
		"Пароль от сервера: Qwerty123":  true,
		"Пароль от сервера — Qwerty123": true,
		"Пароль для входа — не скажу":   false,
		"password=hunter22":               true,
		"postgres://me:hunter22@db/notes": true,
		"Пароль: ...":                     false,
		"пароль: не скажу":                false,
		"Сменил пароль и вошёл по SSH":    false,
	} {
		if HasPassword(line) != want {
			t.Errorf("%q: want %v", line, want)
		}
	}
}

func FuzzRedact(f *testing.F) {
	f.Add("sk-"+random, "hw-s3cr3t")
	f.Fuzz(func(t *testing.T, s, token string) {
		if out := Redact(s, token); strings.Count(out, "\n") != strings.Count(s, "\n") {
			t.Fatalf("%q lost lines as %q", s, out)
		}
	})
}
