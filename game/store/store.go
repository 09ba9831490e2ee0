// Package store keeps matches on disk: each one's public log, and apart from it
// the secrets of the seats played on this machine. It decides nothing about
// play.
//
//	matches/NAME.flotilla   the log, safe to share
//	secrets/NAME.json       keys, salts and fleets, until the match is closed
//	secrets/NAME.lock       locked while a program has the match open
//	away/NAME               present while the match is put away
//	finished                the NAME of the match that was finished last
package store

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"time"

	"flotilla/game"
	"flotilla/game/internal/disk"
	"flotilla/game/record"
)

const logSuffix = ".flotilla"

// ErrOpenElsewhere means that another copy of the program has the match open.
var ErrOpenElsewhere = errors.New("the match is open elsewhere")

// Store is one data folder. Several goroutines, and several programs, may use
// the same folder at once.
type Store struct {
	dir  string
	disk disk.Disk

	mu           sync.Mutex
	unsaved      map[string]*Save   // closed matches that the disk refused, by name
	checked      map[string]checked // by name
	faultyStrays map[string]bool    // what CheckStrays found
}

// New returns the store in a folder, which is made when it is first needed.
func New(dir string) *Store { return NewOn(disk.Local{}, dir) }

// NewOn is [New] on another file system, such as a simulated one.
func NewOn(system disk.System, dir string) *Store {
	return &Store{
		dir: filepath.Clean(dir), disk: disk.Disk{System: system},
		unsaved: map[string]*Save{}, checked: map[string]checked{}, faultyStrays: map[string]bool{},
	}
}

// Path returns the file that holds a match's log.
func (s *Store) Path(name string) string { return filepath.Join(s.dir, "matches", name+logSuffix) }

func (s *Store) secretPath(name string) string { return filepath.Join(s.dir, "secrets", name+".json") }
func (s *Store) lockPath(name string) string   { return filepath.Join(s.dir, "secrets", name+".lock") }
func (s *Store) awayPath(name string) string   { return filepath.Join(s.dir, "away", name) }
func (s *Store) finishedPath() string          { return filepath.Join(s.dir, "finished") }

// Create saves a new match. The first secret is that of the seat whose save
// this is. Create cannot fail: what the disk refuses is held in memory, and
// [Save.Err] says why.
func (s *Store) Create(log record.Log, secrets []Secret, link Link) *Save {
	base := nameOf(log.State().Setup, secrets[0].Seat)
	if isShared(secrets, link) {
		base += sharedSuffix
	}
	// A host chooses the date and the id, and must not be able to overwrite a save.
	name := base
	for n := 2; s.has(name); n++ {
		name = fmt.Sprintf("%s-%d", base, n)
	}
	save := &Save{store: s, name: name, log: log, secrets: secrets, link: link}
	save.rewrite()
	return save
}

// Holds reports whether a seat of a match has been saved here, finished or not.
func (s *Store) Holds(setup game.Setup, seat game.Seat) bool {
	return s.has(nameOf(setup, seat)) || s.has(nameOf(setup, seat)+sharedSuffix)
}

// nameOf has the seat, since two copies of the program may be in one match.
func nameOf(setup game.Setup, seat game.Seat) string {
	return nameAt(fmt.Sprintf("%s-%x", setup.Date.UTC().Format("20060102-150405"), setup.ID[:4]), seat)
}

func nameAt(table string, seat game.Seat) string { return fmt.Sprintf("%s-seat%d", table, seat+1) }

// makeFolders syncs them even if they exist, since the run that made them may
// have been killed before it could.
func (s *Store) makeFolders() error {
	return cmp.Or(
		s.disk.MkdirAll(filepath.Join(s.dir, "secrets")), s.disk.MkdirAll(filepath.Join(s.dir, "matches")),
		s.disk.SyncDir(s.dir), s.disk.SyncDir(filepath.Dir(s.dir)),
	)
}

func (s *Store) has(name string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, err := s.disk.Stat(s.Path(name))
	return err == nil || s.unsaved[name] != nil
}

// Open takes up a saved match. A match that is damaged, newer or open elsewhere
// is left untouched.
func (s *Store) Open(name string) (*Save, error) {
	s.mu.Lock()
	save := s.unsaved[name]
	delete(s.unsaved, name)
	s.mu.Unlock()
	if save != nil {
		return save, nil
	}

	save = &Save{store: s, name: name, begun: true}
	// A folder that is read-only refuses the lock, and can still be read.
	if err := save.acquire(); errors.Is(err, ErrOpenElsewhere) {
		return nil, err
	}
	var err error
	save.log, err = s.Read(name)
	if err == nil {
		save.secrets, save.link, err = s.readSecrets(name, save.log.State())
	}
	if err != nil {
		save.release()
		return nil, err
	}
	// This drops a torn line, undoes an editor's encoding so that appending is
	// safe, and makes this the match last played.
	save.rewrite()
	return save, nil
}

// PutAway takes a match off the list of those to continue. Its files stay as
// they are.
func (s *Store) PutAway(name string) error {
	return s.markAway(name, time.Now(), func(marker string) error { return s.disk.Replace(marker, "") })
}

// BringBack undoes [Store.PutAway].
func (s *Store) BringBack(name string) error { return s.markAway(name, time.Time{}, s.disk.Delete) }

func (s *Store) markAway(name string, since time.Time, onDisk func(marker string) error) (err error) {
	names := s.partyNames(name)
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, each := range names {
		if save := s.unsaved[each]; save != nil {
			save.awaySince = since
		} else {
			err = cmp.Or(err, onDisk(s.awayPath(each)))
		}
	}
	return err
}
