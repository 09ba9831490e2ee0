package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"syscall"

	"github.com/gofrs/flock"
)

// Local is this machine's file system. What it makes is its owner's alone.
type Local struct{}

// Open implements [System].
func (Local) Open(path string) (io.ReadCloser, error) { return os.Open(path) }

// OpenFile implements [System].
func (Local) OpenFile(path string, flag int) (File, error) { return os.OpenFile(path, flag, 0o600) }

// Stat implements [System].
func (Local) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }

// ReadDir implements [System].
func (Local) ReadDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }

// MkdirAll implements [System].
func (Local) MkdirAll(path string) error { return os.MkdirAll(path, 0o700) }

// Remove implements [System].
func (Local) Remove(path string) error { return os.Remove(path) }

// TryLock implements [System]. Some network drives have no locks, and saving
// without one is better there than not saving.
func (Local) TryLock(path string) (Lock, error) {
	lock := flock.New(path)
	locked, err := lock.TryLock()
	switch {
	case errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.ENOLCK):
	case err != nil:
		return nil, err
	case !locked:
		return nil, ErrLocked
	}
	return localLock{lock}, nil
}

type localLock struct{ file *flock.Flock }

func (l localLock) Unlock() { _ = l.file.Unlock() } // it goes with the process at the latest

func (l localLock) Lost() bool {
	held, heldErr := l.file.Stat()
	named, err := os.Stat(l.file.Path())
	return errors.Is(err, fs.ErrNotExist) || heldErr == nil && err == nil && !os.SameFile(held, named)
}
