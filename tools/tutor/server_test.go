package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"strings"
	"sync"

	"github.com/rogpeppe/go-internal/testscript"

	"tutor/tools/internal/api"
)

func init() {
	commands["homework"] = cmdHomework
	commands["posts"] = cmdPosts
}

const testToken = "hw-Zx81kQ-test"

// A plainServer has only the two routes that every homework server has.
type plainServer struct {
	root string

	mu        sync.Mutex
	behaviour string
	posts     []string
}

var plainServers sync.Map // by *testscript.TestScript

// homework [BEHAVIOUR] starts a homework server on loopback and puts its address
// and token in .env; called again, it only changes the behaviour. See ServeHTTP.
func cmdHomework(ts *testscript.TestScript, _ bool, args []string) {
	value, running := plainServers.LoadOrStore(ts, &plainServer{root: ts.MkAbs(".")})
	s, _ := value.(*plainServer)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.behaviour = strings.Join(args, " "); running {
		return
	}
	server := httptest.NewServer(s)
	ts.Defer(server.Close)
	ts.Setenv("SERVER", server.URL)
	ts.Setenv("TOKEN", testToken)
	ts.Check(os.WriteFile(ts.MkAbs(".env"), fmt.Appendf(nil, "HOMEWORK_API_URL=%s\nHOMEWORK_API_TOKEN=%s\n", server.URL, testToken), 0o600))
}

// posts N checks that the server has had exactly N POSTs, and prints the last one's body.
func cmdPosts(ts *testscript.TestScript, _ bool, args []string) {
	value, _ := plainServers.Load(ts)
	posts := value.(*plainServer).received()
	if strconv.Itoa(len(posts)) != args[0] {
		ts.Fatalf("the server has had %d POSTs", len(posts))
	}
	if len(posts) > 0 {
		fmt.Fprint(ts.Stdout(), posts[len(posts)-1])
	}
}

func (s *plainServer) received() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.posts
}

func (s *plainServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	s.mu.Lock()
	defer s.mu.Unlock()
	if r.Method == http.MethodPost {
		s.posts = append(s.posts, string(body))
	}
	var sent api.Submission
	_ = json.Unmarshal(body, &sent)
	receipt := api.Receipt{ID: api.ID(fmt.Sprint("sub-", len(s.posts))), SHA256: api.Digest(sent.Content)}
	switch {
	case s.behaviour == "portal":
		w.Header().Set("Content-Type", "text/html")
		fmt.Fprint(w, "<html>Sign in to the Wi-Fi</html>")
		return
	case r.URL.Path == "/healthz" && strings.Contains(s.behaviour, "idempotent"):
		_ = json.NewEncoder(w).Encode(api.Health{Extras: []api.Extra{api.ExtraIdempotency}})
		return
	case r.URL.Path == "/healthz":
		return
	case r.Header.Get("Authorization") != "Bearer "+testToken, s.behaviour == "echo-401":
		http.Error(w, "bad token: "+r.Header.Get("Authorization"), http.StatusUnauthorized)
		return
	case strings.Contains(s.behaviour, "504"):
		w.WriteHeader(http.StatusGatewayTimeout)
		return
	case s.behaviour == "idempotent":
		receipt.ID = api.ID(r.Header.Get("Idempotency-Key"))
	case s.behaviour == "other-hash":
		receipt.SHA256 = api.Digest("something else")
	case s.behaviour == "spoil-folder":
		_ = os.RemoveAll(s.root + "/homework/submissions")
		_ = os.WriteFile(s.root+"/homework/submissions", nil, 0o644)
	}
	w.WriteHeader(http.StatusCreated)
	_ = json.NewEncoder(w).Encode(receipt)
}
