package api

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"net/http"
	"net/url"
	"strings"
	"unicode"

	"tutor/tools/internal/fault"
)

const (
	// maxQuoteRunes is how much of a server's own words an error repeats.
	maxQuoteRunes = 300
	// minSecretLen is the shortest token worth hiding; replacing a shorter one
	// would only garble ordinary words.
	minSecretLen = 4
	redacted     = "[redacted]"
)

// refusal turns an answer that was not the one hoped for into a fault.
func (c *Client) refusal(r reply) error {
	switch {
	case r.status/100 == 2 && r.isPage(), r.status == http.StatusNetworkAuthenticationRequired:
		return fault.New("api.captive_portal", c.Host())
	case r.status/100 == 2:
		return fault.New("api.unexpected_response", c.Host(), c.quote(r))
	case r.status/100 == 3:
		return fault.New("api.redirect_refused", c.Host(), c.excerpt(r.header.Get("Location")))
	case r.status == http.StatusUnauthorized:
		return fault.New("api.unauthorized", c.Host(), c.quote(r))
	case r.status == http.StatusForbidden:
		return fault.New("api.forbidden", c.Host(), c.quote(r))
	case r.status == http.StatusNotFound && r.problem().Code == "submission_not_found":
		return fault.New("api.submission_not_found", c.Host())
	case r.status == http.StatusNotFound, r.status == http.StatusMethodNotAllowed:
		return fault.New("api.route_not_found", c.Host(), c.quote(r))
	case r.status == http.StatusRequestEntityTooLarge:
		return fault.New("api.payload_too_large", c.Host(), c.quote(r))
	case r.status == http.StatusTooManyRequests:
		return fault.New("api.rate_limited", c.Host(), int(r.retryAfter().Seconds()))
	case r.status >= http.StatusInternalServerError:
		return fault.New("api.server_error", c.Host(), c.quote(r))
	default:
		return fault.New("api.request_rejected", c.Host(), c.quote(r))
	}
}

// unreachable is the fault for an exchange that ended without an answer.
func (c *Client) unreachable(err error) error {
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	switch {
	case errors.Is(err, context.Canceled):
		return fault.From(err)
	case untrusted:
		return fault.New("api.untrusted_certificate", c.Host(), c.cause(err))
	default:
		return fault.New("api.server_unreachable", c.Host(), c.cause(err))
	}
}

// cause describes a transport error without repeating the address.
func (c *Client) cause(err error) string {
	if wrapper, ok := errors.AsType[*url.Error](err); ok {
		err = wrapper.Err
	}
	return c.excerpt(err.Error())
}

// problem returns a classroom's own account of a refusal, if r has one.
func (r reply) problem() fault.Report {
	var doc fault.Document
	if decodeLoosely(r.body, &doc); doc.Error == nil {
		return fault.Report{}
	}
	return *doc.Error
}

// quote gives the status of r and the start of what the server said.
func (c *Client) quote(r reply) string {
	said := string(c.redactJSON(r.body))
	if p := r.problem(); p.Message != "" {
		said = p.Message + " " + p.Action
	}
	if said = c.excerpt(said); said == "" {
		return fmt.Sprintf("HTTP %d", r.status)
	}
	return fmt.Sprintf("HTTP %d: %s", r.status, said)
}

// excerpt makes a stranger's text safe to print: one short line with no token
// and no control characters. It cuts last, so that half a token cannot remain.
func (c *Client) excerpt(s string) string {
	words := strings.FieldsFunc(c.redact(s), func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsPrint(r) })
	line := []rune(strings.Join(words, " "))
	if len(line) > maxQuoteRunes {
		return string(line[:maxQuoteRunes]) + "…"
	}
	return string(line)
}

// redact removes the token from s, also as a URL or a page would spell it.
func (c *Client) redact(s string) string {
	if len(c.token) < minSecretLen {
		return s
	}
	for _, spelling := range []string{c.token, url.QueryEscape(c.token), html.EscapeString(c.token)} {
		s = strings.ReplaceAll(s, spelling, redacted)
	}
	return s
}

// redactJSON removes the token from every string of a JSON document, however
// it is escaped, and leaves all other bytes alone. What is not JSON comes back
// as it was.
func (c *Client) redactJSON(doc []byte) []byte {
	doc = bytes.TrimPrefix(doc, []byte("\ufeff"))
	if !json.Valid(doc) {
		return doc
	}
	var out []byte
	copied := 0
	dec := json.NewDecoder(bytes.NewReader(doc))
	dec.UseNumber()
	for {
		from := int(dec.InputOffset())
		token, err := dec.Token()
		if err != nil {
			return append(out, doc[copied:]...)
		}
		if s, ok := token.(string); ok && c.redact(s) != s {
			clean, _ := json.Marshal(c.redact(s)) // a string always encodes
			opening := from + bytes.IndexByte(doc[from:], '"')
			out = append(append(out, doc[copied:opening]...), clean...)
			copied = int(dec.InputOffset())
		}
	}
}
