// Package jsonfile reads and replaces the window's small files in the data folder.
package jsonfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/natefinch/atomic"
)

// maxBytes is more than any of them takes.
const maxBytes = 8 << 20

// Read returns a file's value, or the zero value if it is missing or damaged.
func Read[T any](path string) T {
	var value, none T
	opened, err := os.Open(path)
	if err != nil {
		return none
	}
	defer opened.Close()
	if json.NewDecoder(io.LimitReader(opened, maxBytes)).Decode(&value) != nil {
		return none
	}
	return value
}

// Write replaces a file whole, so that a crash leaves the old one or the new.
func Write[T any](path string, value T) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(append(data, '\n')))
}

// Remove deletes a file, if there is one.
func Remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) {
		return err
	}
	return nil
}
