package main

import (
	"log"
	"math"
	"math/rand/v2"
	"slices"

	"flotilla/game/review/internal/model"
)

// Costs are learned from experiments. Before each shot of a hunt two cells are drawn
// alike, and the first is fired. That is as good as a coin between them, so whatever
// goes better or worse with the choice is the difference between the two.
//
// That is a faint signal, so all that can be explained is first taken off what
// follows: the shots to expect, the cost of the later shots, and their luck.
const (
	costHunts  = 60_000
	costPasses = 6
	// foresight is the weight of each shot's surprise in judging the shot before.
	// Below 1 it trades noise for trust in the estimate of the shots that remain.
	foresight = 0.92
)

type costLearner struct {
	waste, remaining, stakes *learner
	squares, shots           float64 // of what is left unexplained
}

func fitCosts(hunts int, rng *rand.Rand) (waste, remaining model.Net) {
	experiments := make([][]toss, hunts)
	for i := range experiments {
		experiments[i] = experiment(anyRules(rng), rng)
	}
	l := costLearner{
		waste:     newLearner(20, len(model.Traits{}), rng),
		remaining: newLearner(20, len(model.Outlook{}), rng),
		stakes:    newLearner(16, len(stake{}), rng),
	}
	train(hunts, costPasses, 16, rng, func(i int) { l.learn(experiments[i]) }, func(rate float64) {
		l.waste.step(rate, 0.05)
		l.remaining.step(rate, 0)
		l.stakes.step(rate, 0)
	})
	log.Printf("%.0f shots, with %.2f shots of noise each", l.shots/costPasses, math.Sqrt(l.squares/l.shots))
	return l.waste.rounded(), l.remaining.rounded()
}

// learn goes through a hunt from its end.
func (l *costLearner) learn(hunt []toss) {
	var after, unexplained float64
	for i := range slices.Backward(hunt) {
		t := &hunt[i]
		before := 10 * l.remaining.Of(t.outlook[:])
		cost := l.cost(&t.fired)
		unexplained = foresight*unexplained + 1 + after - before - cost + l.luck(t.surprises)
		after = before

		l.remaining.pull(t.outlook[:], unexplained)
		for _, s := range t.surprises {
			l.stakes.pull(s.stake[:], -unexplained*s.size)
		}
		l.pull(&t.fired, unexplained)
		l.pull(&t.other, -unexplained)
		l.squares += unexplained * unexplained
		l.shots++
	}
}

// cost is [model.Model.Cost] without its limits, which would bias the fit.
func (l *costLearner) cost(p *proposal) float64 {
	if p.traits == nil {
		return p.atStake
	}
	return p.atStake * l.waste.Of(p.traits[:])
}

func (l *costLearner) pull(p *proposal, force float64) {
	if p.traits != nil {
		l.waste.pull(p.traits[:], p.atStake*force)
	}
}

// luck is the shots that fortune saved.
func (l *costLearner) luck(surprises []surprise) (shots float64) {
	for i := range surprises {
		shots += surprises[i].size * l.stakes.Of(surprises[i].stake[:])
	}
	return shots
}
