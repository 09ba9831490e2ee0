package lan

import (
	"slices"

	"flotilla/game"
	"flotilla/game/store"
)

// record is what the host keeps on disk.
func (h *Host) record() store.Table {
	t := store.Table{
		ID: h.id(), Role: store.Host, Seed: h.key.Seed(), Address: h.address().String(), Playing: h.stage == Playing, Match: h.matchID(),
		Rules: h.chosen, Played: h.score.played, Counted: h.score.counted, CalledOff: h.calledOff,
		Clock: h.options.seconds(), Private: h.options.Private,
	}
	for _, own := range h.players {
		t.Own = append(t.Own, own.person())
	}
	for _, guest := range h.guests {
		person := sitter{guest.Player, guest.key}.person()
		person.Gone, person.Old = guest.Presence == Gone, guest.Old
		t.Guests = append(t.Guests, person)
	}
	for _, w := range h.score.winners {
		person := w.person()
		person.Wins = w.wins
		t.Score = append(t.Score, person)
	}
	return t
}

func (s sitter) person() store.Person {
	return store.Person{ID: keyText(s.key), Name: s.Name, Level: s.Level}
}

func sitterFrom(p store.Person) sitter { return sitter{p.Player(), keyFrom(p.ID)} }

// hostFrom returns the host of a table that was kept, with no guest and no match.
func hostFrom(t store.Table) *Host {
	h := newHost(t.Key(), t.Rules, nil)
	h.options, h.score = optionsOf(t.Clock, t.Private), score{played: max(t.Played, 0), counted: t.Counted}
	h.calledOff = t.CalledOff
	for _, person := range t.Own {
		h.players = append(h.players, sitterFrom(person))
	}
	for _, person := range lastOf(t.Score, maxWinners) {
		h.score.winners = append(h.score.winners, winner{sitterFrom(person), max(person.Wins, 0)})
	}
	return h
}

// reopenHost gathers again. Guests who come back are known by their keys.
func reopenHost(config Config, t store.Table) (*Host, error) {
	h := hostFrom(t)
	h.countMissed(config.Store, t.Match)
	if err := h.listen(config, t.Address); err != nil {
		return nil, err
	}
	h.change(h.serve)
	return h, nil
}

// resumeHost takes up a match, and its table if that was kept.
func resumeHost(config Config, save *store.Save) (*Host, error) {
	state, secrets := save.Log().State(), save.Secrets()
	h := newHost(secrets[0].Key, state.Rules, nil)
	kept, found := keptFor(config.Store, secrets[0].Key)
	if found {
		h = hostFrom(kept)
		h.countMissed(config.Store, kept.Match)
	}
	if kept.Match != idText(state.ID) {
		h.chosen, kept.Guests = state.Rules, nil
	}
	h.rules, h.resumed = state.Rules, true
	var players []game.Player
	for _, secret := range secrets {
		players = append(players, secret.Player)
	}
	h.seatPlayers(players)
	h.awaitGuests(kept.Guests, save.Link().Acked)
	if err := h.listen(config, save.Link().Address); err != nil {
		save.Suspend()
		return nil, err
	}
	var err error
	h.change(func() {
		err = h.resume(save)
		if err == nil {
			h.saveAddress()
			h.serve()
		}
	})
	if err != nil {
		_ = h.listener.Close()
		return nil, err
	}
	return h, nil
}

// countMissed counts a match that was closed after the table was last written.
func (h *Host) countMissed(s *store.Store, id string) {
	if slices.Contains(h.score.counted, id) {
		return
	}
	if log := closedLog(s, id, publicKey(h.key)); log.Len() > 0 {
		h.score.count(log.State(), h.players)
	}
}

// awaitGuests makes the seats of a match that is resumed, with what is known of them.
func (h *Host) awaitGuests(known []store.Person, acked []int) {
	for i := range h.rules.Seats - len(h.players) {
		guest := &guestSeat{Seat: Seat{Presence: Open}, claim: claim{unheard: true}}
		if i < len(acked) {
			guest.acked = acked[i]
		}
		if i < len(known) {
			guest.key, guest.Old, guest.wasGone = keyFrom(known[i].ID), known[i].Old, known[i].Gone
		}
		h.guests = append(h.guests, guest)
	}
}
