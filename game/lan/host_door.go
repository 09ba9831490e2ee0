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
	// maxKnocking bounds the connections that have not said hello yet. The oldest
	// makes way for a new one, so a flood cannot keep a returning guest out.
	maxKnocking = 16
	// acceptPause leaves a flood of handshakes little of the processor.
	acceptPause = 5 * time.Millisecond
)

// knock is a connection that is not at the table yet.
type knock struct {
	ctx context.Context
	end context.CancelCauseFunc
}

func (h *Host) accept() {
	identity, err := wire.NewIdentity(h.key)
	if err != nil {
		h.change(func() { h.note(err) })
		return
	}
	var knocking []knock
	for ; ; time.Sleep(acceptPause) {
		raw, err := h.listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil {
			continue
		}
		knocking = slices.DeleteFunc(knocking, func(k knock) bool { return k.ctx.Err() != nil })
		if len(knocking) == maxKnocking {
			knocking[0].end(ErrCrowd)
			knocking = knocking[1:]
		}
		ctx, end := context.WithCancelCause(h.ctx)
		knocking = append(knocking, knock{ctx, end})
		h.workers.Go(func() {
			p, err := h.greet(ctx, identity, raw)
			if errors.Is(context.Cause(ctx), ErrCrowd) {
				err = ErrCrowd
			}
			end(nil)
			if p != nil {
				p.run()
			} else {
				h.change(func() { h.note(err) })
			}
		})
	}
}

// greet hears a hello, and seats the guest or tells it why not.
func (h *Host) greet(ctx context.Context, identity wire.Identity, raw net.Conn) (p *peer, err error) {
	conn, err := identity.Accept(ctx, raw)
	if errors.Is(err, ErrNotFlotilla) {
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
	c, err := h.chairFor(conn.Peer, hello)
	if err != nil {
		return nil, err
	}
	if c.peer != nil {
		c.peer.end(ErrLost)
	}
	if !h.joined(c) {
		c.Player = game.Player{Name: game.CleanName(hello.Name), Level: game.Level(game.CleanName(string(hello.Level)))}
	}
	c.key, c.Presence = conn.Peer, Here
	c.peer = newPeer(h, c, conn)
	if hello.Match == h.matchID() {
		c.peer.has = hello.N
	}
	return c.peer, nil
}

func (h *Host) seatOf(c *chair) game.Seat {
	return game.Seat(len(h.players) + slices.Index(h.chairs, c))
}

// joined reports whether the log has bound a chair to its key.
func (h *Host) joined(c *chair) bool { return int(h.seatOf(c)) < len(h.state().Sides) }

func (h *Host) chairFor(key game.Key, hello wire.Message) (*chair, error) {
	if i := slices.IndexFunc(h.chairs, func(c *chair) bool { return c.key == key }); i >= 0 {
		return h.chairs[i], nil
	}
	if hello.Match != "" && hello.Match != h.matchID() {
		return nil, ErrOtherMatch
	}
	if h.match == nil && len(h.players)+len(h.chairs) < h.rules.Seats {
		h.chairs = append(h.chairs, &chair{})
		return h.chairs[len(h.chairs)-1], nil
	}
	// A guest that died in the moment before its Join may have lost its key, so
	// a seat is anyone's until the log has one.
	for _, c := range h.chairs {
		if c.Presence == Open && !h.joined(c) && (hello.Match == "" || hello.Seat == int(h.seatOf(c))+1) {
			return c, nil
		}
	}
	if hello.Match == "" {
		return nil, ErrFull
	}
	return nil, ErrStranger
}
