package store

import (
	"errors"
	"path/filepath"
	"slices"
	"time"

	"flotilla/game/internal/disk"
	"flotilla/game/record"
)

// Save is one open match, for one goroutine at a time.
//
// A write that fails loses nothing. The match is kept in memory, and each later
// write tries to put all of it on disk again.
type Save struct {
	store   *Store
	name    string
	log     record.Log
	secrets []Secret
	link    Link
	unlock  func() // nil unless the lock is held
	begun   bool   // the disk has some of the match
	err     error  // why the disk is behind, or nil

	// Only while the store holds the match in memory:
	closedAt, awaySince time.Time
}

// Name identifies the match in its store.
func (s *Save) Name() string { return s.name }

// Log returns the match so far.
func (s *Save) Log() record.Log { return s.log }

// Secrets returns the seats played here, the save's own seat first.
func (s *Save) Secrets() []Secret { return slices.Clone(s.secrets) }

// Link returns the machine's part in the match.
func (s *Save) Link() Link { return s.link }

// Err returns why the match is not safely on disk, or nil if it is.
func (s *Save) Err() error { return s.err }

// Stale reports whether the disk has the match, but not as it now stands.
func (s *Save) Stale() bool { return s.err != nil && s.begun }

// Retry writes a match that the disk has refused.
func (s *Save) Retry() {
	if s.err != nil {
		s.rewrite()
	}
}

// Extend saves a log that continues the current one.
func (s *Save) Extend(log record.Log) {
	added := log.Text(s.log.Len())
	s.log = log
	if s.err != nil || s.store.disk.Append(s.store.Path(s.name), added) != nil {
		s.rewrite()
	}
}

// Keep saves a changed secret in the place of its seat's old one.
func (s *Save) Keep(secret Secret) {
	for i := range s.secrets {
		if s.secrets[i].Seat == secret.Seat {
			s.secrets[i] = secret
		}
	}
	s.syncSecrets()
}

// KeepLink saves a changed link.
func (s *Save) KeepLink(link Link) {
	s.link = link
	s.syncSecrets()
}

func (s *Save) syncSecrets() {
	if s.err != nil || s.writeSecrets() != nil {
		s.rewrite()
	}
}

// rewrite puts the whole match on disk. The secrets go first: a log must never
// hold a commitment that nobody can open.
func (s *Save) rewrite() {
	s.err = s.acquire()
	if s.err != nil {
		return
	}
	s.err = s.store.makeFolders()
	if s.err != nil {
		return
	}
	s.err = s.writeSecrets()
	if s.err != nil {
		return
	}
	s.begun = true
	s.err = s.store.disk.Replace(s.store.Path(s.name), s.log.Text(0))
}

// acquire takes the lock, which the system frees if the program is killed.
func (s *Save) acquire() error {
	if s.unlock != nil {
		return nil
	}
	path := s.store.lockPath(s.name)
	if err := s.store.disk.MkdirAll(filepath.Dir(path)); err != nil {
		return err
	}
	unlock, err := s.store.disk.TryLock(path)
	if errors.Is(err, disk.ErrLocked) {
		return ErrOpenElsewhere
	}
	s.unlock = unlock
	return err
}

func (s *Save) release() {
	if s.unlock != nil {
		s.unlock()
		s.unlock = nil
	}
}

// Close lets go of the match. A match that could not be saved stays in the
// store's memory, so that it can be continued until the program ends.
func (s *Save) Close() { s.close(s.log.State().Closed()) }

// Suspend is Close, except that even a closed match stays among the unfinished
// ones, for another machine that still lacks its last entries.
func (s *Save) Suspend() { s.close(false) }

func (s *Save) close(finished bool) {
	s.Retry()
	switch {
	case finished && s.err != nil:
		s.release()
	case s.err != nil:
		s.closedAt = time.Now()
		s.store.mu.Lock()
		defer s.store.mu.Unlock()
		s.store.unsaved[s.name] = s
	case finished:
		_ = s.store.disk.Replace(s.store.finishedPath(), s.name) // at worst, Enter continues an older match
		s.forgetSecrets()
	default:
		s.release()
	}
}

// Discard deletes the match, in the place of Close.
func (s *Save) Discard() {
	if s.store.disk.Delete(s.store.Path(s.name)) == nil {
		s.forgetSecrets()
	}
	s.release() // a log that stays is listed, and can be put away
}

// forgetSecrets tidies up after a match that needs its secrets no more. What
// cannot be removed does no harm. The lock file goes only after the secrets, so
// a program that locks a new one finds nothing to play.
func (s *Save) forgetSecrets() {
	_ = s.store.disk.Remove(s.store.secretPath(s.name))
	s.release()
	_ = s.store.disk.Remove(s.store.lockPath(s.name))
}
