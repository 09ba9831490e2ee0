package session

import (
	"slices"

	"flotilla/game"
)

// Step is how far a session has come.
type Step int

// The steps.
const (
	Away      Step = iota // at no table
	Dialling              // a guest has not been let in yet
	Refused               // and never will be
	Gathering             // the seats are being filled
	Placing               // a person here has a fleet to place
	Playing               // the battle, the wait for it, and its result
)

// Stage is what a session calls for. Each new value is a new screen.
type Stage struct {
	Step  Step
	Match game.MatchID
	Seat  game.Seat // who is placing

	visit int
}

// Stage returns where the session stands.
func (s *Session) Stage() Stage {
	state := s.State()
	stage := Stage{visit: s.visits}
	switch {
	case s.now.Ended() && int(max(s.now.You(), 0)) >= len(state.Sides):
		stage.Step = Refused
	case state.Phase >= game.Placing:
		stage.Step, stage.Match = Playing, state.ID
		if people := s.match.People(); slices.ContainsFunc(people, s.match.mustPlace) {
			stage.Step, stage.Seat = Placing, people[slices.IndexFunc(people, s.match.mustPlace)]
		}
	case len(s.now.Seats) > 0:
		stage.Step = Gathering
	case s.now.OnLAN():
		stage.Step = Dialling
	}
	return stage
}

// InMatch reports whether a match has begun at the table.
func (s *Session) InMatch() bool {
	step := s.Stage().Step
	return step == Placing || step == Playing
}
