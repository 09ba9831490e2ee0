// Package downloads saves files where people look for those that a program has
// handed them.
package downloads

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// Linux desktops name the folder in the user's language, and record that here.
var userDirs = regexp.MustCompile(`(?m)^XDG_DOWNLOAD_DIR="(.+)"`)

// Folder returns the user's downloads folder, or without one the home folder.
func Folder() string {
	home, _ := os.UserHomeDir() // with none, files go to the working folder
	folders := []string{filepath.Join(home, "Downloads")}
	if config, err := os.UserConfigDir(); err == nil {
		data, _ := os.ReadFile(filepath.Join(config, "user-dirs.dirs"))
		if found := userDirs.FindSubmatch(data); found != nil {
			folders = append([]string{strings.Replace(string(found[1]), "$HOME", home, 1)}, folders...)
		}
	}
	for _, folder := range folders {
		if info, err := os.Stat(folder); err == nil && info.IsDir() {
			return filepath.Clean(folder)
		}
	}
	return home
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
