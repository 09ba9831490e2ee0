package lan

import (
	"context"
	"errors"
	"slices"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
)

// peer is the host's end of one guest's connection.
type peer struct {
	host  *Host
	chair *chair
	conn  *wire.Conn
	ctx   context.Context
	end   context.CancelCauseFunc
	wake  bell

	// Guarded by the host's mu. Most say what the guest has been told.
	welcomed  bool
	rules     game.Rules
	seats     []Seat
	seat      game.Seat
	match     string
	has       int // entries
	chat      outbox
	chatLimit chatLimit
}

func newPeer(h *Host, c *chair, conn *wire.Conn) *peer {
	p := &peer{host: h, chair: c, conn: conn, wake: newBell()}
	p.ctx, p.end = context.WithCancelCause(h.ctx)
	return p
}

func (p *peer) run() {
	h, c := p.host, p.chair
	cause := p.conn.Run(p.ctx, wire.Talk{Next: p.next, Wake: p.wake, Hear: p.hear})
	p.end(nil)
	h.change(func() {
		if c.peer != p {
			return
		}
		c.peer, c.Rematch = nil, false
		switch {
		case h.match == nil:
			h.chairs = slices.DeleteFunc(h.chairs, func(other *chair) bool { return other == c })
		case !h.joined(c):
			c.Presence = Open
		case errors.Is(cause, ErrLeft):
			c.Presence = Left
		default:
			c.Presence = Lost
		}
		if _, refused := errors.AsType[wire.Refusal](cause); refused && !errors.Is(cause, ErrTurnedAway) {
			h.note(cause)
		}
	})
}

// next returns the difference between the table and what the guest was told.
func (p *peer) next() (messages []wire.Message) {
	h := p.host
	h.mu.Lock()
	defer h.mu.Unlock()
	if p.chair.peer != p || !slices.Contains(h.chairs, p.chair) {
		return nil
	}
	if !p.welcomed {
		p.welcomed = true
		messages = append(messages, wire.Message{Type: wire.Welcome, Version: wire.Version})
	}
	if seats, seat := h.seats(), h.seatOf(p.chair); !slices.Equal(seats, p.seats) || seat != p.seat || !h.rules.Equal(p.rules) {
		p.rules, p.seats, p.seat = h.rules, seats, seat
		messages = append(messages, tableMessage(p.rules, seats, seat))
	}
	if h.match != nil && !h.latest.Held {
		messages = append(messages, p.lacking()...)
	}
	return append(messages, p.chat.take()...)
}

// lacking returns the part of the match that the guest has not been sent.
func (p *peer) lacking() (messages []wire.Message) {
	log := p.host.latest.Log
	if id := p.host.matchID(); id != p.match {
		if p.match != "" {
			p.has = 0
		}
		// The guest's last entry is sent again. Each entry names the hash of the
		// one before, so if that one is the same, all are.
		p.match, p.has = id, max(min(p.has, log.Len())-1, 0)
		messages = append(messages, wire.Message{Type: wire.Start, Match: id, N: log.Len()})
	}
	for ; p.has < log.Len(); p.has++ {
		messages = append(messages, wire.Message{Type: wire.Entry, N: p.has + 1, Line: log.Line(p.has)})
	}
	return messages
}

func tableMessage(rules game.Rules, seats []Seat, you game.Seat) wire.Message {
	m := wire.Message{Type: wire.Table, Rules: &rules, Seat: int(you) + 1}
	for _, s := range seats {
		m.Seats = append(m.Seats, wire.Seat{Name: s.Name, Level: s.Level, Presence: string(s.Presence), Rematch: s.Rematch})
	}
	return m
}

func (p *peer) hear(m wire.Message) error {
	h, c := p.host, p.chair
	if m.Type == wire.Ping {
		return nil
	}
	var offerTo *match.Match
	var seat game.Seat
	h.change(func() {
		if c.peer != p || !slices.Contains(h.chairs, c) {
			return
		}
		seat = h.seatOf(c)
		switch current := h.match != nil && m.Match == h.matchID(); {
		case m.Type == wire.Chat:
			h.relay(seat, &p.chatLimit, m.Text)
		case m.Type == wire.Ack && current:
			c.acked = m.N
		case m.Type == wire.Rematch && current:
			c.Rematch = h.state().Closed()
		case m.Type == wire.Propose && current:
			offerTo = h.match
		}
	})
	if offerTo == nil {
		return nil
	}
	if err := offerTo.Offer(seat, p.conn.Peer, m.Line); err != nil && !errors.Is(err, match.ErrClosed) {
		return ErrBadEntry
	}
	return nil
}
