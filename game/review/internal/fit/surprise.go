package main

import (
	"math"

	"flotilla/game"
	"flotilla/game/internal/luck"
)

// surprise is a shot's [luck.Ship.Surprise] on one ship.
type surprise struct {
	size  float64
	stake stake
}

// stake describes how much a hit on that ship would save.
type stake [10]float64

func surprisesOf(t game.Target, fleet game.Fleet, shot game.Cell) (all []surprise) {
	ships, rules := luck.Of(t, fleet, shot), t.Rules()
	searches := make([]float64, len(ships)) // by hidden ship: about the shots that it would take to find alone
	var squares, hidden float64
	for i, ship := range ships {
		if ship.Hidden {
			searches[i] = math.Pow(ship.Places/float64(rules.Ships[i].Length), 0.85) / 2
			squares += searches[i] * searches[i]
			hidden++
		}
	}
	for i, ship := range ships {
		if !ship.Open() {
			continue
		}
		chance, others := ship.OnShot/ship.Places, math.Sqrt(max(squares-searches[i]*searches[i], 0))
		s := surprise{size: ship.Surprise(), stake: stake{
			searches[i] / 10, others / 10, (math.Sqrt(squares) - others) / 5, min(others, 1), hidden / 4,
			chance, math.Log(1/chance-1) / 2, math.Log(ship.OnShot) / 2, float64(rules.Ships[i].Length) / 4,
		}}
		if ship.Hidden {
			s.stake[len(s.stake)-1] = 1
		}
		all = append(all, s)
	}
	return all
}
