package settings

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"flotilla/game/store"
	"flotilla/ui/internal/toolkit/motion"
)

// maxBytes is room for about a thousand sets of house rules. A longer file is
// cut there, and so is damaged.
const maxBytes = 1 << 20

// Why the defaults are in use.
var (
	ErrDamaged = errors.New("the settings file is damaged")
	ErrNewer   = errors.New("the settings file is from a newer Flotilla")
)

// File is the settings and their place on disk. It belongs to one goroutine.
type File struct {
	Settings
	Path    string
	Problem error // ErrDamaged, ErrNewer, why the file cannot be read, or nil

	// ForThisRun is what the command line sets. It is never saved.
	ForThisRun struct {
		Language string
		Motion   motion.Speed
	}

	later func(write func() error)
	saved fields // the settings as of the last write; only writes touch it
}

// Load reads the settings in a folder, and falls back to the defaults. Each change
// is handed to a function, which must make one write at a time, in order, and try
// the newest until it succeeds.
func Load(dir string, later func(write func() error)) *File {
	f := &File{Path: filepath.Join(dir, "settings.json"), later: later}
	f.Settings, _, f.Problem = read(f.Path)
	f.saved = fieldsOf(f.Settings)
	return f
}

// LanguageInUse returns the language's code, or nothing for the system's.
func (f *File) LanguageInUse() string { return cmp.Or(f.ForThisRun.Language, f.Language) }

// MotionInUse returns how much moves.
func (f *File) MotionInUse() motion.Speed { return cmp.Or(f.ForThisRun.Motion, f.Motion) }

// Change changes the settings, and has them saved.
func (f *File) Change(change func(*Settings)) {
	change(&f.Settings)
	now := fieldsOf(f.Settings)
	f.later(func() error { return f.write(now) })
}

// read returns a file's settings, and all of its fields, also those that this
// release does not know. With an error, or no file, they are the defaults and none.
func read(path string) (Settings, fields, error) {
	data, err := readText(path)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return defaults(), nil, nil
	}
	if err != nil {
		return defaults(), nil, err
	}
	found := defaults()
	var all fields
	err = errors.Join(json.Unmarshal(data, &found), json.Unmarshal(data, &all))
	switch {
	case found.Format > format:
		return defaults(), nil, ErrNewer
	case err != nil || !found.valid():
		return defaults(), nil, ErrDamaged
	}
	return found, all, nil
}

func readText(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// Notepad may have added a byte-order mark, or made it UTF-16.
	return io.ReadAll(transform.NewReader(io.LimitReader(file, maxBytes), unicode.BOMOverride(encoding.Nop.NewDecoder())))
}

// write merges what has changed here into the file as it is now, since another
// window may have changed it too. A damaged file is first kept under another name,
// and a newer one is left alone: the choices then last for this run only.
func (f *File) write(now fields) error {
	if err := os.MkdirAll(filepath.Dir(f.Path), 0o700); err != nil {
		return err
	}
	lock := flock.New(f.Path + ".lock")
	if err := acquire(lock); err != nil {
		return err
	}
	defer func() { _ = lock.Unlock() }() // the end of the program unlocks it too

	_, onDisk, err := read(f.Path)
	switch {
	case errors.Is(err, ErrNewer):
		return nil
	case errors.Is(err, ErrDamaged):
		err = os.Rename(f.Path, fmt.Sprintf("%s.damaged-%s", f.Path, time.Now().Format("20060102-150405.000")))
	}
	if err != nil {
		return err
	}
	data, err := json.MarshalIndent(merge(onDisk, f.saved, now), "", "  ")
	if err != nil {
		return err
	}
	if err := store.WriteFile(f.Path, append(data, '\n')); err != nil {
		return err
	}
	f.saved = now
	return nil
}

// acquire waits for as long as another window may take to write, but not for one
// that hangs.
func acquire(lock *flock.Flock) error {
	const patience, pause = 2 * time.Second, 10 * time.Millisecond
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	_, err := lock.TryLockContext(ctx, pause)
	return err
}
