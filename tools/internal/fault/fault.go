// Package fault is the error that a person is shown: a code for programs, a
// message, and what to do next. It also holds the exit codes.
package fault

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"syscall"

	"tutor/tools/internal/msg"
)

// An Exit is a process's exit code.
type Exit int

// The exit codes of both binaries.
const (
	Done Exit = iota
	Failed
	Usage
	Pending
	Superseded
)

// An Error is a failure with an entry in the catalogue. The code "usage" marks
// a command that was called wrongly.
type Error struct {
	text    msg.Text // gives the code and the action
	message msg.Text
	cause   error
}

// New returns the error with that catalogue key; see [msg.New].
func New(key string, args ...any) *Error {
	t := msg.New(key, args...)
	return Restate(t, t)
}

// Restate returns the error with t's code and action and another message,
// usually t's own with its place added.
func Restate(t, message msg.Text) *Error { return &Error{text: t, message: message} }

// Because returns e with cause attached, for [errors.Is]. It is not shown.
func (e *Error) Because(cause error) *Error { return &Error{e.text, e.message, cause} }

func (e *Error) Error() string { return e.message.In(msg.English) }

func (e *Error) Unwrap() error { return e.cause }

// Code returns the error's stable name, such as "course_missing".
func (e *Error) Code() string { return e.text.Code() }

// Text returns the error's message, to be shown as a warning.
func (e *Error) Text() msg.Text { return e.message }

// In returns the message followed by the action, so that an Error can be an
// argument of another message.
func (e *Error) In(lang msg.Lang) string { return e.message.In(lang) + " " + e.text.ActionIn(lang) }

// Exit returns the exit code for e.
func (e *Error) Exit() Exit {
	if e.Code() == "usage" {
		return Usage
	}
	return Failed
}

// A Report is an Error as the JSON of a command or tool shows it.
type Report struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	Action  string `json:"action"`
}

// A Document is the JSON of a failed command or tool.
type Document struct {
	Error *Report `json:"error"`
}

// Report returns e in lang.
func (e *Error) Report(lang msg.Lang) *Report {
	return &Report{e.Code(), e.message.In(lang), e.text.ActionIn(lang)}
}

// Is reports whether err is, or wraps, an Error with that code.
func Is(err error, code string) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Code() == code
}

// From returns the Error in err. It words the system's own errors, so that a
// full disk or a read-only folder is explained wherever it is met.
func From(err error) *Error {
	if e, ok := errors.AsType[*Error](err); ok {
		return e
	}
	return describe(err).Because(err)
}

func describe(err error) *Error {
	var path string
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		path = e.Path
	} else if e, ok := errors.AsType[*os.LinkError](err); ok {
		path = e.New
	}
	switch {
	case errors.Is(err, context.Canceled):
		return New("fault.cancelled")
	case isDiskFull(err):
		return New("fault.disk_full", path)
	case errors.Is(err, fs.ErrPermission), isReadOnly(err):
		return New("fault.no_access", path)
	case errors.Is(err, fs.ErrNotExist):
		return New("fault.file_missing", path)
	case errors.Is(err, syscall.ELOOP):
		return New("fault.link_loop", path)
	case errors.Is(err, syscall.ENOTDIR):
		return New("fault.not_a_folder", path)
	case path != "":
		return New("fault.file_error", err)
	}
	return New("fault.internal", err)
}
