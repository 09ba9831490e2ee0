package main

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/review/internal/trial"
)

func TestALearnerFitsABend(t *testing.T) {
	const points = 200
	rng := trial.Rand(1)
	l := newLearner(8, 1, rng)
	at := func(i int) float64 { return 2*float64(i)/points - 1 }
	train(points, 100, 4, rng, func(i int) {
		x := []float64{at(i)}
		l.pull(x, math.Abs(x[0])-l.Of(x))
	}, func(rate float64) { l.step(rate, 0) })
	net := l.rounded()
	for _, x := range []float64{-0.8, 0, 0.5} {
		assert.InDelta(t, math.Abs(x), net.Of([]float64{x}), 0.03)
	}
}

// Over all the places that fit a ship's one hit, a shot beside it is no surprise.
func TestSurprisesAddUpToNothing(t *testing.T) {
	for _, touch := range []bool{true, false} {
		rules := game.Classic()
		rules.Touch, rules.Ships = touch, rules.Ships[:2]
		hit, shot, other := game.Cell{Row: 4, Col: 4}, game.Cell{Row: 4, Col: 5}, game.Place{At: game.Cell{Row: 2, Col: 8}, Vertical: true}
		var sum, sizes float64
		for p := range rules.Places(5) {
			fleet := game.Fleet{p, other}
			if !p.Covers(5, hit) || rules.CheckFleet(fleet) != nil {
				continue
			}
			carrier := surprisesOf(game.NewTarget(rules).Against(fleet, hit), fleet, shot)[0]
			sum += carrier.size
			sizes += math.Abs(carrier.size)
		}
		assert.InDelta(t, 0, sum, 1e-9)
		assert.Greater(t, sizes, 1.0)
	}
}
