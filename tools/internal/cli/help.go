package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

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
	w := tabwriter.NewWriter(s.Out, 0, 0, 3, ' ', 0)
	heading := func(t msg.Text) { fmt.Fprintf(w, "\n%s\n", t.In(lang)) }

	fmt.Fprintln(w, cmd.Short)
	heading(msg.New("cli.usage_heading"))
	fmt.Fprintf(w, "  ./%s\n", strings.TrimSuffix(cmd.UseLine(), " [flags]"))
	if cmd.HasAvailableSubCommands() {
		heading(msg.New("cli.commands_heading"))
	}
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			fmt.Fprintf(w, "  %s\t%s\n", sub.Name(), sub.Short)
		}
	}
	heading(msg.New("cli.flags_heading"))
	flag := func(f *pflag.Flag) {
		name := "--" + f.Name
		if f.NoOptDefVal == "" {
			name += " …"
			if f.DefValue != "" {
				f.Usage += " " + msg.New("cli.default", f.DefValue).In(lang)
			}
		}
		fmt.Fprintf(w, "  %s\t%s\n", name, f.Usage)
	}
	cmd.LocalFlags().VisitAll(flag)
	cmd.InheritedFlags().VisitAll(flag)
	if cmd.Example != "" {
		heading(msg.New("cli.examples_heading"))
		fmt.Fprintln(w, "  "+strings.ReplaceAll(strings.TrimSpace(cmd.Example), "\n", "\n  "))
	}
	_ = w.Flush() // cobra gives help no way to fail
}
