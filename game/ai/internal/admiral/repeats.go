package admiral

import (
	"slices"

	"flotilla/game"
	"flotilla/game/ai/internal/census"
)

// How a fleet stands to those before it.
const (
	fresh = iota
	same
	turnedOrMirrored
)

// repeaters holds the chance of each, for several kinds of player.
var repeaters = [...][3]float64{
	{fresh: 1, same: 1e-6, turnedOrMirrored: 1e-6},
	{fresh: 0.1, same: 0.85, turnedOrMirrored: 0.05},
	{fresh: 0.1, same: 0.1, turnedOrMirrored: 0.8},
	{fresh: 0.6, same: 0.25, turnedOrMirrored: 0.15},
}

// turnsOf lists a fleet under each symmetry. Its ships are sorted, since two of one
// length may change places.
func turnsOf(size int, fleet []census.Spot) (turns [symmetries][]census.Spot) {
	for symmetry := range turns {
		turns[symmetry] = make([]census.Spot, len(fleet))
		for i, s := range fleet {
			turns[symmetry][i] = turned(size, s, symmetry)
		}
		slices.Sort(turns[symmetry])
	}
	return turns
}

func kinship(fleet []census.Spot, earlier [][symmetries][]census.Spot) int {
	kin := fresh
	for i := range earlier {
		switch symmetry := slices.IndexFunc(earlier[i][:], func(turn []census.Spot) bool { return slices.Equal(turn, fleet) }); {
		case symmetry == 0:
			return same
		case symmetry > 0:
			kin = turnedOrMirrored
		}
	}
	return kin
}

// legal reports whether a fleet could be played under the rules.
func legal(rules game.Rules, spots []census.Spot) bool {
	if len(spots) != len(rules.Ships) {
		return false
	}
	fleet := make(game.Fleet, len(spots))
	for ship, s := range spots {
		if s.Length() != rules.Ships[ship].Length {
			return false
		}
		fleet[ship] = s.AsPlace()
	}
	return rules.CheckFleet(fleet) == nil
}

// studyRepeats returns the old fleets that may come again, with shares that stand
// beside 1 for all new ones. The newest are the likeliest.
func studyRepeats(rules game.Rules, fleets [][]census.Spot) (repeats []census.Repeat) {
	const memory = 0.7 // a fleet's share, beside that of the next
	players := newTrust(0.65, 0.15, 0.08, 0.12)
	var earlier [][symmetries][]census.Spot
	for _, fleet := range fleets {
		if !legal(rules, fleet) {
			continue
		}
		turns := turnsOf(rules.Size, fleet)
		if len(earlier) > 0 {
			kin := kinship(turns[0], earlier)
			players.weigh(func(player int) float64 { return repeaters[player][kin] })
		}
		earlier = append(earlier, turns)
	}
	var chances [3]float64
	for player, trust := range players.now {
		for kin, chance := range repeaters[player] {
			chances[kin] += trust * chance
		}
	}
	recency := 1.0
	for _, turns := range slices.Backward(earlier) {
		// Half goes by age and half to all alike, so that a long round of fleets is caught too.
		share := ((1-memory)*recency + 1/float64(len(earlier))) / 2 / chances[fresh]
		repeats = append(repeats, census.NewRepeat(turns[0], share*chances[same]))
		for _, turn := range turns[1:] {
			repeats = append(repeats, census.NewRepeat(turn, share*chances[turnedOrMirrored]/(symmetries-1)))
		}
		recency *= memory
	}
	return repeats
}
