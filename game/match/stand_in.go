package match

import (
	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/store"
)

// StandIn has the computer play for a person, at a level, until it is called with
// none. The seat is marked as assisted, and the computer is given that seat's view.
func (m *Match) StandIn(seat game.Seat, level game.Level) {
	m.enqueueFor(seat, func() error {
		if m.save.Log().State().Rules.Hunt {
			return game.ErrOutOfOrder
		}
		if _, err := ai.New(level, NewRand()); err != nil && level != "" {
			return err
		}
		secret := m.secret(seat)
		secret.StandIn = level
		m.save.Keep(secret)
		delete(m.standIns, seat)
		return nil
	})
}

// FinishTurnAtRandom fires at random for a person until a turn ends, which is given
// as [game.State.Turns] counts it. A turn that is past by then is left alone.
func (m *Match) FinishTurnAtRandom(seat game.Seat, turn int) {
	m.enqueueFor(seat, func() error {
		if state := m.save.Log().State(); state.Turn == seat && state.Turns == turn {
			m.randomTurn = turn
		}
		return nil
	})
}

// KeepPace says how many shots a picture has shown. From then on a stand-in fires only
// when that is all of them, so that its person comes back to the match that they see.
func (m *Match) KeepPace(shown int) {
	if unshown := int64(shown) + 1; m.unshown.Swap(unshown) != unshown {
		m.wake()
	}
}

func (m *Match) aheadOfPicture(state game.State) bool {
	unshown := int(m.unshown.Load())
	return (m.config.Paced || unshown > 0) && len(state.Shots) >= unshown
}

// computerFor returns the computer that has a seat or stands in for it, or nil.
func (m *Match) computerFor(secret store.Secret) *ai.Computer {
	if secret.StandIn == "" {
		return m.computers[secret.Seat]
	}
	if m.standIns[secret.Seat] == nil {
		m.standIns[secret.Seat], _ = ai.New(secret.StandIn, NewRand()) // an unknown level leaves the seat to its person
	}
	return m.standIns[secret.Seat]
}
