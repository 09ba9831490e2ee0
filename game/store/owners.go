package store

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"flotilla/game"
)

// Claim is whose a match is, as one person sees it.
type Claim int

// The claims.
const (
	Unclaimed Claim = iota // nobody's at this computer: all see it, and it counts for none
	Signed                 // the person's key has a seat
	Inherited              // from before there were people, and the person is the first
	Others                 // another person's at this computer
)

// Own reports whether the match is the person's.
func (c Claim) Own() bool { return c == Signed || c == Inherited }

// Claims returns what tells a person's claim to a match, from its [File.Group] and the keys
// in its seats. That may wait for the disk. Before [Store.LoadPeople], all is inherited.
func (s *Store) Claims(person Person) func(group string, keys []game.Key) Claim {
	all, earlier := s.People(), sync.OnceValue(s.readEarlier)
	s.people.mu.Lock()
	unwritten := slices.Clone(s.people.changes)
	s.people.mu.Unlock()
	stored := sync.OnceValue(func() []Person { // with any whom another window has added since
		file, _ := s.readPeople()
		return file.with(unwritten...).All
	})
	return func(group string, keys []game.Key) Claim {
		switch {
		case len(all) == 0:
			return Inherited
		case slices.Contains(keys, person.Key()):
			return Signed
		case slices.ContainsFunc(keys, func(key game.Key) bool { return indexOf(all, key) >= 0 || indexOf(stored(), key) >= 0 }):
			return Others
		case earlier() != nil && !earlier()[group]:
			return Unclaimed
		case person.First:
			return Inherited
		case slices.ContainsFunc(all, func(p Person) bool { return p.First }):
			return Others
		}
		return Unclaimed
	}
}

// The file "earlier" has a line for each match that was stored before there were people.
func (s *Store) earlierPath() string { return filepath.Join(s.dir, "earlier") }

// readEarlier returns nil while the matches have yet to be marked.
func (s *Store) readEarlier() map[string]bool {
	const maxBytes = 8 << 20 // about 300,000 matches
	text, err := s.disk.ReadText(s.earlierPath(), maxBytes)
	if missing(err) {
		return nil
	}
	groups := map[string]bool{}
	for group := range strings.FieldsSeq(string(text)) {
		groups[group] = true
	}
	return groups
}

// markEarlier does its work once. If it fails, the next write of the people tries again.
func (s *Store) markEarlier() {
	if _, err := s.disk.Stat(s.earlierPath()); !missing(err) {
		return
	}
	if f, err := s.readFolder(context.Background()); err == nil {
		_ = s.disk.Replace(s.earlierPath(), strings.Join(slices.Sorted(maps.Keys(f.groups)), "\n")+"\n")
	}
}
