package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/term"
)

// How much of an output is shown.
const (
	maxLines      = 12
	maxTableWidth = 116 // prose wraps well, and a table does not
)

// ANSI styles.
const (
	bold = "1"
	dim  = "2"
	cyan = "36"
)

// A screen prints the demo, in colour if it is a terminal.
type screen struct {
	out    io.Writer
	colour bool
}

func newScreen(out io.Writer) screen {
	file, isFile := out.(*os.File)
	return screen{out, isFile && term.IsTerminal(int(file.Fd())) && os.Getenv("NO_COLOR") == ""}
}

func (s screen) line(style, text string) {
	if s.colour {
		text = "\x1b[" + style + "m" + text + "\x1b[0m"
	}
	fmt.Fprintln(s.out, text)
}

func (s screen) heading(when time.Time, title string) {
	s.line(bold, "\n━━ "+when.Format("Monday 2 January")+": "+title)
}

// aside tells what happens other than by a command.
func (s screen) aside(text string) { s.line(dim, "\n# "+text) }

// command shows a command as it could be typed, and the start of its output.
func (s screen) command(args []string, output string) {
	typed := []string{"\n$ ./tutor"}
	for _, arg := range args {
		if strings.Contains(arg, " ") {
			arg = strconv.Quote(arg)
		}
		typed = append(typed, arg)
	}
	s.line(cyan, strings.Join(typed, " "))

	lines := slices.DeleteFunc(strings.Split(output, "\n"), func(line string) bool { return line == "" })
	for i, line := range lines {
		if rest := len(lines) - i; i == maxLines && rest > 2 {
			s.line(dim, fmt.Sprintf("  … %d more lines", rest))
			return
		}
		if letters := []rune(line); strings.HasPrefix(line, "|") && len(letters) > maxTableWidth {
			line = string(letters[:maxTableWidth-1]) + "…"
		}
		fmt.Fprintln(s.out, "  "+line)
	}
}
