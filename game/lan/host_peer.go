package lan

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
)

// peer is the host's end of one guest's connection.
type peer struct {
	host  *Host
	guest *guestSeat
	conn  *wire.Conn
	ctx   context.Context
	end   context.CancelCauseFunc
	wake  wakeup
	spoke atomic.Bool // it has sent something since its hello

	// What its hello said:
	copy      string
	catchesUp bool
	format2   bool
	resumes   bool // it has the host's match
	entries   int  // of that match

	// Guarded by the host's mu:
	welcomed    bool
	sentFetch   bool
	sentRules   game.Rules
	sentSeats   []Seat
	sentSeat    game.Seat
	sentMatch   string
	sentEntries int
	chat        outbox
	chatLimit   chatLimit
}

func newPeer(h *Host, guest *guestSeat, conn *wire.Conn) *peer {
	p := &peer{host: h, guest: guest, conn: conn, wake: newWakeup()}
	p.ctx, p.end = context.WithCancelCause(h.ctx)
	return p
}

func (p *peer) run() {
	h, guest := p.host, p.guest
	cause := p.conn.Run(p.ctx, wire.Talk{Next: p.outgoing, Wake: p.wake, Hear: p.receive})
	p.end(nil)
	h.change(func() {
		if guest.peer != p {
			return
		}
		guest.peer, guest.Rematch, guest.held = nil, false, false
		switch {
		case h.match == nil:
			h.guests = slices.DeleteFunc(h.guests, func(other *guestSeat) bool { return other == guest })
		case !h.joined(guest):
			guest.Presence = Open
		case errors.Is(cause, ErrLeft):
			guest.Presence = Left
		default:
			guest.Presence = Lost
		}
		p.explainEnd(cause)
	})
}

// explainEnd gives the seat an obstacle or the player a note, if a refusal ended
// the connection.
func (p *peer) explainEnd(cause error) {
	h := p.host
	// Release 1 has the one word for a fork, for another match, and for a host that cheats.
	oldRewritten := errors.Is(cause, ErrRewritten) && !p.catchesUp
	switch _, refused := errors.AsType[wire.Refusal](cause); {
	case !refused || errors.Is(cause, ErrTurnedAway) || h.problem != nil:
	case errors.Is(cause, ErrForked) || oldRewritten && p.resumes:
		p.guest.stopped = Forked
	case errors.Is(cause, ErrFleetLost):
		p.guest.stopped = FleetLost
	case oldRewritten:
		h.note(ErrOtherMatch)
	default:
		h.note(cause)
	}
}

// outgoing returns the difference between the table and what the guest was told.
func (p *peer) outgoing() (messages []wire.Message) {
	h := p.host
	h.mu.Lock()
	defer h.mu.Unlock()
	if p.guest.peer != p || !slices.Contains(h.guests, p.guest) {
		return nil
	}
	if !p.welcomed {
		p.welcomed = true
		messages = append(messages, wire.Message{Type: wire.Welcome, Version: wire.Version, Can: []string{wire.CatchUp}})
	}
	if seats, seat := p.seats(), h.seatOf(p.guest); !slices.Equal(seats, p.sentSeats) || seat != p.sentSeat || !h.rules.Equal(p.sentRules) {
		p.sentRules, p.sentSeats, p.sentSeat = h.rules, seats, seat
		messages = append(messages, tableMessage(p.sentRules, seats, seat))
	}
	switch {
	case p.sentMatch == "" && p.entries > h.latest.Log.Len(): // it would take a start for a rewritten log
		messages = append(messages, p.unsentFetch()...)
	case h.match != nil && !h.latest.Held:
		messages = append(messages, p.unsentEntries()...)
	}
	return append(messages, p.chat.take()...)
}

// seats returns the seats as the guest is to see them. Release 1 knows no obstacle,
// and pauses only for a lost link.
func (p *peer) seats() []Seat {
	seats := p.host.seats()
	if !p.catchesUp && slices.ContainsFunc(seats, Seat.obstructsPlay) {
		seats[0].Presence = Lost
	}
	return seats
}

// unsentEntries returns the part of the match that the guest has not been sent.
func (p *peer) unsentEntries() (messages []wire.Message) {
	log := p.host.latest.Log
	if id := p.host.matchID(); id != p.sentMatch {
		p.sentEntries = 0
		if p.sentMatch == "" {
			p.sentEntries = p.entries
		}
		// The guest's last entry is sent again. Each entry names the hash of the
		// one before, so if that one is the same, all are.
		p.sentMatch = id
		p.sentEntries = max(p.sentEntries-1, 0)
		messages = append(messages, wire.Message{Type: wire.Start, Match: id, N: log.Len()})
	}
	for ; p.sentEntries < log.Len(); p.sentEntries++ {
		messages = append(messages, wire.Message{Type: wire.Entry, N: p.sentEntries + 1, Line: log.Line(p.sentEntries)})
	}
	return messages
}

func tableMessage(rules game.Rules, seats []Seat, you game.Seat) wire.Message {
	m := wire.Message{Type: wire.Table, Rules: &rules, Seat: int(you) + 1}
	for _, s := range seats {
		m.Seats = append(m.Seats, wire.Seat{Name: s.Name, Level: s.Level, Presence: string(s.Presence), Rematch: s.Rematch, Obstacle: string(s.Obstacle)})
	}
	return m
}

func (p *peer) receive(m wire.Message) error {
	h, guest := p.host, p.guest
	p.spoke.Store(true)
	if m.Type == wire.Ping {
		return nil
	}
	var into *match.Match // takes the message's line
	var seat game.Seat
	h.change(func() {
		if guest.peer != p || !slices.Contains(h.guests, guest) {
			return
		}
		seat = h.seatOf(guest)
		switch current := h.match != nil && m.Match == h.matchID(); {
		case m.Type == wire.Chat:
			h.relay(seat, &p.chatLimit, m.Text)
		case m.Type == wire.Disk:
			guest.held = m.Held
		case !current:
		case m.Type == wire.Ack:
			guest.acked, guest.unheard = m.N, false
		case m.Type == wire.Rematch:
			guest.Rematch = h.state().Closed()
		case m.Type == wire.Propose, m.Type == wire.Entry && p.sentFetch && m.N <= p.entries:
			into = h.match
		}
	})
	switch {
	case into == nil:
		return nil
	case m.Type == wire.Entry:
		return h.takeBack(into, m)
	}
	if err := into.Offer(seat, p.conn.Peer, m.Line); err != nil && !errors.Is(err, match.ErrClosed) {
		return ErrBadEntry
	}
	return nil
}
