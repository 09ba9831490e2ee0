package lan

import (
	"errors"
	"slices"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/table"
)

// A host cannot know that its folder was restored from a backup. So one that has
// resumed signs and orders nothing until each guest has said how many entries it
// has, and has handed back those that the host lacks.

// guestLog is what the host knows of one seat's copy of the open match.
type guestLog struct {
	acked     int            // entries that it is known to have
	entries   int            // as of its last hello
	unheard   bool           // it has said nothing since the host resumed
	handsBack bool           // it may be asked for its entries
	skipped   bool           // the host's player goes on without hearing from it
	putOut    bool           // it is to be put out, as soon as the host may sign
	stopped   table.Obstacle // why it has given up, or ""
}

// guestSeats lists the seats of the open match that other machines have.
func (h *Host) guestSeats() (seats []game.Seat) {
	for seat := len(h.table.LocalPlayers()); h.match != nil && seat < len(h.table.Seats); seat++ {
		seats = append(seats, game.Seat(seat))
	}
	return seats
}

// hearClaim notes how many entries a guest's hello says that it has.
func (h *Host) hearClaim(p *peer, seat game.Seat) {
	p.entries = max(p.hello.N, 0)
	// In a new match, a guest could hand back a join of its own making for another's seat.
	handsBack, was := h.table.Resumed || h.state().Phase > game.Joining, h.logs[seat]
	// Its folder may be an older one too.
	h.logs[seat] = guestLog{acked: min(was.acked, p.entries), entries: p.entries, handsBack: handsBack, skipped: was.skipped && !handsBack}
}

func (h *Host) catchingUp() bool {
	return h.problem != nil || slices.ContainsFunc(h.guestSeats(), h.waitsFor)
}

func (h *Host) waitsFor(seat game.Seat) bool {
	if h.goneForGood(seat) && table.IsOut(h.state(), seat) {
		return false
	}
	log := h.logs[seat]
	return !log.skipped && (log.entries > h.latest.Log.Len() || log.unheard && !h.state().Closed())
}

func (h *Host) goneForGood(seat game.Seat) bool {
	sides := h.state().Sides
	return int(seat) < len(sides) && (sides[seat].PutOut || h.table.Person(h.table.Seats[seat]).Presence == table.Gone)
}

// acked lists how many entries each guest has, or all if it will not come for them.
func (h *Host) acked() (acked []int) {
	for _, seat := range h.guestSeats() {
		if h.state().Closed() && h.goneForGood(seat) {
			acked = append(acked, h.latest.Log.Len())
		} else {
			acked = append(acked, h.logs[seat].acked)
		}
	}
	return acked
}

func (h *Host) obstacleOf(seat game.Seat) table.Obstacle {
	if h.match == nil {
		return ""
	}
	switch log, p, local := h.logs[seat], h.peerIn(seat), !slices.Contains(h.guestSeats(), seat); {
	case local && h.problem != nil:
		return table.FleetLost
	case local && h.latest.Held, p != nil && p.held:
		return table.Unsaved
	case local && h.latest.Unsaved != nil:
		return table.InMemory
	case local:
	case log.stopped != "":
		return log.stopped
	case log.entries > h.latest.Log.Len() && !log.handsBack:
		return table.Ahead
	case h.waitsFor(seat) && h.problem == nil:
		return table.Unconfirmed
	}
	return ""
}

// takeBack gives the match an entry that a guest has handed back.
func (h *Host) takeBack(into *match.Match, m wire.Message) error {
	err := explainEntry(into.Receive(m.N-1, m.Line), ErrBadEntry)
	if errors.Is(err, ErrFleetLost) {
		h.change(func() {
			h.problem = err
			for _, p := range h.peers {
				if !p.hello.Watch {
					p.end(err)
				}
			}
		})
	}
	return err
}

// markForPutOut stops waiting to hear from a seat. It also stops waiting for absentees who
// have played their part, since nobody could put those out.
func (h *Host) markForPutOut(seat game.Seat) {
	h.logs[seat].putOut = true
	for _, other := range h.guestSeats() {
		if other == seat || h.peerIn(other) == nil && !h.state().Needs(other) {
			h.logs[other].skipped = true
		}
	}
}

// putOutMarked resigns for a phone, whose fleet is here to be revealed.
func (h *Host) putOutMarked() {
	for seat := range game.Seat(len(h.table.Seats)) {
		if m := h.match; h.logs[seat].putOut && !h.catchingUp() && h.ctx.Err() == nil {
			h.logs[seat].putOut = false
			goOut := m.PutOut
			if h.table.Person(h.table.Seats[seat]).Local {
				goOut = m.Resign
			}
			h.workers.Go(func() { goOut(seat) })
		}
	}
}
