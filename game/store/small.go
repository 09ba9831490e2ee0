package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"syscall"

	"flotilla/game/internal/disk"
	"flotilla/game/record"
)

// The program's other files, such as the settings, are written by the same code as
// a match. These calls wait for the disk, so a window makes them through [Store.Write].

var local = disk.Disk{System: disk.Local{}, Patience: disk.Patient}

// WriteFile replaces a file whole, so that a crash or a power cut leaves the old
// content or the new, even if two programs write at once. It makes the folder if
// need be, and only the owner may read the file.
func WriteFile(path string, content []byte) error { return local.ReplaceShared(path, string(content)) }

// WriteJSON is [WriteFile] for a value.
func WriteJSON[T any](path string, value T) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return WriteFile(path, append(data, '\n'))
}

// ReadJSON returns a file's value, or the zero value if the file is missing,
// damaged or longer than limit bytes.
func ReadJSON[T any](path string, limit int64) T {
	var value, none T
	data, err := local.Read(path, limit)
	if err != nil || json.Unmarshal(data, &value) != nil {
		return none
	}
	return value
}

// ReadText returns up to limit bytes of a file that someone may have edited, or nil if there is none.
func ReadText(path string, limit int64) ([]byte, error) {
	data, err := local.ReadText(path, limit)
	if missing(err) {
		return nil, nil
	}
	return data, err
}

// AtLine makes a cause a [record.DamageError], if the error from reading some JSON says where it is broken.
func AtLine(cause error, data []byte, err error) error {
	if broken, located := errors.AsType[*json.SyntaxError](err); located {
		return record.DamageError{Line: 1 + bytes.Count(data[:max(broken.Offset-1, 0)], []byte("\n")), Cause: cause}
	}
	return cause
}

// Locked runs a step while no other program runs one for that file.
func Locked(path string, step func() error) error { return local.Locked(path, step) }

// RemoveFile deletes a file, if there is one.
func RemoveFile(path string) error {
	if err := local.Delete(path); !errors.Is(err, syscall.ENOTDIR) {
		return err
	}
	return nil
}
