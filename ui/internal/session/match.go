package session

import (
	"cmp"
	"slices"
	"time"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/match"
	"flotilla/game/record"
	"flotilla/game/table"
)

// Match is what the people at this machine know of the open match, and takes their moves.
// It stays valid from one match to the next.
type Match struct {
	session   *Session
	listeners []*func(match.Update)
	play
}

// play is all that lasts as long as one match.
type play struct {
	latest   match.Update
	ready    []game.Seat // people whose fleet is on its way to the match
	firing   bool        // a shot is on its way to the log
	reported table.Clock
}

func (m *Match) update(u match.Update) {
	// A shot is void, or never reaches the log, when its team or its target goes out (L13).
	if now, was := u.Log.State(), m.State(); u.Refused != nil || len(now.Shots) > len(was.Shots) || len(now.Exits) > len(was.Exits) {
		m.firing = false
	}
	m.latest = u
	for _, listener := range m.listeners {
		(*listener)(u)
	}
}

// Listen calls a function with each update of the open match, until it is stopped.
func (m *Match) Listen(listener func(match.Update)) (stop func()) {
	m.listeners = append(m.listeners, &listener)
	return func() {
		m.listeners = slices.DeleteFunc(slices.Clone(m.listeners), func(l *func(match.Update)) bool { return l == &listener })
	}
}

// Log returns the match's log.
func (m *Match) Log() record.Log { return m.latest.Log }

// State returns the newest state.
func (m *Match) State() game.State { return m.latest.Log.State() }

// View returns what a person at this machine knows, and whether one has the seat.
func (m *Match) View(seat game.Seat) (game.View, bool) {
	if i := slices.Index(m.People(), seat); i >= 0 {
		return m.latest.Views[i], true
	}
	return game.View{}, false
}

// People lists the seats of the people at this machine.
func (m *Match) People() (seats []game.Seat) {
	for _, v := range m.latest.Views {
		seats = append(seats, v.Seat)
	}
	return seats
}

// IsHere reports whether a person at this machine has a seat of the match.
func (m *Match) IsHere(seat game.Seat) bool { return slices.Contains(m.People(), seat) }

// Shared reports whether whoever plays at this machine is not alone at its screen: others play
// here too, or the host runs the table from it.
func (m *Match) Shared() bool {
	switch now := &m.session.now; {
	case len(m.latest.Views) != 1:
		return len(m.latest.Views) > 1
	case now.Role == table.Host:
		owner := now.People.Owner()
		return owner.Resting && now.SeatOf(owner.Key) == game.NoSeat
	case now.Role == table.Guest: // whose people open their saves one by one, and one who is put out has none
		elsewhere := func(side game.Side) bool { return !slices.Contains(now.Ours, table.KeyOf(side.Key)) }
		return len(slices.DeleteFunc(slices.Clone(m.State().Sides), elsewhere)) > 1
	}
	return false
}

// Solo reports whether one person plays, against nobody but computers.
func (m *Match) Solo() bool { return !m.session.now.OnLAN() && len(m.latest.Views) == 1 }

// Habits is what Admiral was told of the player as the match opened. Do not change it.
func (m *Match) Habits() *ai.Habits { return cmp.Or(m.latest.Habits, &ai.Habits{}) }

// Held reports whether play waits for this machine's disk.
func (m *Match) Held() bool { return m.latest.Held }

// Paused reports whether the match waits for a link.
func (m *Match) Paused() bool {
	return m.State().Phase != game.Over && (len(m.session.now.Missing) > 0 || m.session.now.Link != table.Linked)
}

// StandIns lists the people here for whom the computer fires.
func (m *Match) StandIns() []game.Seat { return m.latest.StandIns }

// Awaits reports whether the match waits for a shot from a person at this machine.
func (m *Match) Awaits(seat game.Seat) bool {
	return m.OnTurn(seat) && m.State().Called == nil && !m.firing && m.latest.Proposal == ""
}

// OnTurn is Awaits, except that the seat's last shot may still lack its answer.
func (m *Match) OnTurn(seat game.Seat) bool {
	state := m.State()
	return state.Phase == game.Battle && state.Turn == seat && m.IsHere(seat) && !m.Paused() && !slices.Contains(m.StandIns(), seat)
}

// mustPlace reports whether a person's fleet is not final yet.
func (m *Match) mustPlace(seat game.Seat) bool {
	proposed, _ := record.Peek(m.latest.Proposal)
	commit, commits := proposed.(game.Commit)
	final := slices.Contains(m.ready, seat) || slices.Contains(m.latest.Ready, seat) || commits && commit.Seat == seat
	return !final && m.State().Check(game.Commit{Seat: seat}) == nil
}

// move gives a seat's match a move, unless the table has just gone on without it.
func (m *Match) move(seat game.Seat, move func(*match.Match)) {
	if open := m.session.now.Moves[seat]; open != nil {
		move(open)
	}
}

// Arrange saves a fleet as it is being placed.
func (m *Match) Arrange(seat game.Seat, draft game.Fleet) {
	m.move(seat, func(open *match.Match) { open.Arrange(seat, draft) })
}

// Ready commits a seat to a fleet.
func (m *Match) Ready(seat game.Seat, fleet game.Fleet) {
	m.move(seat, func(open *match.Match) {
		open.Ready(seat, fleet)
		m.ready = append(m.ready, seat)
		// The battle is drawn before the match reports back, and needs the fleet.
		m.latest.Views = slices.Clone(m.latest.Views)
		m.latest.Views[slices.Index(m.People(), seat)].Fleet = fleet
	})
}

// Fire calls a shot that the match awaits.
func (m *Match) Fire(shot game.Fire) {
	m.firing = true
	m.move(shot.Seat, func(open *match.Match) { open.Fire(shot) })
}

// Assist marks the match as one in which a seat has used the coach.
func (m *Match) Assist(seat game.Seat) { m.move(seat, func(open *match.Match) { open.Assist(seat) }) }

// Resign gives the match up.
func (m *Match) Resign(seat game.Seat) { m.move(seat, func(open *match.Match) { open.Resign(seat) }) }

// StandIn lets the computer fire for a person here, or ends that.
func (m *Match) StandIn(seat game.Seat, on bool) {
	var level game.Level
	if on {
		level = ai.Normal
	}
	m.move(seat, func(open *match.Match) { open.StandIn(seat, level) })
}

// KeepPace lets the stand-ins here fire once a picture has shown that many shots.
func (m *Match) KeepPace(shown int) {
	for _, seat := range m.People() {
		m.move(seat, func(open *match.Match) { open.KeepPace(shown) })
	}
}

// FinishTurn fires the rest of a seat's turn at random.
func (m *Match) FinishTurn(seat game.Seat) {
	m.move(seat, func(open *match.Match) { open.FinishTurnAtRandom(seat, m.State().Turns) })
}

// TurnTime is how long a turn may take at this table, or 0 for as long as it likes.
func (m *Match) TurnTime() time.Duration { return m.session.now.Options.Clock() }

// ReportClock tells the table how the clock of a person here stands. The screen that times
// the turn reports each second, so nobody else counts.
func (m *Match) ReportClock(clock table.Clock) {
	if clock != m.reported {
		m.reported = clock
		m.session.Do(clock)
		m.session.config.Post(func() {}) // for the windows that have been drawn already
	}
}

// Clock returns the clock of the turn in play, whoever has it.
func (m *Match) Clock() table.Clock {
	clock, state := m.session.now.Clock, m.State()
	if m.IsHere(state.Turn) {
		clock = m.reported
	}
	if clock.Turn != state.Turns || m.Paused() {
		return table.Clock{}
	}
	return clock
}
