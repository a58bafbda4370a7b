package main

import (
	"bytes"
	"os/exec"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

func init() { commands["turns"] = cmdTurns }

// turns N PAYLOAD runs the Stop hook N times, and fails if it asks for anything.
func cmdTurns(ts *testscript.TestScript, _ bool, args []string) {
	n, err := strconv.Atoi(args[0])
	ts.Check(err)
	for turn := range n {
		cmd := exec.Command("tutor", "hook", "stop")
		cmd.Dir, cmd.Stdin = ts.MkAbs("."), strings.NewReader(ts.ReadFile(args[1]))
		cmd.Env = append(cmd.Environ(), "TUTOR_NOW="+ts.Getenv("TUTOR_NOW"), "GORACE="+ts.Getenv("GORACE"))
		if out, err := cmd.Output(); err != nil || string(bytes.TrimSpace(out)) != `{"continue":true}` {
			ts.Fatalf("turn %d: %s %v", turn+1, out, err)
		}
	}
}
