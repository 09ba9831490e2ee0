package store

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"flotilla/game"
	"flotilla/game/record"
)

// lister builds one listing, a group at a time.
type lister struct {
	store *Store
	folder
	unsaved bool // some match was only in memory as the listing began
	recent  []string
	marks   map[string]awayMark
	claim   func(group string, keys []game.Key) Claim

	added     map[string]bool // groups
	entries   []Entry         // finished ones included
	lastFound bool
}

// newLister returns a lister of what could be read, even with an error.
func (s *Store) newLister(ctx context.Context) (*lister, error) {
	l := &lister{store: s, unsaved: len(s.keeper.matches()) > 0, added: map[string]bool{}, claim: s.Claims(s.Me())}
	var folderErr, marksErr error
	l.folder, folderErr = s.readFolder(ctx)
	l.marks, marksErr = s.readMarks()
	l.recent = s.recent()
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

// unfinishedGroups returns the groups that may have something to list, in order.
func (l *lister) unfinishedGroups() []string {
	var keys []string
	for key, g := range l.groups {
		if len(g.secrets) > 0 {
			keys = append(keys, key)
		}
	}
	for name := range l.marks {
		keys = append(keys, l.groupOf(name))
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
		claim := l.claim(key, each.Keys())
		if claim == Others || claim == Unclaimed && each.State.Rules.Hunt { // which would give its day away
			continue
		}
		each.Own = claim.Own()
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
	return slices.Clone(known.saves)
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
		case mark.ending != "":
		case isAway:
			list.Away = append(list.Away, e.Name)
		case !e.finished():
			list.Unfinished = append(list.Unfinished, e)
		}
	}
	slices.SortStableFunc(list.Away, func(a, b string) int { return l.marks[b].since.Compare(l.marks[a].since) })
	return list
}

// finished reports whether nothing is left to do in a match. One on the LAN is
// finished once its secrets are gone, and its role with them.
func (e Entry) finished() bool { return e.State.Closed() && e.Link.Role == Alone }

// tidy removes the secrets of the finished matches that were listed, unless the disk
// may lack the end of one.
func (l *lister) tidy() {
	for _, e := range l.entries {
		if e.finished() && len(e.Seats) > 0 && !l.unsaved {
			l.store.forgetFinished(e.Name, l.groups[l.groupOf(e.Name)].logs)
		}
	}
}
