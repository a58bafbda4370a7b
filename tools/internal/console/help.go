package console

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tutor/tools/internal/msg"
)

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
