package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tutor/tools/internal/console"
	"tutor/tools/internal/msg"
)

// describe gives cmd and everything under it their help text, from the keys
// that package command documents.
func describe(cmd *cobra.Command, lang msg.Lang) {
	words := strings.Fields(cmd.CommandPath())
	area, name := "help/"+words[min(1, len(words)-1)]+".", "about"
	if len(words) > 2 {
		name = words[2]
	}
	find := func(keys ...string) string {
		for _, key := range keys {
			if msg.Has(key) {
				return msg.New(key).In(lang)
			}
		}
		return ""
	}
	cmd.Short, cmd.Example = find(area+name), find(area+name+"_example")
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) { f.Usage = find(area+"--"+f.Name, "help/tutor.--"+f.Name) })
	for _, sub := range cmd.Commands() {
		describe(sub, lang)
	}
}

func (s *session) help(cmd *cobra.Command, _ []string) {
	lang := s.lang()
	describe(cmd.Root(), lang)
	console.Help(s.Out, cmd, lang)
}
