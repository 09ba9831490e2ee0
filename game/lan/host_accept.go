package lan

import (
	"context"
	"errors"
	"net"
	"slices"
	"time"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
)

const (
	// maxPending bounds the connections that have not said hello yet. The oldest
	// makes way for a new one, so a flood cannot keep a returning guest out.
	maxPending = 16
	// acceptPause leaves a flood of handshakes little of the processor.
	acceptPause = 5 * time.Millisecond
	// maxCopies is how many runs of one guest's program the host tells apart.
	maxCopies = 16
)

// pendingConn is a connection that is not at the table yet.
type pendingConn struct {
	ctx context.Context
	end context.CancelCauseFunc
}

func (h *Host) accept() {
	identity, err := wire.NewIdentity(h.key)
	if err != nil {
		h.change(func() { h.note(err) })
		return
	}
	var pending []pendingConn
	for ; ; time.Sleep(acceptPause) {
		raw, err := h.listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil {
			continue
		}
		h.noteConnection(raw)
		pending = slices.DeleteFunc(pending, func(p pendingConn) bool { return p.ctx.Err() != nil })
		if len(pending) == maxPending {
			pending[0].end(ErrCrowd)
			pending = pending[1:]
		}
		ctx, end := context.WithCancelCause(h.ctx)
		pending = append(pending, pendingConn{ctx, end})
		h.workers.Go(func() {
			p, err := h.greet(ctx, identity, raw)
			if errors.Is(context.Cause(ctx), ErrCrowd) {
				err = ErrCrowd
			}
			end(nil)
			switch {
			case p != nil:
				p.run()
			case errors.Is(err, ErrLost): // as is each try that a guest gave up while this machine slept
			default:
				h.change(func() { h.note(err) })
			}
		})
	}
}

// greet hears a hello, and seats the guest or tells it why not.
func (h *Host) greet(ctx context.Context, identity wire.Identity, raw net.Conn) (p *peer, err error) {
	conn, err := identity.Accept(ctx, raw)
	if errors.Is(err, ErrNotFlotilla) && !errors.Is(err, ErrLost) {
		return nil, ErrNotFlotilla
	}
	if err != nil {
		return nil, err
	}
	defer context.AfterFunc(ctx, conn.Close)()
	hello, err := conn.Greeting(wire.Hello)
	if err == nil && hello.Version != wire.Version {
		err = ErrVersion
	}
	if err == nil {
		h.change(func() { p, err = h.admit(conn, hello) })
	}
	if err != nil {
		conn.Part(err)
	}
	return p, err
}

// admit seats a guest. A guest that comes back replaces its old connection at
// once, however alive that still looks.
func (h *Host) admit(conn *wire.Conn, hello wire.Message) (*peer, error) {
	guest, err := h.guestSeatFor(conn.Peer, hello)
	if err != nil {
		return nil, err
	}
	catchesUp, current := slices.Contains(hello.Can, wire.CatchUp), h.match != nil && hello.Match == h.matchID()
	switch {
	case h.problem != nil:
		return nil, h.problem
	case catchesUp && hello.Match != "" && !current && !hello.Closed: // only a closed match leads to a rematch
		return nil, ErrOtherMatch
	case guest.outranks(hello.Copy):
		return nil, ErrReplaced
	}
	if guest.peer != nil {
		guest.peer.end(ErrLost)
	}
	if !h.joined(guest) {
		guest.Player = game.Player{Name: game.CleanName(hello.Name), Level: game.Level(game.CleanName(string(hello.Level)))}
	}
	if !slices.Contains(guest.copies, hello.Copy) {
		guest.copies = append(guest.copies[max(len(guest.copies)-maxCopies+1, 0):], hello.Copy)
	}
	guest.key, guest.Presence, guest.held = conn.Peer, Here, false
	guest.peer = newPeer(h, guest, conn)
	guest.peer.copy, guest.peer.catchesUp = hello.Copy, catchesUp
	guest.peer.format2 = slices.Contains(hello.Can, wire.Format2)
	if current {
		h.hearClaim(guest, hello.N)
	}
	return guest.peer, nil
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

func (h *Host) seatOf(guest *guestSeat) game.Seat {
	return game.Seat(len(h.players) + slices.Index(h.guests, guest))
}

// joined reports whether the log has bound a seat to its key.
func (h *Host) joined(guest *guestSeat) bool { return int(h.seatOf(guest)) < len(h.state().Sides) }

func (h *Host) guestSeatFor(key game.Key, hello wire.Message) (*guestSeat, error) {
	if i := slices.IndexFunc(h.guests, func(guest *guestSeat) bool { return guest.key == key }); i >= 0 {
		return h.guests[i], nil
	}
	if hello.Match != "" && hello.Match != h.matchID() {
		return nil, ErrOtherMatch
	}
	if h.match == nil && len(h.players)+len(h.guests) < h.rules.Seats {
		h.guests = append(h.guests, &guestSeat{})
		return h.guests[len(h.guests)-1], nil
	}
	// A guest that died in the moment before its Join may have lost its key, so
	// a seat is anyone's until the log has one.
	for _, guest := range h.guests {
		if guest.Presence == Open && !h.joined(guest) && (hello.Match == "" || hello.Seat == int(h.seatOf(guest))+1) {
			return guest, nil
		}
	}
	if hello.Match == "" {
		return nil, ErrFull
	}
	return nil, ErrStranger
}
