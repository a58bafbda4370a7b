package course

import "os"

func openFolder(dir string) (folder, error) {
	file, err := os.Open(dir)
	return folder{file}, err
}

// stat returns the size and time of one of the folder's entries. Windows gave
// them with the listing.
func (folder) stat(e os.DirEntry) (size, modified int64, err error) {
	info, err := e.Info()
	if err != nil {
		return 0, 0, err
	}
	return info.Size(), info.ModTime().UnixNano(), nil
}
