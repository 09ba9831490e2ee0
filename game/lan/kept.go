package lan

import (
	"crypto/ed25519"
	"errors"
	"slices"
	"time"

	"flotilla/game"
	"flotilla/game/record"
	"flotilla/game/store"
)

const (
	// keptTime is how long a table that was left open is offered again.
	keptTime = 24 * time.Hour
	// keepPause is how often a disk that has refused a table is tried again.
	keepPause = time.Second
)

var errNothingKept = errors.New("no table was left open")

// KeptTable is a table that this machine left, or crashed at, with no match in play.
type KeptTable struct {
	Table   string
	Hosted  bool
	Rules   game.Rules
	Players []game.Player // this machine's
	Played  int
	When    time.Time
}

// Kept returns the table that [Reopen] would take up: the latest of the past day that
// no running program is at. It reads the disk.
func Kept(s *store.Store) (KeptTable, bool) {
	places := latestKept(s)
	if len(places) == 0 {
		return KeptTable{}, false
	}
	first := places[0]
	kept := KeptTable{Table: first.ID, Hosted: first.Role == store.Host, Rules: first.Rules, Played: first.Played, When: first.When}
	for _, place := range places {
		for _, person := range place.Own {
			kept.Players = append(kept.Players, person.Player())
		}
	}
	return kept, true
}

// latestKept returns a host's table, or the places of all this machine's guests at one.
func latestKept(s *store.Store) []store.Table {
	all := slices.DeleteFunc(s.Tables(), func(t store.Table) bool {
		return time.Since(t.When) > keptTime || t.Playing && closedLog(s, t.Match, keyFrom(t.ID)).Len() == 0
	})
	if len(all) == 0 {
		return nil
	}
	latest := all[0]
	return slices.DeleteFunc(all, func(t store.Table) bool { return t.ID != latest.ID || t.Role != latest.Role })
}

// Reopen takes up the table that [Kept] returns, as a [Host] or a [Party]. If its last
// match is still open on disk that is resumed, and otherwise the table is gathering.
func Reopen(config Config) (Sitting, error) {
	places := latestKept(config.Store)
	if len(places) == 0 {
		return nil, errNothingKept
	}
	kept := places[0]
	if kept.Role == store.Guest {
		p := newParty(config)
		if err := p.rejoin(keyFrom(kept.ID), kept.Address, places); err != nil {
			return nil, err
		}
		return p, nil
	}
	h, err := reopenLatest(config, kept)
	if err != nil {
		return nil, err
	}
	return h, nil
}

// reopenLatest looks for a match too, since one may have begun after the table was written.
func reopenLatest(config Config, kept store.Table) (*Host, error) {
	for _, entry := range unfinishedAt(config.Store, keyFrom(kept.ID), store.Host) {
		save, err := config.Store.Open(entry.Name)
		if err != nil {
			return nil, err
		}
		switch id := idText(entry.State.ID); {
		case slices.Contains(kept.CalledOff, id) && entry.State.Phase == game.Joining:
			save.Discard()
		case slices.Contains(kept.Counted, id) && id != kept.Match: // the table had left it behind
			save.Close()
		default:
			return resumeHost(config, save)
		}
	}
	return reopenHost(config, kept)
}

// unfinishedAt lists this machine's unfinished matches at a host's table, the latest first.
func unfinishedAt(s *store.Store, host game.Key, role store.Role) []store.Entry {
	entries := slices.DeleteFunc(s.List().Unfinished, func(e store.Entry) bool {
		return e.Err != nil || (e.Link.Role == store.Guest) != (role == store.Guest) || e.State.Host != host
	})
	slices.SortStableFunc(entries, func(a, b store.Entry) int { return b.Played.Compare(a.Played) })
	return entries
}

// keptFor returns what was kept of the table at which this machine has that key.
func keptFor(s *store.Store, key ed25519.PrivateKey) (store.Table, bool) {
	for _, t := range s.Tables() {
		if t.Key().Equal(key) {
			return t, true
		}
	}
	return store.Table{}, false
}

// closedLog reads a match of a host's that is closed. It is empty if there is none.
func closedLog(s *store.Store, id string, host game.Key) record.Log {
	if len(id) != 2*len(game.MatchID{}) {
		return record.Log{}
	}
	for _, name := range s.NamesOf(id) {
		log, err := s.Read(name)
		if state := log.State(); err == nil && state.Closed() && state.Host == host && idText(state.ID) == id {
			return log
		}
	}
	return record.Log{}
}

// keepTable has the table written in the background, unless it is being left. The caller
// holds mu.
func (e *endpoint) keepTable(t store.Table) {
	if e.ctx.Err() == nil && e.kept.Set(t) {
		e.unkept.notify()
	}
}

// writeTable follows keepTable until the table is left. A disk that refuses it refuses
// the match too, and the player is warned of that.
func (e *endpoint) writeTable() {
	var retry <-chan time.Time
	for {
		select {
		case <-e.ctx.Done():
			return
		case <-e.unkept:
		case <-retry:
		}
		if e.kept.Sync() != nil {
			retry = time.After(keepPause)
		}
	}
}

func (e *endpoint) closeTable(forget bool) {
	if forget {
		e.kept.Forget()
	} else {
		e.kept.Close()
	}
}
