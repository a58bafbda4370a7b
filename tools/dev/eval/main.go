// Eval measures the tutor against labelled data and prints the figures as Markdown.
//
//	go run ./tools/dev/eval [-corpus DIR] [-locomo FILE] [-errors]
//
// It runs from the repository's root. Without either it uses only the sets that
// the project ships.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"
)

// options are what every measurement is given.
type options struct {
	corpus string // a folder of real courses, or ""
	locomo string // the LoCoMo benchmark's file, or ""
	errors bool   // list each mistake
}

// measurements each print one section.
var measurements = []func(out io.Writer, opts options) error{
	evalDiscovery,
	evalSchedules,
	evalRecall,
}

func main() {
	var opts options
	flag.StringVar(&opts.corpus, "corpus", "", "a `folder` of real courses with labels.tsv and schedules/")
	flag.StringVar(&opts.locomo, "locomo", "", "the `file` locomo10.json, to measure recall on")
	flag.BoolVar(&opts.errors, "errors", false, "list each miss and false alarm")
	flag.Parse()
	for _, measure := range measurements {
		if err := measure(os.Stdout, opts); err != nil {
			fmt.Fprintln(os.Stderr, "eval:", err)
			os.Exit(1)
		}
		fmt.Println()
	}
}

// A score counts hits, false alarms and misses. An undefined ratio is 0.
type score struct{ hits, alarms, misses int }

func (s score) plus(other score) score {
	return score{s.hits + other.hits, s.alarms + other.alarms, s.misses + other.misses}
}

func (s score) precision() float64 { return ratio(s.hits, s.hits+s.alarms) }
func (s score) recall() float64    { return ratio(s.hits, s.hits+s.misses) }
func (s score) f1() float64        { return ratio(2*s.hits, 2*s.hits+s.alarms+s.misses) }

func ratio(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }
