package lan

import (
	"errors"
	"slices"
	"time"

	"flotilla/game"
	"flotilla/game/match"
	"flotilla/game/record"
)

// joiningTime is how long a match that has started waits for an absent seat to join.
const joiningTime = 30 * time.Second

var (
	// errNotReady refuses a start with too few players, or a second one.
	errNotReady = errors.New("the table is not ready to start")
	errNotOver  = errors.New("the table has no match that is closed")
	errPresent  = errors.New("the team is at the table")
)

// Start begins a match with those who are at the table. Seats that are still
// open are taken away (L1).
func (h *Host) Start() (err error) {
	h.change(func() {
		err = errNotReady
		if h.stage == Gathering {
			err = h.start(h.guests, game.NoSeat)
		}
	})
	return err
}

// start opens a match with those guests. The first turn wraps round a table that has
// become smaller.
func (h *Host) start(guests []*guestSeat, first game.Seat) error {
	table := match.Table{Rules: h.chosen, First: first, HostKey: h.key}
	table.Rules.Seats = len(h.players) + len(guests)
	if h.ctx.Err() != nil || table.Rules.Seats < game.MinSeats {
		return errNotReady
	}
	if int(first) >= table.Rules.Seats {
		table.First = 0
	}
	for _, own := range h.players {
		table.Players = append(table.Players, own.Player)
	}
	table.Format1 = slices.ContainsFunc(guests, isOld)
	last := h.latest.Log
	if err := h.open(func(c match.Config) (*match.Match, match.Update, error) { return match.Start(c, table) }); err != nil {
		return err
	}
	h.saveAddress()
	h.rules = h.state().Rules
	h.moveOn(last, guests)
	return nil
}

// Regather goes from a match that is closed back to gathering, on every machine. Guests
// who are here keep a seat, and the others' are open again.
func (h *Host) Regather() (err error) {
	h.change(func() {
		switch {
		case h.stage != Between:
			err = errNotOver
		case h.latest.Held: // its end has not left this machine
			err = h.latest.Unsaved
		default:
			h.regather(h.latest.Log)
		}
	})
	return err
}

func (h *Host) regather(last record.Log) {
	guests := h.nextGuests()
	h.rules = h.nextRules()
	h.letGo()
	h.moveOn(last, guests)
}

// timeJoining calls a match off that waits too long for someone who went just as it
// started. Nobody can resign or be put out before all have joined.
func (h *Host) timeJoining() {
	next := h.guestIn(game.Seat(len(h.state().Sides)))
	stalled := h.state().Phase == game.Joining && next != nil && next.peer == nil && !h.catchingUp() && h.ctx.Err() == nil
	switch {
	case stalled && h.stalled == nil:
		var timer *time.Timer
		timer = time.AfterFunc(joiningTime, func() {
			h.change(func() {
				if h.stalled == timer && h.ctx.Err() == nil {
					h.callOff()
				}
			})
		})
		h.stalled = timer
	case !stalled && h.stalled != nil:
		h.stalled.Stop()
		h.stalled = nil
	}
}

// CallOff goes back to gathering from a match that cannot be closed. It counts for
// nobody, and stays saved as it stands.
func (h *Host) CallOff() {
	h.change(func() {
		if h.stage == Playing {
			h.callOff()
		}
	})
}

func (h *Host) callOff() {
	h.calledOff = lastOf(append(slices.Clip(h.calledOff), h.matchID()), maxCounted)
	for _, p := range h.peers() {
		if p.guest.Old {
			h.dismiss(p.guest, ErrStranger) // it knows no gentler way to give a match up
		}
	}
	h.regather(record.Log{})
}

// moveOn seats those guests for what follows a match, whose end may still be on its way.
func (h *Host) moveOn(last record.Log, guests []*guestSeat) {
	for _, f := range h.feeds() {
		f.owe(last)
	}
	h.guests, h.newcomers, h.wantsRematch, h.resumed = guests, nil, false, false
	for _, guest := range guests {
		guest.acked, guest.Rematch, guest.ousted, guest.claim = 0, false, false, claim{}
		guest.peer.entries = 0
	}
}

// Rematch implements [Table]. It goes on without those who have left for good or were
// put out, if two seats remain, and with those who have come since.
func (h *Host) Rematch() { h.change(func() { h.wantsRematch = h.stage == Between }) }

func (h *Host) startRematchIfAgreed() {
	if !h.wantsRematch || h.latest.Held {
		return
	}
	guests, absent := h.nextGuests(), 0
	for _, guest := range h.guests {
		if guest.peer == nil && !h.goneForGood(guest) {
			absent++
		}
	}
	undecided := slices.ContainsFunc(guests, func(guest *guestSeat) bool { return !guest.Rematch })
	if undecided || absent > len(h.newcomers) || len(h.players)+len(guests) < game.MinSeats {
		return
	}
	if err := h.start(guests, h.state().NextFirst()); err != nil {
		h.wantsRematch = false
		h.note(err)
	}
}

func (h *Host) goneForGood(guest *guestSeat) bool { return guest.Presence == Gone || h.putOut(guest) }

func (h *Host) putOut(guest *guestSeat) bool {
	return h.joined(guest) && h.state().Sides[h.seatOf(guest)].PutOut
}

// PutOut has the match go on without a team that is absent (L12). A host that has
// resumed stops waiting to hear from it, and signs once it has heard from the others.
func (h *Host) PutOut(seat game.Seat) (err error) {
	h.change(func() {
		guest := h.guestIn(seat)
		err = h.state().Check(game.PutOut{Seat: seat})
		switch {
		case err != nil:
		case guest == nil || guest.peer != nil:
			err = errPresent
		default:
			h.oust(guest)
		}
	})
	return err
}

// oust also stops waiting for absentees who have played their part, since nobody could
// put those out.
func (h *Host) oust(guest *guestSeat) {
	guest.ousted = true
	for _, other := range h.guests {
		if other == guest || other.peer == nil && !h.state().Needs(h.seatOf(other)) {
			other.excused = true
		}
	}
}

func (h *Host) putOutOusted() {
	for _, guest := range h.guests {
		if m, seat := h.match, h.seatOf(guest); guest.ousted && !h.catchingUp() && h.ctx.Err() == nil {
			guest.ousted = false
			h.workers.Go(func() { m.PutOut(seat) })
		}
	}
}

// dismissPutOut turns away a team that came back just as it was put out.
func (h *Host) dismissPutOut() {
	for _, guest := range h.guests {
		if guest.peer != nil && h.putOut(guest) {
			h.dismiss(guest, ErrPutOut)
		}
	}
}
