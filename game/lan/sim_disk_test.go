package lan

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing/fstest"
	"time"

	"flotilla/game/internal/disk"
)

var (
	errDiskFull   = errors.New("no space left on the simulated disk")
	errDiskFailed = errors.New("the simulated disk has failed")
	errCrashed    = errors.New("the simulated program has crashed")
)

// simDisk keeps what programs see apart from what is sure to outlast the power.
type simDisk struct{ names, syncedNames map[string]*simFile }

type simFile struct {
	fstest.MapFile
	synced []byte
}

func newSimDisk() simDisk {
	root := map[string]*simFile{".": {MapFile: fstest.MapFile{Mode: fs.ModeDir}}}
	return simDisk{root, maps.Clone(root)}
}

// losePower keeps or loses each name that was not synced. Of bytes that were not
// it keeps a beginning, and the rest may read as zeros.
func (d *simDisk) losePower(rng *rand.Rand) {
	all := maps.Clone(d.names)
	maps.Copy(all, d.syncedNames)
	left := newSimDisk().names
	for _, path := range slices.Sorted(maps.Keys(all)) {
		file := d.names[path]
		if rng.IntN(2) == 0 {
			file = d.syncedNames[path]
		}
		if file == nil || left[filepath.Dir(path)] == nil {
			continue
		}
		kept := *file
		safe := 0
		if bytes.HasPrefix(file.Data, file.synced) {
			safe = len(file.synced)
		}
		kept.Data = make([]byte, len(file.Data))
		n := copy(kept.Data, file.Data[:safe+rng.IntN(len(file.Data)-safe+1)])
		if rng.IntN(2) == 0 {
			kept.Data = kept.Data[:n]
		}
		kept.synced, left[path] = kept.Data, &kept
	}
	d.names, d.syncedNames = left, maps.Clone(left)
}

func (d *simDisk) logs() (texts []string) {
	for path, file := range d.names {
		if filepath.Ext(path) == ".flotilla" {
			texts = append(texts, string(file.Data))
		}
	}
	return texts
}

// synced counts the logs that have an entry where no power cut could take it.
func (d *simDisk) synced(line string) (logs int) {
	for path, file := range d.syncedNames {
		if filepath.Ext(path) == ".flotilla" && bytes.Contains(file.synced, []byte(line)) {
			logs++
		}
	}
	return logs
}

func (d *simDisk) info(path string) fs.FileInfo {
	file, name := d.names[path].MapFile, filepath.Base(path)
	info, _ := fstest.MapFS{name: &file}.Stat(name)
	return info
}

// reading is a call that needs a path to exist, and changes nothing.
func (r *simRun) reading(path string, read func(*simFile)) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.disk.names[path] == nil {
		return fs.ErrNotExist
	}
	read(r.disk.names[path])
	return nil
}

// changing is a call that may meet a fault.
func (r *simRun) changing(change func() error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case !r.step():
		return errCrashed
	case lasts(r.failingUntil) && r.fate.IntN(3) == 0:
		return errDiskFailed
	}
	return change()
}

func (r *simRun) Open(path string) (file io.ReadCloser, err error) {
	err = r.reading(path, func(f *simFile) { file = io.NopCloser(bytes.NewReader(f.Data)) })
	return file, err
}

func (r *simRun) Stat(path string) (info fs.FileInfo, err error) {
	err = r.reading(path, func(*simFile) { info = r.disk.info(path) })
	return info, err
}

func (r *simRun) ReadDir(dir string) (entries []fs.DirEntry, err error) {
	err = r.reading(dir, func(*simFile) {
		for _, path := range slices.Sorted(maps.Keys(r.disk.names)) {
			if filepath.Dir(path) == dir {
				entries = append(entries, fs.FileInfoToDirEntry(r.disk.info(path)))
			}
		}
	})
	return entries, err
}

func (r *simRun) MkdirAll(path string) error {
	return r.changing(func() error {
		for ; r.disk.names[path] == nil; path = filepath.Dir(path) {
			r.disk.names[path] = &simFile{MapFile: fstest.MapFile{Mode: fs.ModeDir}}
		}
		return nil
	})
}

func (r *simRun) Rename(from, to string) error {
	return r.changing(func() error {
		if r.disk.names[from] == nil {
			return fs.ErrNotExist
		}
		r.disk.names[to] = r.disk.names[from]
		delete(r.disk.names, from)
		return nil
	})
}

func (r *simRun) Remove(path string) error {
	return r.changing(func() error {
		if r.disk.names[path] == nil {
			return fs.ErrNotExist
		}
		delete(r.disk.names, path)
		return nil
	})
}

func (r *simRun) SyncDir(dir string) error {
	return r.changing(func() error {
		maps.DeleteFunc(r.disk.syncedNames, func(path string, _ *simFile) bool { return filepath.Dir(path) == dir })
		for path, file := range r.disk.names {
			if filepath.Dir(path) == dir {
				r.disk.syncedNames[path] = file
			}
		}
		r.noteSyncedSecrets()
		return nil
	})
}

func (r *simRun) TryLock(path string) (lock disk.Lock, err error) {
	err = r.changing(func() error {
		if r.locks[path] {
			return disk.ErrLocked
		}
		r.locks[path], lock = true, simLock(func() { r.event(func() { delete(r.locks, path) }) })
		return nil
	})
	return lock, err
}

// simLock goes by its path alone, so it outlasts its file.
type simLock func()

func (l simLock) Unlock()  { l() }
func (simLock) Lost() bool { return false }

func (r *simRun) OpenFile(path string, flag int) (file disk.File, err error) {
	err = r.changing(func() error {
		switch {
		case r.disk.names[path] != nil:
		case flag&os.O_CREATE == 0 || r.disk.names[filepath.Dir(path)] == nil:
			return fs.ErrNotExist
		default:
			r.disk.names[path] = &simFile{}
		}
		if flag&os.O_TRUNC != 0 {
			r.disk.names[path].Data = nil
		}
		file = simHandle{r, r.disk.names[path]}
		return nil
	})
	return file, err
}

// simHandle writes at the end of a file.
type simHandle struct {
	run  *simRun
	file *simFile
}

func (h simHandle) Write(p []byte) (n int, err error) {
	err = h.run.changing(func() (err error) {
		n = len(p)
		if lasts(h.run.fullUntil) && n > 0 {
			n = h.run.fate.IntN(n)
			err = errDiskFull
		}
		if n > 0 {
			h.file.Data = append(h.file.Data, p[:n]...)
			h.file.ModTime = time.Now()
		}
		return err
	})
	return n, err
}

func (h simHandle) Sync() error {
	runtime.Gosched() // a sync is slow, and the link gets its turn meanwhile
	return h.run.changing(func() error {
		h.file.synced = h.file.Data
		return nil
	})
}

func (simHandle) Close() error { return nil }
