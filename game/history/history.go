// Package history reads a player's saved matches: a summary of each, the
// statistics, and the habits that Admiral learns from. The match files are the
// only source; it keeps an index of them that may be deleted at any time.
package history

import (
	"iter"
	"path/filepath"
	"slices"
	"sync"

	"flotilla/game/store"
)

// History is the matches of one store. Several goroutines may use it at once.
type History struct {
	store *store.Store

	mu      sync.Mutex
	index   map[string]Match // by name; nil until it is first needed
	changed bool
}

// New returns the history of a store. It reads nothing yet.
func New(st *store.Store) *History { return &History{store: st} }

// Matches returns how many matches there are, and yields them from the newest
// on. A file is checked in full the first time, and again once it has changed.
func (h *History) Matches() (count int, all iter.Seq[Match]) {
	files := h.store.Files()
	distinct := h.distinct(files)
	return len(distinct), func(yield func(Match) bool) {
		defer h.keepIndex(files)
		for _, file := range distinct {
			if !yield(h.match(file)) {
				return
			}
		}
	}
}

// distinct keeps one sound save of each party, since they tell of the same match.
func (h *History) distinct(files []store.File) []store.File {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(files), func(file store.File) (again bool) {
		if party := store.PartyOf(file.Name); party != "" && h.match(file).Err == nil {
			again, seen[party] = seen[party], true
		}
		return again
	})
}

func (h *History) indexPath() string { return filepath.Join(h.store.Dir(), "history.index") }

func (h *History) match(file store.File) Match {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.index == nil {
		h.index = readIndex(h.indexPath())
	}
	if known := h.index[file.Name]; known.Size == file.Size && known.Played.Equal(file.Played) {
		return known
	}
	log, err := h.store.Read(file.Name)
	if err != nil {
		return Match{File: file, Err: err}
	}
	m := summarise(file, log.State())
	h.index[file.Name], h.changed = m, true
	return m
}

// keepIndex saves what is known of the files that still exist.
func (h *History) keepIndex(files []store.File) {
	h.mu.Lock()
	defer h.mu.Unlock()
	var known []Match
	for _, file := range files {
		if m, ok := h.index[file.Name]; ok {
			known = append(known, m)
		}
	}
	if h.changed || len(known) < len(h.index) {
		h.index, h.changed = byName(known), false
		writeIndex(h.indexPath(), known)
	}
}
