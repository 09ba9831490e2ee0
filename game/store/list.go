package store

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"flotilla/game"
)

// recentClosed is how many matches without a secret are read for a list. Such
// matches are finished or foreign, and a long history must not slow the launch.
const recentClosed = 5

// Entry is one saved match in a [Listing].
type Entry struct {
	Name   string
	Played time.Time
	State  game.State
	Seat   game.Seat // whose save this is
	Err    error     // why the match cannot be continued, or nil
	Last   bool      // no match has been played since
}

// Listing is what a player can take up again.
type Listing struct {
	Unfinished []Entry  // newest first, damaged ones included
	Away       []string // names, the last put away first
}

// checked remembers a log that was read, until its file changes.
type checked struct {
	size     int64
	modified time.Time
	state    game.State
	err      error
}

// List finds the unfinished matches. A folder that is missing or unreadable
// holds none.
func (s *Store) List() Listing {
	s.mu.Lock()
	defer s.mu.Unlock()

	away, secrets := s.files("away"), s.names("secrets")
	var entries []Entry
	awaySince := map[string]time.Time{}
	for _, marker := range away {
		awaySince[marker.Name()] = marker.ModTime()
	}
	for name, save := range s.unsaved {
		entries = append(entries, Entry{Name: name, Played: save.closedAt, State: save.log.State(), Seat: save.secrets[0].Seat})
		if !save.awaySince.IsZero() {
			awaySince[name] = save.awaySince
		}
	}
	stillChecked, withoutSecret := map[string]checked{}, 0
	for _, file := range s.files("matches") {
		name, isLog := strings.CutSuffix(file.Name(), logSuffix)
		if !isLog || s.unsaved[name] != nil {
			continue
		}
		if _, isAway := awaySince[name]; isAway {
			entries = append(entries, Entry{Name: name, Played: file.ModTime()})
			continue
		}
		if !secrets[name+".json"] {
			if withoutSecret++; withoutSecret > recentClosed {
				continue
			}
		}
		stillChecked[name] = s.check(name, file)
		entries = append(entries, s.entry(name, stillChecked[name]))
	}
	s.checked = stillChecked
	return sortOut(entries, awaySince)
}

// sortOut puts each entry on its list, and leaves the closed matches out.
func sortOut(entries []Entry, awaySince map[string]time.Time) Listing {
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.Played.Compare(a.Played) })
	if last := slices.IndexFunc(entries, func(e Entry) bool { return e.Err == nil }); last >= 0 {
		entries[last].Last = true
	}
	var list Listing
	for _, e := range entries {
		if _, isAway := awaySince[e.Name]; isAway {
			list.Away = append(list.Away, e.Name)
		} else if !e.State.Closed() {
			list.Unfinished = append(list.Unfinished, e)
		}
	}
	slices.SortStableFunc(list.Away, func(a, b string) int { return awaySince[b].Compare(awaySince[a]) })
	return list
}

func (s *Store) check(name string, file fs.FileInfo) checked {
	if old, ok := s.checked[name]; ok && old.err == nil && old.size == file.Size() && old.modified.Equal(file.ModTime()) {
		return old
	}
	log, err := s.readLog(name)
	return checked{file.Size(), file.ModTime(), log.State(), err}
}

func (s *Store) entry(name string, log checked) Entry {
	e := Entry{Name: name, Played: log.modified, State: log.state, Seat: game.NoSeat, Err: log.err}
	if e.Err != nil || e.State.Closed() {
		return e
	}
	var secrets []Secret
	if secrets, e.Err = s.readSecrets(name, e.State); e.Err == nil {
		e.Seat = secrets[0].Seat
	}
	return e
}

// files lists the files in one of the store's folders, newest first.
func (s *Store) files(folder string) []fs.FileInfo {
	found, _ := os.ReadDir(filepath.Join(s.dir, folder))
	var files []fs.FileInfo
	for _, f := range found {
		if info, err := f.Info(); err == nil && !info.IsDir() {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int {
		return cmp.Or(b.ModTime().Compare(a.ModTime()), cmp.Compare(b.Name(), a.Name()))
	})
	return files
}

func (s *Store) names(folder string) map[string]bool {
	found, _ := os.ReadDir(filepath.Join(s.dir, folder))
	names := make(map[string]bool, len(found))
	for _, f := range found {
		names[f.Name()] = true
	}
	return names
}
