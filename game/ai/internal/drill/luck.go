package main

import (
	"math"

	"flotilla/game"
	"flotilla/game/ai/internal/census"
	"flotilla/game/internal/bitboard"
)

// luck measures in several ways how much more often a hunt hit than it had reason
// to expect. Each measure averages exactly zero for any hunter, so any mix of them
// can be taken off a count of shots, and the right mix takes most of its noise.
type luck [11]float64

// luckMeter knows the fleet, which the hunter never does.
type luckMeter struct {
	spots  []census.Spot
	margin int
	unshot bitboard.Set
	luck   luck
}

func newLuckMeter(rules game.Rules, fleet game.Fleet) *luckMeter {
	r := &luckMeter{margin: census.Margin(rules), unshot: bitboard.Block(0, 0, rules.Size-1, rules.Size-1)}
	for ship, p := range fleet {
		r.spots = append(r.spots, census.SpotOf(p, rules.Ships[ship].Length))
	}
	return r
}

// watch notes a shot. For each ship it takes the others' places as known, which
// leaves every spot that fits that ship's own hits equally likely.
func (r *luckMeter) watch(cell game.Cell) {
	var hunts [game.MaxShips]float64 // by hidden ship: about the shots that it would take alone
	stillHunting := 0.0
	for ship, spot := range r.spots {
		if spot.Hull().Without(r.unshot).Empty() {
			room := census.RoomIn(r.unshot, spot.Length())
			hunts[ship] = math.Pow(float64(room.Count())/float64(spot.Length()), 0.85) / 2
			stillHunting = 1
		}
	}
	shot := census.SetOf(cell)
	for ship, spot := range r.spots {
		on, off := r.spotsOf(ship, shot)
		if on == 0 || off == 0 {
			continue
		}
		surprise := -on / (on + off)
		if spot.Hull().Meets(shot) {
			surprise++
		}
		stakes := chaseStakes(math.Log2(off/on), stillHunting)
		if hunts[ship] > 0 {
			stakes = huntStakes(hunts[:len(r.spots)], ship)
		}
		for i, stake := range stakes {
			r.luck[i] += surprise * stake
		}
	}
	r.unshot = r.unshot.Without(shot)
}

// spotsOf counts a ship's possible spots that are on the shot, and those off it.
func (r *luckMeter) spotsOf(ship int, shot bitboard.Set) (on, off float64) {
	hull, length := r.spots[ship].Hull(), r.spots[ship].Length()
	open, wounds := r.unshot.Union(hull), hull.Without(r.unshot)
	for other, spot := range r.spots {
		if other != ship {
			open = open.Without(spot.Claim(r.margin))
		}
	}
	room := census.RoomIn(open, length)
	if wounds.Empty() {
		rest := census.RoomIn(open.Without(shot), length)
		return float64(room.Count() - rest.Count()), float64(rest.Count())
	}
	if wounds == hull {
		return 0, 0
	}
	for spot := range room.All() {
		switch {
		case !wounds.Without(spot.Hull()).Empty():
		case spot.Hull().Meets(shot):
			on++
		default:
			off++
		}
	}
	return on, off
}

// chaseStakes guesses in several ways at the shots that a hit on a wounded ship
// saves, given how many bits it tells beyond a miss.
func chaseStakes(bits, stillHunting float64) luck {
	return luck{7: 1, bits, stillHunting, stillHunting * bits}
}

// huntStakes guesses in several ways at the shots that finding one ship saves,
// given what each would take alone.
func huntStakes(hunts []float64, ship int) luck {
	var squares, cubes float64
	for i, hunt := range hunts {
		if i != ship {
			squares += hunt * hunt
			cubes += hunt * hunt * hunt
		}
	}
	own, others := hunts[ship], math.Sqrt(squares)
	if others == 0 {
		return luck{1, own / 4, math.Sqrt(own)}
	}
	return luck{3: 1, (math.Hypot(own, others) - others) / 4, (math.Cbrt(cubes+own*own*own) - math.Cbrt(cubes)) / 4, own / 4}
}

// luckModel learns, by least squares, the mix of luck that explains the most.
type luckModel struct {
	hunts int
	mean  float64
	mix   luck
}

// adjust returns the shots of a hunt less its luck, by what earlier hunts taught.
func (h *luckModel) adjust(shots int, l luck) float64 {
	adjusted, size := float64(shots), 1.0
	for i := range l {
		adjusted += h.mix[i] * l[i]
		size += l[i] * l[i]
	}
	h.hunts++
	h.mean += (adjusted - h.mean) * max(0.002, 1/float64(h.hunts))
	for i := range l {
		h.mix[i] -= max(0.02, 20/float64(h.hunts+40)) * (adjusted - h.mean) * l[i] / size
	}
	return adjusted
}
