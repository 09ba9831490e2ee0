// Package bare plays matches that have no log and no signatures, for whoever holds
// every fleet: the arena, the tools that fit the review, and the tests.
package bare

import "flotilla/game"

// Match is a match together with its fleets.
type Match struct {
	game.State
	Fleets []game.Fleet
}

// New returns a match in which the first shot is about to be fired.
func New(setup game.Setup, fleets ...game.Fleet) (*Match, error) {
	m, events := &Match{Fleets: fleets}, []game.Event{setup}
	for seat := range game.Seat(len(fleets)) {
		events = append(events, game.Join{Seat: seat, Key: game.Key{byte(seat)}})
	}
	for seat := range game.Seat(len(fleets)) {
		if !setup.Rules.Hunt || seat == game.Quarry {
			events = append(events, game.Commit{Seat: seat})
		}
	}
	return m, m.Play(events...)
}

// Play applies events, up to the first that cannot be.
func (m *Match) Play(events ...game.Event) error {
	for _, e := range events {
		state, err := m.Apply(e)
		if err != nil {
			return err
		}
		m.State = state
	}
	return nil
}

// View returns what a seat knows.
func (m *Match) View(seat game.Seat) game.View {
	return game.View{State: m.State, Seat: seat, Fleet: m.Fleets[seat]}
}

// Shoot plays a shot and its true answer.
func (m *Match) Shoot(fire game.Fire) error {
	if err := m.Play(fire); err != nil {
		return err
	}
	return m.Play(m.View(fire.Ocean).Answer())
}
