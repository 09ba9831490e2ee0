package lan

import (
	"cmp"
	"io/fs"
	"slices"
	"time"

	"flotilla/game"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/game/table"
)

const (
	// keptTime is how long a table on the LAN that was left open is offered again.
	keptTime = 24 * time.Hour
	// keepPause is how often a disk that has refused a table is tried again.
	keepPause = time.Second
)

// Kept lists the tables that [Reopen] could take up, the latest first, and the files of those
// that cannot be read. A table in the middle of an unfinished match comes back with that match
// instead, unless that is another person's and so is not listed. It reads the disk.
func Kept(s *store.Store) (kept []store.Table, unreadable []*fs.PathError) {
	tables, unreadable := s.Tables()
	if len(tables) == 0 {
		return nil, unreadable
	}
	unfinished, claim := s.List().Unfinished, s.Claims(s.Me())
	for _, t := range tables {
		onLAN := t.Role != store.Alone
		if onLAN && time.Since(t.When) > keptTime || isOthers(s, t) {
			continue
		}
		ended := t.Stage == table.Playing && closedLog(s, t.Match, t.Host).Len() > 0
		if ended && t.Role != store.Guest {
			t.Table = withLastResult(s, t.Table)
		}
		open := slices.IndexFunc(unfinished, func(e store.Entry) bool { return e.Err == nil && table.MatchID(e.State) == t.Match })
		unlisted := open >= 0 && claim(store.GroupOf(unfinished[open].State.Setup), unfinished[open].Keys()) == store.Others
		worthIt := unlisted || (t.Played > 0 || t.Role == store.Host) && open < 0 || onLAN && (t.Stage != table.Playing || ended)
		if worthIt && !slices.ContainsFunc(kept, func(other store.Table) bool { return other.Host == t.Host && other.Role == t.Role }) {
			kept = append(kept, t)
		}
	}
	return kept, unreadable
}

// Reopen takes up a table that [Kept] has listed. If a match of it is still open on disk
// that is resumed, and otherwise the table is gathering.
func Reopen(config Config, kept store.Table) (Table, error) {
	tables, _ := config.Store.Tables()
	i := slices.IndexFunc(tables, func(t store.Table) bool { return t.Host == kept.Host && t.Role == kept.Role })
	switch {
	case i < 0:
		return nil, store.ErrOpenElsewhere
	case kept.Role != store.Guest:
		return asTable(reopenHost(config, tables[i]))
	}
	g := newGuest(config)
	return g.opened(g.rejoin(kept.Host, kept.Party, kept.Address))
}

// Resume takes up a saved match in the role that this machine had, with its table and the score.
func Resume(config Config, name string) (Table, error) {
	saves, err := config.Store.OpenShared(name)
	if err != nil {
		return nil, err
	}
	if saves[0].Link().Role != store.Guest {
		return asTable(resumeHost(config, saves[0]))
	}
	g := newGuest(config)
	return g.opened(g.resume(saves))
}

// asTable keeps a nil host from becoming a Table that is not nil.
func asTable(h *Host, err error) (Table, error) {
	if err != nil {
		return nil, err
	}
	return h, nil
}

// isOthers reports whether another person of this computer has opened or joined a table, and
// the one who is playing is not at it.
func isOthers(s *store.Store, kept store.Table) bool {
	own, first := ownKey(s), cmp.Or(kept.Party, kept.People.Owner().Key)
	return kept.Person(own).Key == "" && first != own && secretOf(s, first) != nil
}

// isAt reports whether a match is one of a table's.
func isAt(kept store.Table, state game.State) bool {
	return kept.Host == table.KeyOf(state.Host) || kept.Role == store.Alone && kept.Match == table.MatchID(state)
}

// placesIn lists the tables at which this machine is a guest, once for each of its people.
func placesIn(s *store.Store) []store.Table {
	tables, _ := s.Tables()
	return slices.DeleteFunc(tables, func(t store.Table) bool { return t.Role != store.Guest })
}

// unfinishedAt lists this machine's unfinished matches at a host's table, the latest first.
func unfinishedAt(s *store.Store, host table.Key, role store.Role) []store.Entry {
	entries := slices.DeleteFunc(s.List().Unfinished, func(e store.Entry) bool {
		return e.Err != nil || (e.Link.Role == store.Guest) != (role == store.Guest) || table.KeyOf(e.State.Host) != host
	})
	slices.SortStableFunc(entries, func(a, b store.Entry) int { return b.Played.Compare(a.Played) })
	return entries
}

// withLastResult counts a match that was closed after its table was last written.
func withLastResult(s *store.Store, t table.Table) table.Table {
	if t.Stage == table.Playing {
		if log := closedLog(s, t.Match, t.Host); log.Len() > 0 {
			t, _ = t.Apply(t.Host, table.Follow{State: log.State()}) // it is the table's own match
		}
	}
	return t
}

// closedLog reads a match of a host's that is closed or stopped. It is empty if there is none.
func closedLog(s *store.Store, id string, host table.Key) record.Log {
	if len(id) != 2*len(game.MatchID{}) {
		return record.Log{}
	}
	for _, name := range s.NamesOf(id) {
		log, err := s.ReadMarked(name)
		if state := log.State(); err == nil && state.Closed() && table.KeyOf(state.Host) == host && table.MatchID(state) == id {
			return log
		}
	}
	return record.Log{}
}

// tableFile writes a table in the background, so that its owner does not wait for that.
type tableFile struct {
	*store.TableSave
	changed wakeup
}

// newTableFile keeps trying a disk that refuses. It refuses the match too, and the player is
// warned of that.
func (o *owner) newTableFile() tableFile {
	f := tableFile{o.config.Store.NewTableSave(), newWakeup()}
	o.workers.Go(func() {
		for retry := (<-chan time.Time)(nil); ; {
			select {
			case <-o.ctx.Done():
				return
			case <-f.changed:
			case <-retry:
			}
			if f.Sync() != nil {
				retry = time.After(keepPause)
			}
		}
	})
	return f
}

func (f tableFile) set(t store.Table) {
	if f.Set(t) {
		f.changed.notify()
	}
}

func (f tableFile) close(forget bool) {
	if forget {
		f.Forget()
	} else {
		f.Close()
	}
}
