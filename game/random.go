package game

import (
	"math/rand/v2"
	"slices"
)

// RandomShot returns a legal shot, drawn at random, for the seat on turn. It may be
// asked only during the battle.
func (s State) RandomShot(rng *rand.Rand) Fire {
	oceans := s.Oceans()
	fire := Fire{Seat: s.Turn, Ocean: oceans[rng.IntN(len(oceans))]}
	target := s.Sides[fire.Ocean].Target
	if s.Rules.Firing == Triple {
		triples := target.Triples()
		fire.Cells = triples[rng.IntN(len(triples))][:]
		return fire
	}
	open := slices.DeleteFunc(slices.Collect(Cells(s.Rules.Size)), func(c Cell) bool { return !target.AnyUnshot(c) })
	rng.Shuffle(len(open), func(i, j int) { open[i], open[j] = open[j], open[i] })
	fire.Cells = open[:s.CellsToCall(fire.Ocean)]
	return fire
}
