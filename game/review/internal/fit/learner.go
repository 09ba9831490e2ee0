package main

import (
	"math"
	"math/rand/v2"

	"flotilla/game/review/internal/model"
)

// learner improves a net by gradient steps, each weight at its own pace (Adam).
type learner struct {
	model.Net
	slope, trend, spread model.Net // shaped like the net
	steps                int
}

func newLearner(units, inputs int, rng *rand.Rand) *learner {
	blank := func() (net model.Net) {
		for range units {
			net = append(net, make(model.Unit, model.FirstInput+inputs))
		}
		return net
	}
	l := &learner{Net: blank(), slope: blank(), trend: blank(), spread: blank()}
	for _, unit := range l.Net {
		for i := range unit {
			unit[i] = rng.NormFloat64() / math.Sqrt(float64(inputs)) / 2
		}
		unit[model.Bias] = 0.2 // so that few units start out silent
	}
	return l
}

// pull notes that the net's value for some inputs should be higher, or lower if
// the force is negative.
func (l *learner) pull(inputs []float64, force float64) {
	for u, unit := range l.Net {
		level := unit.Level(inputs)
		if level == 0 {
			continue
		}
		slope, back := l.slope[u], force*unit[model.Output]
		slope[model.Output] += force * level
		slope[model.Bias] += back
		for i, input := range inputs {
			slope[model.FirstInput+i] += back * input
		}
	}
}

// step follows the pulls since the last step. Every weight also shrinks by a share
// of the rate, which keeps the net from learning noise.
func (l *learner) step(rate, shrink float64) {
	const trendKept, spreadKept = 0.9, 0.999
	l.steps++
	warmth := 1 - math.Pow(spreadKept, float64(l.steps))
	for u, unit := range l.Net {
		trend, spread := l.trend[u], l.spread[u]
		for i, slope := range l.slope[u] {
			trend[i] += (1 - trendKept) * (slope - trend[i])
			spread[i] += (1 - spreadKept) * (slope*slope - spread[i])
			unit[i] += rate * (trend[i]/(math.Sqrt(spread[i]/warmth)+1e-8) - shrink*unit[i])
		}
		clear(l.slope[u])
	}
}

// rounded cuts the weights to four decimals, for a short file.
func (l *learner) rounded() model.Net {
	for _, unit := range l.Net {
		for i, weight := range unit {
			unit[i] = math.Round(weight*1e4) / 1e4
		}
	}
	return l.Net
}

// train goes several times through n examples in random order. It calls step after
// each batch, with a rate that falls to nothing.
func train(n, passes, batch int, rng *rand.Rand, learn func(example int), step func(rate float64)) {
	const firstRate = 0.005
	done := 0
	for range passes {
		for _, example := range rng.Perm(n) {
			learn(example)
			done++
			if done%batch == 0 {
				step(firstRate * (1 - float64(done)/float64(n*passes)))
			}
		}
	}
}
