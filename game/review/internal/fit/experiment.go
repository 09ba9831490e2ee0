package main

import (
	"math"
	"math/rand/v2"

	"flotilla/game"
	"flotilla/game/review/internal/hunter"
	"flotilla/game/review/internal/model"
	"flotilla/game/review/internal/trial"
)

// toss is one shot of an experiment.
type toss struct {
	outlook      model.Outlook
	fired, other proposal
	surprises    []surprise
}

// proposal is a cell that is drawn for a shot.
type proposal struct {
	cell    game.Cell
	atStake float64
	traits  *model.Traits // nil where that is its cost
}

// experiment sinks a random fleet, with two cells drawn for each shot.
func experiment(rules game.Rules, rng *rand.Rand) (hunt []toss) {
	fleet, style := trial.Fleet(rules, rng), anyStyle(rng)
	for target := game.NewTarget(rules); target.Afloat() > 0; {
		scales := model.ScalesOf(hunter.Read(target))
		t := toss{outlook: scales.Outlook, fired: style.propose(scales, rng), other: style.propose(scales, rng)}
		t.surprises = surprisesOf(target, fleet, t.fired.cell)
		hunt = append(hunt, t)
		target = target.Against(fleet, t.fired.cell)
	}
	return hunt
}

// style is a made-up player. The levels are not used, so that they are a fair check.
type style struct {
	care    float64 // how often it takes the best cell
	chase   float64 // how often it otherwise stays with a wounded ship
	greed   float64 // the power of a cell's chance by which it is otherwise drawn
	checker bool    // it searches on one colour
}

func anyStyle(rng *rand.Rand) style {
	return style{
		care: 0.1 + 0.5*rng.Float64(), chase: 0.5 + 0.5*rng.Float64(),
		greed: []float64{0, 0, 0.5, 2, 6}[rng.IntN(5)], checker: rng.IntN(2) == 0,
	}
}

func (st style) propose(scales *model.Scales, rng *rand.Rand) proposal {
	s := scales.Survey
	c := s.Choose(rng)
	if rng.Float64() > st.care {
		c = st.draw(s, rng)
	}
	p := proposal{cell: c, atStake: scales.AtStake(c)}
	if !scales.IsSettled(c) {
		traits := scales.TraitsOf(c)
		p.traits = &traits
	}
	return p
}

func (st style) draw(s *hunter.Survey, rng *rand.Rand) (drawn game.Cell) {
	const seldom = 1e-3 // and not never, so that some cell is always drawn
	chasing, total := len(s.Wounded) > 0 && rng.Float64() < st.chase, 0.0
	for _, c := range s.Open {
		weight := math.Pow(s.Chance(c)+seldom, st.greed)
		if chasing && s.Chase.At(c) == 0 || !chasing && st.checker && (c.Row+c.Col)%2 == 0 || s.Chance(c) == 0 {
			weight *= seldom
		}
		total += weight
		if rng.Float64()*total <= weight {
			drawn = c
		}
	}
	return drawn
}
