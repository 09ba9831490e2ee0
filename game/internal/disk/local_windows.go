package disk

import (
	"errors"
	"syscall"
	"time"

	"github.com/natefinch/atomic"
)

const errnoSharingViolation syscall.Errno = 32

// Rename implements [System]. Unlike os.Rename it writes through to the disk.
// Windows refuses to replace a file that is being read, as by a virus scanner or
// a second window, so it tries for a moment.
func (Local) Rename(from, to string) error {
	const tries, pause = 20, 10 * time.Millisecond
	for try := 1; ; try++ {
		err := atomic.ReplaceFile(from, to)
		if busy := errors.Is(err, syscall.ERROR_ACCESS_DENIED) || errors.Is(err, errnoSharingViolation); !busy || try == tries {
			return err
		}
		time.Sleep(pause)
	}
}

// SyncDir implements [System]. Windows has no such call, and Rename needs none.
func (Local) SyncDir(string) error { return nil }
