package lan

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/record"
)

// link is the guest's end of one connection.
type link struct {
	guest *Guest
	conn  *wire.Conn
	// What the host said in its welcome:
	catchesUp bool
	evening   bool

	// Guarded by the guest's mu. Most say what the host has been told.
	match       string  // the one that the host has started on this connection
	next        *Status // the table of a match that has yet to open here, or nil
	name        string
	proposal    string
	acked       int
	sentRematch bool
	sentHeld    bool
	fetched     bool
	handBack    []wire.Message // the entries that the host has asked for
	chatLimit   chatLimit
}

func newLink(g *Guest, conn *wire.Conn) *link {
	return &link{guest: g, conn: conn, chatLimit: chatLimit{seats: game.MaxSeats}}
}

func (l *link) run() error {
	if err := l.greet(); err != nil {
		l.conn.Close()
		return err
	}
	g := l.guest
	err := l.conn.Run(g.ctx, wire.Talk{Next: l.outgoing, Wake: g.wake, Hear: l.receive})
	g.mu.Lock()
	defer g.mu.Unlock()
	if errors.Is(err, ErrOtherMatch) && g.stage == Between {
		return errMovedOn
	}
	return err
}

func (l *link) greet() error {
	g := l.guest
	g.mu.Lock()
	m, address := g.match, g.address
	l.name = g.player.Name
	hello := wire.Message{Name: l.name, Level: g.player.Level, Can: []string{wire.CatchUp, wire.Format2, wire.Evening}, Copy: g.copy}
	if m != nil {
		hello.Match, hello.Seat, hello.N = g.matchID(), int(g.status.You)+1, g.latest.Log.Len()
		hello.Closed = g.state().Closed()
	}
	g.mu.Unlock()
	welcome, err := g.greet(l.conn, hello)
	if err != nil {
		return err
	}
	l.catchesUp, l.evening = slices.Contains(welcome.Can, wire.CatchUp), slices.Contains(welcome.Can, wire.Evening)
	if m != nil {
		m.Remember(address)
	}
	// This shows the host that the hello is of a program that still runs. If it
	// fails, the next read says why.
	_ = l.conn.Write(wire.Message{Type: wire.Ping})
	return nil
}

// outgoing returns the difference between the match and what the host was told. A
// new connection has been told nothing, so a proposal is sent again.
func (l *link) outgoing() (messages []wire.Message) {
	g := l.guest
	g.mu.Lock()
	defer g.mu.Unlock()
	messages, l.handBack = l.handBack, nil
	if g.player.Name != l.name {
		l.name = g.player.Name
		messages = append(messages, wire.Message{Type: wire.Rename, Name: l.name})
	}
	if g.latest.Held != l.sentHeld {
		l.sentHeld = g.latest.Held
		messages = append(messages, wire.Message{Type: wire.Disk, Held: l.sentHeld})
	}
	if id := g.matchID(); id != "" && id == l.match && !g.latest.Held {
		if line := g.latest.Proposal; line != l.proposal && line != "" {
			messages = append(messages, wire.Message{Type: wire.Propose, Match: id, Line: line})
		}
		if n := g.latest.Log.Len(); n != l.acked {
			messages = append(messages, wire.Message{Type: wire.Ack, Match: id, N: n})
		}
		if g.wantsRematch && !l.sentRematch {
			messages = append(messages, wire.Message{Type: wire.Rematch, Match: id})
		}
		l.proposal, l.acked, l.sentRematch = g.latest.Proposal, g.latest.Log.Len(), g.wantsRematch
		if g.status.Delivered != g.state().Closed() {
			g.status.Delivered = g.state().Closed()
			g.publishStatus(g.currentStatus())
		}
	}
	return append(messages, g.chat.take()...)
}

func (l *link) receive(m wire.Message) (err error) {
	g := l.guest
	switch m.Type {
	case wire.Table:
		g.change(func() { err = l.receiveTable(m) })
	case wire.Start:
		g.change(func() { err = l.receiveStart(m) })
	case wire.Entry:
		return l.receiveEntry(m)
	case wire.Fetch:
		g.change(func() { l.receiveFetch(m) })
	case wire.Chat:
		g.change(func() {
			line, admitted := g.admitChat(&l.chatLimit, Phrase(m.Phrase), m.Text)
			if admitted && m.Seat >= 1 && m.Seat <= len(g.status.Seats) {
				g.showChat(game.Seat(m.Seat-1), line)
			}
		})
	}
	return err
}

