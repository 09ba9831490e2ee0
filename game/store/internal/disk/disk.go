// Package disk writes files so that a crash or a power cut leaves the old
// content or the new. Each function returns only once the data is synced.
package disk

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
)

// Replace writes a whole file, readable by its owner alone, and makes its
// folder if need be.
func Replace(path, content string) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	if err := atomic.WriteFile(path, strings.NewReader(content)); err != nil {
		return err
	}
	syncDir(dir)
	return nil
}

// Append adds to a file that exists. It holds no handle between calls, so a
// file that was moved or deleted meanwhile is an error and not a silent loss.
func Append(path, content string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = file.WriteString(content)
	return errors.Join(err, file.Sync(), file.Close())
}

// syncDir makes a rename last, which atomic.WriteFile leaves undone on Unix.
// Windows and some network drives cannot sync a folder, so failure is no error.
func syncDir(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
