package monkey_test

import (
	"time"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/session"
)

// feature is something that a long run must have reached, or it has proved little.
type feature string

const ownFleet feature = "a fleet on a board"

// history is what the monkey remembers of a window.
type history struct {
	cover   []game.Seat // whom the last cover waited for
	coverIn game.MatchID
	played  game.Rules // those of the last match at this table
	last    moment
}

// moment is how a window stands after an action.
type moment struct {
	step                            session.Step
	phase                           game.Phase
	shots                           int
	role                            table.Role
	big, line, hostRests            bool
	shared, standIn, gameHasChanged bool
	clock                           table.Clock
}

// features says of each whether a window has just come to it.
func features(before, now moment) map[feature]bool {
	shot, toggled := now.shots > before.shots, now.big != before.big
	begins := before.step == session.Gathering && now.step > session.Gathering
	return map[feature]bool{
		"a shot at a host":              shot && now.role == table.Host,
		"a shot at a guest":             shot && now.role == table.Guest,
		"a shot at a watcher":           shot && now.role == table.Watcher,
		"a shot with people in line":    shot && now.line,
		"a shot at a host with no seat": shot && now.hostRests,
		"a shot at a shared screen":     shot && now.shared,
		"a shot with a stand-in":        shot && now.standIn,
		"a shot on the big screen":      shot && now.big,
		"a clock that runs out":         now.clock.Running && now.clock.Left <= time.Second,
		"a change of game":              now.gameHasChanged,
		"an end":                        now.phase == game.Over && before.phase == game.Battle,
		"a LAN start on a big screen":   begins && now.role >= table.Host && now.big,
		"the big screen at no table":    toggled && now.step == session.Away,
		"the big screen at a table":     toggled && now.step == session.Gathering,
		"the big screen while placing":  toggled && now.step == session.Placing,
		"the big screen in battle":      toggled && now.phase == game.Battle,
		"the big screen at a result":    toggled && now.phase == game.Over,
	}
}

func (m *monkey) noteFeatures(w *window) {
	s, state := w.Session, w.State()
	now := moment{
		step: s.Stage().Step, phase: state.Phase, shots: len(state.Shots), clock: s.Match().Clock(), big: w.Big.IsOpen(),
		role: s.Table().Role, shared: s.Match().Shared(), standIn: len(s.Match().StandIns()) > 0,
		line: len(s.Table().Waiting()) > 0, hostRests: s.Table().Role == table.Host && s.Table().People.Owner().Resting,
	}
	switch {
	case now.step == session.Away:
		w.seen.played = game.Rules{}
	case s.InMatch():
		now.gameHasChanged = w.seen.played.Size > 0 && !w.seen.played.Equal(state.Rules)
		w.seen.played = state.Rules
	}
	for f, reached := range features(w.seen.last, now) {
		if reached {
			m.reached[f]++
		}
	}
	w.seen.last = now
}

func (m *monkey) expectEveryFeature() {
	assert.NotZero(m.t, m.reached[ownFleet], "the monkey never reached %s", ownFleet)
	for f := range features(moment{}, moment{}) {
		assert.NotZero(m.t, m.reached[f], "the monkey never reached %s", f)
	}
}
