//go:build unix

package filedialog

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
)

// askAppleScript shows macOS's panel from another process. In this one it would
// hold the main thread, and with it the window, until it was closed.
func askAppleScript(ctx context.Context, p purpose, r Request) (string, error) {
	// The words go in as arguments, so that none is read as script. There is no
	// filter: the panel has no list of types from which to choose every file.
	choice := "choose file with prompt (item 1 of argv)"
	if p == toSave {
		choice = "choose file name with prompt (item 1 of argv) default name (item 2 of argv)"
	}
	if r.Folder != "" {
		choice += " default location (POSIX file (item 3 of argv))"
	}
	output, err := exec.CommandContext(ctx, "osascript",
		"-e", "on run argv", "-e", "activate", "-e", "POSIX path of ("+choice+")", "-e", "end run",
		"--", r.Title, r.Name+r.Suffix, r.Folder).Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		complaint := strings.TrimSpace(string(failure.Stderr))
		if strings.Contains(complaint, "(-128)") { // the words before it are translated
			return "", ErrCancelled
		}
		return "", fmt.Errorf("osascript: %w: %s", err, complaint)
	}
	return strings.TrimSuffix(string(output), "\n"), err
}
