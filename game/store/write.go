package store

import (
	"bytes"
	"errors"
	"io/fs"
	"slices"

	"flotilla/game/internal/disk"
	"flotilla/game/record"
)

// This file makes a save's files follow its memory. The caller holds the save's mu.

// intact reports whether both files are as they were left.
func (s *Save) intact() bool { return s.secretsIntact() && s.logIntact() }

func (s *Save) logIntact() bool {
	return s.logOnDisk != nil && s.store.disk.Holds(s.store.Path(s.name), s.logOnDisk)
}

func (s *Save) secretsIntact() bool {
	return s.secretsOnDisk != nil && s.store.disk.Holds(s.store.secretPath(s.name), s.secretsOnDisk)
}

// repair writes the match unless the disk is known to have it.
func (s *Save) repair() {
	if s.err != nil || !s.intact() {
		s.err = s.rewrite()
	}
	s.markPlayed()
}

// appendLog is the short way to save new entries.
func (s *Save) appendLog(added string) error {
	if s.err != nil || s.overtaken || !s.secretsIntact() {
		return disk.ErrChanged
	}
	err := s.store.disk.Append(s.store.Path(s.name), s.logOnDisk, added)
	if err == nil {
		s.logOnDisk = append(s.logOnDisk, added...)
	}
	return err
}

// updateSecrets is the short way to save a changed secret or link.
func (s *Save) updateSecrets() error {
	if s.err != nil || !s.intact() {
		return disk.ErrChanged
	}
	return s.writeSecrets()
}

// rewrite puts the whole match on disk. The secrets go first: a log must never
// hold a commitment that nobody can open. The folders are synced after each file,
// since writing one makes its folder anew if that has just been deleted.
func (s *Save) rewrite() error {
	steps := []func() error{s.acquire, s.spareOtherSecrets, s.writeSecrets, s.store.makeFolders, s.writeLog, s.syncFolders, s.writeAway}
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (s *Save) syncFolders() error { return s.store.disk.SyncDir(s.store.dir) }

// spareOtherSecrets sets the file aside if it holds a key or a fleet that memory lacks.
func (s *Save) spareOtherSecrets() error {
	path := s.store.secretPath(s.name)
	found, err := s.store.disk.Read(path, maxSecretBytes)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case bytes.Equal(found, s.secretsOnDisk):
		return nil
	}
	other, err := decodeSecrets(found)
	if err == nil && s.supersedes(other.secrets) {
		return nil
	}
	return s.disk().SetAside(path, maxSecretBytes)
}

func (s *Save) supersedes(other []Secret) bool {
	return slices.EqualFunc(s.secrets, other, Secret.supersedes)
}

func (s *Save) writeSecrets() error {
	text, err := encodeSecrets(s.secrets, s.link, s.log)
	if err != nil {
		return err
	}
	if err := s.disk().Replace(s.store.secretPath(s.name), text); err != nil {
		return err
	}
	s.secretsOnDisk, s.begun = []byte(text), true
	return nil
}

// writeLog overwrites only a file that is a prefix of the log. One that has gone
// another way is set aside, and one that has gone further is left as it is.
func (s *Save) writeLog() error {
	path, text := s.store.Path(s.name), s.log.Text(0)
	found, err := s.store.disk.Read(path, record.MaxFileBytes+1)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if !bytes.HasPrefix([]byte(text), found) {
		other, damage := record.Skim(found)
		switch {
		case damage == nil && s.log.Extends(other):
		case damage == nil && other.Extends(s.log):
			s.logOnDisk, s.overtaken = found, true
			return s.store.disk.Sync(path)
		default:
			if err := s.disk().SetAside(path, record.MaxFileBytes+1); err != nil {
				return err
			}
		}
	}
	if err := s.disk().Replace(path, text); err != nil {
		return err
	}
	s.logOnDisk, s.overtaken = []byte(text), false
	return nil
}

// describeUnsaved says what the disk lacks.
func (s *Save) describeUnsaved() *unsavedMatch {
	state := s.log.State()
	lack := Unsaved{Name: s.name, Cause: s.err, State: state, Seats: seatsOf(s.secrets), Shots: len(state.Shots)}
	found, _ := s.store.disk.Read(s.store.Path(s.name), record.MaxFileBytes+1) // what cannot be read counts as lost
	if onDisk, _ := record.Skim(found); s.log.Extends(onDisk) {
		lack.Shots -= len(onDisk.State().Shots)
	}
	return &unsavedMatch{lack, s.link, s.pendingFiles()}
}

func (s *Save) acquire() error { return s.lock.hold(s.store.disk, s.store.lockPath(s.name)) }

// disk has patience with a busy file while the match is played or retried, which happens
// on goroutines of their own. A window may wait while one is opened or closed, and what
// is refused then is retried a second later.
func (s *Save) disk() disk.Disk {
	if s.awaited {
		return s.store.disk
	}
	return s.store.patient()
}
