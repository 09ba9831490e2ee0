package lan

import (
	"context"
	"slices"

	"flotilla/game"
)

// A guest of release 1 knows only rematches. Once it has had a match, it takes other
// rules, another seat, or a start that it has not asked for, for a rewritten log.

func isOld(guest *guestSeat) bool { return guest.Old }

// habit is the rules and the seat that such a guest has had a match in.
type habit struct {
	rules game.Rules
	seat  game.Seat
}

// habitBroken reports whether a guest could not follow the table as it now stands.
func (p *peer) habitBroken() bool {
	if p.habit == nil {
		return false
	}
	rules := p.host.rules
	rules.Round = false // it never reads that
	return !rules.Equal(p.habit.rules) || p.host.seatOf(p.guest) != p.habit.seat
}

// dismissOldGuests says goodbye to those who could not follow, so that they can join
// afresh. One who goes may move the others up a seat.
func (h *Host) dismissOldGuests() {
	for {
		i := slices.IndexFunc(h.guests, func(guest *guestSeat) bool { return guest.peer != nil && guest.peer.habitBroken() })
		if i < 0 {
			return
		}
		h.dismiss(h.guests[i], context.Canceled)
	}
}

// mustRedial reports whether a guest needs a new connection for the open match. There it
// takes a start that it has not asked for.
func (p *peer) mustRedial() bool {
	return p.guest.Old && p.sentMatch != "" && p.sentMatch != p.host.matchID() && p.askedAfter != p.sentMatch
}

// oldSeats returns the seats as a guest that knows no obstacle is to see them. It pauses
// only for a lost link.
func oldSeats(seats []Seat) []Seat {
	if slices.ContainsFunc(seats, Seat.obstructsPlay) {
		seats[0].Presence = Lost
	}
	return seats
}
