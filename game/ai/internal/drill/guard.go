package main

import (
	"math/rand/v2"

	"flotilla/game"
	"flotilla/game/ai/internal/admiral"
)

// Where tuning starts, and how far each departure is moved to feel the slope.
var (
	firstGuard = admiral.Guard{
		admiral.Levelling: 0.93, -0.05, 0.14,
		admiral.Whim: 0.3, 0.04, 0.05,
		admiral.Bordered: -0.1, 0.7, 0.05,
		admiral.Crowded: 0.04, 0.7, 0.2,
		admiral.Sweeping: 0.4, -0.6, 0,
		admiral.Spreading: -0.55, 1.05, -0.35,
		admiral.Voice: 0, 0.3, 0.3,
		admiral.Corners: 0.25, -0.2, -0.13,
		admiral.ChaseWhim: 0.09, admiral.Colour: 0.25, admiral.Hugging: -0.05, admiral.Calm: 1,
		admiral.Thriftier: 0.06, admiral.Relief: 0.3,
	}
	guardNudges = admiral.Guard{
		admiral.Levelling: 0.035, 0.15, 0.15,
		admiral.Whim: 0.035, 0.03, 0.03,
		admiral.Bordered: 0.1, 0.1, 0.1,
		admiral.Crowded: 0.1, 0.15, 0.15,
		admiral.Sweeping: 0.5, 0.35, 0.15,
		admiral.Spreading: 0.25, 0.35, 0.35,
		admiral.Voice: 0, 0.2, 0.2,
		admiral.Corners: 0.07, 0.12, 0.12,
		admiral.ChaseWhim: 0.04, admiral.Colour: 0.1, admiral.Hugging: 0.025, admiral.Calm: 0.15, admiral.Thriftier: 0.035,
		admiral.Relief: 0.3,
	}
)

// What one shot fewer is worth, beside one on random fleets.
const (
	dearestPrice = 1.6
	cornerPrice  = 0.08
)

// tuneGuard plays the two-sided game. A hider keeps the fleets that have cost the
// hunter most of late, and breeds more. The hunter plays each game with its guard
// nudged at random, and moves with the nudge if the game went better than is usual
// for that fleet. The result is the mean of the later half.
func tuneGuard(rules game.Rules, games int, rng *rand.Rand) (tuned admiral.Guard) {
	const (
		rate = 0.00009
		// Of each cycle of games, so many are against random fleets, so many against
		// a boat in a corner, and the rest against the hider.
		cycle, random, corners = 16, 5, 2
	)
	var luck luckModel
	a, now := admiral.New(rules, admiral.Habits{}), firstGuard
	h, hider, corner := asHunter(a, rng), newHider(rules, rng), suspect{shots: 42, games: 12}
	for n := range games {
		var nudge admiral.Guard
		for i := range nudge {
			nudge[i] = guardNudges[i] * float64(2*rng.IntN(2)-1)
			a.Guard[i] = now[i] + nudge[i]
		}
		var loss float64
		switch turn := n % cycle; {
		case turn < random:
			loss = luck.adjust(sinkWithLuck(rules, randomFleet(rules, rng), h, rng))
			loss = (loss - luck.mean) * cycle / random
		case turn < random+corners:
			shots := sink(rules, cornerBoat.draw(rules, rng), h, rng, nil)
			loss = corner.note(float64(shots), memory) * cornerPrice * cycle / corners
		default:
			loss = hider.play(h, rng) * dearestPrice * cycle / (cycle - random - corners)
		}
		for i := range now {
			now[i] -= rate * (1.15 - float64(n)/float64(games)) * loss * nudge[i]
		}
		keepSound(&now)
		for i := range now {
			if n >= games/2 {
				tuned[i] += now[i] / float64(games-games/2)
			}
		}
	}
	round(tuned[:])
	return tuned
}

// keepSound holds the departures, with their nudges, to where they mean something.
func keepSound(g *admiral.Guard) {
	const mostLevelling = 0.96
	g[admiral.Levelling] = min(g[admiral.Levelling], mostLevelling)
	for _, i := range []int{admiral.Colour, admiral.Calm} {
		g[i] = max(g[i], 0)
	}
	g[admiral.Hugging] = max(g[admiral.Hugging], -0.05)
}
