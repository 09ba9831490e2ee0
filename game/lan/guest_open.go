package lan

import (
	"errors"
	"math"
	"slices"

	"flotilla/game"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/game/table"
)

func newGuest(config Config) *Guest {
	g := &Guest{changed: newWakeup(), entering: table.View{Role: table.Guest, Stage: table.Gathering, Link: table.Dialling}}
	g.init(config, g.reconcile)
	return g
}

// opened returns the guest, unless it could not be opened.
func (g *Guest) opened(err error) (Table, error) {
	if err != nil {
		g.Leave(ForNow)
		return nil, err
	}
	return g, nil
}

// Join asks for a new seat at an address that [ParseAddress] takes. It returns at once, and
// the snapshots then say how it went.
func Join(config Config, address string, player game.Player) (*Guest, error) {
	address, err := ParseAddress(address)
	if err != nil {
		return nil, err
	}
	g := newGuest(config)
	g.change(func() { g.add(address, player) })
	return g, nil
}

// Enter first looks whether this machine has a seat at the table, in an unfinished match or
// between matches, and takes that up again under its name. Otherwise it joins.
func Enter(config Config, address string, player game.Player) (*Guest, error) {
	address, err := ParseAddress(address)
	if err != nil {
		return nil, err
	}
	g := newGuest(config)
	g.change(func() { g.entering.Addresses = []string{address} })
	g.workers.Go(func() {
		err := g.enter(address)
		g.change(func() {
			switch {
			case err != nil:
				g.former, g.members = g.members, nil
				g.entering.Link, g.entering.Problem = table.Stopped, err
			case len(g.members) == 0:
				g.add(address, player)
			}
		})
	})
	return g, nil
}

func (g *Guest) enter(address string) error {
	s := g.config.Store
	if len(placesIn(s)) == 0 && !slices.ContainsFunc(s.List().Unfinished, func(e store.Entry) bool { return e.Link.Role == store.Guest }) {
		return nil
	}
	conn, _, err := g.dial(match.NewKey(), "", []string{address}) // only to learn who hosts there
	if err != nil {
		return err
	}
	conn.Close()
	return g.rejoin(table.KeyOf(conn.Peer), address)
}

// add joins one more person.
func (g *Guest) add(address string, player game.Player) {
	if g.ctx.Err() != nil {
		return
	}
	for _, m := range g.members {
		if begun := m.match; begun != nil { // the newcomer may yet get a seat in it
			g.workers.Go(begun.Share)
		}
	}
	g.newMember(match.NewKey(), player, address).dialHost()
}

// rejoin takes up this machine's match at a host's table, or else its places there, if
// it has either.
func (g *Guest) rejoin(host table.Key, address string) error {
	places := slices.DeleteFunc(placesIn(g.config.Store), func(t store.Table) bool { return t.Host != host })
	if saves := openSeats(g.config.Store, host, places); len(saves) > 0 {
		for _, save := range saves {
			link := save.Link()
			link.Address = address
			save.KeepLink(link)
		}
		return g.resume(saves)
	}
	g.change(func() {
		for _, place := range places {
			m := g.newMember(place.Key(), place.People[0].Player, address)
			m.host, m.returning = host, true
			m.told.Table, m.told.Rules, m.told.Played = host, place.Rules, place.Played
			m.dialHost()
		}
	})
	return nil
}

// openSeats opens the saves of this machine's latest unfinished match at a host's table,
// also if it was put away. One that another window has open is that window's.
func openSeats(s *store.Store, host table.Key, places []store.Table) []*store.Save {
	for _, place := range places {
		if place.Stage != table.Playing {
			continue
		}
		for _, name := range s.NamesOf(place.Match) {
			_ = s.BringBack(name) // else the seat is found to have a save, and says so
		}
	}
	for _, entry := range unfinishedAt(s, host, store.Guest) {
		if saves, err := s.OpenShared(entry.Name); err == nil {
			return saves
		}
	}
	return nil
}

// resume takes up the saves of one match's guests, all in one step, so that the match is
// never shown without some.
func (g *Guest) resume(saves []*store.Save) (err error) {
	saves, places := discardUnseated(saves), placesIn(g.config.Store)
	g.change(func() {
		for _, save := range saves {
			if err != nil {
				save.Suspend()
			} else {
				err = g.resumeMember(save, places)
			}
		}
	})
	return err
}

func (g *Guest) resumeMember(save *store.Save, places []store.Table) error {
	secret, state := save.Secrets()[0], save.Log().State()
	m := g.newMember(secret.Key, secret.Player, save.Link().Address)
	m.host, m.returning, m.catchUpTo = table.KeyOf(state.Host), true, math.MaxInt // until the host has said
	m.told = table.View{Stage: table.Playing, Rules: state.Rules, Mine: []game.Seat{secret.Seat}, Seats: make([]table.Seat, state.Rules.Seats)}
	for seat, side := range state.Sides {
		m.told.Seats[seat].Player = side.Player
	}
	if i := slices.IndexFunc(places, func(t store.Table) bool { return t.Key().Equal(secret.Key) }); i >= 0 {
		m.told.Table, m.told.Played = places[i].Host, places[i].Played
	}
	m.markDisconnected(ErrLost)
	err := m.begin(resuming(save))
	if err == nil {
		m.dialHost()
	}
	return err
}

// discardUnseated deletes each save whose seat, as a fellow's longer log shows, went to
// someone else before its Join. It returns the rest.
func discardUnseated(saves []*store.Save) (seated []*store.Save) {
	for _, save := range saves {
		showsTaken := func(fellow *store.Save) bool {
			return fellow.Log().Extends(save.Log()) && errors.Is(save.Secrets()[0].Check(fellow.Log().State()), store.ErrOtherKey)
		}
		if slices.ContainsFunc(saves, showsTaken) {
			save.Discard()
		} else {
			seated = append(seated, save)
		}
	}
	return seated
}
