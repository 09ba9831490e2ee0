package store

import (
	"regexp"
	"strings"
	"time"

	"flotilla/game"
	"flotilla/game/record"
)

// File is one log in the store, finished or not, sound or not.
type File struct {
	Name   string
	Played time.Time
	Size   int64
}

// Files lists every log, newest first. It reads none of them.
func (s *Store) Files() (all []File) {
	for _, file := range s.files("matches") {
		if name, isLog := strings.CutSuffix(file.Name(), logSuffix); isLog {
			all = append(all, File{name, file.ModTime(), file.Size()})
		}
	}
	return all
}

// Read checks a match's log, without opening the match.
func (s *Store) Read(name string) (record.Log, error) {
	file, err := s.disk.Open(s.Path(name))
	if err != nil {
		return record.Log{}, err
	}
	defer func() { _ = file.Close() }()
	return record.Read(file)
}

// Dir returns the data folder.
func (s *Store) Dir() string { return s.dir }

var seatInName = regexp.MustCompile(`-seat([1-4])(-\d+)?$`)

// SeatOf returns the seat whose save a name is, or NoSeat for one that several
// people share or that has been renamed.
func SeatOf(name string) game.Seat {
	if found := seatInName.FindStringSubmatch(name); found != nil {
		return game.Seat(found[1][0] - '1')
	}
	return game.NoSeat
}

// Delete removes a match for good, with the other saves of its party, unless it
// is open.
func (s *Store) Delete(name string) error {
	for _, each := range s.soundPartyNames(name) {
		if err := s.deleteSave(each); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) deleteSave(name string) error {
	s.mu.Lock()
	save := s.unsaved[name]
	s.mu.Unlock()
	if save == nil {
		save = &Save{store: s, name: name}
	}
	if err := save.acquire(); err != nil {
		return err
	}
	if err := s.disk.Delete(s.Path(name)); err != nil {
		save.release()
		return err
	}
	save.forgetSecrets()
	s.mu.Lock()
	delete(s.unsaved, name)
	delete(s.faultyStrays, name)
	s.mu.Unlock()
	_ = s.BringBack(name) // a marker with no match is not listed
	return nil
}
