package main

import (
	"math"

	"flotilla/game"
	"flotilla/game/internal/luck"
)

// fortune weighs the surprises of a hunt in several ways. The right mix of them takes
// most of the noise off its count of shots.
type fortune [11]float64

// add notes a shot. It knows the fleet, which the hunter never does.
func (f *fortune) add(t game.Target, fleet game.Fleet, shot game.Cell) {
	ships := luck.Of(t, fleet, shot)
	hunts := make([]float64, len(ships)) // by hidden ship: about the shots that it would take alone
	stillHunting := 0.0
	for i, ship := range ships {
		if ship.Hidden {
			hunts[i], stillHunting = math.Pow(ship.Room/float64(t.Rules().Ships[i].Length), 0.85)/2, 1
		}
	}
	for i, ship := range ships {
		if !ship.Open() {
			continue
		}
		stakes := chaseStakes(math.Log2((ship.Places-ship.OnShot)/ship.OnShot), stillHunting)
		if ship.Hidden {
			stakes = huntStakes(hunts, i)
		}
		for way, stake := range stakes {
			f[way] += ship.Surprise() * stake
		}
	}
}

// chaseStakes guesses in several ways at the shots that a hit on a wounded ship
// saves, given how many bits it tells beyond a miss.
func chaseStakes(bits, stillHunting float64) fortune {
	return fortune{7: 1, bits, stillHunting, stillHunting * bits}
}

// huntStakes guesses in several ways at the shots that finding one ship saves,
// given what each would take alone.
func huntStakes(hunts []float64, ship int) fortune {
	var squares, cubes float64
	for i, hunt := range hunts {
		if i != ship {
			squares += hunt * hunt
			cubes += hunt * hunt * hunt
		}
	}
	own, others := hunts[ship], math.Sqrt(squares)
	if others == 0 {
		return fortune{1, own / 4, math.Sqrt(own)}
	}
	return fortune{3: 1, (math.Hypot(own, others) - others) / 4, (math.Cbrt(cubes+own*own*own) - math.Cbrt(cubes)) / 4, own / 4}
}

// luckModel learns, by least squares, the mix of luck that explains the most.
type luckModel struct {
	hunts int
	mean  float64
	mix   fortune
}

// adjust returns the shots of a hunt less its luck, by what earlier hunts taught.
func (h *luckModel) adjust(shots int, l fortune) float64 {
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
