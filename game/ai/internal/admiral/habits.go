package admiral

import (
	"flotilla/game"
	"flotilla/game/ai/internal/census"
)

// Habits is ai.Habits.
type Habits struct {
	Matches      int
	Hides, Opens [game.MaxSize][game.MaxSize]int
}

// count reads one of the counts, within what it can be.
func (h *Habits) count(counts *[game.MaxSize][game.MaxSize]int, c game.Cell) float64 {
	return float64(max(min(counts[c.Row][c.Col], h.Matches), 0))
}

// priorMatches is added to the matches seen, so that a few of them say little.
const priorMatches = 6

// watched returns the chance that each cell is fired at early.
func (h *Habits) watched() (chances census.Heat) {
	for c := range game.Cells(game.MaxSize) {
		chances[census.Index(c)] = h.count(&h.Opens, c) / float64(max(h.Matches, 0)+priorMatches)
	}
	return chances
}

// learn returns weights under which ships lie where the player's have, or nil if
// none has been seen. Counts are by cell, so the spots are fitted to them in rounds.
func (h *Habits) learn(rules game.Rules, spots fleetSpots) *census.Table {
	const rounds = 12
	weights := spots.even()
	wanted, seen := h.hidingPlaces(rules.Size, spots.heat(weights))
	if !seen {
		return nil
	}
	for range rounds {
		lacking := spots.heat(weights)
		for c := range game.Cells(rules.Size) {
			i := census.Index(c)
			lacking[i] = wanted[i] / lacking[i]
		}
		weights = spots.weigh(func(s census.Spot) float64 { return weights[s] * lacking.Sum(s) })
	}
	return weights
}

// hidingPlaces returns how many ships to expect on each cell, given what chance would
// put there. A liking for the edge or the middle shows first. Single cells are
// believed only as far as they differ by more than noise would.
func (h *Habits) hidingPlaces(size int, byChance census.Heat) (wanted census.Heat, seen bool) {
	var hides, chances [game.MaxSize]float64 // by ring
	var allHides, allChances float64
	for c := range game.Cells(size) {
		n, chance := h.count(&h.Hides, c), byChance[census.Index(c)]
		hides[ring(size, c)] += n
		chances[ring(size, c)] += chance
		allHides += n
		allChances += chance
	}
	if allHides == 0 {
		return wanted, false
	}
	fleets := allHides / allChances // the matches, if all had been played with these ships
	var noise, spread float64
	for c := range game.Cells(size) {
		i, r := census.Index(c), ring(size, c)
		wanted[i] = byChance[i] * (hides[r]/chances[r] + priorMatches) / (fleets + priorMatches)
		off := h.count(&h.Hides, c) - fleets*wanted[i]
		noise += fleets * wanted[i] * max(1-wanted[i], 0)
		spread += off * off
	}
	if spread <= noise {
		return wanted, true
	}
	belief := (1 - noise/spread) * fleets / (fleets + 1)
	for c := range game.Cells(size) {
		i := census.Index(c)
		wanted[i] += belief * (h.count(&h.Hides, c)/fleets - wanted[i])
	}
	return wanted, true
}
