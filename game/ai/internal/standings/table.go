package standings

import (
	"math/rand/v2"

	"flotilla/game"
)

// table is a match in outline. The team that looks ahead is the first.
type table struct {
	rules  *game.Rules
	teams  int
	oceans [game.MaxSeats]course
	waited [game.MaxSeats]int
	luck   rand.PCG
}

// playOut returns the first team's share of the win. It keeps to its move until that
// has found or sunk a ship, and then plays as the others do.
func (t *table) playOut(move Move) float64 {
	aimed := t.oceans[move.Team]
	for turn, first := 0, true; ; first = false {
		target, scout := t.starved(turn), false
		ocean := &t.oceans[move.Team]
		switch {
		case turn == 0 && (first || target < 0 && ocean.found == aimed.found && ocean.sunk == aimed.sunk):
			target, scout = move.Team, move.Scout
		case target < 0:
			target = t.byStandings(turn)
		}
		for range t.shots(turn) {
			t.oceans[target].shoot(scout)
			if t.oceans[target].afloat() == 0 {
				return t.share()
			}
		}
		for team := range t.teams {
			t.waited[team]++
		}
		t.waited[turn] = 1
		if t.rules.Round {
			target = (turn + 1) % t.teams
		}
		turn = target
	}
}

// shots is what a team's turn is worth in single shots.
func (t *table) shots(team int) int {
	switch t.rules.Firing {
	case game.Salvo, game.Volley:
		return t.oceans[team].afloat()
	case game.Triple:
		return 2 // its cells lie too close to be worth three
	default:
		return 1
	}
}

// starved returns a team that must be given a turn, or -1.
func (t *table) starved(turn int) int {
	longest := -1
	for team := range t.teams {
		if team != turn && t.waited[team] >= LongestWait && (longest < 0 || t.waited[team] > t.waited[longest]) {
			longest = team
		}
	}
	return longest
}

func (t *table) score(team int) int {
	return Score(t.rules.Ranking, t.oceans[team].afloat(), t.oceans[team].hit())
}

// byStandings is how a team is expected to choose: while it is ahead it finishes the
// weakest, and otherwise it pulls the leader down.
func (t *table) byStandings(turn int) int {
	leader, weakest := -1, -1
	rivals := t.teams - 1
	start := int(t.luck.Uint64() >> 32 * uint64(rivals) >> 32) // ties go to whoever comes first
	for i := range rivals {
		team := (turn + 1 + (start+i)%rivals) % t.teams
		if leader < 0 || t.score(team) > t.score(leader) {
			leader = team
		}
		if weakest < 0 || t.strength(team) < t.strength(weakest) {
			weakest = team
		}
	}
	if t.score(turn) >= t.score(leader) {
		return weakest
	}
	return leader
}

// strength counts half ships, of which a wound takes one.
func (t *table) strength(team int) int {
	if t.oceans[team].wounded() {
		return 2*t.oceans[team].afloat() - 1
	}
	return 2 * t.oceans[team].afloat()
}

// share is the first team's share of the win, once a fleet has sunk.
func (t *table) share() float64 {
	tied := 0
	for team := range t.teams {
		switch {
		case t.score(team) > t.score(0):
			return 0
		case t.score(team) == t.score(0):
			tied++
		}
	}
	return 1 / float64(tied)
}
