package store

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"

	"flotilla/game/record"
)

// Delete removes a match for good, unless it is open: every copy of its log, and
// the secrets of every seat. A damaged file stands for itself alone.
func (s *Store) Delete(name string) error {
	s.keeper.retrying.Lock() // a retry would write the match again
	defer s.keeper.retrying.Unlock()
	found, err := s.find(name, record.Skim)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	logs, owners := found.filesToDelete(name)
	saves, err := s.claimAll(owners)
	for _, each := range logs {
		if err == nil {
			err = s.disk.Delete(s.Path(each))
		}
	}
	for _, save := range saves {
		save.endClaim(err == nil)
	}
	if err != nil {
		return err
	}
	for _, each := range slices.Concat(logs, owners) {
		_ = s.disk.Delete(s.awayPath(each)) // a mark with no match is not listed
	}
	return nil
}

// filesToDelete names the logs that go with a name, and the saves whose secrets do.
func (l lookup) filesToDelete(name string) (logs, owners []string) {
	damaged := slices.ContainsFunc(l.copies.logs, func(file logFile) bool { return file.name == name && file.err != nil })
	if l.log.Len() == 0 {
		return []string{name}, []string{name}
	}
	if damaged { // a copy stands in for it
		return []string{name}, nil
	}
	for _, file := range l.copies.logs {
		if sameMatch(file.log, l.log) {
			logs = append(logs, file.name)
		}
	}
	for _, each := range l.all {
		if sameMatch(each.log, l.log) {
			owners = append(owners, each.aliases...)
		}
	}
	slices.Sort(owners)
	return logs, slices.Compact(owners)
}

// claimAll stops at the first save that it cannot have.
func (s *Store) claimAll(names []string) (saves []*Save, err error) {
	for _, name := range names {
		save, _, err := s.claim(name)
		if err != nil {
			return saves, err
		}
		saves = append(saves, save)
	}
	return saves, nil
}

// endClaim gives back a save that was claimed in order to delete it.
func (s *Save) endClaim(deleted bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case deleted:
		s.forgetSecrets()
		s.letGo()
	case s.log.Len() > 0: // it is in memory, and still waits for the disk
		s.stage = left
	default:
		s.letGo()
	}
}

// Discard deletes the match, in the place of Close.
func (s *Save) Discard() {
	s.mu.Lock()
	defer s.mu.Unlock()
	var err error
	for _, name := range s.store.copiesOf(s.name, "matches", logSuffix) {
		log, damage := s.store.Read(name)
		if damage == nil && s.log.Extends(log) {
			err = cmp.Or(err, s.store.disk.Delete(s.store.Path(name)))
		}
	}
	if err == nil {
		s.forgetSecrets()
	}
	s.letGo() // a log that stays is listed, and can be put away
}

// forgetSecrets tidies up after a match that needs its secrets no more. What
// cannot be removed does no harm. The lock file goes only after the secrets, so
// a program that locks a new one finds nothing to play.
func (s *Save) forgetSecrets() {
	for _, name := range s.store.copiesOf(s.name, "secrets", secretSuffix) {
		_ = s.store.disk.Delete(s.store.secretPath(name))
	}
	s.lock.release()
	_ = s.store.disk.Remove(s.store.lockPath(s.name))
}

// copiesOf names a save's file of one kind and its copies, as far as they can be listed.
func (s *Store) copiesOf(original, subfolder, suffix string) []string {
	stem, _ := stemIn(original)
	names, _ := s.names(subfolder, suffix)
	copies := slices.DeleteFunc(names, func(name string) bool {
		other, _ := stemIn(name) // which is quicker to tell than the original
		return name == original || other != stem || originalOf(name) != original
	})
	return append(copies, original)
}

// forgetFinished removes the secrets that a crash left after a finished match of
// this machine's alone, which nothing else would open again.
func (s *Store) forgetFinished(name string, logs []string) {
	if s.keeper.save(name) != nil {
		return
	}
	save := &Save{store: s, name: name}
	err := save.acquire()
	defer save.lock.release()
	for _, log := range logs {
		if err == nil { // the crash may have come between the last entry and its sync
			err = s.disk.Sync(s.Path(log))
		}
	}
	if err == nil {
		save.forgetSecrets()
	}
}
