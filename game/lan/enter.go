package lan

import (
	"cmp"
	"context"
	"slices"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/store"
)

// Enter is [JoinParty], except that if this machine has a seat at that table, in an
// unfinished match or between matches, it takes that seat up again under its name. Where
// there is no seat for it, the status ends with [ErrFull].
func Enter(config Config, address string, player game.Player) (*Party, error) {
	address, err := ParseAddress(address)
	if err != nil {
		return nil, err
	}
	p := newParty(config)
	ctx, stop := context.WithCancel(context.Background())
	p.stopEntering = stop
	p.entering.Go(func() {
		defer stop()
		if err := p.enter(ctx, address, player); err != nil && ctx.Err() == nil {
			p.mu.Lock()
			defer p.mu.Unlock()
			p.members = nil
			config.Events.Status(Status{Stage: Gathering, Addresses: []string{address}, Problem: err, Ended: true})
		}
	})
	return p, nil
}

func (p *Party) enter(ctx context.Context, address string, player game.Player) error {
	s := p.config.Store
	places := slices.DeleteFunc(s.Tables(), func(t store.Table) bool { return t.Role != store.Guest })
	isGuest := func(e store.Entry) bool { return e.Link.Role == store.Guest }
	if len(places) > 0 || slices.ContainsFunc(s.List().Unfinished, isGuest) {
		host, err := whoHosts(ctx, p.config, address)
		if err != nil {
			return err
		}
		places = slices.DeleteFunc(places, func(t store.Table) bool { return t.ID != keyText(host) })
		if err := p.rejoin(host, address, places); err != nil || len(p.allGuests()) > 0 {
			return err
		}
	}
	return p.Add(address, player)
}

// whoHosts returns the key of the host at an address. It says no hello.
func whoHosts(ctx context.Context, config Config, address string) (game.Key, error) {
	identity, err := wire.NewIdentity(match.NewKey())
	if err != nil {
		return game.Key{}, err
	}
	conn, err := dial(ctx, cmp.Or[network](config.network, sockets{}), identity, address, dialTime)
	if err != nil {
		return game.Key{}, explainHandshake(err, false)
	}
	conn.Close()
	return conn.Peer, nil
}

// rejoin takes up this machine's match at a host's table, or else its places there, if
// it has either.
func (p *Party) rejoin(host game.Key, address string, places []store.Table) error {
	if saves := openSeats(p.config.Store, host, places); len(saves) > 0 {
		for _, save := range saves {
			link := save.Link()
			link.Address = address
			save.KeepLink(link)
		}
		return p.resume(saves)
	}
	for i, m := range p.addMembers(len(places)) {
		p.addGuest(m, returnGuest(p.configFor(m), places[i], address))
	}
	return nil
}

// openSeats opens the saves of this machine's latest unfinished match at a host's table,
// also if it was put away. One that another window has open is that window's.
func openSeats(s *store.Store, host game.Key, places []store.Table) []*store.Save {
	for _, place := range places {
		if !place.Playing {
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
