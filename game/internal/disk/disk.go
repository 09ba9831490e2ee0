// Package disk writes files so that a crash or a power cut leaves the old
// content or the new. Each change returns only once it is synced. It knows
// nothing of what the files hold.
package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// ErrLocked means that another program holds a lock.
var ErrLocked = errors.New("the file is locked")

// System is the calls that a [Disk] is made of. Nothing lasts through a power
// cut until it is synced: a file's content by its File, its name by SyncDir.
type System interface {
	Open(path string) (io.ReadCloser, error)
	OpenFile(path string, flag int) (File, error)
	Stat(path string) (fs.FileInfo, error)
	ReadDir(path string) ([]fs.DirEntry, error)
	MkdirAll(path string) error
	Rename(from, to string) error
	Remove(path string) error
	SyncDir(path string) error
	// TryLock holds a lock until it is let go of or the program ends.
	TryLock(path string) (unlock func(), err error)
}

// File is a file that is open for writing.
type File interface {
	io.WriteCloser
	Sync() error
}

// Disk is a [System] with the ways to change it safely.
type Disk struct{ System }

// Read returns a small file, or its first limit bytes.
func (d Disk) Read(path string, limit int64) ([]byte, error) {
	file, err := d.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, limit))
}

// Replace writes a whole file, and makes its folder if need be. Only one program
// may write a path at a time. The draft's name is fixed, so that one left by a
// crash, perhaps with a secret in it, goes with the next write.
func (d Disk) Replace(path, content string) error {
	dir, draft := filepath.Dir(path), path+".draft"
	if err := d.MkdirAll(dir); err != nil {
		return err
	}
	err := d.write(draft, os.O_CREATE|os.O_TRUNC, content)
	if err == nil {
		err = d.Rename(draft, path)
	}
	if err != nil {
		_ = d.Remove(draft) // it only takes room
		return err
	}
	return d.SyncDir(dir)
}

// Append adds to a file that exists. It holds no handle between calls, so a
// file that was moved or deleted meanwhile is an error and not a silent loss.
func (d Disk) Append(path, content string) error { return d.write(path, os.O_APPEND, content) }

// Sync makes a file last that an earlier run of the program wrote.
func (d Disk) Sync(path string) error {
	return errors.Join(d.Append(path, ""), d.SyncDir(filepath.Dir(path)))
}

func (d Disk) write(path string, flag int, content string) error {
	file, err := d.OpenFile(path, os.O_WRONLY|flag)
	if err != nil {
		return err
	}
	_, err = io.WriteString(file, content)
	if err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// Delete removes a file, if it is there.
func (d Disk) Delete(path string) error {
	err := d.Remove(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	}
	return d.SyncDir(filepath.Dir(path))
}
