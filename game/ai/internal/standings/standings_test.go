package standings

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/internal/gametest"
)

// team has lost all but that many hidden boats, each with so much room, and a wounded
// ship if it has cells to sink.
func team(hidden, room int, cellsToSink float64) Team {
	t := Team{Afloat: hidden, CellsToSink: cellsToSink, Waited: 1}
	if cellsToSink > 0 {
		t.Afloat++
	}
	t.Sunk = 5 - t.Afloat
	t.Hidden[2] = Hidden{float64(hidden), room}
	return t
}

func best(round bool, teams []Team, moves ...Move) Move {
	rules, _ := game.PresetNamed("lamps")
	rules.Round = round
	return Best(rules, teams, moves, gametest.Rand(1))
}

func TestAheadItEndsTheMatchAndBehindItDoesNot(t *testing.T) {
	leader, dying := Move{Team: 1}, Move{Team: 2}
	for _, round := range []bool{false, true} {
		assert.Equal(t, dying, best(round, []Team{team(2, 10, 0), team(1, 100, 0), team(0, 0, 1)}, leader, dying), round)
		assert.Equal(t, leader, best(round, []Team{team(1, 100, 0), team(2, 4, 0), team(0, 0, 1)}, dying, leader), round)
	}
}

func TestItScoutsWhereOnlyANewHitChangesTheStandings(t *testing.T) {
	chase, scout := Move{Team: 1}, Move{Team: 1, Scout: true}
	assert.Equal(t, scout, best(true, []Team{team(1, 100, 0), team(1, 6, 4), team(0, 0, 4)}, chase, scout))
}

func TestACourseHoldsEveryShipAfloatHoweverTheHiddenOnesAreShared(t *testing.T) {
	shared := Team{Afloat: 3, Sunk: 2, CellsToSink: 2}
	shared.Hidden[2], shared.Hidden[3], shared.Hidden[4] = Hidden{0.9, 50}, Hidden{0.6, 30}, Hidden{0.5, 10}
	for seed := range 50 {
		c := drawCourse(&shared, gametest.Rand(seed))
		assert.Equal(t, []int{3, 3}, []int{c.afloat(), c.hit()})
		for c.afloat() > 0 {
			c.shoot(seed%2 == 0)
		}
		assert.Equal(t, 5, c.hit())
	}
}
