//go:build !linux && !darwin

package refresh

import "errors"

// exchange would swap two folders atomically, which this system cannot do.
func exchange(_, _ string) error { return errors.ErrUnsupported }
