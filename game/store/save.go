package store

import (
	"crypto/ed25519"
	"slices"
	"sync"

	"flotilla/game/record"
)

// Save is one open match.
//
// A write that fails loses nothing. The match is kept in memory, even once it is
// closed, and the store tries to put all of it on disk until that succeeds.
type Save struct {
	store *Store
	name  string

	// mu is held during the save's own writes, which the store's retries share.
	mu      sync.Mutex
	log     record.Log
	secrets []Secret
	link    Link
	stage   stage
	watcher func()
	away    *awayMark // a mark that is still to be written, or nil
	changed bool      // it is no longer as it was opened
	played  bool      // it has changed since it was last named as played

	lock    fileLock
	awaited bool  // it is being opened or closed
	begun   bool  // the disk has some of the match
	err     error // why the disk is behind, or nil
	// What its files held when they were last written or read:
	logOnDisk, secretsOnDisk []byte
	overtaken                bool // the log's file has more entries than memory
}

// stage is how far a save's life has come.
type stage int

const (
	inUse    stage = iota
	left           // closed, and waiting for the disk
	finished       // the same, and its secrets may go then
	released
)

// Name identifies the match in its store.
func (s *Save) Name() string { return s.name }

// Log returns the match so far.
func (s *Save) Log() record.Log {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.log
}

// Secrets returns the seats played here, the save's own seat first.
func (s *Save) Secrets() []Secret {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.secrets)
}

// Link returns the machine's part in the match.
func (s *Save) Link() Link {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.link
}

// HostKey returns the key that signed the Setup of a match that began on this machine.
func (s *Save) HostKey() ed25519.PrivateKey {
	if seed := s.Link().TableSeed; seed != nil {
		return ed25519.NewKeyFromSeed(seed)
	}
	return s.Secrets()[0].Key
}

// Err returns why the match is not safely on disk, or nil if it is.
func (s *Save) Err() error {
	_, err := s.Lag()
	return err
}

// Lag returns [Save.Err], and whether the disk has the match but not as it now stands.
func (s *Save) Lag() (stale bool, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.err != nil && s.begun, s.err
}

// Watch has a function called when [Save.Lag] may have changed with no call of the
// caller's. It must neither wait nor call the save.
func (s *Save) Watch(changed func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.watcher = changed
}

// Retry writes the match if the disk has refused it, or if its files are no longer
// as they were written. The store does so by itself.
func (s *Save) Retry() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stage == released {
		return
	}
	failed := s.err != nil
	s.repair()
	s.settle()
	if s.watcher != nil && (failed || s.err != nil) {
		s.watcher()
	}
}

// Extend saves a log that continues the current one.
func (s *Save) Extend(log record.Log) {
	s.change(func() error {
		added := log.Text(s.log.Len())
		s.log = log
		return s.appendLog(added)
	})
}

// Keep saves a changed secret in the place of its seat's old one.
func (s *Save) Keep(secret Secret) {
	s.change(func() error {
		for i := range s.secrets {
			if s.secrets[i].Seat == secret.Seat {
				s.secrets[i] = secret
			}
		}
		return s.updateSecrets()
	})
}

// KeepLink saves a changed link.
func (s *Save) KeepLink(link Link) {
	s.change(func() error {
		s.link = link
		return s.updateSecrets()
	})
}

// change makes a change in memory and on disk. If the short way fails, the whole
// match is written.
func (s *Save) change(step func() error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.changed, s.played = true, true
	err := step()
	if err != nil {
		s.err = s.rewrite()
		s.settle()
	}
}

// begin makes this the match last played. Writing all of it drops a torn line, and
// undoes an editor's encoding so that appending is safe.
func (s *Save) begin() {
	s.store.setLastOpened(s.name)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.played, s.awaited = true, true
	defer func() { s.awaited = false }()
	s.markPlayed() // first, so that no crash leaves a new match behind an older one
	s.err = s.rewrite()
	s.settle()
}

// reopen puts a save that waits for the disk back in use. It returns the stage
// that the save was at.
func (s *Save) reopen() stage {
	s.mu.Lock()
	defer s.mu.Unlock()
	was := s.stage
	if was != released {
		s.stage = inUse
	}
	return was
}

// Close lets go of the match. One that could not be saved stays in the store's
// memory, where it can be continued, until it is.
func (s *Save) Close() {
	if s.Log().State().Closed() {
		s.close(finished)
	} else {
		s.close(left)
	}
}

// Suspend is Close, except that even a closed match stays among the unfinished
// ones, for another machine that still lacks its last entries.
func (s *Save) Suspend() { s.close(left) }

func (s *Save) close(next stage) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stage != inUse {
		return
	}
	s.stage, s.watcher, s.awaited = next, nil, true
	defer func() { s.awaited = false }()
	s.repair()
	if s.err != nil && !s.changed && s.away == nil && s.intact() {
		s.letGo() // it was only looked at
		return
	}
	s.settle()
}

// settle lets go of a closed match once it is on disk, and otherwise tells the
// store how it stands.
func (s *Save) settle() {
	switch {
	case s.err != nil:
		s.store.keeper.track(s, s.describeUnsaved())
	case s.stage == inUse:
		s.store.keeper.track(s, nil)
	case s.stage == finished:
		s.forgetSecrets()
		s.letGo()
	default:
		s.letGo()
	}
}

func (s *Save) letGo() {
	s.stage = released
	s.lock.release()
	s.store.keeper.untrack(s)
}

// abandon gives up a closed match that the disk has refused.
func (s *Save) abandon() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stage != inUse {
		s.letGo()
	}
}
