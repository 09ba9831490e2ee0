package main

import (
	"math"
	"math/rand/v2"
	"slices"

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

// memory is about how many games a fleet's mean stands for, at most.
const memory = 200

// tuneGuard plays the two-sided game. A hider keeps the fleets that have cost the
// hunter most of late, and breeds more. The hunter plays each game with its guard
// nudged at random, and moves with the nudge if the game went better than is usual
// for that fleet. The result is the mean of the later half.
func tuneGuard(rules game.Rules, games int, rng *rand.Rand) (tuned admiral.Guard) {
	const (
		rate = 0.00009
		// Of each round of games, so many are against random fleets, so many against
		// a boat in a corner, and the rest against the hider.
		round, random, corners = 16, 5, 2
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
		switch turn := n % round; {
		case turn < random:
			loss = luck.adjust(sinkWithLuck(rules, randomFleet(rules, rng), h, rng))
			loss = (loss - luck.mean) * round / random
		case turn < random+corners:
			shots := sink(rules, cornerBoat.draw(rules, rng), h, rng, nil)
			loss = corner.note(float64(shots), memory) * cornerPrice * round / corners
		default:
			loss = hider.play(h, rng) * dearestPrice * round / (round - random - corners)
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

// hider plays against a hunter that changes.
type hider struct {
	rules    game.Rules
	suspects []suspect
}

// knownTricks are fleets that searches have found dear for one guard or another. The
// hider starts with them, as it breeds too slowly to come upon every family.
var knownTricks = []string{
	"C3h G5h G2v I1v", "F5v F2v J8h J3h", "F4v G2v J8h I3v", "D4h A7h C1v B9h", "F3v E2v C1v J1h", "B6h F8v G1v J9h",
	"H1h J7h G3h I1v", "C3h B4h B10v A8h", "A7v C9v B10v A8h", "G6h F6h J7h H10v", "A2v F5v G1v J3h", "I1h E5v F6v J3h",
	"B1h D2v G9v C1v", "C1h B2h A1h D1v", "H5h I2h A1h J5h", "J3h G10v F2v B2v", "E1v A2h B1h I4h", "F8v E6h F1v D9h",
	"F1v J4h D8v I2v", "B4h B9v C4h A7h", "C5h A7h B8h A4h", "E3h H3h B8h B2v", "C5h G7h B8h I5h", "J5h E1v I8h J1h",
	"A4h G10v F2v B2v", "H1h A4h J8h A9h", "H4h I4h G1v J2h", "C4v A1v A5h A2v", "J1h I1h E3h B1v", "D1h A1h B4h B1v",
	"F10v E8v G7v J8h", "A1v F7v E6v J8h", "F4h A7h G7h H10v",
}

func newHider(rules game.Rules, rng *rand.Rand) *hider {
	suspects := firstSuspects(rules, 64, rng)
	for _, text := range knownTricks {
		fleet, _ := game.ParseFleet(text)
		suspects = append(suspects, suspect{fleet, 45, 12})
	}
	return &hider{rules, suspects}
}

// play has the hunter sink one of the fleets, mostly a dear one or a new one. It
// returns the shots beyond that fleet's mean.
func (d *hider) play(h hunter, rng *rand.Rand) (surplus float64) {
	const young, breedEvery = 28, 30
	var chosen *suspect
	total := 0.0
	for i := range d.suspects {
		s := &d.suspects[i]
		weight := math.Exp(s.shots - 44)
		if s.games < young {
			weight++
		}
		total += weight
		if rng.Float64()*total < weight {
			chosen = s
		}
	}
	surplus = chosen.note(float64(sink(d.rules, chosen.fleet, h, rng, nil)), memory)
	if rng.IntN(breedEvery) == 0 {
		d.add(chosen.child(d.rules, rng))
	}
	return surplus
}

// add keeps only a few fleets for each kind of place that the boat has, so that the
// hider does not forget one trick while another pays.
func (d *hider) add(s suspect) {
	const mostOfAKind = 6
	d.suspects = append(d.suspects, s)
	slices.SortStableFunc(d.suspects, dearestFirst)
	kinds := map[[2]int]int{}
	d.suspects = slices.DeleteFunc(d.suspects, func(s suspect) bool {
		last := len(s.fleet) - 1
		boat := placingOf(d.rules, s.fleet[:last], s.fleet[last])
		rows, cols := min(boat.bow.Row, boat.last-boat.stern.Row), min(boat.bow.Col, boat.last-boat.stern.Col)
		kind := [2]int{rows, cols}
		if s.fleet[last].Vertical {
			kind = [2]int{cols, rows}
		}
		kinds[kind]++
		return kinds[kind] > mostOfAKind
	})
}
