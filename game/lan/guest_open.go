package lan

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"flotilla/game"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/game/table"
)

func newGuest(config Config) *Guest {
	g := &Guest{entering: table.View{Role: table.Guest, Stage: table.Gathering, Link: table.Dialling}}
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

// comeTo opens a guest at an address that [ParseAddress] takes. It returns at once, and the
// snapshots then say how it went.
func comeTo(config Config, address string, first func(g *Guest, address string)) (*Guest, error) {
	address, err := ParseAddress(address)
	if err != nil {
		return nil, err
	}
	g := newGuest(config)
	g.change(func() { first(g, address) })
	return g, nil
}

// Join asks for a place for the person who is playing. It fails only for a malformed address.
func Join(config Config, address string, player game.Player) (*Guest, error) {
	return comeTo(config, address, func(g *Guest, address string) { g.add(address, ownKey(config.Store), player) })
}

// Enter first looks whether this machine has a seat at the table, in an unfinished match or
// between matches, and takes that up again under its name. Otherwise it joins.
func Enter(config Config, address string, player game.Player) (*Guest, error) {
	return comeTo(config, address, func(g *Guest, address string) {
		g.entering.Addresses = []string{address}
		g.workers.Go(func() {
			err := g.enter(address, player)
			g.change(func() {
				switch {
				case err != nil:
					g.former, g.members = g.members, nil
					g.entering.Link, g.entering.Problem = table.Stopped, err
				case len(g.members) == 0:
					g.add(address, ownKey(config.Store), player)
				}
			})
		})
	})
}

func (g *Guest) enter(address string, player game.Player) error {
	s := g.config.Store
	if len(placesIn(s)) == 0 && !slices.ContainsFunc(s.List().Unfinished, func(e store.Entry) bool { return e.Link.Role == store.Guest }) {
		return nil
	}
	conn, _, err := g.dial(match.NewKey(), "", []string{address}) // only to learn who hosts there
	if err != nil {
		return err
	}
	conn.Close()
	host, own := table.KeyOf(conn.Peer), ownKey(s)
	places := slices.DeleteFunc(placesIn(s), func(t store.Table) bool { return t.Host != host || isOthers(s, t) })
	if player.Level != "" { // a bot has no key of its own, and resumes its matches itself
		if i := slices.IndexFunc(places, func(t store.Table) bool { return t.People[0].Player == player }); i >= 0 {
			g.change(func() { g.takePlaces(places[i:i+1], host, places[i].Party, address) })
		}
		return nil
	}
	if i := slices.IndexFunc(places, func(t store.Table) bool { return t.People[0].Key == own }); len(places) > 0 {
		own = places[max(i, 0)].Party
	}
	return g.rejoin(host, own, address)
}

// add joins one more person. One whom this computer does not know gets a new key.
func (g *Guest) add(address string, person table.Key, player game.Player) {
	if g.ctx.Err() != nil {
		return
	}
	for _, m := range g.members {
		if begun := m.match; begun != nil { // the newcomer may yet get a seat in it
			g.workers.Go(begun.Share)
		}
	}
	key := secretOf(g.config.Store, person)
	if key == nil {
		key = match.NewKey()
	}
	g.workers.Go(g.newMember(key, player, address).call)
}

// rejoin takes up a party's places at a host's table, and its latest unfinished match there. A
// save that another window has open is that window's.
func (g *Guest) rejoin(host, party table.Key, address string) error {
	s, places := g.config.Store, placesIn(g.config.Store)
	for _, entry := range unfinishedAt(s, host, store.Guest) {
		saves, err := s.OpenShared(entry.Name)
		if err != nil {
			continue
		}
		key := keyOf(saves[0].Secrets()[0].Key)
		theirs := cmp.Or(placeOf(places, host, key).Party, key)
		ours := theirs == party || secretOf(s, theirs) == nil
		for _, save := range saves {
			if link := save.Link(); ours {
				link.Address = address
				save.KeepLink(link)
			} else {
				save.Suspend()
			}
		}
		if ours {
			return g.resume(saves)
		}
	}
	g.change(func() { g.takePlaces(places, host, party, address) })
	return nil
}

// takePlaces adds those of a party who are no members yet.
func (g *Guest) takePlaces(places []store.Table, host, party table.Key, address string) {
	g.party = cmp.Or(party, g.party)
	for _, place := range places {
		if place.Host == host && place.Party == party && !slices.ContainsFunc(g.members, func(m *member) bool { return m.key.Equal(place.Key()) }) {
			m := g.newMember(place.Key(), place.People[0].Player, address)
			m.host, m.returning = host, true
			m.told.Table, m.told.Rules, m.told.Played = host, place.Rules, place.Played
			g.workers.Go(m.call)
		}
	}
}

// placeOf returns a person's place at a table, or the zero value.
func placeOf(places []store.Table, host, person table.Key) store.Table {
	if i := slices.IndexFunc(places, func(t store.Table) bool { return t.Host == host && t.People[0].Key == person }); i >= 0 {
		return places[i]
	}
	return store.Table{}
}

// resume takes up the saves of one match's guests, all in one step, so that the match is
// never shown without some. Those of their party who wait in line come back too.
func (g *Guest) resume(saves []*store.Save) (err error) {
	saves, places := discardUnseated(saves), placesIn(g.config.Store)
	g.change(func() {
		for _, save := range saves {
			if err != nil {
				save.Suspend()
				continue
			}
			secret, host := save.Secrets()[0], table.KeyOf(save.Log().State().Host)
			place := placeOf(places, host, keyOf(secret.Key))
			g.party = cmp.Or(g.party, place.Party)
			m := g.newMember(secret.Key, append(place.People, table.Person{Player: secret.Player})[0].Player, save.Link().Address)
			m.told.Table, m.told.Played = place.Host, place.Played
			if secret.Seat > 0 && !place.HostRests {
				m.told.Own = 1
			}
			if err = m.resume(save); err == nil {
				g.workers.Go(m.call)
			}
		}
		if err == nil && len(g.members) > 0 {
			g.takePlaces(places, g.members[0].host, g.party, g.members[0].address)
		}
	})
	return err
}

func (m *member) resume(save *store.Save) error {
	state := save.Log().State()
	m.host, m.returning, m.catchUpTo = table.KeyOf(state.Host), true, math.MaxInt // until the host has said
	v := &m.told
	v.Stage, v.Rules, v.Mine, v.Seats = table.Playing, state.Rules, []game.Seat{save.Secrets()[0].Seat}, make([]table.Seat, state.Rules.Seats)
	for seat, side := range state.Sides {
		v.Seats[seat].Player = side.Player
	}
	m.markDisconnected(ErrLost)
	return m.begin(resuming(save))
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
