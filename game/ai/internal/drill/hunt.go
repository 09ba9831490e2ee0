package main

import (
	"math/rand/v2"

	"flotilla/game"
	"flotilla/game/ai/internal/admiral"
	"flotilla/game/ai/internal/census"
)

// hunter lists the cells that it finds equally good.
type hunter func(game.Target) []game.Cell

// sink returns the shots that a hunter takes. It shows each to watch, unless that is nil.
func sink(rules game.Rules, fleet game.Fleet, h hunter, rng *rand.Rand, watch func(game.Target, game.Fleet, game.Cell)) (shots int) {
	for target := game.NewTarget(rules); target.Afloat() > 0; shots++ {
		cell := h.choose(target, rng)
		if watch != nil {
			watch(target, fleet, cell)
		}
		target = target.Against(fleet, cell)
	}
	return shots
}

func (h hunter) choose(target game.Target, rng *rand.Rand) game.Cell {
	best := h(target)
	if len(best) == 0 { // it has lost track, and Admiral would turn to counting
		best = []game.Cell{census.CellAt(census.New(target).Unshot().First())}
	}
	return best[rng.IntN(len(best))]
}

// sinkWithLuck is for fleets that were placed at random, on which alone luck averages zero.
func sinkWithLuck(rules game.Rules, fleet game.Fleet, h hunter, rng *rand.Rand) (int, fortune) {
	var f fortune
	shots := sink(rules, fleet, h, rng, f.add)
	return shots, f
}

func asHunter(a *admiral.Admiral, rng *rand.Rand) hunter {
	return func(t game.Target) []game.Cell { return a.Plan(t, rng).Best() }
}

// stranger is Admiral as it hunts someone whom it has never met.
func stranger(rules game.Rules, rng *rand.Rand) hunter {
	return asHunter(admiral.New(rules, admiral.Habits{}), rng)
}

// unguarded is Admiral as it hunts someone who is known to shuffle.
func unguarded(rules game.Rules) *admiral.Admiral {
	a := admiral.New(rules, admiral.Habits{})
	a.Guard = admiral.Guard{}
	return a
}

func randomFleet(rules game.Rules, rng *rand.Rand) game.Fleet {
	fleet, _ := rules.PlaceRest(rules.EmptyFleet(), rng) // a preset always fits
	return fleet
}

// gameNamed returns the game on which the tactics for a way of naming are tuned.
func gameNamed(naming game.Naming) game.Rules {
	if naming == game.NameOnHit {
		return game.Classic()
	}
	rules, _ := game.PresetNamed("five-ships")
	rules.Naming = naming
	return rules
}

// Where tuning starts, and how far each consideration is moved to feel the slope.
var (
	firstTactics = admiral.Tactics{2.5, 1.2, 0.1, 1.3, 0.8, 0.3, 0.15}
	nudges       = admiral.Tactics{0.9, 0.6, 0.2, 0.6, 0.12, 0.1, 0.15}
)

// tuneHunt tries each fleet with the tactics nudged at random and the opposite way,
// and moves towards whichever did better. It returns the mean of the later half.
func tuneHunt(rules game.Rules, fleets int, rng *rand.Rand) (tuned admiral.Tactics) {
	const rate, leastPatience = 0.006, 0.01
	var luck luckModel
	a, now := unguarded(rules), firstTactics
	for n := range fleets {
		var nudge admiral.Tactics
		for i := range nudge {
			nudge[i] = nudges[i] * float64(2*rng.IntN(2)-1)
		}
		fleet, loss := randomFleet(rules, rng), 0.0
		for _, way := range []float64{1, -1} {
			for i := range now {
				a.Tactics[i] = max(now[i]+way*nudge[i], 0)
			}
			a.Tactics[admiral.Patience] = max(a.Tactics[admiral.Patience], leastPatience) // or it would never hunt
			loss += way * luck.adjust(sinkWithLuck(rules, fleet, asHunter(a, rng), rng))
		}
		for i := range now {
			now[i] = max(now[i]-rate*loss*nudge[i], 0)
			if n >= fleets/2 {
				tuned[i] += now[i] / float64(fleets-fleets/2)
			}
		}
	}
	round(tuned[:])
	return tuned
}
