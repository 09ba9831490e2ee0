package main

import (
	"cmp"
	"math/rand/v2"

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
