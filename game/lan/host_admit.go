package lan

import (
	"slices"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/record"
)

// maxCopies is how many runs of one guest's program the host tells apart.
const maxCopies = 16

// arrival is a guest's hello.
type arrival struct {
	wire.Message
	key game.Key
	// earlier is the match that the guest has open, if the table has finished it and
	// moved on. The guest may lack its end.
	earlier record.Log
}

func (a arrival) can(what string) bool { return slices.Contains(a.Can, what) }

// hadSeat reports whether the guest had the seat that it names, in the earlier match.
func (a arrival) hadSeat() bool {
	sides := a.earlier.State().Sides
	return a.Seat >= 1 && a.Seat <= len(sides) && sides[a.Seat-1].Key == a.key
}

func (a arrival) lacksEnd() bool { return a.hadSeat() && a.N < a.earlier.Len() }

// earlierMatch reads [arrival.earlier] from the disk.
func (h *Host) earlierMatch(hello wire.Message) record.Log {
	h.mu.Lock()
	current := hello.Match == h.matchID()
	h.mu.Unlock()
	if current || hello.Closed {
		return record.Log{}
	}
	return closedLog(h.config.Store, hello.Match, publicKey(h.key))
}

// admit seats a guest. A guest that comes back replaces its old connection at
// once, however alive that still looks.
func (h *Host) admit(conn *wire.Conn, a arrival) (*peer, error) {
	current := h.stage != Gathering && a.Match == h.matchID()
	if err := h.refusalOf(a, current); err != nil {
		return nil, err
	}
	guest, err := h.seatFor(a, current)
	if err != nil {
		return nil, err
	}
	if guest.peer != nil {
		guest.peer.end(ErrLost)
	}
	if !h.joined(guest) {
		guest.Player = cleanPlayer(a.Name, a.Level)
		h.score.welcomeBack(sitter{guest.Player, a.key}, h.sitters())
	}
	if !slices.Contains(guest.copies, a.Copy) {
		guest.copies = lastOf(append(guest.copies, a.Copy), maxCopies)
	}
	guest.key, guest.Presence, guest.Old = a.key, Here, !a.can(wire.Evening)
	guest.held, guest.ousted, guest.wasGone = false, false, false
	guest.peer = newPeer(h, guest, conn, a)
	switch {
	case current:
		h.hearClaim(guest, a.N)
	case h.stage == Between && (!guest.Old || !h.joined(guest)):
		// It has no result on its screen, and has come to play.
		guest.peer.aside, guest.Rematch = true, true
	}
	return guest.peer, nil
}

// refusalOf returns why a guest cannot come in, whether or not there is room.
func (h *Host) refusalOf(a arrival, current bool) error {
	guest, old := h.guestWith(a.key), !a.can(wire.Evening)
	calledOff := slices.Contains(h.calledOff, a.Match)
	switch {
	case guest != nil && h.putOut(guest):
		return ErrPutOut
	case h.problem != nil:
		return h.problem
	case guest != nil && guest.outranks(a.Copy):
		return ErrReplaced
	case current || a.Match == "":
		return nil
	case a.earlier.Len() > 0 && !a.hadSeat(), old && calledOff:
		return ErrStranger
	case guest == nil && old && h.stage != Gathering: // it could not wait for a seat
		return ErrOtherMatch
	case a.Closed || guest != nil && !a.can(wire.CatchUp): // release 1 does not say that its match is closed
		return nil
	case (a.earlier.Len() > 0 || calledOff) && (guest == nil || !h.joined(guest)): // else another copy of it has gone on
		return nil
	}
	return ErrOtherMatch
}

// outranks reports whether the seat is held by a copy of the program that came later
// than the one given. A connection that has said nothing since its hello holds
// nothing: that hello may be a late one, from a program that has been killed.
func (guest *guestSeat) outranks(other string) bool {
	if guest.peer == nil || !guest.peer.spoke.Load() {
		return false
	}
	rank := slices.Index(guest.copies, other)
	return rank >= 0 && rank < slices.Index(guest.copies, guest.peer.copy)
}

// joined reports whether the log has bound a seat to its key.
func (h *Host) joined(guest *guestSeat) bool {
	seat := h.seatOf(guest)
	return seat != game.NoSeat && int(seat) < len(h.state().Sides)
}

// guestWith returns the guest that has a key, or nil.
func (h *Host) guestWith(key game.Key) *guestSeat {
	for _, guest := range slices.Concat(h.guests, h.newcomers) {
		if guest.key == key {
			return guest
		}
	}
	return nil
}

func (h *Host) seatFor(a arrival, current bool) (*guestSeat, error) {
	if guest := h.guestWith(a.key); guest != nil {
		if h.stage == Between && guest.peer == nil && h.free() == 0 && len(h.newcomers) > 0 {
			h.dismiss(h.newcomers[len(h.newcomers)-1], ErrFull) // the seat was not free after all
		}
		return guest, nil
	}
	guest := &guestSeat{}
	switch {
	case h.stage == Playing:
		return h.unclaimedSeat(a, current)
	case current:
		return nil, ErrStranger
	case h.free() == 0:
		return nil, ErrFull
	case h.stage == Gathering:
		h.guests = append(h.guests, guest)
	default:
		h.newcomers = append(h.newcomers, guest)
	}
	return guest, nil
}

// unclaimedSeat finds a seat in a match that has started. A guest that died in the moment
// before its Join may have lost its key, so a seat is anyone's until the log has one.
func (h *Host) unclaimedSeat(a arrival, current bool) (*guestSeat, error) {
	guests := slices.Clone(h.guests)
	if h.resumed { // seats join in order, so the last is the least likely to be in a longer log
		slices.Reverse(guests)
	}
	for _, guest := range guests {
		if guest.Presence != Open || h.joined(guest) || current && a.Seat != int(h.seatOf(guest))+1 {
			continue
		}
		if h.state().Format != game.Format1 && !a.can(wire.Format2) {
			return nil, ErrVersion
		}
		return guest, nil
	}
	if current {
		return nil, ErrStranger
	}
	return nil, ErrFull
}
