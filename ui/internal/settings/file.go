package settings

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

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

// WrongError lists the values in a file that cannot be used. The rest of it is in use.
type WrongError []string

func (e WrongError) Error() string { return strings.Join(e, ", ") }

// File is the settings and their place on disk. It belongs to one goroutine.
type File struct {
	Settings
	Path    string
	Problem error // ErrDamaged, ErrNewer, a WrongError, why the file cannot be read, or nil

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
	f.later(func() error { return store.Locked(f.Path, func() error { return f.write(now) }) })
}

// read returns a file's settings, and all of its fields, also those that this
// release does not know. With no file, or any error but a [WrongError], they are the defaults and none.
func read(path string) (Settings, fields, error) {
	data, err := store.ReadText(path, maxBytes)
	if err != nil || data == nil {
		return defaults(), nil, err
	}
	var all fields
	if err := json.Unmarshal(data, &all); err != nil {
		return defaults(), nil, store.AtLine(ErrDamaged, data, err)
	}
	found := defaults()
	if _ = json.Unmarshal(all["format"], &found.Format); found.Format > format { // any other is a wrong value
		return defaults(), nil, ErrNewer
	}
	found = defaults()
	var wrong WrongError
	for _, name := range slices.Sorted(maps.Keys(all)) {
		wrong = append(wrong, found.take(name, all[name])...)
	}
	if wrong != nil {
		return found, all, wrong
	}
	return found, all, nil
}

// take sets one field from a file, unless its value cannot be used. Saved sets are taken one by one.
func (s *Settings) take(name string, value json.RawMessage) (wrong WrongError) {
	if sets := listOf(value); name == "sets" && sets != nil {
		for _, item := range sets {
			var set Set
			if json.Unmarshal(item, &set) != nil || set.Rules.Validate() != nil {
				wrong = append(wrong, fmt.Sprintf(`"sets": %q`, set.Name))
			} else {
				s.Sets = append(s.Sets, set)
			}
		}
		return wrong
	}
	field, _ := json.Marshal(fields{name: value}) // it has been read as JSON
	if trial := defaults(); json.Unmarshal(field, &trial) != nil || !trial.valid() {
		return WrongError{string(field[1 : len(field)-1])}
	}
	_ = json.Unmarshal(field, s) // it has just been tried
	return nil
}

// write merges what has changed here into the file as it is now, since another
// window may have changed it too. A damaged file is first kept under another name,
// and a newer one is left alone: the choices then last for this run only.
func (f *File) write(now fields) error {
	_, onDisk, err := read(f.Path)
	switch {
	case errors.Is(err, ErrNewer):
		return nil
	case onDisk != nil: // a wrong value stays, for the player to mend
		err = nil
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
