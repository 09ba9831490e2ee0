package main

import (
	"log"
	"math/rand/v2"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/review/internal/hunter"
	"flotilla/game/review/internal/model"
	"flotilla/game/review/internal/trial"
)

// The chance to win is learned from who won. A hunt does not depend on the other
// side's, so each one of a group is raced against several others.
const (
	raceGroups    = 1200
	huntsInGroup  = 16
	rivals        = 6
	momentsPerTen = 0.5 // how many of every ten positions are kept
	racePasses    = 8
)

// track is a recorded hunt.
type track struct {
	fleet game.Fleet // the one that it sank
	cells []game.Cell
	hunts []model.Hunt // before each shot
}

// moment is a position of a race, and how that ended.
type moment struct {
	leads [2]model.Lead
	won   float64 // by the first seat
}

func fitRace(m model.Model, groups int, rng *rand.Rand) model.Net {
	levels := []game.Level{ai.Easy, ai.Normal, ai.Hard, trial.Best}
	var moments []moment
	for group := range groups {
		rules, player := anyRules(rng), trial.PlayerOf(levels[group%len(levels)], rng)
		tracks := make([]track, huntsInGroup)
		for i := range tracks {
			tracks[i] = record(&m, trial.SeatAtRandom(rules, rng), player)
		}
		for i := range huntsInGroup * rivals {
			first := i % huntsInGroup
			second := (first + 1 + i/huntsInGroup) % huntsInGroup
			moments = append(moments, race(&m, trial.WithAnyTurns(rules, rng), [2]track{tracks[first], tracks[second]}, rng)...)
		}
	}
	log.Printf("%d positions", len(moments))

	l := newLearner(20, len(model.Lead{}), rng)
	m.Race = l.Net
	train(len(moments), racePasses, 256, rng, func(i int) {
		leads := &moments[i].leads
		miss := moments[i].won - m.Chance(leads)
		l.pull(leads[0][:], miss)
		l.pull(leads[1][:], -miss)
	}, func(rate float64) { l.step(rate, 0.02) })
	return l.rounded()
}

func record(m *model.Model, table *trial.Table, player trial.Player) track {
	before, cells := table.Hunt(player)
	t, lost := track{fleet: table.Fleets[1], cells: cells}, 0.0
	for i, target := range before {
		scales := model.ScalesOf(hunter.Read(target))
		t.hunts = append(t.hunts, model.Hunt{Outlook: scales.Outlook, Shots: i, Lost: lost})
		lost += m.Cost(scales, cells[i])
	}
	return t
}

// race plays two hunts against each other.
func race(m *model.Model, rules game.Rules, tracks [2]track, rng *rand.Rand) (moments []moment) {
	var fired [2]int
	end := trial.Seat(rules, tracks[1].fleet, tracks[0].fleet).Finish(func(v game.View) game.Fire {
		if 10*rng.Float64() < momentsPerTen {
			hunts := [2]model.Hunt{tracks[0].hunts[fired[0]], tracks[1].hunts[fired[1]]}
			moments = append(moments, moment{leads: m.Leads(v.State, hunts)})
		}
		cell := tracks[v.Seat].cells[fired[v.Seat]]
		fired[v.Seat]++
		return game.Fire{Seat: v.Seat, Ocean: 1 - v.Seat, Cells: []game.Cell{cell}}
	})
	if end.Sides[1].Target.Afloat() == 0 {
		for i := range moments {
			moments[i].won = 1
		}
	}
	return moments
}
