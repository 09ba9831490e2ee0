package disk

import (
	"errors"
	"syscall"

	"github.com/natefinch/atomic"
)

const errnoSharingViolation syscall.Errno = 32

// Rename implements [System]. Unlike os.Rename it writes through to the disk.
// Windows refuses to replace a file that is being read.
func (Local) Rename(from, to string) error {
	err := atomic.ReplaceFile(from, to)
	if errors.Is(err, syscall.ERROR_ACCESS_DENIED) || errors.Is(err, errnoSharingViolation) {
		return busyError{err}
	}
	return err
}

// busyError is [ErrBusy] in the system's own words.
type busyError struct{ error }

func (e busyError) Is(target error) bool { return target == ErrBusy }
func (e busyError) Unwrap() error        { return e.error }

// SyncDir implements [System]. Windows has no such call, and Rename needs none.
func (Local) SyncDir(string) error { return nil }
