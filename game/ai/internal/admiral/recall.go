package admiral

import (
	"slices"

	"flotilla/game"
	"flotilla/game/ai/internal/census"
)

// Remembers reports whether a whole fleet is one that the player has used before, as it
// is or turned or mirrored.
func (h *Habits) Remembers(rules game.Rules, fleet game.Fleet) bool {
	if rules.CheckFleet(fleet) != nil {
		return false
	}
	turns := turnsOf(rules.Size, spotsOfFleet(rules, fleet))
	return slices.ContainsFunc(h.on(rules.Size), func(old []census.Spot) bool {
		return kinship(slices.Sorted(slices.Values(old)), [][symmetries][]census.Spot{turns}) != fresh
	})
}

// Helped reports whether the habits led Admiral to a ship of the player's, in a match
// that is over: it first hit the ship on a cell that they made at least twice as likely
// as it is for a stranger. It may take a tenth of a second.
func (h *Habits) Helped(match game.State, player game.Seat) bool {
	rules, fleet := match.Rules, match.Sides[player].Fleet
	if h.Matches == 0 || fleet == nil {
		return false
	}
	taught, stranger := New(rules, *h), New(rules, Habits{})
	target := game.NewTarget(rules)
	for _, shot := range match.Shots {
		if shot.Fire.Ocean != player {
			continue
		}
		for ship, place := range fleet {
			hull := slices.Collect(place.Cells(rules.Ships[ship].Length))
			unhit := !slices.ContainsFunc(hull, func(c game.Cell) bool { return target.At(c).Peg == game.Hit })
			if unhit && slices.ContainsFunc(shot.Fire.Cells, func(c game.Cell) bool {
				return slices.Contains(hull, c) && taught.expects(target, c) > 2*stranger.expects(target, c)
			}) {
				return true
			}
		}
		target = target.Against(fleet, shot.Fire.Cells...)
	}
	return false
}

// expects is the chance that Admiral gives an open cell of holding a ship not yet hit.
func (a *Admiral) expects(t game.Target, c game.Cell) (chance float64) {
	for _, guess := range census.New(t).Estimate(explanations, a.Styles, a.repeats...).Hidden {
		if guess.Hull().Has(census.Index(c)) {
			chance += guess.Chance
		}
	}
	return chance
}
