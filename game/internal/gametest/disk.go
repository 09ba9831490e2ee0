package gametest

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"sync/atomic"

	"flotilla/game/internal/disk"
)

// ErrFull is what a [Disk] that is full says.
var ErrFull = errors.New("no space left on the test's disk")

// Disk is the machine's file system, with faults that a test can turn on and off.
// Real permissions would not stop a test that runs as root.
type Disk struct {
	disk.Local
	Full      atomic.Bool       // no file can be made or added to
	Forbidden atomic.Bool       // no file or folder can be read
	Busy      atomic.Bool       // no file can be renamed, as under a virus scanner
	OnRead    func(path string) // unless nil, it is called before each file is read
}

// Open implements [disk.System].
func (d *Disk) Open(path string) (io.ReadCloser, error) {
	if d.OnRead != nil {
		d.OnRead(path)
	}
	if d.Forbidden.Load() {
		return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrPermission}
	}
	return d.Local.Open(path)
}

// ReadDir implements [disk.System].
func (d *Disk) ReadDir(path string) ([]fs.DirEntry, error) {
	if d.Forbidden.Load() {
		return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrPermission}
	}
	return os.ReadDir(path)
}

// OpenFile implements [disk.System].
func (d *Disk) OpenFile(path string, flag int) (disk.File, error) {
	if d.Full.Load() {
		return nil, &fs.PathError{Op: "write", Path: path, Err: ErrFull}
	}
	return d.Local.OpenFile(path, flag)
}

// Rename implements [disk.System].
func (d *Disk) Rename(from, to string) error {
	if d.Busy.Load() {
		return disk.ErrBusy
	}
	return d.Local.Rename(from, to)
}
