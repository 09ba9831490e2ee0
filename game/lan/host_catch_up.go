package lan

import (
	"errors"
	"slices"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
)

// A host cannot know that its folder was restored from a backup. So one that has
// resumed signs and orders nothing until each guest has said how many entries it
// has, and has handed back those that the host lacks.

// claim is what the host knows of a guest's log.
type claim struct {
	unheard   bool     // it has said nothing since the host resumed
	entries   int      // as of its last hello
	handsBack bool     // it can be asked for them
	excused   bool     // the player goes on without it
	stopped   Obstacle // why it has given up, or ""
}

// GoOn stops waiting to hear from the seats that are [Unconfirmed] or [Ahead]. If one
// of them has entries that this machine has lost, the match may fork.
func (h *Host) GoOn() {
	h.change(func() {
		for _, guest := range h.guests {
			guest.excused = true
		}
	})
}

// hearClaim notes how many entries a guest's hello says that it has.
func (h *Host) hearClaim(guest *guestSeat, entries int) {
	p := guest.peer
	p.resumes, p.entries = true, max(entries, 0)
	// In a new match, a guest could hand back a join of its own making for another's seat.
	handsBack := p.catchesUp && (h.resumed || h.state().Phase > game.Joining)
	guest.claim = claim{entries: entries, handsBack: handsBack, excused: guest.excused && !handsBack}
	guest.acked = min(guest.acked, entries) // its folder may be an older one too
}

func (h *Host) catchingUp() bool {
	return h.problem != nil || slices.ContainsFunc(h.guests, h.waitsFor)
}

func (h *Host) waitsFor(guest *guestSeat) bool {
	if h.goneForGood(guest) && isOut(h.state(), h.seatOf(guest)) {
		return false
	}
	return !guest.excused && (h.behind(guest) || guest.unheard && h.stage == Playing)
}

func (h *Host) behind(guest *guestSeat) bool { return guest.entries > h.latest.Log.Len() }

func (h *Host) obstacleOf(guest *guestSeat) Obstacle {
	switch {
	case guest.stopped != "":
		return guest.stopped
	case h.behind(guest) && !guest.handsBack:
		return Ahead
	case h.waitsFor(guest) && h.problem == nil:
		return Unconfirmed
	case guest.held:
		return Unsaved
	}
	return ""
}

func (h *Host) ownObstacle() Obstacle {
	switch {
	case h.problem != nil:
		return FleetLost
	case h.latest.Held:
		return Unsaved
	}
	return ""
}

// unsentFetch asks a guest that is ahead for its entries, once.
func (p *peer) unsentFetch() []wire.Message {
	if p.sentFetch || !p.guest.handsBack {
		return nil
	}
	p.sentFetch = true
	return []wire.Message{{Type: wire.Fetch, Match: p.host.matchID(), N: p.host.latest.Log.Len()}}
}

// takeBack gives the match an entry that a guest has handed back.
func (h *Host) takeBack(into *match.Match, m wire.Message) error {
	err := into.Receive(m.N-1, m.Line)
	if errors.Is(err, match.ErrClosed) {
		return nil
	}
	err = explainEntry(err, ErrBadEntry)
	if errors.Is(err, ErrFleetLost) {
		h.change(func() { h.giveUp(err) })
	}
	return err
}

func (h *Host) giveUp(problem error) {
	h.problem = problem
	for _, guest := range h.guests {
		if guest.peer != nil {
			guest.peer.end(problem)
		}
	}
}

// bindSeats gives each seat to the key that the log has in it, which may be news to
// a host that has resumed.
func (h *Host) bindSeats() {
	for _, guest := range h.guests {
		if !h.joined(guest) {
			continue
		}
		side := h.state().Sides[h.seatOf(guest)]
		if guest.key == side.Key && guest.Presence != Open {
			if h.stage == Playing { // a new name may have crossed the start
				guest.Player = side.Player
			}
			continue
		}
		if guest.peer != nil {
			guest.peer.end(ErrStranger)
		}
		if guest.key != side.Key {
			guest.claim = claim{unheard: h.resumed, excused: guest.excused}
		}
		guest.Seat, guest.key, guest.peer = Seat{Player: side.Player, Presence: Lost, Old: guest.Old}, side.Key, nil
		if guest.wasGone {
			guest.Presence = Gone
		}
	}
}
