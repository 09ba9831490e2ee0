package admiral

import (
	"flotilla/game"
	"flotilla/game/ai/internal/census"
	"flotilla/game/ai/internal/standings"
)

// Rival sums an ocean up for looking ahead, as far as the answers show it.
func (a *Admiral) Rival(t game.Target) standings.Team {
	fleets := census.New(t)
	team, belief := teamOf(t, fleets), fleets.Estimate(explanations, a.Styles[:1])
	for _, g := range belief.Hidden {
		team.Hidden[g.Length()].Ships += g.Chance
	}
	for _, g := range belief.Wounded {
		team.CellsToSink += g.Chance * float64(g.Hull().Shared(fleets.Unshot()).Count())
	}
	return team
}

// Own sums up the seat's own ocean, where it knows which ships have been hit.
func Own(t game.Target, fleet game.Fleet) standings.Team {
	fleets := census.New(t)
	team := teamOf(t, fleets)
	for _, s := range spotsOfFleet(t.Rules(), fleet) {
		if left := s.Hull().Shared(fleets.Unshot()).Count(); left == s.Length() {
			team.Hidden[s.Length()].Ships++
		} else {
			team.CellsToSink += float64(left)
		}
	}
	return team
}

func teamOf(t game.Target, fleets *census.Census) standings.Team {
	team := standings.Team{Afloat: t.Afloat(), Sunk: len(t.Rules().Ships) - t.Afloat()}
	for _, ship := range t.Rules().Ships {
		room := census.RoomIn(fleets.Unshot(), ship.Length)
		team.Hidden[ship.Length].Room = room.Count()
	}
	return team
}
