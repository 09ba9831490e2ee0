package lan

import (
	"cmp"
	"crypto/ed25519"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/time/rate"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/game/table"
)

var (
	// errOwnSave ends a guest that is offered a seat which its folder knows to be taken.
	// Joining a second time would give the seat two secrets, or fork the log.
	errOwnSave = fmt.Errorf("%w: this folder has another save of it", table.ErrOtherMatch)
	// errMovedOn ends a guest that was handed the end of its match, and then refused.
	// Its next hello would take the seat from the copy that has the rematch.
	errMovedOn = fmt.Errorf("%w: another save has the seat in it", table.ErrOtherMatch)
)

// member is one person at a guest's computer. The state of its link is [table.View.Link],
// and that of its log is [member.logState].
type member struct {
	*owner
	guest *Guest
	key   ed25519.PrivateKey
	copy  string // tells this run from another with the same key
	file  tableFile
	wake  wakeup

	// The rest belongs to the owner's goroutine.
	told       table.View // as the host last told it, with the state of this link
	host       table.Key  // the only one that is talked to, or "" for any
	address    string     // where the host last was
	typed      string     // where the player says that it is now
	discovered string     // where the network says so
	player     game.Player
	watcher    bool // it has no place at the table, and keeps nothing
	openMatch
	returning             bool        // its key may be in a match already
	catchUpTo             int         // how many entries a member that has resumed needs before it signs
	rematchOf             string      // the match after which it has asked for another
	clock                 table.Clock // as its screen has last reported it
	chat                  outbox
	chatLimit, clockLimit *rate.Limiter
}

// logState is how far a member's log has come.
type logState int

const (
	noLog   logState = iota
	joining          // the match may yet be called off
	begun
	closed
)

func (m *member) logState() logState {
	switch state := m.state(); {
	case m.match == nil:
		return noLog
	case state.Phase == game.Joining:
		return joining
	case state.Closed():
		return closed
	}
	return begun
}

func (g *Guest) newMember(key ed25519.PrivateKey, player game.Player, address string) *member {
	m := &member{
		owner: &g.owner, guest: g, key: key, copy: rand.Text(), file: g.newTableFile(), wake: newWakeup(),
		told: table.View{Link: table.Dialling}, address: address, player: table.CleanPlayer(player), chatLimit: newChatLimit(1), clockLimit: newClockLimit(),
	}
	m.returning, g.party = secretOf(g.config.Store, keyOf(key)) != nil, cmp.Or(g.party, keyOf(key))
	g.members = append(g.members, m)
	return m
}

func givesUp(cause error) bool {
	return Blameless(cause) ||
		isAny(cause, wire.ErrGone, ErrRewritten, table.ErrStranger, ErrBadEntry, ErrVersion, table.ErrFull, table.ErrTurnedAway, table.ErrPutOut, table.ErrTaken,
			ErrNoWatching, ErrCrowded, errOwnSave, errMovedOn)
}

// begin opens a match in the place of any earlier one.
func (m *member) begin(start opener) error {
	opened, err := m.open(&m.openMatch, true, start, m.follow)
	if err == nil {
		m.leaveMatch()
		m.match = opened.match
		m.follow(opened.latest)
	}
	return err
}

func (m *member) leaveMatch() {
	m.letGo(&m.openMatch, m.file)
	m.guest.news, m.clock, m.told.Clock = true, table.Clock{}, table.Clock{}
}

func (m *member) follow(u match.Update) {
	m.latest, m.guest.news = u, true
	m.guest.refused = errors.Join(m.guest.refused, u.Refused)
}

// borrowEntries takes from the other members what the host has sent only to them. It is for
// a member with no link, whose next hello will count them.
func (m *member) borrowEntries() {
	var own openMatch
	var log record.Log
	m.look(func() {
		own, log = m.openMatch, m.latest.Log
		for _, other := range m.guest.members {
			if other.latest.Log.Extends(log) {
				log = other.latest.Log
			}
		}
	})
	for n := own.latest.Log.Len(); own.match != nil && n < log.Len(); n++ {
		if own.match.Receive(n, log.Line(n)) != nil {
			return // it is explained when the host sends the same
		}
	}
}

func (m *member) reconcile() {
	v := m.view()
	m.restrain(v.With(m.state()), m.catchingUp())
	if v.Table != "" && m.ctx.Err() == nil && !m.watcher {
		place := store.Table{Role: store.Guest, Seed: m.key.Seed(), Address: m.address, Party: m.guest.party, HostRests: v.Own == 0, Table: table.Table{
			Host: v.Table, Rules: v.Rules, Stage: table.Gathering, Played: v.Played,
			People: table.Line{{Key: keyOf(m.key), Player: m.player, Presence: table.Left}},
		}}
		if m.match != nil {
			place.Stage, place.Match = v.Stage, m.matchID()
		}
		m.file.set(place)
	}
	m.wake.notify()
}

