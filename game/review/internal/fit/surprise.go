package main

import (
	"math"
	"slices"

	"flotilla/game"
)

// surprise is whether a shot hit one ship, less the chance that it would. It averages
// exactly zero, so any multiple can be taken off a count of shots without bias.
type surprise struct {
	size  float64
	stake stake
}

// stake describes how much a hit on that ship would save.
type stake [10]float64

// lie is how one ship may lie, to someone who is told where the others are.
type lie struct {
	places, onShot float64
	hidden         bool
	search         float64 // about the shots that it would take to find alone
}

func surprisesOf(t game.Target, fleet game.Fleet, shot game.Cell) (all []surprise) {
	rules := t.Rules()
	lies := make([]lie, len(fleet))
	var squares, hidden float64
	for ship := range fleet {
		lies[ship] = lieOf(t, fleet, ship, shot)
		squares += lies[ship].search * lies[ship].search
		if lies[ship].hidden {
			hidden++
		}
	}
	for ship, l := range lies {
		if l.onShot == 0 || l.onShot == l.places {
			continue
		}
		length, chance := rules.Ships[ship].Length, l.onShot/l.places
		others := math.Sqrt(max(squares-l.search*l.search, 0))
		s := surprise{size: -chance, stake: stake{
			l.search / 10, others / 10, (math.Sqrt(squares) - others) / 5, min(others, 1), hidden / 4,
			chance, math.Log(1/chance-1) / 2, math.Log(l.onShot) / 2, float64(length) / 4,
		}}
		if l.hidden {
			s.stake[len(s.stake)-1] = 1
		}
		if fleet[ship].Covers(length, shot) {
			s.size++
		}
		all = append(all, s)
	}
	return all
}

// lieOf counts a ship's places. With the others' known, all that fit its own hits
// are equally likely.
func lieOf(t game.Target, fleet game.Fleet, ship int, shot game.Cell) (l lie) {
	rules := t.Rules()
	length := rules.Ships[ship].Length
	var own []game.Cell
	for c := range fleet[ship].Cells(length) {
		if t.At(c).Peg == game.Hit {
			own = append(own, c)
		}
	}
	if len(own) == length {
		return l
	}
	free := freeFor(t, fleet, ship)
	for p := range rules.Places(length) {
		fits := !slices.ContainsFunc(own, func(c game.Cell) bool { return !p.Covers(length, c) })
		for i := 0; fits && i < length; i++ {
			c := p.Cell(i)
			fits = free[c.Row][c.Col]
		}
		if !fits {
			continue
		}
		l.places++
		if p.Covers(length, shot) {
			l.onShot++
		}
	}
	l.hidden = len(own) == 0
	if l.hidden {
		l.search = math.Pow(l.places/float64(length), 0.85) / 2
	}
	return l
}

// freeFor marks the cells that neither a miss nor another ship keeps a ship from.
func freeFor(t game.Target, fleet game.Fleet, ship int) (free [game.MaxSize][game.MaxSize]bool) {
	rules, margin := t.Rules(), 1
	if rules.Touch {
		margin = 0
	}
	for c := range game.Cells(rules.Size) {
		peg := t.At(c).Peg
		free[c.Row][c.Col] = peg == game.Unshot || peg == game.Hit
	}
	for other, p := range fleet {
		if other == ship {
			continue
		}
		end := p.Cell(rules.Ships[other].Length - 1)
		for row := max(p.At.Row-margin, 0); row <= min(end.Row+margin, rules.Size-1); row++ {
			clear(free[row][max(p.At.Col-margin, 0):min(end.Col+margin+1, rules.Size)])
		}
	}
	return free
}
