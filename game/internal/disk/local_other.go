//go:build !windows

package disk

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// Rename implements [System].
func (Local) Rename(from, to string) error { return os.Rename(from, to) }

// SyncDir implements [System]. Some network drives cannot sync a folder, nor can
// one be synced that may not be read. Neither is a failure to save.
func (Local) SyncDir(path string) error {
	dir, err := os.Open(path)
	if err == nil {
		defer dir.Close()
		err = dir.Sync()
	}
	for _, cannot := range []error{errors.ErrUnsupported, syscall.EINVAL, syscall.EBADF, fs.ErrPermission} {
		if errors.Is(err, cannot) {
			return nil
		}
	}
	return err
}
