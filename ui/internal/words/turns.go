package words

import (
	"slices"

	"flotilla/game"
)

// Turns joins the shots that one seat fired in a row at one ocean, so that a salvo
// can be told and shown whole.
func Turns(shots []game.Shot) (turns []game.Shot) {
	for _, shot := range shots {
		if n := len(turns); n > 0 && turns[n-1].Fire.Seat == shot.Fire.Seat && turns[n-1].Fire.Ocean == shot.Fire.Ocean {
			turn := &turns[n-1]
			turn.Fire.Cells = slices.Concat(turn.Fire.Cells, shot.Fire.Cells)
			turn.Answer.Replies = slices.Concat(turn.Answer.Replies, shot.Answer.Replies)
			turn.Answer.Sunk = slices.Concat(turn.Answer.Sunk, shot.Answer.Sunk)
		} else {
			turns = append(turns, shot)
		}
	}
	return turns
}

// CellOf returns the part of a shot that is about one of its cells.
func CellOf(shot game.Shot, i int) game.Shot {
	cell := shot.Fire.Cells[i]
	shot.Fire.Cells, shot.Answer.Replies = shot.Fire.Cells[i:i+1], shot.Answer.Replies[i:i+1]
	shot.Answer.Sunk = slices.DeleteFunc(slices.Clone(shot.Answer.Sunk), func(s game.Sinking) bool { return s.Cell != cell })
	return shot
}

// Calls lists the shots of a match, with a volley as one for each of its cells.
func Calls(state game.State) (calls []game.Shot) {
	if state.Rules.Firing != game.Volley {
		return state.Shots
	}
	for _, shot := range state.Shots {
		for i := range shot.Fire.Cells {
			calls = append(calls, CellOf(shot, i))
		}
	}
	return calls
}

// Flashes returns the lamp's answer, with true for red: one white, one red or
// two red for a cell (L5); for a triple one for each cell, and then five red for
// each ship sunk (T2, T3).
func Flashes(shot game.Shot, rules game.Rules) (reds []bool) {
	for i, reply := range shot.Answer.Replies {
		reds = append(reds, reply.Hit)
		sank := slices.ContainsFunc(shot.Answer.Sunk, func(s game.Sinking) bool { return s.Cell == shot.Fire.Cells[i] })
		if sank && rules.Firing != game.Triple {
			reds = append(reds, true)
		}
	}
	if rules.Firing == game.Triple {
		reds = append(reds, slices.Repeat([]bool{true}, 5*len(shot.Answer.Sunk))...)
	}
	return reds
}
