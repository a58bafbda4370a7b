//go:build unix

package course

import (
	"io/fs"
	"os"

	"golang.org/x/sys/unix"
)

// The session-start hook lists the whole course, and package os would spend
// half of that time offering each folder to the poller and resolving each
// file's path from the root again.

func openFolder(dir string) (folder, error) {
	fd, err := unix.Open(dir, unix.O_RDONLY|unix.O_DIRECTORY|unix.O_CLOEXEC, 0)
	if err != nil {
		return folder{}, &fs.PathError{Op: "open", Path: dir, Err: err}
	}
	return folder{os.NewFile(uintptr(fd), dir)}, nil
}

// stat returns the size and time of one of the folder's entries.
func (f folder) stat(e os.DirEntry) (size, modified int64, err error) {
	var st unix.Stat_t
	err = unix.Fstatat(int(f.Fd()), e.Name(), &st, unix.AT_SYMLINK_NOFOLLOW)
	return st.Size, st.Mtim.Nano(), err
}
