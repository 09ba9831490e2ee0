package store

import (
	"cmp"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"flotilla/game"
)

// recentStrays is how many matches with no secret are searched for damage.
// Nearly all such matches are finished, and a long history must cost no time.
const recentStrays = 10

// Entry is one saved match in a [Listing].
type Entry struct {
	Name   string
	Played time.Time
	State  game.State
	Seats  []game.Seat // those played here, the save's own first
	Link   Link
	Err    error // why the match cannot be continued, or nil
	Last   bool  // no match has been played since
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

// List finds the unfinished matches, by their secrets, so its cost does not grow
// with the history. A folder that is missing or unreadable holds none.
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
		entries = append(entries, Entry{Name: name, Played: save.closedAt, State: save.log.State(), Seats: seatsOf(save.secrets), Link: save.link})
		if !save.awaySince.IsZero() {
			awaySince[name] = save.awaySince
		}
	}
	for _, name := range s.candidates(secrets, awaySince) {
		file, err := s.disk.Stat(s.Path(name))
		_, isAway := awaySince[name]
		switch {
		case err != nil || file.IsDir() || s.unsaved[name] != nil:
		case !isAway && (secrets[name+".json"] || s.faultyStrays[name]):
			entries = append(entries, s.entry(name, file))
		default:
			entries = append(entries, Entry{Name: name, Played: file.ModTime()})
		}
	}
	return buildListing(entries, awaySince)
}

// candidates names the logs that may be unfinished, and the one finished last,
// which decides whether any of them is the last played.
func (s *Store) candidates(secrets map[string]bool, away map[string]time.Time) []string {
	names := slices.Concat(slices.Collect(maps.Keys(away)), slices.Collect(maps.Keys(s.faultyStrays)))
	for file := range secrets {
		if name, isSecret := strings.CutSuffix(file, ".json"); isSecret {
			names = append(names, name)
		}
	}
	const longestName = 255
	if name, err := s.disk.Read(s.finishedPath(), longestName); err == nil {
		names = append(names, string(name))
	}
	slices.Sort(names)
	slices.Reverse(names) // a name starts with its date
	return slices.Compact(names)
}

// CheckStrays reads the newest matches that have no secret, which List takes to
// be finished. It reports whether it found one that is not, damaged or copied
// in from elsewhere; List then names it too. On its way it tidies up after
// finished matches that a crash left open.
func (s *Store) CheckStrays() (found bool) {
	secrets, read := s.names("secrets"), 0
	for i, file := range s.Files() {
		if secrets[file.Name+".json"] {
			s.closeFinished(file.Name, i == 0)
			continue
		}
		if log, err := s.Read(file.Name); err != nil || !log.State().Closed() {
			s.mu.Lock()
			s.faultyStrays[file.Name], found = true, true
			s.mu.Unlock()
		}
		read++
		if read == recentStrays {
			break
		}
	}
	return found
}

// closeFinished closes a finished match of this machine's alone, which nothing else would
// open again. It leaves the log's date as it is.
func (s *Store) closeFinished(name string, newest bool) {
	file, err := s.disk.Stat(s.Path(name))
	if err != nil {
		return
	}
	s.mu.Lock()
	e := s.entry(name, file)
	s.mu.Unlock()
	save := &Save{store: s, name: name}
	if !e.State.Closed() || len(e.Seats) == 0 || e.Link.Role != Alone || save.acquire() != nil {
		return
	}
	defer save.release()
	// The crash may have come between the last entry and its sync.
	if s.disk.Sync(s.Path(name)) == nil && (!newest || s.disk.Replace(s.finishedPath(), name) == nil) {
		save.forgetSecrets()
	}
}

// buildListing puts each entry on its list, and leaves out those that are closed or
// were not read.
func buildListing(entries []Entry, awaySince map[string]time.Time) Listing {
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.Played.Compare(a.Played) })
	if last := slices.IndexFunc(entries, func(e Entry) bool { return e.Err == nil }); last >= 0 {
		entries[last].Last = true
	}
	var list Listing
	for _, e := range joinShared(entries) {
		if _, isAway := awaySince[e.Name]; isAway {
			party := PartyOf(e.Name)
			if party == "" || !slices.ContainsFunc(list.Away, func(other string) bool { return PartyOf(other) == party }) {
				list.Away = append(list.Away, e.Name)
			}
		} else if e.Err != nil || e.State.Phase != game.Unopened && (!e.State.Closed() || e.Link.Role != Alone) {
			list.Unfinished = append(list.Unfinished, e)
		}
	}
	slices.SortStableFunc(list.Away, func(a, b string) int { return awaySince[b].Compare(awaySince[a]) })
	return list
}

func (s *Store) entry(name string, file fs.FileInfo) Entry {
	log, known := s.checked[name]
	if !known || log.err != nil || log.size != file.Size() || !log.modified.Equal(file.ModTime()) {
		read, err := s.Read(name)
		log = checked{file.Size(), file.ModTime(), read.State(), err}
		s.checked[name] = log
	}
	e := Entry{Name: name, Played: log.modified, State: log.state, Err: log.err}
	if e.Err != nil {
		return e
	}
	secrets, link, err := s.readSecrets(name, e.State)
	e.Seats, e.Link = seatsOf(secrets), link
	if !e.State.Closed() {
		e.Err = err
	}
	return e
}

func seatsOf(secrets []Secret) (seats []game.Seat) {
	for _, secret := range secrets {
		seats = append(seats, secret.Seat)
	}
	return seats
}

// files lists the files in one of the store's folders, newest first.
func (s *Store) files(folder string) []fs.FileInfo {
	found, _ := s.disk.ReadDir(filepath.Join(s.dir, folder))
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
	found, _ := s.disk.ReadDir(filepath.Join(s.dir, folder))
	names := make(map[string]bool, len(found))
	for _, f := range found {
		names[f.Name()] = true
	}
	return names
}