func (m *member) catchingUp() bool { return m.latest.Log.Len() < m.catchUpTo && m.logState() != closed }

// view adds what this machine knows to what the host has said.
func (m *member) view() table.View {
	v := m.told
	v.Role, v.Addresses, v.Seats = table.Guest, []string{m.address}, slices.Clone(v.Seats)
	if m.watcher {
		v.Role = table.Watcher
	}
	if !m.watching() || m.matchID() == "" {
		v.Stage = [...]table.Stage{noLog: table.Gathering, joining: table.Playing, begun: table.Playing, closed: table.Between}[m.logState()]
	}
	for i, seat := range v.Seats {
		v.Seats[i].Phone = v.People.Person(seat.Key).Phone
	}
	if len(v.Seats) > 0 && m.catchingUp() && v.Problem == nil && v.Seats[0].Obstacle == "" {
		v.Seats[0].Obstacle = table.Unconfirmed
	}
	return v
}

// do notes a wish, which the link then passes on. One that is not for this member, or not
// for now, is dropped.
func (m *member) do(command table.Command) {
	switch c := command.(type) {
	case table.Redirect:
		m.typed, _ = ParseAddress(c.Address) // "" for a malformed one
	case table.Rename:
		if c.Key == keyOf(m.key) && m.logState() == noLog {
			m.player.Name = game.CleanName(c.Name)
		}
	case table.SitOut:
		if c.Key == keyOf(m.key) {
			m.chat.add(wire.Message{Type: wire.Sit, Resting: c.Out})
		}
	case table.Rematch:
		if m.logState() == closed {
			m.rematchOf = m.matchID()
		}
	case table.Clock:
		if m.match != nil && m.state().Turn == m.told.You() {
			m.clock = c
		}
	}
}

func (m *member) wantsRematch() bool { return m.match != nil && m.rematchOf == m.matchID() }

// say has a line sent. It is shown when the host sends it back, so without a link it waits.
func (m *member) say(line table.Say) {
	if line, admitted := m.admitChat(m.chatLimit, line); admitted {
		m.chat.add(chatMessage(line))
	}
}

// unseated reports whether the table has gone on without the member. A seat whose link
// breaks before its Join is logged can go to someone else.
func (m *member) unseated() bool {
	problem, joined := m.told.Problem, int(m.told.You()) < len(m.state().Sides)
	return m.told.Ended() && (m.match == nil || isAny(problem, table.ErrPutOut, table.ErrFull) || !joined && errors.Is(problem, table.ErrStranger))
}

// needed reports whether the match waits for this seat, and could hear from it.
func (m *member) needed() bool {
	return m.match != nil && m.told.Problem == nil && m.state().Needs(m.told.You())
}

// closer returns what lets go of the member's table and match, given how its link stood.
func (m *member) closer(forGood bool, told table.View) func() {
	// No other copy of a data folder could mend this.
	refused := told.Ended() && !Blameless(told.Problem)
	reason, open := match.Left, m.match
	switch state := m.state(); {
	case errors.Is(told.Problem, table.ErrPutOut), forGood && state.Phase > game.Joining:
		reason = match.Retired
	case refused && !errors.Is(told.Problem, ErrLeft):
		reason = match.Refused
	}
	// A resignation that has not reached the host leaves the others waiting, so the key is kept.
	awaited := open != nil && m.state().Needs(told.You())
	return func() {
		m.file.close(forGood && !awaited || refused && isAny(told.Problem, wire.ErrGone, table.ErrTurnedAway, table.ErrFull))
		if open != nil {
			open.Close(reason)
		}
	}
}

// abandon gives up a match that the host has, so that the next hello asks for a place at the
// table. It counts for nobody (E4).
func (m *member) abandon() {
	state := m.state()
	old := m.giveUpSeat()
	m.workers.Go(func() {
		if state.Phase == game.Joining {
			old.Close(match.Replaced)
			return
		}
		old.Close(match.Retired)
		_ = m.config.Store.MarkAbandoned(state.Setup) // else it is only put away
	})
}

// stepAside has one of a party who was put out come back to wait in line, since the window
// stays at the table for the others.
func (m *member) stepAside() {
	reason := match.Retired
	if len(m.guest.players()) > 1 { // putting its save away would hide theirs
		reason = match.Spare
	}
	old := m.giveUpSeat()
	m.workers.Go(func() { old.Close(reason) })
}

func (m *member) giveUpSeat() *match.Match {
	old := m.match
	m.openMatch, m.catchUpTo, m.guest.news = openMatch{}, 0, true
	m.told.Seats, m.told.Mine = nil, nil
	return old
}
