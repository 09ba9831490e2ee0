package store

import (
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// The file "last" names the matches played last, one a line, the very last first.
// It has several, so that deleting one uncovers the one before.
const (
	maxRecent      = 16
	maxRecentBytes = maxRecent * 256
)

func (s *Store) lastPath() string { return filepath.Join(s.dir, "last") }

func (s *Store) setLastOpened(name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.lastOpened = name
}

func (s *Store) openedLast(name string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.lastOpened == name
}

// markPlayed names the match as the one played last, unless the program has gone on
// to another. If that fails, the worst is that Enter continues an older match.
func (s *Save) markPlayed() {
	if !s.played || s.err != nil || !s.store.openedLast(s.name) {
		return
	}
	names := s.store.readRecent()
	if len(names) > 0 && names[0] == s.name {
		s.played = false
		return
	}
	if names == nil {
		names = s.store.guessLast(s.name)
	}
	names = withFirst(names, s.name)
	err := s.store.disk.Replace(s.store.lastPath(), strings.Join(names[:min(len(names), maxRecent)], "\n")+"\n")
	s.played = err != nil
}

func withFirst(names []string, first string) []string {
	return slices.Concat([]string{first}, slices.DeleteFunc(names, func(name string) bool { return name == first }))
}

// recent names the matches played last, one that the disk has refused included.
func (s *Store) recent() []string {
	names := s.readRecent()
	if names == nil {
		names = s.guessLast("")
	}
	for _, match := range s.keeper.matches() {
		if s.openedLast(match.Name) {
			names = withFirst(names, match.Name)
		}
	}
	return names
}

func (s *Store) readRecent() (names []string) {
	text, _ := s.disk.Read(s.lastPath(), maxRecentBytes)
	for line := range strings.Lines(string(text)) {
		names = append(names, strings.TrimRight(line, "\r\n"))
	}
	return names
}

// guessLast serves a folder with no file "last", as release 1 left it. There only
// file times tell, among the unfinished matches and the one named in "finished".
func (s *Store) guessLast(except string) []string {
	names, _ := s.names("secrets", secretSuffix)
	if name, err := s.disk.Read(filepath.Join(s.dir, "finished"), maxRecentBytes); err == nil {
		names = append(names, string(name))
	}
	var newest time.Time
	times := map[string]time.Time{}
	for _, name := range names {
		file, err := s.disk.Stat(s.Path(name))
		if err != nil || name == except {
			continue
		}
		times[name] = file.ModTime()
		if file.ModTime().After(time.Now()) {
			_, times[name] = stemIn(name)
		}
		if times[name].After(newest) {
			newest = times[name]
		}
	}
	// Files that were written together were copied, and then the date decides.
	const together = 2 * time.Second
	names = slices.DeleteFunc(names, func(name string) bool {
		written, exists := times[name]
		return !exists || newest.Sub(written) > together
	})
	if len(names) == 0 {
		return nil
	}
	return []string{slices.Max(names)}
}
