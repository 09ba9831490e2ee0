package admiral

import (
	"math/rand/v2"
	"slices"

	"flotilla/game"
	"flotilla/game/ai/internal/census"
	"flotilla/game/internal/bitboard"
)

// Tactics says how much each consideration counts in a shot.
type Tactics [tactics]float64

// The considerations.
const (
	LatticeOfTwo   = iota // keeping to the checkerboard, for a ship of two cells
	LatticeOfThree        // the same for a ship of three
	LatticeOfMore         // the same for longer ships
	Loneliness            // firing at spots that no other good cell would test
	Thrift                // how much of a miss is forgiven on the best cell to hunt
	Patience              // the worth of that cell, beside a sure hit
	Sinking               // finishing a ship
	tactics
)

// explanations is how many ways to explain the hits are followed. Five ships
// seldom have more.
const explanations = 300

// probes is how many misses it takes to try the places of an earlier fleet.
const probes = 4

// Plan is what Admiral makes of one ocean.
type Plan struct {
	tactics Tactics
	stance  *stance
	hits    bitboard.Set
	belief  census.Belief
	open    bitboard.Set // not shot, and not called in this volley
}

// Plan reads the answers. An ocean that has none is a new match, for which the stance
// is drawn afresh.
func (a *Admiral) Plan(t game.Target, rng *rand.Rand) *Plan {
	fleets := census.New(t)
	if a.stance == nil || fleets.Unshot().Count() == a.Rules.Size*a.Rules.Size {
		a.stance = newStance(a.Guard, a.Rules, rng)
	}
	guard := a.Guard
	if misses := a.Rules.Size*a.Rules.Size - fleets.Unshot().Count() - fleets.Hits().Count(); misses < probes {
		guard = guard.times(1 - a.probing)
	}
	a.stance.take(guard)
	styles := slices.Clone(a.Styles)
	styles[len(styles)-1].Share += guard[Hugging]
	return &Plan{a.Tactics, a.stance, fleets.Hits(), fleets.Estimate(explanations, styles, a.repeats...), fleets.Unshot()}
}

// Call notes a cell of a volley. The rest of it hunts as if that cell will miss.
func (p *Plan) Call(c game.Cell) {
	p.open = p.open.Without(census.SetOf(c))
	p.belief.Hidden = slices.DeleteFunc(p.belief.Hidden, func(g census.Guess) bool { return g.Hull().Has(census.Index(c)) })
}

// Scout has the plan leave the wounded ships alone.
func (p *Plan) Scout() { p.belief.Wounded = nil }

// Worths rates each cell as the next shot. It is 0 where no ship can lie.
//
// Every hit has to be made some time, so only misses cost. A wounded ship is chased
// by the chance of a hit over the cost of a miss, and a miss costs little on a cell
// that the hunt for the other ships would have wanted anyway.
func (p *Plan) Worths() (worths census.Heat) {
	const leastCost = 0.05
	var chase census.Heat
	for _, g := range p.belief.Wounded {
		if g.Hull().Shared(p.open).Count() == 1 {
			g.Chance *= 1 + p.tactics[Sinking]
		}
		chase.Add(g.Spot, g.Chance)
	}
	hunt, thrift := p.hunt(), p.tactics[Thrift]+p.stance.Guard[Thriftier]
	for cell := range p.open.All() {
		worths[cell] = chase[cell]*(1+p.stance.chase[cell])/max(1-thrift*hunt[cell], leastCost) + p.tactics[Patience]*hunt[cell]
	}
	return worths
}

// Best lists the cells that are equally the best, or none if the plan knows of no
// ship on an open cell.
func (p *Plan) Best() (best []game.Cell) {
	const rounding = 1 - 1e-9
	worths := p.Worths()
	most := slices.Max(worths[:])
	for cell := range p.open.All() {
		if worths[cell] > most*rounding {
			best = append(best, census.CellAt(cell))
		}
	}
	return best
}
