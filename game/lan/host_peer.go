package lan

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/record"
	"flotilla/game/table"
)

// errNoSeat refuses a watcher's move.
const errNoSeat table.Refusal = "no-seat"

// peer is the host's end of a guest's or a watcher's connection. It knows what the other
// side has been told, so nothing but chat waits in a queue.
type peer struct {
	host  *Host
	conn  *wire.Conn
	key   table.Key // "" for a watcher
	hello wire.Message
	// earlier is the match that the guest has open, if the table has finished it and moved on.
	earlier record.Log
	ctx     context.Context
	end     context.CancelCauseFunc
	wake    wakeup
	spoke   atomic.Pointer[time.Time] // when it last sent something after its hello, or nil

	// The rest belongs to the owner's goroutine.
	aside      bool         // it came between two matches, and is shown the table as it would gather
	onlooker   bool         // it has gone out of the match, and has come back to watch the rest
	entries    int          // of the host's match, as its hello said
	held       bool         // its disk refuses the match
	owed       []record.Log // of matches that the table has left behind
	denied     bool         // it is yet to be told that a proposal was not its to make
	chat       outbox
	chatLimit  *rate.Limiter
	clockLimit *rate.Limiter
	sent       struct {
		welcome, fetch, stop bool
		table, people        []wire.Message
		clock                table.Clock
		match                string
		entries              int
	}
}

// newPeer reads the disk for a guest that may lack the end of an earlier match.
func (h *Host) newPeer(conn *wire.Conn, hello wire.Message) *peer {
	p := &peer{host: h, conn: conn, hello: hello, wake: newWakeup(), chatLimit: newChatLimit(1), clockLimit: newClockLimit()}
	p.ctx, p.end = context.WithCancelCause(h.ctx)
	if hello.Watch {
		return p
	}
	p.key = table.KeyOf(conn.Peer)
	if hello.Match != h.listing.Load().Match && !hello.Closed {
		p.earlier = closedLog(h.config.Store, hello.Match, keyOf(h.key))
	}
	if p.hadSeat() && (hello.N < p.earlier.Len() || p.earlier.State().Stopped) {
		p.owed = []record.Log{p.earlier}
	}
	return p
}

// hadSeat reports whether the guest had the seat that it names, in the earlier match.
func (p *peer) hadSeat() bool {
	sides, seat := p.earlier.State().Sides, p.hello.Seat
	return seat >= 1 && seat <= len(sides) && sides[seat-1].Key == p.conn.Peer
}

func (p *peer) linked() bool { return slices.Contains(p.host.peers, p) }

func (p *peer) run() {
	h := p.host
	next := func() (messages []wire.Message) {
		h.look(func() { messages = p.outgoing() })
		return messages
	}
	cause := p.conn.Run(p.ctx, wire.Talk{Next: next, Wake: p.wake, Hear: p.receive})
	p.end(nil)
	h.change(func() {
		linked := p.linked()
		h.drop(p, nil)
		if linked && !p.hello.Watch {
			p.explainEnd(cause)
			_ = h.apply(p.key, table.Depart{Presence: presenceAfter(cause)}) // a rematch that cannot start is noted
		}
	})
}

// presenceAfter is that of the other side of a connection that has ended.
func presenceAfter(cause error) table.Presence {
	switch {
	case errors.Is(cause, wire.ErrGone):
		return table.Gone
	case errors.Is(cause, ErrLeft):
		return table.Left
	}
	return table.Lost
}

// explainEnd gives the seat an obstacle or the player a note, if a refusal ended
// the connection.
func (p *peer) explainEnd(cause error) {
	h, seat := p.host, p.host.table.SeatOf(p.key)
	switch _, refused := errors.AsType[table.Refusal](cause); {
	case !refused || h.problem != nil || isAny(cause, ErrAbandoned, table.ErrFull):
	case errors.Is(cause, ErrForked) && seat != game.NoSeat:
		h.logs[seat].stopped = table.Forked
	case errors.Is(cause, ErrFleetLost) && seat != game.NoSeat:
		h.logs[seat].stopped = table.FleetLost
	default:
		h.note(cause)
	}
}

// table returns the table as this side is to see it.
func (p *peer) table() table.Table {
	if p.aside {
		return p.host.table.Next()
	}
	return p.host.table
}

// outgoing returns the difference between the table and what the other side was told.
func (p *peer) outgoing() []wire.Message {
	h := p.host
	if !p.linked() && len(p.owed) == 0 || errors.Is(context.Cause(p.ctx), ErrAbandoned) {
		return nil
	}
	messages := p.unsentPast()
	if !p.linked() {
		return messages
	}
	v, matchID := h.view(p.key), h.matchID()
	if p.aside {
		v, matchID = p.table().View(p.key), ""
		v.Watchers = h.watcherNames()
	}
	if p.onlooker {
		v.Mine = nil
	}
	if len(v.Mine) == 0 && !p.hello.CanWait && !p.hello.Watch { // it came between two matches, and is not in the next
		p.end(table.ErrFull)
		return messages
	}
	messages = append(messages, unsent(&p.sent.table, []wire.Message{tableMessage(v, matchID)})...)
	messages = append(messages, unsent(&p.sent.people, peopleMessages(v))...)
	messages = append(messages, p.unsentMatch()...)
	if v.Clock != p.sent.clock && v.Clock != (table.Clock{}) {
		messages = append(messages, clockMessage(v.Clock, matchID))
	}
	if p.denied {
		messages = append(messages, wire.Message{Type: wire.Deny, Reason: string(table.ErrHostOnly)})
	}
	p.sent.clock, p.denied = v.Clock, false
	return append(messages, p.chat.take()...)
}

