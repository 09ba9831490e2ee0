// Package disk writes files so that a crash or a power cut leaves the old
// content or the new. Each change returns only once it is synced. It knows
// nothing of what the files hold.
package disk

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrLocked means that another program holds a lock.
var ErrLocked = errors.New("the file is locked")

// ErrChanged means that a file is not as it was left.
var ErrChanged = errors.New("the file has changed")

// ErrBusy means that another program, such as a virus scanner, is reading a file
// that was to be renamed or replaced.
var ErrBusy = errors.New("the file is in use")

// How long a rename waits for a busy file.
const (
	Patient = 2 * time.Second        // as long as Go's own tools do
	Hasty   = 200 * time.Millisecond // for a call that a window may be waiting for
)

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
	TryLock(path string) (Lock, error)
}

// Lock is a lock that is held.
type Lock interface {
	Unlock()
	// Lost reports whether its file has been deleted or replaced, so that it keeps
	// nobody out any more.
	Lost() bool
}

// File is a file that is open for writing.
type File interface {
	io.WriteCloser
	Sync() error
}

// pause lies between two tries at a file that is busy.
const pause = 10 * time.Millisecond

// Disk is a [System] with the ways to change it safely.
type Disk struct {
	System
	Patience time.Duration // for a file that is busy
}

// Read returns a small file, or its first limit bytes.
func (d Disk) Read(path string, limit int64) ([]byte, error) {
	file, err := d.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, limit))
}

// ReadText is [Disk.Read] for a file that an editor may have given a byte-order mark, or made UTF-16.
func (d Disk) ReadText(path string, limit int64) ([]byte, error) {
	data, err := d.Read(path, limit)
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	return data, err
}

// Locked runs a step while no other program changes a file. It waits for as long as one may
// take to write, but not for one that hangs.
func (d Disk) Locked(path string, step func() error) error {
	if err := d.MkdirAll(filepath.Dir(path)); err != nil {
		return err
	}
	for deadline := time.Now().Add(Patient); ; time.Sleep(pause) {
		switch lock, err := d.TryLock(path + ".lock"); {
		case err == nil:
			defer lock.Unlock()
			return step()
		case !errors.Is(err, ErrLocked) || !time.Now().Before(deadline):
			return err
		}
	}
}

// Replace writes a whole file, and makes its folder if need be. Only one program
// may write a path at a time. The draft's name is fixed, so that one left by a
// crash, perhaps with a secret in it, goes with the next write.
func (d Disk) Replace(path, content string) error { return d.replace(path, path+".draft", content) }

// ReplaceShared is [Disk.Replace] for a path that no lock guards. Each write has a
// draft of its own.
func (d Disk) ReplaceShared(path, content string) error {
	return d.replace(path, fmt.Sprintf("%s.%.8s.draft", path, rand.Text()), content)
}

func (d Disk) replace(path, draft, content string) error {
	dir := filepath.Dir(path)
	if err := d.MkdirAll(dir); err != nil {
		return err
	}
	err := d.write(draft, os.O_CREATE|os.O_TRUNC, content)
	if err == nil {
		err = d.rename(draft, path)
	}
	if err != nil {
		_ = d.Remove(draft) // it only takes room
		return err
	}
	return d.SyncDir(dir)
}

func (d Disk) rename(from, to string) error {
	for deadline := time.Now().Add(d.Patience); ; time.Sleep(pause) {
		if err := d.Rename(from, to); !errors.Is(err, ErrBusy) || !time.Now().Before(deadline) {
			return err
		}
	}
}

// Holds reports whether a file has just that content. Its size and time would not
// tell: a restored file may have both.
func (d Disk) Holds(path string, content []byte) bool {
	found, err := d.Read(path, int64(len(content))+1)
	return err == nil && bytes.Equal(found, content)
}

// Append adds to a file that holds what is expected, or returns [ErrChanged].
func (d Disk) Append(path string, expected []byte, added string) error {
	// It is opened before it is compared, so that a file which takes its name
	// afterwards is not written to.
	file, err := d.OpenFile(path, os.O_WRONLY|os.O_APPEND)
	if err != nil {
		return err
	}
	if !d.Holds(path, expected) {
		return errors.Join(ErrChanged, file.Close())
	}
	return finish(file, added)
}

// Sync makes a file last that another program, or an earlier run, wrote.
func (d Disk) Sync(path string) error {
	return errors.Join(d.write(path, os.O_APPEND, ""), d.SyncDir(filepath.Dir(path)))
}

// SetAside renames a file from NAME.EXT to NAME.kept-N.EXT. It takes the place of
// an earlier one only if that is a prefix of it, so a file that keeps coming back
// fills no folder. It compares files of up to limit bytes.
func (d Disk) SetAside(path string, limit int64) error {
	content, err := d.Read(path, limit)
	if err != nil {
		return err
	}
	ext := filepath.Ext(path)
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.kept-%d%s", strings.TrimSuffix(path, ext), n, ext)
		earlier, err := d.Read(aside, limit)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if int64(len(earlier)) == limit || !bytes.HasPrefix(content, earlier) {
			continue
		}
		if err := d.rename(path, aside); err != nil {
			return err
		}
		return d.SyncDir(filepath.Dir(path))
	}
}

func (d Disk) write(path string, flag int, content string) error {
	file, err := d.OpenFile(path, os.O_WRONLY|flag)
	if err != nil {
		return err
	}
	return finish(file, content)
}

// finish writes, syncs and closes.
func finish(file File, content string) error {
	_, err := io.WriteString(file, content)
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
