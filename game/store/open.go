package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"flotilla/game"
	"flotilla/game/record"
)

// Create saves a new match. The first secret is that of the seat whose save
// this is. Create cannot fail: what the disk refuses is held in memory, and
// [Save.Err] says why.
func (s *Store) Create(log record.Log, secrets []Secret, link Link) *Save {
	base := nameOf(log.State().Setup, append(seatsOf(secrets), game.NoSeat)[0])
	if isShared(secrets, link) {
		base += sharedSuffix
	}
	// A host chooses the date and the id, and must not be able to overwrite a save.
	name := base
	for n := 2; s.has(name); n++ {
		name = fmt.Sprintf("%s-%d", base, n)
	}
	save := &Save{store: s, name: name, log: log, secrets: secrets, link: link, changed: true}
	save.begin()
	s.keepPeople()
	return save
}

// Holds reports whether a seat of a match has been saved here, finished or not. The save
// may have a number after its name, if the seat was first offered to someone else here.
func (s *Store) Holds(setup game.Setup, seat game.Seat) bool {
	f, _ := s.readFolder(context.Background()) // as far as it can be listed
	files := f.groups[GroupOf(setup)]
	ofSeat := func(name string) bool { return IsOf(name, seat) }
	return slices.ContainsFunc(slices.Concat(files.logs, files.secrets), ofSeat) || s.has(nameOf(setup, seat)) || s.has(nameOf(setup, seat)+sharedSuffix)
}

func (s *Store) has(name string) bool {
	_, logErr := s.disk.Stat(s.Path(name))
	_, secretErr := s.disk.Stat(s.secretPath(name))
	return logErr == nil || secretErr == nil || s.keeper.save(name) != nil
}

// Open takes up a saved match, by its name or that of a copy, as far as any copy
// continues it. A match that is damaged, newer or open elsewhere is left
// untouched.
func (s *Store) Open(name string) (*Save, error) {
	found, err := s.find(name, record.Skim)
	if err != nil {
		return nil, err
	}
	return s.open(found.Name)
}

// OpenShared is [Store.Open] for a save and those of its fellow guests at this
// machine. It opens all or none.
func (s *Store) OpenShared(name string) (saves []*Save, err error) {
	found, err := s.find(name, record.Skim)
	if err != nil {
		return nil, err
	}
	for _, each := range found.party() {
		save, err := s.open(each)
		if err != nil {
			for _, opened := range saves {
				opened.Suspend()
			}
			return nil, err
		}
		saves = append(saves, save)
	}
	return saves, nil
}

func (s *Store) open(name string) (*Save, error) {
	save, inMemory, err := s.claim(name)
	// A folder that is read-only refuses the lock, and can still be read.
	if errors.Is(err, ErrOpenElsewhere) {
		return nil, err
	}
	if !inMemory {
		err := save.load()
		if err != nil {
			save.lock.release()
			return nil, err
		}
	}
	save.begin()
	return save, nil
}

// claim returns a save that nobody else has: the one that the disk has refused, or
// else an empty one that holds the lock.
func (s *Store) claim(name string) (save *Save, inMemory bool, err error) {
	if kept := s.keeper.save(name); kept != nil {
		switch kept.reopen() {
		case inUse:
			return nil, false, ErrOpenElsewhere
		case left, finished:
			return kept, true, nil
		}
	}
	save = &Save{store: s, name: name, begun: true}
	return save, false, save.acquire()
}

// load reads the match again, now that no other program is adding to it.
func (s *Save) load() error {
	found, err := s.store.find(s.name, readFully)
	if err != nil {
		return err
	}
	if found.Err != nil || !found.playable() {
		return cmp.Or(found.Err, ErrNoSecret)
	}
	s.log, s.secrets, s.link = found.log, found.secrets, found.Link
	for _, file := range found.copies.logs {
		if file.name == s.name && file.log.Len() == s.log.Len() {
			s.logOnDisk = file.data
		}
	}
	for _, file := range found.copies.secrets {
		if file.name == s.name && file.err == nil && s.supersedes(file.secrets) {
			s.secretsOnDisk = file.data
		}
	}
	return nil
}