// unsent returns the messages, unless they are the ones that were sent last.
func unsent(sent *[]wire.Message, messages []wire.Message) []wire.Message {
	if reflect.DeepEqual(*sent, messages) {
		return nil
	}
	*sent = messages
	return messages
}

// unsentPast returns the welcome, and the ends of the matches that are owed.
func (p *peer) unsentPast() (messages []wire.Message) {
	if !p.sent.welcome {
		messages = append(messages, wire.Message{Type: wire.Welcome, Version: wire.Version, Can: wire.Can})
	}
	for _, log := range p.owed {
		messages = append(messages, p.unsentEntries(log)...)
	}
	p.sent.welcome, p.owed = true, nil
	return messages
}

func (p *peer) unsentMatch() []wire.Message {
	h := p.host
	switch log := h.latest.Log; {
	case h.match == nil || p.aside:
	case p.sent.match == "" && p.entries > log.Len(): // it would take a start for a rewritten log
		if !p.sent.fetch && h.logs[h.table.SeatOf(p.key)].handsBack {
			p.sent.fetch = true
			return []wire.Message{{Type: wire.Fetch, Match: h.matchID(), N: log.Len()}}
		}
	case !h.latest.Held:
		return p.unsentEntries(log)
	}
	return nil
}

// unsentEntries returns the part of a match that has not been sent.
func (p *peer) unsentEntries(log record.Log) (messages []wire.Message) {
	sent := &p.sent
	if id := table.MatchID(log.State()); id != sent.match {
		sent.match, sent.entries, sent.stop = id, 0, false
		if id == p.hello.Match && !p.hello.Watch {
			// The guest's last entry is sent again. Each entry names the hash of the
			// one before, so if that one is the same, all are.
			sent.entries = max(p.hello.N, 1) - 1
		}
		messages = append(messages, wire.Message{Type: wire.Start, Match: id, N: log.Len()})
	}
	for ; sent.entries < log.Len(); sent.entries++ {
		messages = append(messages, wire.Message{Type: wire.Entry, N: sent.entries + 1, Line: log.Line(sent.entries)})
	}
	if log.State().Stopped && !sent.stop {
		messages, sent.stop = append(messages, wire.Message{Type: wire.Stop, Match: sent.match}), true
	}
	return messages
}

func (p *peer) receive(m wire.Message) error {
	h := p.host
	p.spoke.Store(new(time.Now()))
	switch {
	case p.hello.Watch && (m.Type == wire.Propose || m.Type == wire.Entry):
		return errNoSeat
	case p.hello.Watch, m.Type == wire.Ping, m.Type == wire.Clock && !p.clockLimit.Allow():
		return nil
	}
	var into *match.Match // takes the message's line
	var seat game.Seat
	h.change(func() {
		if p.linked() {
			seat, into = h.table.SeatOf(p.key), p.hear(m)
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

// hear acts on a message, or returns the match that is to be given its line. A command that
// the table refuses has crossed a change, and is dropped.
func (p *peer) hear(m wire.Message) *match.Match {
	h := p.host
	switch {
	case m.Type == wire.Chat:
		h.relay(p.key, p.chatLimit, sayOf(m))
	case m.Type == wire.Sit:
		_ = h.apply(p.key, table.SitOut{Key: p.key, Out: m.Resting})
	case m.Type == wire.Rename:
		_ = h.apply(p.key, table.Rename{Key: p.key, Name: m.Name})
	case m.Type == wire.Disk:
		p.held = m.Held
	case h.match == nil || m.Match != h.matchID() || p.aside || p.onlooker || h.table.SeatOf(p.key) == game.NoSeat:
	case m.Type == wire.Rematch:
		_ = h.apply(p.key, table.Rematch{})
	case m.Type == wire.Clock:
		_ = h.apply(p.key, clockOf(m))
	case m.Type == wire.Ack:
		log := &h.logs[h.table.SeatOf(p.key)]
		log.acked, log.unheard = m.N, false
	case m.Type == wire.Propose && putsOut(m.Line):
		p.denied = true
	case m.Type == wire.Propose, m.Type == wire.Entry && p.sent.fetch && m.N <= p.entries:
		return h.match
	}
	return nil
}

func putsOut(line string) bool {
	e, _ := record.Peek(line)
	_, isPutOut := e.(game.PutOut)
	return isPutOut
}
