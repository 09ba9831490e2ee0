package main

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"flotilla/game"
	"flotilla/game/ai/internal/census"
)

// suspect is a fleet that may cost a hunter much.
type suspect struct {
	fleet game.Fleet
	shots float64 // the mean so far
	games float64 // that the mean stands for, a first guess included
}

// note adds a game, and returns how far it was above the mean. With a short memory the
// mean follows a hunter that changes.
func (s *suspect) note(shots, memory float64) (surplus float64) {
	surplus = shots - s.shots
	s.games = min(s.games+1, memory)
	s.shots += surplus / s.games
	return surplus
}

// child moves one ship, often to beside the smallest, where it takes places from the
// cells that would give that one away. The first guess is a little below the parent.
func (s *suspect) child(rules game.Rules, rng *rand.Rand) suspect {
	const guessedLoss, guessedGames = 1, 12
	last := len(s.fleet) - 1
	around := census.SpotOf(s.fleet[last], rules.Ships[last].Length).Claim(1)
	ship, wantsClose := rng.IntN(len(s.fleet)), rng.IntN(2) == 0
	for tries := 0; ; tries++ {
		fleet, _ := rules.PlaceRest(s.fleet.With(ship, game.Docked), rng) // the old place is free
		if !wantsClose || tries == 40 || census.SpotOf(fleet[ship], rules.Ships[ship].Length).Claim(1).Meets(around) {
			return suspect{fleet, s.shots - guessedLoss, guessedGames}
		}
	}
}

func dearestFirst(a, b suspect) int { return cmp.Compare(b.shots, a.shots) }

// firstSuspects draws that many fleets, from each recipe in turn.
func firstSuspects(rules game.Rules, n int, rng *rand.Rand) (suspects []suspect) {
	const guessedShots, guessedGames = 42, 12
	for i := range n {
		suspects = append(suspects, suspect{recipes[i%len(recipes)].draw(rules, rng), guessedShots, guessedGames})
	}
	return suspects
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

// memory is about how many games a fleet's mean stands for, at most.
const memory = 200
