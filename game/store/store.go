// Package store keeps matches on disk: each one's public log, and apart from it
// the secrets of the seats played on this machine. It decides nothing about
// play.
//
//	matches/NAME.flotilla   the log, safe to share
//	secrets/NAME.json       keys, salts and fleets, until the match is closed
//	secrets/NAME.lock       locked while a program has the match open
//	away/NAME               present while the match is put away
//	tables/TABLE.json       a table, or a guest's place at one
//	tables/TABLE.lock       locked while a program is at it
//	people.json             the people who play here, with their keys
//	earlier                 the matches from before there were people
//	last                    the NAMEs of the matches played last
//
// Other programs copy, restore and delete these files. So names and file times
// only say where to look, and the content decides. While a match is open, memory
// is the truth and its files are made to follow.
package store

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"sync"
	"syscall"

	"flotilla/game/internal/disk"
)

const logSuffix, secretSuffix, lockSuffix = ".flotilla", ".json", ".lock"

// ErrOpenElsewhere means that another copy of the program has the match open.
var ErrOpenElsewhere = errors.New("the match is open elsewhere")

// Store is one data folder. Several goroutines, and several programs, may use
// the same folder at once.
type Store struct {
	dir    string
	disk   disk.Disk
	keeper keeper
	people people

	tryingTables sync.Mutex

	// mu is never held during a call to the disk.
	mu         sync.Mutex
	lastOpened string             // the name of the match that this program opened last
	checked    map[string]checked // by group
}

// New returns the store in a folder, which is made when it is first needed.
func New(dir string) *Store { return NewOn(disk.Local{}, dir) }

// NewOn is [New] on another file system, such as a simulated one.
func NewOn(system disk.System, dir string) *Store {
	return &Store{dir: filepath.Clean(dir), disk: disk.Disk{System: system, Patience: disk.Hasty}, checked: map[string]checked{}}
}

// Dir returns the data folder.
func (s *Store) Dir() string { return s.dir }

// Path returns the file that holds a match's log.
func (s *Store) Path(name string) string { return filepath.Join(s.dir, "matches", name+logSuffix) }

func (s *Store) secretPath(name string) string {
	return filepath.Join(s.dir, "secrets", name+secretSuffix)
}

func (s *Store) lockPath(name string) string { return filepath.Join(s.dir, "secrets", name+lockSuffix) }
func (s *Store) awayPath(name string) string { return filepath.Join(s.dir, "away", name) }

// makeFolders syncs them even if they exist, since the run that made them may
// have been killed before it could.
func (s *Store) makeFolders() error {
	return cmp.Or(
		s.disk.MkdirAll(filepath.Join(s.dir, "secrets")), s.disk.MkdirAll(filepath.Join(s.dir, "matches")),
		s.disk.SyncDir(s.dir), s.disk.SyncDir(filepath.Dir(s.dir)),
	)
}

// patient is the disk for writes that no window waits for.
func (s *Store) patient() disk.Disk { return disk.Disk{System: s.disk.System, Patience: disk.Patient} }

func missing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}
