package admiral

import (
	"math"
	"math/rand/v2"

	"flotilla/game"
	"flotilla/game/ai/internal/census"
	"flotilla/game/internal/bitboard"
)

// Guard says how far a hunt departs from what is best against random fleets, so that
// no place is always searched last. At zero it does not depart at all.
type Guard [guards]float64

// The departures. Those that come in threes are for ships of up to two cells, of
// three, and of more.
const (
	Levelling = 3 * iota // how far a cell with few places counts as much as one with many
	Whim                 // how far each cell's worth differs from match to match
	Bordered             // making up for the places that the border takes from a cell
	Crowded              // the same for those that ships already found take
	Sweeping             // what is added to the tactic of keeping to a lattice
	Spreading            // what is added to the tactic of Loneliness
	Voice                // what is added to these ships' say in a shot, as a share
	Corners              // what a corner gains, as a share
	singleGuards
)

// The departures that come singly.
const (
	ChaseWhim = singleGuards + iota // the same as Whim, beside a wounded ship
	Colour                          // keeping to the checkerboard that was drawn
	Hugging                         // what is added to the share of fleets that hug the edges
	Calm                            // how far Whim is held back while several ships are hidden
	Thriftier                       // what is added to the tactic of Thrift
	Relief                          // how far evening out is dropped once the shortest ships are found
	guards
)

// of reads a departure that comes in threes.
func (g *Guard) of(departure, length int) float64 { return g[departure+min(max(length-2, 0), 2)] }

func (g Guard) times(wariness float64) Guard {
	for i := range g {
		g[i] *= wariness
	}
	return g
}

// mostPlaces is the most places of one ship that cover a cell.
const mostPlaces = 2 * game.MaxLength

// stance is a guard as it was drawn for one match.
type stance struct {
	Guard
	size     int
	shortest int // length in the fleet
	colour   uint8

	liking, chaseLiking census.Heat // by cell: as drawn
	chase               census.Heat // by cell: what chasing there gains, as a share

	// By length:
	whims [game.MaxLength + 1]census.Heat // by cell: what its worth gains, as a share
	even  [game.MaxLength + 1]census.Heat // by cell: the factor that makes up for the border and the hits
	hits  bitboard.Set                    // that even was worked out for
}

func newStance(guard Guard, rules game.Rules, rng *rand.Rand) *stance {
	s := &stance{size: rules.Size, shortest: shortestLength(rules)}
	if guard == (Guard{}) {
		return s
	}
	s.colour = uint8(rng.IntN(2))
	for c := range game.Cells(rules.Size) {
		s.liking[census.Index(c)], s.chaseLiking[census.Index(c)] = rng.NormFloat64(), rng.NormFloat64()
	}
	return s
}

// take puts up a guard, with the likings that were drawn.
func (s *stance) take(guard Guard) {
	if guard == s.Guard {
		return
	}
	s.Guard = guard
	clear(s.even[:])
	for c := range game.Cells(s.size) {
		cell := census.Index(c)
		s.chase[cell] = math.Exp(guard[ChaseWhim]*s.chaseLiking[cell]) - 1
		for length := s.shortest; length <= game.MaxLength; length++ {
			s.whims[length][cell] = math.Exp(guard.of(Whim, length)*s.liking[cell]) - 1
		}
	}
}

// evenOut returns, for ships of a length, the factor on each cell that makes up for
// the places that it lacks through no doing of the hunter's. A hider could count on those.
func (s *stance) evenOut(length int, hits bitboard.Set) *census.Heat {
	if hits != s.hits {
		s.hits = hits
		clear(s.even[:])
	}
	even := &s.even[length]
	if even[0] != 0 {
		return even
	}
	grid := bitboard.Block(0, 0, s.size-1, s.size-1)
	onEmpty, amongHits := placesByCell(grid, length), placesByCell(grid.Without(hits), length)
	most := float64(min(2*length, length*length))
	var factors [mostPlaces + 1][mostPlaces + 1]float64 // few pairs of counts occur, and powers are slow
	for cell := range grid.All() {
		empty, left := onEmpty[cell], max(amongHits[cell], 1)
		factor := &factors[empty][left]
		if *factor == 0 {
			*factor = math.Exp(s.of(Bordered, length)*math.Log(most/float64(empty)) + s.of(Crowded, length)*math.Log(float64(empty)/float64(left)))
		}
		even[cell] = *factor
	}
	for _, row := range []int{0, s.size - 1} {
		even[census.Index(game.Cell{Row: row})] *= 1 + s.of(Corners, length)
		even[census.Index(game.Cell{Row: row, Col: s.size - 1})] *= 1 + s.of(Corners, length)
	}
	return even
}

func placesByCell(open bitboard.Set, length int) (places [bitboard.Cells]uint8) {
	room := census.RoomIn(open, length)
	for spot := range room.All() {
		for cell := range spot.Cells() {
			places[cell]++
		}
	}
	return places
}

// adjust changes what each cell is worth against some hidden ships. It is told how many
// are hidden in all, and how many of those are of the shortest length.
func (s *stance) adjust(worths *census.Heat, q *hiddenShips, p *Plan, ships, shortest float64) {
	even, levelling := s.evenOut(q.length, p.hits), s.of(Levelling, q.length)
	voice, whim := 1+s.of(Voice, q.length), 1/(1+s.Guard[Calm]*max(ships-1, 0))
	evening := 1 - s.Guard[Relief]*(1-min(shortest, 1))
	for cell := range p.open.All() {
		worths[cell] *= voice * (1 + evening*(even[cell]-1)) * (1 + whim*s.whims[q.length][cell]) / (1 + levelling*(q.heat[cell]/q.hottest-1))
	}
	if q.length == 2 {
		passOnWorth(worths, q)
	}
}

// passOnWorth keeps a whim from wasting a shot. Where a cell tests only one place of
// a ship of two, and that place's other cell tests more, the other gets its worth.
func passOnWorth(worths *census.Heat, q *hiddenShips) {
	const rounding, kept = 1.001, 0.7
	for _, g := range q.guesses {
		bow, stern := g.Ends()
		lone, other := census.Index(bow), census.Index(stern)
		if q.heat[other] < q.heat[lone] {
			lone, other = other, lone
		}
		if q.heat[lone] < g.Chance*rounding && q.heat[other] > g.Chance*rounding {
			worths[other] = max(worths[other], worths[lone])
			worths[lone] *= kept
		}
	}
}
