// Package settings keeps the player's choices in the data folder. Fyne's
// preferences are not used: they ignore --data-dir and are overwritten in place.
package settings

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/natefinch/atomic"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/ui/internal/motion"
)

const (
	format = 1
	// maxBytes is room for about a thousand sets of house rules. A longer file is
	// cut there, and so is damaged.
	maxBytes = 1 << 20
)

// Why the defaults are in use.
var (
	ErrDamaged = errors.New("the settings file is damaged")
	ErrNewer   = errors.New("the settings file is from a newer Flotilla")
)

// Settings is what the player has chosen. A field that a file lacks keeps its
// default, so adding one needs no new format.
type Settings struct {
	Format  int                   `json:"format"`
	Level   game.Level            `json:"level"`
	Motion  motion.Speed          `json:"motion"`
	Ripples bool                  `json:"ripples"` // incoming misses leave a ripple (K4)
	Rules   game.Rules            `json:"rules"`   // the game last chosen
	Sets    []Set                 `json:"sets,omitempty"`
	Names   [game.MaxSeats]string `json:"names"` // of the people at this machine
	Muted   bool                  `json:"chatMuted"`

	Language string      `json:"language"` // empty for the system's
	Larger   bool        `json:"largerText"`
	Volume   int         `json:"volume"` // in percent
	Silent   bool        `json:"soundMuted"`
	Learning bool        `json:"admiralLearns"`
	Confirm  bool        `json:"confirmShots"`         // the first click aims, and the second fires
	House    *game.Rules `json:"houseRules,omitempty"` // the house rules last used, saved or not
	Window   Size        `json:"window,omitzero"`      // as it was last closed
}

// Size is a window's, in Fyne's units.
type Size struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

// Set is house rules that the player has saved under a name.
type Set struct {
	Name  string     `json:"name"`
	Rules game.Rules `json:"rules"`
}

func defaults() Settings {
	return Settings{Format: format, Level: ai.Normal, Motion: motion.Full, Ripples: true, Rules: game.Classic(), Volume: 50, Learning: true}
}

// File is the settings and their place on disk.
type File struct {
	Settings
	Path    string
	Problem error // ErrDamaged, ErrNewer or nil
	// ForThisRun is what the command line sets. It is never saved.
	ForThisRun struct {
		Language string
		Motion   motion.Speed
	}
	// OnFailure, unless nil, hears why a change could not be saved.
	OnFailure func(error)
}

// LanguageInUse returns the language's code, or nothing for the system's.
func (f *File) LanguageInUse() string { return cmp.Or(f.ForThisRun.Language, f.Language) }

// MotionInUse returns how much moves.
func (f *File) MotionInUse() motion.Speed { return cmp.Or(f.ForThisRun.Motion, f.Motion) }

// Change changes the settings, and saves them.
func (f *File) Change(change func(*Settings)) {
	change(&f.Settings)
	if err := f.Save(); err != nil && f.OnFailure != nil {
		f.OnFailure(err)
	}
}

// Load reads the settings in a folder, and falls back to the defaults.
func Load(dir string) *File {
	f := &File{Settings: defaults(), Path: filepath.Join(dir, "settings.json")}
	if _, err := os.Stat(f.Path); err != nil {
		return f // a folder that cannot be used is reported when it is written to
	}
	read := defaults()
	err := read.decode(f.Path)
	switch {
	case read.Format > format:
		f.Problem = ErrNewer
	case err != nil || !read.valid():
		f.Problem = ErrDamaged
	default:
		f.Settings = read
	}
	return f
}

func (s *Settings) decode(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	// Notepad may have added a byte-order mark, or made it UTF-16.
	data, err := io.ReadAll(transform.NewReader(io.LimitReader(file, maxBytes), unicode.BOMOverride(encoding.Nop.NewDecoder())))
	if err != nil {
		return err
	}
	return json.Unmarshal(data, s)
}

func (s Settings) valid() bool {
	unplayable := func(set Set) bool { return set.Rules.Validate() != nil }
	return s.Format == format && s.Rules.Validate() == nil && (s.House == nil || s.House.Validate() == nil) && !slices.ContainsFunc(s.Sets, unplayable) &&
		slices.Contains(ai.Levels(), s.Level) && slices.Contains(motion.Speeds(), s.Motion) && s.Volume >= 0 && s.Volume <= 100
}

// Save writes the settings. A damaged file is first kept under another name,
// and a newer one is left alone: the choices then last for this run only.
func (f *File) Save() error {
	if errors.Is(f.Problem, ErrNewer) {
		return nil
	}
	if errors.Is(f.Problem, ErrDamaged) {
		kept := fmt.Sprintf("%s.damaged-%s", f.Path, time.Now().Format("20060102-150405"))
		if err := os.Rename(f.Path, kept); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		f.Problem = nil
	}
	data, err := json.MarshalIndent(f.Settings, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(f.Path), 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(f.Path, bytes.NewReader(append(data, '\n')))
}
