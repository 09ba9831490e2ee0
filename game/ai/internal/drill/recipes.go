package main

import (
	"math/rand/v2"
	"slices"

	"flotilla/game"
	"flotilla/game/ai/internal/census"
)

// recipe is a way to place that a person could think of. The boat is the last ship.
type recipe struct {
	name string
	// allows is asked for each ship in turn, with those before it placed.
	allows func(s placing) bool
}

// placing is a ship about to be placed.
type placing struct {
	bow, stern game.Cell
	last       int // row and column
	isFirst    bool
	isBoat     bool
	touches    bool // a ship placed before it
}

func (p placing) ring(c game.Cell) int { return min(c.Row, c.Col, p.last-c.Row, p.last-c.Col) }

func (p placing) alongRing(n int) bool {
	inLane := func(from, to int) bool { return from == to && min(from, p.last-from) == n }
	return p.within(n) && (inLane(p.bow.Row, p.stern.Row) || inLane(p.bow.Col, p.stern.Col))
}

func (p placing) within(ring int) bool { return min(p.ring(p.bow), p.ring(p.stern)) >= ring }

func (p placing) inCorner() bool {
	return (p.bow.Row == 0 || p.stern.Row == p.last) && (p.bow.Col == 0 || p.stern.Col == p.last)
}

func (p placing) huddles() bool { return p.isFirst || p.touches }

var (
	cornerBoat     = recipe{"boat-in-a-corner", func(p placing) bool { return !p.isBoat || p.inCorner() }}
	borderAndApart = recipe{"along-the-border-apart", func(p placing) bool { return p.alongRing(0) && !p.touches }}
	allInCorners   = recipe{"all-in-corners", placing.inCorner}
)

var recipes = []recipe{
	cornerBoat,
	{"boat-along-the-border", func(p placing) bool { return !p.isBoat || p.alongRing(0) }},
	{"boat-beside-a-ship", func(p placing) bool { return !p.isBoat || p.touches }},
	{"boat-along-the-border-beside-a-ship", func(p placing) bool { return !p.isBoat || p.alongRing(0) && p.touches }},
	{"boat-in-a-corner-rest-in-the-middle", func(p placing) bool { return p.isBoat && p.inCorner() || !p.isBoat && p.within(2) }},
	{"boat-in-the-middle-rest-along-the-border", func(p placing) bool { return p.isBoat && p.within(2) || !p.isBoat && p.alongRing(0) }},
	allInCorners,
	{"along-the-border", func(p placing) bool { return p.alongRing(0) }},
	borderAndApart,
	{"one-cell-from-the-border", func(p placing) bool { return p.alongRing(1) }},
	{"in-the-middle", func(p placing) bool { return p.within(2) }},
	{"apart", func(p placing) bool { return !p.touches }},
	{"huddled", placing.huddles},
	{"huddled-along-the-border", func(p placing) bool { return p.huddles() && p.alongRing(0) }},
	{"in-one-quarter", func(p placing) bool { return max(p.stern.Row, p.stern.Col) <= p.last/2 }},
	{"all-across", func(p placing) bool { return p.bow.Row == p.stern.Row }},
}

// draw places a ship at a time, and starts again at a dead end.
func (r recipe) draw(rules game.Rules, rng *rand.Rand) game.Fleet {
	fleet := rules.EmptyFleet()
	for ship := range fleet {
		places := slices.DeleteFunc(slices.Collect(rules.Places(rules.Ships[ship].Length)), func(p game.Place) bool {
			return rules.CheckPlace(fleet, ship, p) != nil || !r.allows(placingOf(rules, fleet[:ship], p))
		})
		if len(places) == 0 {
			return r.draw(rules, rng)
		}
		fleet[ship] = places[rng.IntN(len(places))]
	}
	return fleet
}

func placingOf(rules game.Rules, before game.Fleet, p game.Place) placing {
	length := rules.Ships[len(before)].Length
	next := placing{bow: p.At, stern: p.Cell(length - 1), last: rules.Size - 1, isFirst: len(before) == 0, isBoat: len(before) == len(rules.Ships)-1}
	for ship, other := range before {
		next.touches = next.touches || census.SpotOf(p, length).Claim(1).Meets(census.SpotOf(other, rules.Ships[ship].Length).Hull())
	}
	return next
}