func (l *link) receiveTable(m wire.Message) error {
	g := l.guest
	status, err := parseTable(m)
	if err != nil || status.You < 1 {
		return ErrGarbage
	}
	if l.evening {
		status.Table = keyText(l.conn.Peer)
	} else {
		status.Seats[0].Old = true
	}
	begun := g.stage == Playing && g.state().Phase > game.Joining // else it may be called off
	switch movedOn := l.evening && m.Match != g.matchID(); {
	case g.stage == Gathering:
	case !movedOn:
		if status.You != g.status.You || !status.Rules.Equal(g.status.Rules) {
			return ErrRewritten
		}
		status.Delivered = g.status.Delivered
	case begun && l.match != "":
		return ErrRewritten
	case begun:
		return ErrOtherMatch
	case m.Match != "": // its seats would not fit the match that is still shown
		l.next = &status
		return nil
	default:
		g.letGo()
		g.wantsRematch, g.catchUpTo = false, 0
	}
	g.status, l.next = status, nil
	if status.Played > 0 {
		g.host = l.conn.Peer
	}
	return nil
}

// receiveFetch hands back what the host lacks, once. The host's own last entry goes
// first, so that it can tell a fork.
func (l *link) receiveFetch(m wire.Message) {
	g := l.guest
	if l.fetched || m.Match != g.matchID() {
		return
	}
	l.fetched = true
	for n := max(m.N, 1); n <= g.latest.Log.Len(); n++ {
		l.handBack = append(l.handBack, wire.Message{Type: wire.Entry, Match: m.Match, N: n, Line: g.latest.Log.Line(n - 1)})
	}
}

func (l *link) receiveStart(m wire.Message) error {
	g := l.guest
	same := m.Match == g.matchID()
	switch {
	case m.Match == "" || len(g.status.Seats) == 0:
		return ErrGarbage
	case same && m.N < g.latest.Log.Len() && !l.catchesUp:
		return fmt.Errorf("%w: %w", ErrHostBehind, ErrRewritten)
	case same && m.N < g.latest.Log.Len(): // the log never rewinds
		return ErrRewritten
	case m.Match == l.match: // a duplicate
		return nil
	case same || g.stage == Gathering || g.wantsRematch || l.next != nil:
	case l.match != "":
		return ErrRewritten
	case g.stage == Playing: // else it may have asked for the rematch before it crashed
		return ErrOtherMatch
	}
	l.match, l.proposal, l.acked, l.sentRematch = m.Match, "", 0, false
	g.catchUpTo = min(g.catchUpTo, m.N)
	if !same {
		g.catchUpTo = 0
	}
	return nil
}

func (l *link) receiveEntry(m wire.Message) (err error) {
	g := l.guest
	var into *match.Match
	g.change(func() {
		switch {
		case l.match == "":
			err = ErrGarbage
		case l.match == g.matchID():
			into = g.match
		default:
			err = l.join(m.Line)
		}
	})
	if into == nil {
		return err
	}
	return explainEntry(into.Receive(m.N-1, m.Line), ErrRewritten)
}

// hasOtherSave reports whether the folder knows more of a seat in a match than its Setup
// tells. A crash can leave a match open beside its rematch, and a host that was restored
// from a backup can offer a seat that a key has taken since.
func (g *Guest) hasOtherSave(setup record.Log, seat game.Seat) bool {
	s := g.config.Store
	if g.returning && s.Holds(setup.State().Setup, seat) {
		return true
	}
	return slices.ContainsFunc(s.NamesOf(idText(setup.State().ID)), func(name string) bool {
		log, _ := s.Read(name) // of a damaged one, what is sound
		sides := log.State().Sides
		return log.Extends(setup) && int(seat) < len(sides) && sides[seat].Key != publicKey(g.key)
	})
}

// join opens the match that a Setup begins. It must be by the host that is
// speaking, under the rules that the table showed.
func (l *link) join(setup string) error {
	g := l.guest
	status := *cmp.Or(l.next, &g.status)
	log, err := record.Log{}.Add(setup)
	if state := log.State(); err != nil || state.Host != l.conn.Peer || !state.Rules.Equal(status.Rules) || idText(state.ID) != l.match {
		return ErrRewritten
	}
	if g.ctx.Err() != nil {
		return g.ctx.Err()
	}
	if g.hasOtherSave(log, status.You) {
		return errOwnSave
	}
	if g.config.seated != nil {
		g.config.seated(status.You)
	}
	g.status, g.host, g.returning, g.wantsRematch, l.next = status, l.conn.Peer, true, false, nil
	return g.open(func(c match.Config) (*match.Match, match.Update, error) {
		return match.Join(c, match.Invitation{
			Log: log, Address: g.address, Seat: status.You, Player: g.player, Key: g.key, Shared: g.config.shared != nil && g.config.shared(),
		})
	})
}
