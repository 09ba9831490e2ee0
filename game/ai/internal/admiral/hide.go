package admiral

import (
	"math"
	"math/rand/v2"

	"flotilla/game"
	"flotilla/game/ai/internal/census"
)

// Looks counts what is notable about a fleet.
type Looks [looks]float64

// Taste is, for each of [Looks], the logarithm of how much likelier it makes a fleet.
type Taste Looks

// shipLooks is how many looks of a ship are notable. The shortest ships, being the
// hardest to find, are counted apart from the others.
const shipLooks = inside

// What is notable about the whole fleet.
const (
	// anyAlongBorder lets one ship hide there without all doing so. A hunter must find
	// the last ship, while a watcher learns only where each lies on average.
	anyAlongBorder = 2*shipLooks + iota
	touching       // pairs of ships: a miss beside one may find the other
	looks
)

// Aim is what a fleet is hidden for. Each has a taste of its own.
type Aim string

// The aims.
const (
	LastShip  Aim = "last-ship"  // the match lasts while any ship does
	EveryShip Aim = "every-ship" // each ship afloat fires (S1)
	Unhit     Aim = "unhit"      // among teams, the fewest ships hit win (L10)
)

func aimOf(rules game.Rules) Aim {
	switch {
	case rules.Seats > game.MinSeats:
		return Unhit
	case rules.Firing == game.Salvo || rules.Firing == game.Volley:
		return EveryShip
	}
	return LastShip
}

func lookIndex(look int, isShortest bool) int {
	if isShortest {
		return look
	}
	return shipLooks + look
}

func liesAlongBorder(look int) bool { return look == alongBorder || look == inCorner }

// LooksOf describes a fleet.
func (a *Admiral) LooksOf(fleet game.Fleet) (l Looks) {
	shortest := shortestLength(a.Rules)
	spots := spotsOfFleet(a.Rules, fleet)
	for i, s := range spots {
		if look := lookOf(a.Rules.Size, s); look != inside {
			l[lookIndex(look, s.Length() == shortest)]++
			if liesAlongBorder(look) {
				l[anyAlongBorder] = 1
			}
		}
		for _, other := range spots[:i] {
			if s.Claim(1).Meets(other.Hull()) {
				l[touching]++
			}
		}
	}
	return l
}

// logWeight is the logarithm of a fleet's weight.
func (a *Admiral) logWeight(fleet game.Fleet) (logWeight float64) {
	const watchedPenalty = 2 // for a cell that the enemy always tries early
	for i, count := range a.LooksOf(fleet) {
		logWeight += a.Taste[i] * count
	}
	for ship, p := range fleet {
		logWeight -= watchedPenalty * a.watched.Sum(census.SpotOf(p, a.Rules.Ships[ship].Length))
	}
	return logWeight
}

// Hide draws a fleet with odds that follow its weight, so any legal one may come.
// It starts from a random fleet and moves a ship at a time, by Metropolis's rule.
func (a *Admiral) Hide(rng *rand.Rand) (game.Fleet, error) {
	const movesPerShip = 80
	fleet, err := a.Rules.PlaceRest(a.Rules.EmptyFleet(), rng)
	if err != nil {
		return nil, err
	}
	logWeight := a.logWeight(fleet)
	for move := range movesPerShip * len(fleet) {
		ship := move % len(fleet)
		from := fleet[ship]
		to := game.Place{At: game.Cell{Row: rng.IntN(a.Rules.Size), Col: rng.IntN(a.Rules.Size)}}
		to.Vertical = a.Rules.Ships[ship].Length > 1 && rng.IntN(2) == 0
		if a.Rules.CheckPlace(fleet, ship, to) != nil {
			continue
		}
		fleet[ship] = to
		if moved := a.logWeight(fleet); rng.Float64() < math.Exp(moved-logWeight) {
			logWeight = moved
		} else {
			fleet[ship] = from
		}
	}
	return fleet, nil
}
