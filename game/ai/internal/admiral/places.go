package admiral

import (
	"flotilla/game"
	"flotilla/game/ai/internal/census"
	"flotilla/game/internal/bitboard"
)

// placeHabit is the account that a ship keeps to the kinds of place where it has been.
type placeHabit struct {
	kindOf func(size int, s census.Spot) int
	shared bool    // with the fleet's other ships, so that their places count too
	doubt  float64 // how many ships must be seen before they count for half
	memory float64 // what is left of a sighting after another match
	trust  float64 // before any match
}

var placeHabits = [...]placeHabit{
	{lookOf, false, 0.3, 0.7, 0.08},
	{lookOf, false, 4, 0.97, 0.04},
	{lookOf, true, 5, 0.95, 0.06},
	{anyTurnOf, false, 0.4, 0.8, 0.02},
	{exactly, false, 0.4, 0.8, 0.02},
	{exactly, false, 4, 0.97, 0.02},
	{directionOf, true, 2, 0.9, 0.02},
	{regionOf, true, 3, 0.9, 0.04},
}

// The two accounts that come after the habits, and learn nothing.
const (
	shuffler = len(placeHabits) + iota
	trickster

	shufflerTrust, tricksterTrust = 0.25, 0.45
)

// tricks is how much likelier than by chance a trickster gives a ship each look.
var tricks = [...]float64{inCorner: 4, alongBorder: 2.2, endOnBorder: 1, nearBorder: 0.6, inside: 0.45}

// novelty counts against the trickster in every match. Tricks that go on are a habit,
// which can be expected and need not only be guarded against.
const novelty = 0.7

// placeKinds is more than any kind of place.
const placeKinds = 2 * bitboard.Cells

func exactly(_ int, s census.Spot) int { return int(s) % placeKinds }

func directionOf(size int, s census.Spot) int { return exactly(size, s) / bitboard.Cells }

func anyTurnOf(size int, s census.Spot) int {
	least := s
	for symmetry := range symmetries {
		least = min(least, turned(size, s, symmetry))
	}
	return exactly(size, least)
}

// regionOf is the ninth of the grid that holds the ship's middle.
func regionOf(size int, s census.Spot) int {
	bow, stern := s.Ends()
	third := func(from, to int) int { return 3 * (from + to + 1) / (2 * size) }
	return 3*third(bow.Row, stern.Row) + third(bow.Col, stern.Col)
}

// placeCount is what one habit has seen.
type placeCount struct {
	chance, seen [placeKinds]float64 // by kind
	total        float64
}

// placeStudy follows where the enemy puts the ships of one length.
type placeStudy struct {
	size, length int
	meanTrick    float64
	counts       [len(placeHabits)]placeCount
	trust        trust
}

func newPlaceStudy(size int, spots []census.Spot) *placeStudy {
	study := &placeStudy{size: size, length: spots[0].Length()}
	var first []float64
	for i, habit := range placeHabits {
		first = append(first, habit.trust)
		for _, s := range spots {
			study.counts[i].chance[habit.kindOf(size, s)] += 1 / float64(len(spots))
		}
	}
	for _, s := range spots {
		study.meanTrick += tricks[lookOf(size, s)] / float64(len(spots))
	}
	study.trust = newTrust(append(first, shufflerTrust, tricksterTrust)...)
	return study
}

// weight is how much likelier than by chance an account finds a spot.
func (p *placeStudy) weight(account int, s census.Spot) float64 {
	if account == shuffler {
		return 1
	}
	trick := tricks[lookOf(p.size, s)] / p.meanTrick
	if account == trickster {
		return trick
	}
	habit, count := &placeHabits[account], &p.counts[account]
	kind := habit.kindOf(p.size, s)
	return (count.seen[kind]/count.chance[kind] + habit.doubt*trick) / (count.total + habit.doubt)
}

// watch judges the accounts by a fleet, and then shows it to them.
func (p *placeStudy) watch(fleet []census.Spot) {
	p.trust.weigh(func(account int) float64 {
		likelihood := 1.0
		if account == trickster {
			likelihood = novelty
		}
		for _, s := range fleet {
			if s.Length() == p.length {
				likelihood *= p.weight(account, s)
			}
		}
		return likelihood
	})
	for i, habit := range placeHabits {
		count := &p.counts[i]
		count.total *= habit.memory
		for kind := range count.seen {
			count.seen[kind] *= habit.memory
		}
		for _, s := range fleet {
			if habit.shared || s.Length() == p.length {
				count.seen[habit.kindOf(p.size, s)]++
				count.total++
			}
		}
	}
}

// expect is the weight of a spot in the next match. A trickster adds none, since any
// weight could be dodged. The [Guard] is for that.
func (p *placeStudy) expect(s census.Spot) float64 {
	weight := 1.0
	for account := range placeHabits {
		// A habit that is hardly believed would only add noise, which spoils the lattices.
		const hardly = 0.15
		trust := p.trust.now[account]
		weight += trust * trust / (trust + hardly*(1-trust)) * (p.weight(account, s) - 1)
	}
	return weight
}

// studyPlaces returns where the ships of the next fleet may lie, and the trust in each
// account of the shortest ship, with which tricks are played.
func studyPlaces(rules game.Rules, spots fleetSpots, fleets [][]census.Spot) (weights *census.Table, shortest []float64) {
	var studies [len(spots)]*placeStudy
	for length := range spots {
		if len(spots[length]) == 0 {
			continue
		}
		studies[length] = newPlaceStudy(rules.Size, spots[length])
		for _, fleet := range fleets {
			studies[length].watch(fleet)
		}
	}
	return spots.weigh(func(s census.Spot) float64 { return studies[s.Length()].expect(s) }), studies[shortestLength(rules)].trust.now
}
