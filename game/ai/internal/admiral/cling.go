package admiral

import (
	"math"

	"flotilla/game"
	"flotilla/game/ai/internal/census"
	"flotilla/game/internal/bitboard"
)

// closeness is how much likelier a ship is where it touches another, for a player
// who does not care, one who keeps ships apart, and two who huddle them.
var closeness = [...]float64{1, 0.04, 3, 12}

// studyCling returns the [census.Style.Cling] of the next fleet.
func studyCling(rules game.Rules, fleets [][]census.Spot) float64 {
	const slight = 0.1 // less is not worth the time that it takes
	if !rules.Touch || len(fleets) == 0 {
		return 0
	}
	players := newTrust(0.76, 0.16, 0.04, 0.04)
	for _, fleet := range fleets {
		likelihoods := [len(closeness)]float64{1, 1, 1, 1}
		for ship := range fleet {
			touches, byChance := touchOf(rules.Size, fleet, ship)
			for player, weight := range closeness {
				likelihoods[player] /= 1 + byChance*(weight-1)
				if touches {
					likelihoods[player] *= weight
				}
			}
		}
		// The root is taken because both ships of a pair have told of it.
		players.weigh(func(player int) float64 { return math.Sqrt(likelihoods[player]) })
	}
	// A weight that is wrongly near zero costs much, so those below 1 are averaged
	// as they are, and those above by their logarithms.
	apart, huddled := 1.0, 1.0
	for player, weight := range closeness {
		if weight < 1 {
			apart -= players.now[player] * (1 - weight)
		} else {
			huddled *= math.Pow(weight, players.now[player])
		}
	}
	if cling := apart*huddled - 1; math.Abs(cling) > slight {
		return cling
	}
	return 0
}

// touchOf reports whether a ship touches another, and the chance of that if it alone
// were placed again.
func touchOf(size int, fleet []census.Spot, ship int) (touches bool, byChance float64) {
	free := bitboard.Block(0, 0, size-1, size-1)
	far := free
	for other, s := range fleet {
		if other != ship {
			free, far = free.Without(s.Hull()), far.Without(s.Claim(1))
		}
	}
	all, apart := census.RoomIn(free, fleet[ship].Length()), census.RoomIn(far, fleet[ship].Length())
	return !fleet[ship].Hull().Without(far).Empty(), 1 - float64(apart.Count())/float64(all.Count())
}
