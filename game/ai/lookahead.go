package ai

import (
	"slices"

	"flotilla/game"
	"flotilla/game/ai/internal/admiral"
	"flotilla/game/ai/internal/standings"
)

// lookAhead is how Admiral picks among rivals, and whether it then scouts for a ship
// that is not hit yet, which is what counts in the standings (L10).
func (c *Computer) lookAhead(v game.View, rivals []game.Seat) (ocean game.Seat, scout bool) {
	const worthScouting = 0.5 // ships to expect, and cells of wounded ones
	seats, teams := []game.Seat{v.Seat}, []standings.Team{admiral.Own(v.Sides[v.Seat].Target, v.Fleet)}
	var moves []standings.Move
	for step := 1; step < v.Rules.Seats; step++ {
		seat := (v.Seat + game.Seat(step)) % game.Seat(v.Rules.Seats)
		if v.Sides[seat].Out() {
			continue
		}
		team := c.admiralFor(v.Rules).Rival(v.Sides[seat].Target)
		team.Waited = turnsWaited(v.State, seat)
		if slices.Contains(rivals, seat) {
			moves = append(moves, standings.Move{Team: len(teams)})
			if min(team.Unhit(), team.CellsToSink) > worthScouting {
				moves = append(moves, standings.Move{Team: len(teams), Scout: true})
			}
		}
		seats, teams = append(seats, seat), append(teams, team)
	}
	// Moves that do equally well, as all do in a match that is lost, favour no seat.
	c.rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	best := standings.Best(v.Rules, teams, moves, c.rng)
	return seats[best.Team], best.Scout
}
