package app

import (
	"context"
	"slices"
	"strings"

	"tutor/tools/internal/fault"
	"tutor/tools/internal/secret"
	"tutor/tools/internal/settings"
	"tutor/tools/internal/workspace"
)

// TokenInput is the token as the student pasted it.
type TokenInput struct {
	Token string `json:"token" cmd:"secret"`
}

// TokenSaved says where the token is now. It never holds the token.
type TokenSaved struct {
	Path     string   `json:"path"`
	Variable string   `json:"variable"`
	Warnings []string `json:"warnings"`
}

// SaveToken puts the homework token in .env.
func (a *App) SaveToken(_ context.Context, in TokenInput) (TokenSaved, error) {
	name := a.settings.TokenEnv
	token := settings.ParseEnv(in.Token).Get(name) // the whole line may have been pasted
	if token == "" {
		token = settings.CleanToken(in.Token)
	}
	if secret.IsPlaceholder(token) || !isPlausibleToken(token) {
		return TokenSaved{}, fault.New("app.token_invalid")
	}
	saved := TokenSaved{Path: settings.EnvFile, Variable: name, Warnings: []string{}}
	if other := a.tokenFromEnvironment(name); other != "" && other != token {
		saved.Warnings = append(saved.Warnings, a.say("app.token_shadowed", name))
	}
	return saved, a.ws.Update(func(tx *workspace.Tx) error { return settings.SetEnv(tx, name, token) })
}

func isPlausibleToken(token string) bool {
	return !strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' || r == '\'' })
}

// token returns the value of the variable name: from the environment, else the
// last one in .env.
func (a *App) token(name string) (string, error) {
	token := a.tokenFromEnvironment(name)
	if token == "" {
		env, err := settings.LoadEnv(a.ws)
		if err != nil {
			return "", err
		}
		if tokens := env.Tokens(name); len(tokens) > 0 {
			token = tokens[len(tokens)-1]
		}
	}
	switch {
	case token == "" && a.ws.Exists(settings.EnvFile+".txt"):
		return "", fault.New("app.token_in_txt")
	case token == "":
		return "", fault.New("app.token_missing", name)
	case !isPlausibleToken(token):
		return "", fault.New("app.token_invalid")
	}
	return token, nil
}

func (a *App) tokenFromEnvironment(name string) string {
	if token := settings.CleanToken(a.env.Getenv(name)); !secret.IsPlaceholder(token) {
		return token
	}
	return ""
}

// knownTokens returns every homework token at hand, old ones too, for package
// secret to look for.
func (a *App) knownTokens() []string {
	names := slices.Compact([]string{a.settings.TokenEnv, settings.DefaultTokenEnv})
	var tokens []string
	for _, name := range names {
		tokens = append(tokens, a.tokenFromEnvironment(name))
	}
	for _, file := range []string{settings.EnvFile, settings.EnvFile + ".txt"} {
		src, _ := a.ws.ReadText(file) // what cannot be read holds no token of ours
		env := settings.ParseEnv(src)
		for _, name := range names {
			tokens = append(tokens, env.Tokens(name)...)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(tokens)))
}
