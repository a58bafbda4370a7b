package refresh

import "golang.org/x/sys/unix"

// exchange swaps two folders atomically.
func exchange(a, b string) error { return unix.RenamexNp(a, b, unix.RENAME_SWAP) }
