package store

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"flotilla/game/record"
)

// lister builds one listing, a group at a time.
type lister struct {
	store *Store
	folder
	unsaved []unsavedMatch
	recent  []string
	marks   map[string]awayMark

	added     map[string]bool // groups
	entries   []Entry         // finished ones included
	lastFound bool
}

// newLister returns a lister of what could be read, even with an error.
func (s *Store) newLister(ctx context.Context) (*lister, error) {
	// Memory is asked first: a match that leaves it meanwhile is on disk by then.
	l := &lister{store: s, unsaved: s.keeper.matches(), added: map[string]bool{}}
	var folderErr, marksErr error
	l.folder, folderErr = s.readFolder(ctx)
	l.marks, marksErr = s.readMarks()
	l.recent = s.recent(l.unsaved)
	for _, match := range l.unsaved {
		switch {
		case match.away == nil:
		case match.away.since.IsZero():
			delete(l.marks, match.Name)
		default:
			l.marks[match.Name] = *match.away
		}
	}
	return l, cmp.Or(folderErr, marksErr)
}

// addLast lists the match played last, finished or not, and any damaged one that
// was played after it.
func (l *lister) addLast() {
	for _, name := range l.recent {
		if !l.lastFound {
			l.add(l.groupOf(name))
		}
	}
}

// addUnfinished lists all that has a secret or a mark.
func (l *lister) addUnfinished() {
	l.addLast()
	for _, key := range l.unfinishedGroups() {
		l.add(key)
	}
}

// unfinishedGroups returns the groups that may have something to list, in order.
func (l *lister) unfinishedGroups() []string {
	l.store.mu.Lock()
	keys := slices.Collect(maps.Keys(l.store.faultyStrays))
	l.store.mu.Unlock()
	for key, g := range l.groups {
		if len(g.secrets) > 0 {
			keys = append(keys, key)
		}
	}
	for name := range l.marks {
		keys = append(keys, l.groupOf(name))
	}
	for _, match := range l.unsaved {
		keys = append(keys, match.group(l.folder))
	}
	var recent []string
	for _, name := range l.recent {
		if key := l.groupOf(name); slices.Contains(keys, key) {
			recent = append(recent, key)
		}
	}
	return slices.Concat(recent, newestFirst(keys))
}

// add lists a group's saves, unless it has already.
func (l *lister) add(key string) {
	if l.added[key] {
		return
	}
	l.added[key] = true
	saves := l.savesOf(key)
	slices.SortStableFunc(saves, func(a, b saved) int { return cmp.Compare(l.rank(a), l.rank(b)) })
	first := len(l.entries)
	for _, each := range saves {
		if !l.lastFound && each.Err == nil && l.rank(each) < len(l.recent) {
			each.Last, l.lastFound = true, true
		}
		i := slices.IndexFunc(l.entries[first:], func(e Entry) bool { return sameParty(e, each.Entry) })
		if i < 0 {
			l.entries = append(l.entries, each.Entry)
		} else {
			l.entries[first+i].Seats = slices.Concat(l.entries[first+i].Seats, each.Seats)
		}
	}
}

// rank counts the matches that were played after a save, as far as is known.
func (l *lister) rank(s saved) int {
	if i := slices.IndexFunc(l.recent, func(name string) bool { return slices.Contains(s.aliases, name) }); i >= 0 {
		return i
	}
	return len(l.recent)
}

// checked remembers a group's saves, without their logs and secrets, until its
// files change.
type checked struct {
	digest [sha256.Size]byte
	saves  []saved
}

func (l *lister) savesOf(key string) []saved {
	s := l.store
	logs, secrets := s.readGroup(l.groups[key])
	digest := digestOf(slices.Concat(logs, secrets))
	s.mu.Lock()
	known := s.checked[key]
	s.mu.Unlock()
	if known.digest != digest {
		known = checked{digest: digest}
		for _, each := range parseCopies(logs, secrets, record.Skim).saves() {
			known.saves = append(known.saves, saved{Entry: each.Entry, aliases: each.aliases})
		}
		s.mu.Lock()
		s.checked[key] = known
		s.mu.Unlock()
	}
	return withUnsaved(known.saves, l.unsaved, l.folder, key)
}

func digestOf(files []rawFile) [sha256.Size]byte {
	hash := sha256.New()
	for _, file := range files {
		_, _ = fmt.Fprintln(hash, file.name, len(file.data), file.err) // a hash takes any write
		hash.Write(file.data)
	}
	return [sha256.Size]byte(hash.Sum(nil))
}

// listing puts each entry on its list, and leaves out those that are finished.
func (l *lister) listing() (list Listing) {
	for _, e := range l.entries {
		switch mark, isAway := l.marks[e.Name]; {
		case mark.abandoned:
		case isAway:
			list.Away = append(list.Away, e.Name)
		case !l.finished(e):
			list.Unfinished = append(list.Unfinished, e)
		}
	}
	slices.SortStableFunc(list.Away, func(a, b string) int { return l.marks[b].since.Compare(l.marks[a].since) })
	return list
}

// finished reports whether nothing is left to do in a match. One on the LAN is
// finished once its secrets are gone, or only wait for the disk in order to go.
func (l *lister) finished(e Entry) bool {
	closing := slices.ContainsFunc(l.unsaved, func(match unsavedMatch) bool { return match.Name == e.Name && match.finished })
	return e.State.Closed() && (e.Link.Role == Alone || closing)
}

// tidy removes the secrets of the finished matches that were listed.
func (l *lister) tidy() {
	for _, e := range l.entries {
		inMemory := slices.ContainsFunc(l.unsaved, func(match unsavedMatch) bool { return match.Name == e.Name })
		if l.finished(e) && len(e.Seats) > 0 && !inMemory {
			l.store.forgetFinished(e.Name, l.groups[l.groupOf(e.Name)].logs)
		}
	}
}
