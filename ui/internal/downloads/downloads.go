// Package downloads saves files where people look for those that a program has
// handed them, and shows a folder in the file manager.
package downloads

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Folder returns the user's downloads folder, or without one the home folder.
func Folder() string {
	home, _ := os.UserHomeDir() // with none, files go to the working folder
	return firstFolder(chosenFolder(), filepath.Join(home, "Downloads"), home)
}

// firstFolder returns the first that exists, or else the last. One that the user
// chose may be on a drive that is not there today.
func firstFolder(folders ...string) string {
	for _, folder := range folders {
		if info, err := os.Stat(folder); err == nil && info.IsDir() {
			return filepath.Clean(folder)
		}
	}
	return folders[len(folders)-1]
}

// Save writes a new file and returns its path. Where the name is taken it adds a
// number, so nothing is ever overwritten.
func Save(name, suffix string, content io.Reader) (string, error) {
	base := filepath.Join(Folder(), name)
	for n, path := 2, base+suffix; ; n, path = n+1, fmt.Sprintf("%s-%d%s", base, n, suffix) {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = io.Copy(file, content)
		if err := errors.Join(err, file.Close()); err != nil {
			_ = os.Remove(path) // half a match is worse than none
			return "", err
		}
		return path, nil
	}
}
