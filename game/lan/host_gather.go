package lan

import (
	"errors"
	"slices"

	"flotilla/game"
	"flotilla/game/match"
)

// errNotGathering refuses a change that must wait for [Host.Regather].
var errNotGathering = errors.New("a match is open at the table")

// SetRules changes the next game, while gathering. The error is [ErrFull] if more are
// seated than it has seats.
func (h *Host) SetRules(rules game.Rules) error {
	err := playable(rules)
	h.change(func() {
		switch {
		case err != nil:
		case h.stage != Gathering:
			err = errNotGathering
		case len(h.players)+len(h.guests) > rules.Seats:
			err = ErrFull
		default:
			h.chosen, h.rules = rules, rules
		}
	})
	return err
}

// SetPlayers changes who plays on this machine, while gathering and as far as there
// are seats. It reports whether it did.
func (h *Host) SetPlayers(players []game.Player) (done bool) {
	h.change(func() {
		done = h.stage == Gathering && len(players) > 0 && len(players)+len(h.guests) <= h.rules.Seats
		if done {
			h.seatPlayers(players)
		}
	})
	return done
}

// seatPlayers works out who is who, so that wins follow people. A name that was here
// is the same person, and a new one in the place of another is that one renamed.
func (h *Host) seatPlayers(players []game.Player) {
	before, present := h.players, h.sitters()
	h.players = make([]sitter, len(players))
	seated := func(who sitter) bool {
		return slices.ContainsFunc(h.players, func(own sitter) bool { return own.key == who.key })
	}
	for i, player := range players {
		player.Name = game.CleanName(player.Name)
		h.players[i].Player = player
		if j := slices.IndexFunc(before, func(who sitter) bool { return who.Player == player && !seated(who) }); j >= 0 {
			h.players[i].key = before[j].key
		}
	}
	for i := range h.players {
		own := &h.players[i]
		if own.key != (game.Key{}) {
			continue
		}
		own.key = publicKey(match.NewKey())
		known := h.score.welcomeBack(*own, slices.Concat(present, h.players))
		if !known && i < len(before) && !seated(before[i]) && before[i].Level == own.Level {
			own.key = before[i].key
		}
	}
}

// sitters lists those who are at the table, or whom its match waits for.
func (h *Host) sitters() []sitter {
	sitters := slices.Clone(h.players)
	for _, guest := range slices.Concat(h.guests, h.newcomers) {
		if guest.peer != nil || h.stage == Playing && h.joined(guest) {
			sitters = append(sitters, sitter{guest.Player, guest.key})
		}
	}
	return sitters
}

// TurnAway sends a guest away, while gathering.
func (h *Host) TurnAway(seat game.Seat) {
	h.change(func() {
		if guest := h.guestIn(seat); guest != nil && h.stage == Gathering {
			h.dismiss(guest, ErrTurnedAway)
		}
	})
}

// guestIn returns the guest in a seat, or nil.
func (h *Host) guestIn(seat game.Seat) *guestSeat {
	if i := int(seat) - len(h.players); i >= 0 && i < len(h.guests) {
		return h.guests[i]
	}
	return nil
}

// dismiss ends a guest's connection, and tells it the cause.
func (h *Host) dismiss(guest *guestSeat, cause error) {
	guest.peer.end(cause)
	h.vacate(guest, Left)
}

// vacate notes that a guest has no link. Only a seat that the log has is kept for it.
func (h *Host) vacate(guest *guestSeat, presence Presence) {
	guest.peer, guest.Rematch, guest.held = nil, false, false
	isIt := func(other *guestSeat) bool { return other == guest }
	h.newcomers = slices.DeleteFunc(h.newcomers, isIt)
	switch {
	case h.stage == Gathering:
		h.guests = slices.DeleteFunc(h.guests, isIt)
	case h.joined(guest):
		guest.Presence = presence
	default:
		guest.Presence = Open
	}
}

// nextGuests lists who would be seated if the table gathered now.
func (h *Host) nextGuests() []*guestSeat {
	return slices.DeleteFunc(slices.Concat(h.guests, h.newcomers), func(guest *guestSeat) bool { return guest.peer == nil })
}

// free counts the seats that someone who dials now could have.
func (h *Host) free() (seats int) {
	if h.stage != Playing {
		return max(h.nextRules().Seats-len(h.players)-len(h.nextGuests()), 0)
	}
	for _, guest := range h.guests {
		if guest.Presence == Open {
			seats++
		}
	}
	return seats
}

// nextRules are those that the table would gather under: the host's choice, with the
// seats that were taken away at the start. A guest of release 1 could not follow that.
func (h *Host) nextRules() game.Rules {
	rules := h.chosen
	if slices.ContainsFunc(h.guests, isOld) {
		rules.Seats = h.rules.Seats
	}
	return rules
}
