package store

import (
	"cmp"
	"context"
	"strings"
	"time"

	"flotilla/game"
	"flotilla/game/record"
)

// awayMark says since when a match is put away. The zero value brings it back.
type awayMark struct {
	since  time.Time
	ending string // of a match that nobody will finish, or ""
}

// The endings, which follow the time in the mark's file.
const abandonedWord, stoppedWord = "abandoned", "stopped"

// String returns the mark as its file has it.
func (m awayMark) String() string {
	return strings.TrimSpace(m.since.UTC().Format(time.RFC3339Nano) + " " + m.ending)
}

// PutAway takes a match off the list of those to continue. Its files stay as
// they are.
func (s *Store) PutAway(name string) error { return s.markParty(name, awayMark{since: time.Now()}) }

// MarkAbandoned puts a match away that nobody will finish, and leaves it out of
// [Listing.Away]. The mark is this folder's alone, and says nothing of who has won.
func (s *Store) MarkAbandoned(setup game.Setup) error {
	f, err := s.readFolder(context.Background())
	for _, name := range f.groups[GroupOf(setup)].logs {
		err = cmp.Or(err, s.mark(name, awayMark{since: time.Now(), ending: abandonedWord}))
	}
	return err
}

// Ended lists the names that [Store.MarkAbandoned] and [Store.MarkStopped] have marked, as far
// as they can be read.
func (s *Store) Ended() (abandoned, stopped []string) {
	marks, _ := s.readMarks()
	for name, mark := range marks {
		switch mark.ending {
		case abandonedWord:
			abandoned = append(abandoned, name)
		case stoppedWord:
			stopped = append(stopped, name)
		}
	}
	return abandoned, stopped
}

// MarkStopped is [Store.MarkAbandoned] for a save whose host has stopped its match (L14).
// Nothing takes that mark away.
func (s *Store) MarkStopped(name string) error {
	err := s.mark(name, awayMark{since: time.Now(), ending: stoppedWord})
	_ = s.disk.SyncDir(s.dir) // for the folder of marks, which may be new; the next match syncs it again
	return err
}

// Stopped reports whether a save has that mark.
func (s *Store) Stopped(name string) bool { return s.readMark(name).ending == stoppedWord }

// ReadMarked is [Store.Read], and stops a log that has that mark, since no entry says so.
func (s *Store) ReadMarked(name string) (record.Log, error) {
	log, err := s.Read(name)
	if s.Stopped(name) {
		log = log.Stop()
	}
	return log, err
}

func (s *Store) readMark(name string) awayMark {
	text, _ := s.read(s.awayPath(name), int64(len(time.RFC3339Nano+" "+abandonedWord)))
	when, ending, _ := strings.Cut(strings.TrimSpace(string(text)), " ")
	since, _ := time.Parse(time.RFC3339Nano, when)
	return awayMark{since, ending}
}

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
	if s.Stopped(name) {
		return nil
	}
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
	return s.disk.Replace(s.awayPath(name), mark.String())
}

// readMarks returns the mark of each name that is put away.
func (s *Store) readMarks() (map[string]awayMark, error) {
	files, err := s.readDir("away")
	marks := map[string]awayMark{}
	for _, file := range files {
		mark := s.readMark(file.Name())
		if info, err := file.Info(); mark.since.IsZero() && err == nil { // release 1 left it empty
			mark.since = info.ModTime()
		}
		marks[file.Name()] = mark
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
