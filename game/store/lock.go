package store

import (
	"errors"
	"path/filepath"

	"flotilla/game/internal/disk"
)

// fileLock keeps other copies of the program out. The system frees it if the program
// is killed. The zero value holds nothing.
type fileLock struct{ held disk.Lock }

// hold takes the lock, unless it has it. A lock is taken afresh only if its file has
// been deleted or replaced, so there is no moment at which another window could get it.
func (l *fileLock) hold(d disk.Disk, path string) (err error) {
	if l.held != nil && !l.held.Lost() {
		return nil
	}
	l.release()
	if err := d.MkdirAll(filepath.Dir(path)); err != nil {
		return err
	}
	l.held, err = d.TryLock(path)
	if errors.Is(err, disk.ErrLocked) {
		return ErrOpenElsewhere
	}
	return err
}

func (l *fileLock) release() {
	if l.held != nil {
		l.held.Unlock()
		l.held = nil
	}
}
