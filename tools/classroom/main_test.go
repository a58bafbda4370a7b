package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"tutor/tools/internal/api"
	"tutor/tools/internal/classroom"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"classroom": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"misused": cmdMisused},
		Setup: func(env *testscript.Env) error {
			env.Setenv("TUTOR_NOW", "2026-05-05T12:00:00+03:00")
			env.Setenv("TUTOR_LANG", "en")
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
	})
}

// misused ARGS... runs the classroom and expects the exit code of a usage error.
func cmdMisused(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec("classroom", args...)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 2 {
		ts.Fatalf("%v, want exit code 2", err)
	}
}

// launch starts the binary and decodes the document that it prints.
func launch(t *testing.T, result any, args ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "classroom", append(args, "--json")...)
	out, err := cmd.StdoutPipe()
	if err := errors.Join(err, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it by then
	if err := json.NewDecoder(out).Decode(result); err != nil {
		t.Fatal(err)
	}
	return cmd
}

func TestAcknowledgedWorkSurvivesAKill(t *testing.T) {
	const senders, beforeKill = 8, 32
	data := t.TempDir()
	var student classroom.Access
	serve := func() (*exec.Cmd, *api.Client) {
		var server struct{ URL string }
		cmd := launch(t, &server, "serve", "--data", data, "--listen", "127.0.0.1:0")
		if student.Token == "" { // added by a second process, while the server runs
			launch(t, &student, "student", "add", "007", "--data", data)
		}
		client, err := api.New(nil, server.URL, student.Token)
		if err != nil {
			t.Fatal(err)
		}
		return cmd, client
	}
	send := func(c *api.Client, key string) (api.ID, error) {
		d, err := c.Submit(t.Context(), api.Submission{AssignmentID: "a", StudentID: "007", Content: "отчёт " + key}, key)
		return d.Receipt.ID, err
	}

	var (
		mu   sync.Mutex
		sent = map[string]api.ID{} // by key; the ID is empty where no receipt came
		load sync.WaitGroup
	)
	server, client := serve()
	for sender := range senders {
		load.Go(func() {
			var err error
			for n := 0; err == nil; n++ {
				var id api.ID
				key := fmt.Sprint(sender, "-", n)
				id, err = send(client, key)
				mu.Lock()
				if sent[key] = id; len(sent) == beforeKill {
					_ = server.Process.Kill()
				}
				mu.Unlock()
			}
		})
	}
	load.Wait()
	if len(sent) < beforeKill {
		t.Fatalf("the server failed by itself, after %d requests", len(sent))
	}

	_, client = serve()
	for key, id := range sent {
		if id == "" { // its fate is unknown, and the key settles it
			if _, err := send(client, key); err != nil {
				t.Error(err)
			}
		} else if work, err := client.Download(t.Context(), id); err != nil || work.Content != "отчёт "+key {
			t.Errorf("%s was acknowledged, and now reads %q: %v", key, work.Content, err)
		}
	}
	if list, err := client.List(t.Context(), ""); len(list) != len(sent) {
		t.Errorf("%d stored of %d sent: %v", len(list), len(sent), err)
	}
}
