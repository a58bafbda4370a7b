package web

import (
	"errors"
	"io"
	"net/http"
	"os"
	"time"

	"tutor/tools/internal/api"
	"tutor/tools/internal/fault"
)

const (
	// MaxBodyBytes holds the longest report with every byte written as \u0000.
	MaxBodyBytes = 6*api.MaxContentBytes + 16<<10
	// minBytesPerSecond is slower than any network that still opens a web page.
	minBytesPerSecond = 4 << 10
)

// ReadBody reads a request's body, refusing one that is too large or too slow.
// The server's ReadTimeout is only a start: each byte received buys more time,
// so a trickle is cut off early and a long report on a poor line gets through.
func ReadBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	if r.ContentLength > MaxBodyBytes {
		return nil, refuseOversize(w, r)
	}
	var body io.Reader = http.MaxBytesReader(w, r.Body, MaxBodyBytes)
	if patience(r) > 0 {
		body = &pacedReader{body, http.NewResponseController(w), time.Now().Add(patience(r))}
	}
	data, err := io.ReadAll(body)
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	switch {
	case err == nil:
		return data, nil
	case tooLarge:
		return nil, refuseOversize(w, r)
	case errors.Is(err, os.ErrDeadlineExceeded):
		return nil, fault.New("classroom.request_too_slow")
	default:
		return nil, fault.New("classroom.malformed_request", err.Error())
	}
}

// patience is the ReadTimeout of the server that r came to.
func patience(r *http.Request) time.Duration {
	if server, ok := r.Context().Value(http.ServerContextKey).(*http.Server); ok {
		return server.ReadTimeout
	}
	return 0
}

// refuseOversize first discards the body for a moment. Many clients read no
// answer until they have sent everything, and would see only a broken connection.
func refuseOversize(w http.ResponseWriter, r *http.Request) error {
	w.Header().Set("Connection", "close")
	if r.Header.Get("Expect") == "" && http.NewResponseController(w).SetReadDeadline(time.Now().Add(patience(r)/8)) == nil {
		_, _ = io.Copy(io.Discard, r.Body) // however it ends, the answer is the same
	}
	return fault.New("classroom.payload_too_large", api.MaxContentBytes)
}

// pacedReader moves a connection's deadline on as bytes arrive.
type pacedReader struct {
	body     io.Reader
	conn     *http.ResponseController
	deadline time.Time
}

func (p *pacedReader) Read(buf []byte) (int, error) {
	n, err := p.body.Read(buf)
	if err == nil {
		p.deadline = p.deadline.Add(time.Duration(n) * time.Second / minBytesPerSecond)
		err = p.conn.SetReadDeadline(p.deadline)
	}
	return n, err
}
