package lan

import (
	"cmp"
	"errors"
	"slices"

	"golang.org/x/time/rate"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/game/table"
)

// link is a member's end of one connection.
type link struct {
	*member
	conn *wire.Conn

	// The rest belongs to the owner's goroutine.
	started    string         // the match that the host has started on this connection
	next       *table.View    // the table of a match that has yet to open here, or nil
	handBack   []wire.Message // the entries that the host has asked for
	watched    record.Log     // as far as this connection has brought a match in which it has no seat
	burst      int            // how many entries that match had at its start
	heardLimit *rate.Limiter
	sent       struct {
		name, proposal          string
		acked                   int
		rematch, held, handBack bool
		clock                   table.Clock
	}
}

func (m *member) talk(conn *wire.Conn) error {
	l := &link{member: m, conn: conn, heardLimit: newChatLimit(table.MaxPeople)}
	err := l.sayHello()
	if err == nil {
		next := func() (messages []wire.Message) {
			m.look(func() { messages = l.outgoing() })
			return messages
		}
		err = conn.Run(m.ctx, wire.Talk{Next: next, Wake: m.wake, Hear: l.receive})
	}
	m.look(func() {
		switch state := m.logState(); {
		case errors.Is(err, ErrAbandoned) && (state == joining || state == begun):
			m.abandon()
			m.note(err)
		case errors.Is(err, table.ErrPutOut) && state != noLog && (len(m.guest.members) > 1 || m.config.Waits):
			m.stepAside()
			err = ErrLost
		case errors.Is(err, table.ErrOtherMatch) && state == closed && l.started != "":
			err = errMovedOn
		}
	})
	return err
}

func (l *link) sayHello() error {
	var hello wire.Message
	var open *match.Match
	var address string
	l.look(func() {
		open, address, l.sent.name = l.match, l.address, l.player.Name
		hello = wire.Message{Name: l.player.Name, Level: l.player.Level, Copy: l.copy, Watch: l.watcher}
		if open != nil {
			hello.Match, hello.Seat, hello.N, hello.Closed = l.matchID(), int(l.told.You())+1, l.latest.Log.Len(), l.logState() == closed
		}
	})
	if err := l.greet(l.conn, hello); err != nil {
		return err
	}
	if open != nil {
		open.Remember(address)
	}
	// This shows the host that the hello is of a program that still runs. If it
	// fails, the next read says why.
	_ = l.conn.Write(wire.Message{Type: wire.Ping})
	return nil
}

// outgoing returns the difference between the match and what the host was told. A
// new connection has been told nothing, so a proposal is sent again.
func (l *link) outgoing() (messages []wire.Message) {
	send := func(due bool, m wire.Message) {
		if due {
			messages = append(messages, m)
		}
	}
	u, id, sent := l.latest, l.matchID(), &l.sent
	messages, l.handBack = l.handBack, nil
	send(l.player.Name != sent.name, wire.Message{Type: wire.Rename, Name: l.player.Name})
	send(u.Held != sent.held, wire.Message{Type: wire.Disk, Held: u.Held})
	sent.name, sent.held = l.player.Name, u.Held
	started := l.match != nil && id == l.started
	if started { // also while the disk holds the match, which stops the clock
		send(l.clock != sent.clock && l.clock.Turn == l.state().Turns, clockMessage(l.clock, id))
		sent.clock = l.clock
	}
	if started && !u.Held {
		send(u.Proposal != sent.proposal && u.Proposal != "", wire.Message{Type: wire.Propose, Match: id, Line: u.Proposal})
		send(u.Log.Len() != sent.acked, wire.Message{Type: wire.Ack, Match: id, N: u.Log.Len()})
		send(l.wantsRematch() && !sent.rematch, wire.Message{Type: wire.Rematch, Match: id})
		sent.proposal, sent.acked, sent.rematch = u.Proposal, u.Log.Len(), l.wantsRematch()
		if delivered := l.logState() == closed; delivered != l.told.Delivered {
			l.told.Delivered = delivered
			l.settle()
		}
	}
	return append(messages, l.chat.take()...)
}

func (l *link) receive(m wire.Message) (err error) {
	if m.Type == wire.Ping {
		return nil
	}
	var into *match.Match // takes the message's line
	l.change(func() {
		switch {
		case m.Type == wire.Table:
			err = l.receiveTable(m)
		case m.Type == wire.Start:
			err = l.receiveStart(m)
		case m.Type == wire.Fetch:
			l.receiveFetch(m)
		case m.Type == wire.Chat:
			l.receiveChat(m)
		case m.Type == wire.People:
			l.told.People = withPeople(l.told.People, m)
		case m.Type == wire.Clock && m.Match == l.matchID() && l.clockLimit.Allow():
			l.told.Clock = clockOf(m)
		case m.Type == wire.Stop && m.Match == l.matchID() && l.watching():
			l.show(l.latest.Log.Stop())
		case m.Type == wire.Stop && m.Match == l.matchID():
			into = l.match
		case m.Type != wire.Entry:
		case l.started == "":
			err = ErrGarbage
		case l.watching():
			err = l.watchEntry(m)
		case l.started == l.matchID():
			into = l.match
		default:
			err = l.join(m.Line)
		}
	})
	switch {
	case into == nil:
		return err
	case m.Type == wire.Stop:
		into.Stop()
		return nil
	}
	return explainEntry(into.Receive(m.N-1, m.Line), ErrRewritten)
}

