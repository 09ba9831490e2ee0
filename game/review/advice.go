package review

import (
	"cmp"
	"slices"

	"flotilla/game"
	"flotilla/game/ai"
)

// rounding is the least difference between two chances that counts as one.
const rounding = 1e-9

// Advice is the odds on an ocean, and the shot that promises the most hits.
type Advice struct {
	Odds    ai.Odds
	Best    []game.Cell
	Promise float64 // the hits to expect of it; for one cell, its chance
}

// advise picks, from an ocean's odds, the likeliest shot for the seat on turn.
func advise(state game.State, ocean game.Seat, odds ai.Odds) Advice {
	target := state.Sides[ocean].Target
	a := Advice{Odds: odds}
	for _, shot := range a.candidates(state, ocean) {
		var promise float64
		for _, cell := range shot {
			if target.At(cell).Peg == game.Unshot {
				promise += a.Odds.At(cell)
			}
		}
		if a.Best == nil || promise > a.Promise+rounding {
			a.Best, a.Promise = shot, promise
		}
	}
	return a
}

// candidates lists every legal triple, or else the likeliest cells as one shot.
func (a Advice) candidates(state game.State, ocean game.Seat) (shots [][]game.Cell) {
	open := unshot(state.Rules, state.Sides[ocean].Target)
	if state.Rules.Firing != game.Triple {
		slices.SortStableFunc(open, func(c, d game.Cell) int { return cmp.Compare(a.Odds.At(d), a.Odds.At(c)) })
		return [][]game.Cell{open[:min(state.CellsToCall(ocean), len(open))]}
	}
	for _, triple := range state.Sides[ocean].Target.Triples() {
		if state.Check(game.Fire{Seat: state.Turn, Ocean: ocean, Cells: triple[:]}) == nil {
			shots = append(shots, triple[:])
		}
	}
	return shots
}

func unshot(rules game.Rules, target game.Target) []game.Cell {
	return slices.DeleteFunc(slices.Collect(game.Cells(rules.Size)), func(c game.Cell) bool { return target.At(c).Peg != game.Unshot })
}
