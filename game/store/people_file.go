package store

import (
	"cmp"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"
	"reflect"
	"slices"

	"flotilla/game"
	"flotilla/game/record"
)

const (
	peopleFormat   = 1
	maxPeopleBytes = 4 << 20 // a longer file is cut there, and so is damaged
)

// ErrBadPeople means that the file of people is damaged.
var ErrBadPeople = errors.New("the file of people is damaged")

type peopleFile struct {
	Format int      `json:"format"`
	Last   string   `json:"last,omitempty"` // the public key of whoever was chosen last
	All    []Person `json:"people"`
}

func (f peopleFile) with(changes ...func(*peopleFile)) peopleFile {
	f.Format, f.All = peopleFormat, slices.Clone(f.All)
	for _, change := range changes {
		change(&f)
	}
	return f
}

// add adds a person once. Of two windows that have each made a first person, the earlier has it.
func (f *peopleFile) add(p Person) {
	if indexOf(f.All, p.Key()) < 0 {
		p.First = p.First && !slices.ContainsFunc(f.All, func(other Person) bool { return other.First })
		f.All = append(slices.Clip(f.All), p)
	}
}

// PeoplePath returns the file of people. It holds their keys, so only the owner may read it.
func (s *Store) PeoplePath() string { return filepath.Join(s.dir, "people.json") }

// LoadPeople reads the file of people, and starts as the person of a name, or with none as
// the one who was chosen last. With no file that can be used it makes a first person.
// The error is nil, [ErrBadPeople], [record.ErrNewer] or why the file cannot be read.
func (s *Store) LoadPeople(name string) error {
	name = game.CleanName(name)
	file, err := s.readPeople()
	var unwritten []func(*peopleFile)
	if err != nil {
		first := s.firstPerson(name)
		unwritten = append(unwritten, func(f *peopleFile) { f.add(first) })
		file = file.with(unwritten...)
	}
	last := slices.IndexFunc(file.All, func(p Person) bool { return hex.EncodeToString(p.Secret[ed25519.SeedSize:]) == file.Last })
	s.people.mu.Lock()
	s.people.now, s.people.me, s.people.changes = file, file.All[max(last, 0)], unwritten
	s.people.mu.Unlock()
	if name != "" {
		defer s.becomeNamed(name)
	}
	if !missing(err) {
		return err
	}
	// A folder that cannot be written is no news until there is something to lose.
	s.Write(UnsavedPeople, func() error {
		_ = s.SyncPeople()
		return nil
	})
	return nil
}

// keepPeople is for when a match is stored, which counts for nobody unless its person's key is too.
func (s *Store) keepPeople() {
	s.people.mu.Lock()
	unwritten := len(s.people.changes) > 0
	s.people.mu.Unlock()
	if unwritten {
		s.Write(UnsavedPeople, s.SyncPeople)
	}
}

// firstPerson takes over what the settings held before there were people. The name
// is for a folder in which nobody has played.
func (s *Store) firstPerson(name string) Person {
	var settings struct {
		Names      [1]string
		LastFleets []lastFleet
	}
	data, _ := s.disk.ReadText(filepath.Join(s.dir, "settings.json"), maxPeopleBytes)
	_ = json.Unmarshal(data, &settings) // whoever reads the settings says what is wrong with them
	if played, _ := s.names("matches", logSuffix); len(played) > 0 {
		name = ""
	}
	first := newPerson(cmp.Or(settings.Names[0], name), nil)
	first.First, first.Fleets = true, settings.LastFleets
	return first
}

func (s *Store) readPeople() (file peopleFile, err error) {
	data, err := s.disk.ReadText(s.PeoplePath(), maxPeopleBytes)
	if err != nil {
		return peopleFile{}, err
	}
	err = json.Unmarshal(data, &file)
	switch {
	case file.Format > peopleFormat:
		return peopleFile{}, record.ErrNewer
	case err != nil || file.Format != peopleFormat || len(file.All) == 0 || slices.ContainsFunc(file.All, func(p Person) bool { return !p.sound() }):
		return peopleFile{}, AtLine(ErrBadPeople, data, err)
	}
	return file, nil
}

// SyncPeople writes what the file of people lacks, and takes in what other windows have
// changed. It waits for the disk. A damaged file is first kept under another name, and a newer
// one is left alone.
func (s *Store) SyncPeople() error {
	p := &s.people
	p.syncing.Lock()
	defer p.syncing.Unlock()
	return s.disk.Locked(s.PeoplePath(), func() error {
		s.markEarlier()
		found, err := s.readPeople()
		switch {
		case errors.Is(err, record.ErrNewer):
			return nil
		case errors.Is(err, ErrBadPeople):
			err = s.disk.SetAside(s.PeoplePath(), maxPeopleBytes)
		case errors.Is(err, fs.ErrNotExist):
			err = nil
		}
		if err != nil {
			return err
		}
		p.mu.Lock()
		if found.All != nil {
			p.follow(found.with(p.changes...))
		}
		now, made := p.now.with(), len(p.changes)
		p.mu.Unlock()
		if !reflect.DeepEqual(now, found) {
			data, _ := json.MarshalIndent(now, "", "  ") // it holds nothing that cannot be written
			if err := s.patient().Replace(s.PeoplePath(), string(data)+"\n"); err != nil {
				return err
			}
		}
		p.mu.Lock()
		defer p.mu.Unlock()
		p.changes = p.changes[made:]
		return nil
	})
}
