// Package history reads a person's saved matches: a summary of each, the career and
// the statistics that they add up to, and the habits that Admiral learns from. The
// match files are the only source. Its indexes of them may be deleted at any time.
package history

import (
	"context"
	"crypto/sha256"
	"path/filepath"
	"slices"

	"flotilla/game"
	"flotilla/game/record"
	"flotilla/game/store"
)

// History is the matches of one store. Several goroutines may use it at once.
type History struct {
	store *store.Store
	index *index
}

// New returns the history of a store. It reads nothing yet.
func New(st *store.Store) *History {
	return &History{store: st, index: newIndex(filepath.Join(st.Dir(), "history.index"))}
}

// firstScreen is how many matches a scan reports before it waits for a long index.
const firstScreen = 12

// reader is the person whom a scan is for.
type reader struct {
	person             store.Person
	claim              func(group string, keys []game.Key) store.Claim
	abandoned, stopped []string // names
}

// Scan reports each match that is the playing person's or nobody's, once, however many copies it has,
// from the newest on, and each damaged file. With it comes about how many there are in all. A file is
// checked the first time, and again once it has changed; what has been checked stays
// so, even if the context ends or the program is killed. The error says why the
// folder could not be read.
func (h *History) Scan(ctx context.Context, found func(m Match, total int)) error {
	return h.scan(ctx, h.store.Me(), found)
}

func (h *History) scan(ctx context.Context, person store.Person, found func(m Match, total int)) error {
	r := reader{person: person, claim: h.store.Claims(person)}
	r.abandoned, r.stopped = h.store.Ended()
	files, err := h.store.Files(ctx)
	groups := grouped(files)
	defer h.index.save()
	if !h.index.slowToLoad() {
		h.index.load()
	}
	reported, seen := 0, map[digest]bool{}
	for i, group := range groups {
		if ctx.Err() != nil {
			break
		}
		if i == firstScreen {
			h.index.load()
		}
		matches := h.matchesIn(group, seen, r)
		reported += len(matches)
		for _, m := range matches {
			found(m, reported+len(groups)-i-1)
		}
		h.index.saveIfDue()
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err == nil {
		h.index.retain(files)
	}
	return err
}

// grouped cuts a list of files where the group changes.
func grouped(files []store.File) (groups [][]store.File) {
	start := 0
	for i := range files {
		if i+1 == len(files) || files[i+1].Group != files[i].Group {
			groups = append(groups, files[start:i+1])
			start = i + 1
		}
	}
	return groups
}

// matchesIn sorts a group's files by what they hold. It leaves out the matches that
// have been seen, under a name that put them in another group, and adds the rest.
func (h *History) matchesIn(group []store.File, seen map[digest]bool, r reader) (matches []Match) {
	var sound []*copies
	for _, file := range group {
		s, err := h.summaryOf(file)
		if err != nil {
			matches = append(matches, Match{File: file, Err: err})
			continue
		}
		if !seen[s.Identity] {
			seen[s.Identity] = true
			sound = append(sound, &copies{summary: s, furthest: file})
		}
		if i := slices.IndexFunc(sound, func(c *copies) bool { return c.summary.Identity == s.Identity }); i >= 0 {
			sound[i].add(file, s)
		}
	}
	for _, c := range sound {
		if m := c.match(r); m.Claim != store.Others {
			if m.Rules.Hunt {
				h.dateHunt(&m, r.person)
			}
			matches = append(matches, m)
		}
	}
	return matches
}

// summaryOf checks a file only if the index knows neither it nor its content, so a
// folder that was copied is read once more and not checked again.
func (h *History) summaryOf(file store.File) (*summary, error) {
	if s := h.index.byFile(file); s != nil {
		return s, nil
	}
	data, err := h.store.Content(file.Name)
	if err != nil {
		return nil, err
	}
	content := sha256.Sum256(data)
	s := h.index.byContent(content)
	if s == nil {
		log, err := record.Skim(data)
		if err != nil {
			return nil, err
		}
		s = summarise(log)
	}
	h.index.add(indexed{Name: file.Name, Size: file.Size, Modified: file.Modified, Content: content, Summary: s})
	return s, nil
}
