package store

import (
	"cmp"
	"time"

	"flotilla/game/record"
)

// awayMark says since when a match is put away. The zero value brings it back.
type awayMark struct{ since time.Time }

// PutAway takes a match off the list of those to continue. Its files stay as
// they are.
func (s *Store) PutAway(name string) error { return s.markParty(name, awayMark{time.Now()}) }

// BringBack undoes [Store.PutAway].
func (s *Store) BringBack(name string) error { return s.markParty(name, awayMark{}) }

func (s *Store) markParty(name string, mark awayMark) error {
	found, err := s.find(name, record.Skim)
	if err != nil {
		return err
	}
	for _, each := range found.party() {
		err = cmp.Or(err, s.mark(each, mark))
	}
	return err
}

func (s *Store) mark(name string, mark awayMark) error {
	if save := s.keeper.save(name); save != nil {
		deferred := save.deferMark(mark)
		if deferred {
			return nil
		}
	}
	return s.writeMark(name, mark)
}

// writeMark puts the time in the file, since a copy of the folder would lose the
// file's own.
func (s *Store) writeMark(name string, mark awayMark) error {
	if mark.since.IsZero() {
		return s.disk.Delete(s.awayPath(name))
	}
	return s.disk.Replace(s.awayPath(name), mark.since.UTC().Format(time.RFC3339Nano))
}

// readMarks returns since when each name is put away.
func (s *Store) readMarks() (map[string]time.Time, error) {
	files, err := s.readDir("away")
	marks := map[string]time.Time{}
	for _, file := range files {
		text, _ := s.disk.Read(s.awayPath(file.Name()), int64(len(time.RFC3339Nano)))
		since, _ := time.Parse(time.RFC3339Nano, string(text))
		if info, err := file.Info(); since.IsZero() && err == nil { // release 1 left it empty
			since = info.ModTime()
		}
		marks[file.Name()] = since
	}
	return marks, err
}

// deferMark has the mark of an unsaved match written with the rest of it, and
// reports whether the match is one.
func (s *Save) deferMark(mark awayMark) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.err == nil || s.stage == released {
		return false
	}
	s.away = &mark
	s.settle()
	return true
}

func (s *Save) writeAway() error {
	if s.away == nil {
		return nil
	}
	err := s.store.writeMark(s.name, *s.away)
	if err == nil {
		s.away = nil
	}
	return err
}
