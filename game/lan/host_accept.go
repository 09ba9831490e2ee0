package lan

import (
	"context"
	"errors"
	"net"
	"slices"
	"time"

	"flotilla/game/lan/internal/wire"
	"flotilla/game/table"
)

const (
	// maxPending bounds the connections that have not said hello yet. The oldest
	// makes way for a new one, so a flood cannot keep a returning guest out.
	maxPending = 16
	// acceptPause leaves a flood of handshakes little of the processor.
	acceptPause = 5 * time.Millisecond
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
			talk, err := h.greet(ctx, identity, raw)
			if errors.Is(context.Cause(ctx), ErrCrowd) {
				err = ErrCrowd
			}
			end(nil)
			switch {
			case talk != nil:
				talk()
			case isAny(err, ErrNoWatching, ErrCrowded, table.ErrPutOut, table.ErrTaken, table.ErrStopped, ErrAbandoned): // which is as the host wants it
			case errors.Is(err, ErrLost): // as is each try that a guest gave up while this machine slept
			default:
				h.change(func() { h.note(err) })
			}
		})
	}
}

// greet hears a hello, and lets the other side in or tells it why not. It returns the
// rest of the conversation.
func (h *Host) greet(ctx context.Context, identity wire.Identity, raw net.Conn) (talk func(), err error) {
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
		talk, err = h.letIn(conn, hello)
	}
	if err != nil {
		conn.Part(partingFor(err))
		return nil, err
	}
	return talk, nil
}

func (h *Host) letIn(conn *wire.Conn, hello wire.Message) (talk func(), err error) {
	p := h.newPeer(conn, hello)
	if h.stillAnswers(p) {
		p.end(nil)
		return nil, table.ErrTaken
	}
	err = context.Canceled
	h.change(func() { err = h.admit(p) })
	if err != nil {
		p.end(nil)
	}
	if err != nil && len(p.owed) > 0 { // else it would come back with that match for ever
		_ = conn.Write(p.unsentPast()...) // if this fails, it asks again
	}
	return p.run, err
}