// receiveChat shows each line once, though every member is sent it.
func (l *link) receiveChat(m wire.Message) {
	if !slices.Contains(l.guest.members[:min(len(l.guest.members), 1)], l.member) {
		return
	}
	from := table.Key(m.Key)
	if m.Seat >= 1 && m.Seat <= len(l.told.Seats) {
		from = cmp.Or(from, l.told.Seats[m.Seat-1].Key)
	}
	if line, admitted := l.admitChat(l.heardLimit, sayOf(m)); admitted && l.told.People.Person(from).Key != "" {
		l.config.Heard(Heard{From: l.told.People.Person(from), Say: line})
	}
}

func (l *link) receiveTable(m wire.Message) error {
	v, err := parseTable(m, keyOf(l.key))
	if err != nil {
		return err
	}
	if l.watcher {
		v.Mine = nil
	}
	switch state := l.logState(); {
	case state == noLog && l.matchID() != "" && (m.Match != l.matchID() || v.You() != game.NoSeat):
		l.leaveMatch() // the one that it has watched
	case state == noLog:
	case m.Match == l.matchID():
		if v.You() != l.told.You() || !v.Rules.Equal(l.told.Rules) {
			return ErrRewritten
		}
		v.Delivered = l.told.Delivered
	case state == begun && l.started != "":
		return ErrRewritten
	case state == begun:
		return table.ErrOtherMatch
	case m.Match != "" && v.You() != game.NoSeat:
		// Its seats would not fit the match that is still shown. But the host's disk may be
		// what keeps the next one from opening.
		l.next, l.told.Seats = &v, slices.Clone(l.told.Seats)
		l.told.Seats[0].Obstacle, l.told.HostHeld = v.Seats[0].Obstacle, v.HostHeld
		return nil
	default:
		l.leaveMatch()
		l.catchUpTo = 0
	}
	l.take(v, table.KeyOf(l.conn.Peer))
	l.next = nil
	if v.Played > 0 || l.watching() { // it has something to come back for
		l.host = l.told.Table
	}
	return nil
}

// receiveFetch hands back what the host lacks, once. The host's own last entry goes
// first, so that it can tell a fork.
func (l *link) receiveFetch(m wire.Message) {
	if l.sent.handBack || m.Match != l.matchID() {
		return
	}
	l.sent.handBack = true
	for n := max(m.N, 1); n <= l.latest.Log.Len(); n++ {
		l.handBack = append(l.handBack, wire.Message{Type: wire.Entry, Match: m.Match, N: n, Line: l.latest.Log.Line(n - 1)})
	}
}

func (l *link) receiveStart(m wire.Message) error {
	same := m.Match == l.matchID()
	switch {
	case m.Match == "" || len(l.told.Seats) == 0:
		return ErrGarbage
	case l.watching() && m.Match != l.started:
		l.watched, l.burst = record.Log{}, m.N
	case same && m.N < l.latest.Log.Len(): // the log never rewinds
		return ErrRewritten
	case m.Match == l.started: // a duplicate
		return nil
	case !same && l.match != nil && l.next == nil: // a table comes first
		return ErrRewritten
	}
	l.started, l.sent.proposal, l.sent.acked, l.sent.rematch = m.Match, "", 0, false
	l.catchUpTo = min(l.catchUpTo, m.N)
	if !same {
		l.catchUpTo = 0
	}
	return nil
}

// hasOtherSave reports whether the folder knows more of a seat in a match than its Setup
// tells. A crash can leave a match open beside its rematch, and a host that was restored
// from a backup can offer a seat that a key has taken since.
func (l *link) hasOtherSave(setup record.Log, seat game.Seat) bool {
	s := l.config.Store
	if l.returning && s.Holds(setup.State().Setup, seat) {
		return true
	}
	return slices.ContainsFunc(s.NamesOf(l.started), func(name string) bool {
		log, _ := s.Read(name) // of a damaged one, what is sound
		sides := log.State().Sides
		return log.Extends(setup) && int(seat) < len(sides) && sides[seat].Key != publicKey(l.key)
	})
}

// join opens the match that a Setup begins. It must be by the host that is
// speaking, under the rules that the table showed.
func (l *link) join(setup string) error {
	v := *cmp.Or(l.next, &l.told)
	log, err := record.Log{}.Add(setup)
	switch state := log.State(); {
	case err != nil || state.Host != l.conn.Peer || !state.Rules.Equal(v.Rules) || table.MatchID(state) != l.started:
		return ErrRewritten
	case l.ctx.Err() != nil:
		return l.ctx.Err()
	case l.hasOtherSave(log, v.You()):
		return l.reopen()
	}
	l.take(v, table.KeyOf(l.conn.Peer))
	l.host, l.returning, l.next = l.told.Table, true, nil
	invitation := match.Invitation{Log: log, Address: l.address, Seat: v.You(), Key: l.key, Shared: len(l.guest.members) > 1}
	invitation.Player = l.told.Entrant(v.You(), l.player)
	return l.begin(func(c match.Config) (*match.Match, match.Update, error) { return match.Join(c, invitation) })
}

// reopen is for a person who had put the match away, and has come to its table again. With
// that save open, the member says hello once more.
func (l *link) reopen() error {
	s := l.config.Store
	for _, name := range s.NamesOf(l.started) {
		if l.match != nil {
			break
		}
		save, err := s.Open(name)
		switch {
		case err != nil:
		case save.Link().Role != store.Guest || !save.Secrets()[0].Key.Equal(l.key) || save.Log().State().Closed():
			save.Suspend()
		default:
			for _, each := range s.NamesOf(l.started) { // abandoning it has marked those of other windows too
				_ = s.BringBack(each) // else it is only missing from the list
			}
			return cmp.Or(l.resume(save), ErrLost)
		}
	}
	return errOwnSave
}
