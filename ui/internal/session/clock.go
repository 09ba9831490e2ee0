package session

import "time"

// Clock is how the clock of a turn stands. The zero value is no clock.
type Clock struct {
	Turn    int           // as [game.State.Turns] counts it
	Left    time.Duration // in whole seconds
	Running bool
}

// TurnTime is how long a turn may take at this table, or 0 for as long as it likes.
func (s *Session) TurnTime() time.Duration { return s.Options().Clock }

// ReportClock tells the table how the clock of a person here stands. The screen
// that times the turn reports each second, so nobody else counts.
func (s *Session) ReportClock(clock Clock) {
	if clock != s.turnClock {
		s.turnClock = clock
		s.config.Post(func() {}) // for the windows that have been drawn already
	}
}

// Clock returns the clock of the turn in play, whoever has it.
func (s *Session) Clock() Clock {
	if s.turnClock.Turn != s.State().Turns || s.Paused() {
		return Clock{}
	}
	return s.turnClock
}
