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
		w.Header().Set("Connection", "close")
		return nil, fault.New("classroom.payload_too_large", api.MaxContentBytes)
	}
	var body io.Reader = http.MaxBytesReader(w, r.Body, MaxBodyBytes)
	if server, ok := r.Context().Value(http.ServerContextKey).(*http.Server); ok && server.ReadTimeout > 0 {
		body = &pacedReader{body, http.NewResponseController(w), time.Now().Add(server.ReadTimeout)}
	}
	data, err := io.ReadAll(body)
	var tooLarge *http.MaxBytesError
	switch {
	case err == nil:
		return data, nil
	case errors.As(err, &tooLarge):
		return nil, fault.New("classroom.payload_too_large", api.MaxContentBytes)
	case errors.Is(err, os.ErrDeadlineExceeded):
		return nil, fault.New("classroom.request_too_slow")
	default:
		return nil, fault.New("classroom.malformed_request", err.Error())
	}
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
