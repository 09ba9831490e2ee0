//go:build unix

package downloads

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"flotilla/ui/internal/toolkit/system"
)

var (
	// Linux desktops name the folder in the user's language, and record that here.
	userDirs = regexp.MustCompile(`(?m)^XDG_DOWNLOAD_DIR="(.+)"`)
	// The file is written for a shell to read.
	shellEscape = regexp.MustCompile("\\\\([$`\"\\\\])")
)

// chosenFolder returns where the desktop keeps downloads, or "".
func chosenFolder() string {
	config, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	data, _ := os.ReadFile(filepath.Join(config, "user-dirs.dirs")) // macOS has none
	found := userDirs.FindStringSubmatch(string(data))
	if found == nil {
		return ""
	}
	path, inHome := strings.CutPrefix(found[1], "$HOME")
	path = shellEscape.ReplaceAllString(path, "$1")
	if inHome {
		return os.Getenv("HOME") + path
	}
	return path
}

func launch(url string) error {
	opener := exec.Command(openerOf(system.Current()), url)
	if err := opener.Start(); err != nil {
		return err
	}
	go func() { _ = opener.Wait() }() // xdg-open may last as long as the file manager
	return nil
}

func openerOf(on system.OS) string {
	if on == system.MacOS {
		return "open"
	}
	return "xdg-open"
}
