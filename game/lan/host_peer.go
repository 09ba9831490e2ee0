package lan

import (
	"errors"
	"sync/atomic"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/record"
)

// hostOnly is why a guest may not put a team out.
const hostOnly = "host-only"

// peer is the host's end of one guest's connection.
type peer struct {
	feed
	host  *Host
	guest *guestSeat
	spoke atomic.Bool // it has sent something since its hello

	// What its hello said:
	copy      string
	catchesUp bool
	resumes   bool // it has the host's match

	// Guarded by the host's mu:
	entries    int    // of the host's match, as its hello said
	habit      *habit // nil unless it is of release 1 and has had a match
	askedAfter string // the match after which it last asked for another
	sentFetch  bool
	denied     bool   // it is yet to be told that a proposal was not its to make
	said       outbox // its own chat, until that is passed on
	chat       outbox
	chatLimit  chatLimit
}

func newPeer(h *Host, guest *guestSeat, conn *wire.Conn, a arrival) *peer {
	p := &peer{feed: newFeed(h, conn), host: h, guest: guest, copy: a.Copy, catchesUp: a.can(wire.CatchUp)}
	p.hadMatch, p.hadEntries = a.Match, a.N
	if a.lacksEnd() {
		p.owe(a.earlier)
	}
	if guest.Old && a.earlier.Len() > 0 {
		p.habit = &habit{a.earlier.State().Rules, game.Seat(a.Seat - 1)}
	}
	return p
}

func (p *peer) run() {
	h, guest := p.host, p.guest
	cause := p.conn.Run(p.ctx, wire.Talk{Next: p.outgoing, Wake: p.wake, Hear: p.receive})
	p.end(nil)
	h.change(func() {
		if guest.peer == p {
			h.vacate(guest, presenceAfter(cause))
			p.explainEnd(cause)
		}
	})
}

// presenceAfter is that of the other side of a connection that has ended.
func presenceAfter(cause error) Presence {
	switch {
	case errors.Is(cause, wire.ErrGone):
		return Gone
	case errors.Is(cause, ErrLeft):
		return Left
	}
	return Lost
}

// explainEnd gives the seat an obstacle or the player a note, if a refusal ended
// the connection.
func (p *peer) explainEnd(cause error) {
	h := p.host
	// Release 1 has the one word for a fork, for another match, and for a host that cheats.
	oldRewritten := errors.Is(cause, ErrRewritten) && !p.catchesUp
	switch _, refused := errors.AsType[wire.Refusal](cause); {
	case !refused || h.problem != nil:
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
func (p *peer) outgoing() []wire.Message {
	h := p.host
	h.mu.Lock()
	defer h.mu.Unlock()
	if p.guest.peer != p && len(p.owed) == 0 {
		return nil
	}
	messages := p.unsentPast()
	if p.guest.peer != p {
		return messages
	}
	messages = append(messages, p.unsentTable(p.table())...)
	messages = append(messages, p.unsentMatch()...)
	if p.denied {
		p.denied = false
		messages = append(messages, wire.Message{Type: wire.Deny, Reason: hostOnly})
	}
	return append(messages, p.chat.take()...)
}

func (p *peer) unsentMatch() []wire.Message {
	h := p.host
	switch {
	case h.stage == Gathering || p.aside:
		return nil
	case p.sentMatch == "" && p.entries > h.latest.Log.Len(): // it would take a start for a rewritten log
		return p.unsentFetch()
	case h.latest.Held:
		return nil
	case p.mustRedial():
		p.end(ErrLost)
		return nil
	case p.guest.Old:
		p.habit = &habit{h.rules, h.seatOf(p.guest)}
	}
	return p.unsentEntries(h.latest.Log)
}

// company returns the guests as this one sees them.
func (p *peer) company() []*guestSeat {
	if p.aside {
		return p.host.nextGuests()
	}
	return p.host.guests
}

// table returns the table as the guest is to see it.
func (p *peer) table() wire.Message {
	h := p.host
	status, match := h.status(), h.matchID()
	status.You = h.seatAmong(p.company(), p.guest)
	if p.aside {
		status.Stage, status.Rules, status.Waiting, match = Gathering, h.nextRules(), nil, ""
		status.Seats = h.seats(p.company(), status.Rules.Seats)
	}
	switch {
	case !p.guest.Old:
		return eveningMessage(status, match)
	case !p.catchesUp:
		status.Seats = oldSeats(status.Seats)
	}
	return tableMessage(status.Rules, status.Seats, status.You)
}

func (p *peer) receive(m wire.Message) error {
	h := p.host
	p.spoke.Store(true)
	if m.Type == wire.Ping {
		return nil
	}
	var into *match.Match // takes the message's line
	var seat game.Seat
	h.change(func() {
		if p.guest.peer == p {
			seat, into = h.seatOf(p.guest), p.hear(m)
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

// hear acts on a message, or returns the match that is to be given its line.
func (p *peer) hear(m wire.Message) *match.Match {
	h, guest := p.host, p.guest
	switch current := h.stage != Gathering && m.Match == h.matchID() && !p.aside; {
	case m.Type == wire.Chat:
		if line, admitted := h.admitChat(&p.chatLimit, Phrase(m.Phrase), m.Text); admitted {
			p.said.add(line)
		}
	case m.Type == wire.Rename && (h.stage == Gathering || p.aside):
		guest.Name = game.CleanName(m.Name)
	case m.Type == wire.Disk:
		guest.held = m.Held
	case m.Type == wire.Rematch:
		p.askedAfter = m.Match
		guest.Rematch = guest.Rematch || current && h.stage == Between
	case !current:
	case m.Type == wire.Ack:
		guest.acked, guest.unheard = m.N, false
	case m.Type == wire.Propose && putsOut(m.Line):
		p.denied = true
	case m.Type == wire.Propose, m.Type == wire.Entry && p.sentFetch && m.N <= p.entries:
		return h.match
	}
	return nil
}

func putsOut(line string) bool {
	e, _ := record.Peek(line)
	_, isPutOut := e.(game.PutOut)
	return isPutOut
}
