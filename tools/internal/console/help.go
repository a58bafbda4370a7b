package console

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tutor/tools/internal/msg"
)

// Describe gives cmd and everything under it their help text from the catalogue.
// Locate says in which area, and under which name, a command's entries are; a
// flag that is not there is one of the tutor's common ones.
func Describe(cmd *cobra.Command, lang msg.Lang, locate func(*cobra.Command) (area, name string)) {
	find := func(keys ...string) string {
		if i := slices.IndexFunc(keys, msg.Has); i >= 0 {
			return msg.New(keys[i]).In(lang)
		}
		return ""
	}
	area, name := locate(cmd)
	cmd.Short, cmd.Example = find(area+"."+name), find(area+"."+name+"_example")
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) { f.Usage = find(area+".--"+f.Name, "help/tutor.--"+f.Name) })
	for _, sub := range cmd.Commands() {
		Describe(sub, lang, locate)
	}
}

// Help prints the help of cmd, whose descriptions are already in lang.
func Help(out io.Writer, cmd *cobra.Command, lang msg.Lang) {
	w := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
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
