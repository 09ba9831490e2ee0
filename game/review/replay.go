package review

import (
	"flotilla/game"
)

// Positions returns the state before each shot of a match.
func Positions(match game.State) []game.State {
	var state game.State
	play := func(e game.Event) { state, _ = state.Apply(e) } // each has been applied once already
	play(match.Setup)
	for seat, side := range match.Sides {
		play(game.Join{Seat: game.Seat(seat), Player: side.Player, Key: side.Key})
	}
	for seat := range match.Sides {
		if commit := (game.Commit{Seat: game.Seat(seat)}); state.Check(commit) == nil {
			play(commit)
		}
	}
	positions := make([]game.State, len(match.Shots))
	for i, shot := range match.Shots {
		for _, exit := range match.Exits {
			switch {
			case exit.Shots != i:
			case match.Sides[exit.Seat].Resigned:
				play(game.Resign{Seat: exit.Seat})
			default:
				play(game.PutOut{Seat: exit.Seat})
			}
		}
		positions[i] = state
		play(shot.Fire)
		play(shot.Answer)
	}
	return positions
}
