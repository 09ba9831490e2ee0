package game_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/internal/gametest"
)

const (
	royal game.Seat = iota
	us
	marines
	corps
)

const teamFleet = "A1h C1h E1h G1h I1h"

func teams(t *testing.T, rules game.Rules) *gametest.Table {
	t.Helper()
	return gametest.New(t, rules, slices.Repeat([]string{teamFleet}, rules.Seats)...)
}

func lamps(t *testing.T) *gametest.Table {
	t.Helper()
	return teams(t, preset(t, "lamps"))
}

// lamp reads an answer as its colours, and an S for each sinking.
func lamp(a game.Answer) string {
	var flashes string
	for _, reply := range a.Replies {
		flashes += map[bool]string{true: "R", false: "W"}[reply.Hit]
	}
	return flashes + strings.Repeat("S", len(a.Sunk))
}

// damage has some other team fire at cells of an ocean, whoever is on turn.
func damage(table *gametest.Table, ocean game.Seat, cells string) {
	for word := range strings.FieldsSeq(cells) {
		table.Turn = (ocean + 1) % game.Seat(table.Rules.Seats)
		for table.Sides[table.Turn].Out() {
			table.Turn = (table.Turn + 1) % game.Seat(table.Rules.Seats)
		}
		table.Shoot(table.Aim(ocean, word))
	}
}

// wear leaves a team with that many ships afloat and hit.
func wear(table *gametest.Table, team game.Seat, afloat, hit int) {
	ships := []string{"I1 I2", "G1 G2 G3", "E1 E2 E3", "C1 C2 C3 C4", "A1 A2 A3 A4 A5"}
	for i, cells := range ships[:hit] {
		if i >= len(ships)-afloat {
			cells = cells[:2]
		}
		damage(table, team, cells)
	}
}

func TestL1_TwoToFourTeams(t *testing.T) {
	rules := preset(t, "lamps")
	assert.Equal(t, 4, rules.Seats)
	for rules.Seats = 2; rules.Seats <= 4; rules.Seats++ {
		assert.Equal(t, game.Battle, teams(t, rules).Phase)
		nearest, same := rules.Preset()
		assert.True(t, same && nearest.Name == "lamps")
	}
}

func TestL2_FiveShipsEach(t *testing.T) {
	assert.Equal(t, []game.Ship{
		{Kind: game.Carrier, Length: 5}, {Kind: game.Battleship, Length: 4},
		{Kind: game.Cruiser, Length: 3}, {Kind: game.Cruiser, Length: 3}, {Kind: game.Interceptor, Length: 2},
	}, preset(t, "lamps").Ships)
}

func TestL3_AGridForEachTeam(t *testing.T) {
	table := lamps(t)
	table.Shoot(table.Aim(marines, "A1"))
	var pegs []game.Peg
	for _, side := range table.View(corps).Sides {
		pegs = append(pegs, side.Target.At(game.Cell{}).Peg)
	}
	assert.Equal(t, []game.Peg{game.Unshot, game.Unshot, game.Hit, game.Unshot}, pegs)
}

func TestL4_AnyOtherTeamAndOneCell(t *testing.T) {
	table := lamps(t)
	for _, team := range []game.Seat{us, marines, corps} {
		assert.NoError(t, table.Check(table.Aim(team, "A1")))
	}
	assert.ErrorIs(t, table.Check(table.Aim(royal, "A1")), game.ErrWrongOcean)
	assert.ErrorIs(t, table.Check(table.Aim(us, "A1 A2")), game.ErrBadShot)
}

func TestL5_TheLampAnswersAndNamesNoShip(t *testing.T) {
	table := lamps(t)
	assert.Equal(t, "W", lamp(table.Shoot(table.Aim(us, "F3"))))
	assert.Equal(t, "R", lamp(table.Shoot(table.Aim(marines, "I1"))))
	assert.Equal(t, "W", lamp(table.Shoot(table.Aim(royal, "F3"))))
	assert.Equal(t, game.Answer{Seat: marines, Replies: hit(game.NoShip), Sunk: []game.Sinking{{Ship: game.NoShip, Cell: cell(t, "I2")}}},
		table.Shoot(table.Aim(marines, "I2")))
}

func TestL6_ACellIsSpentForEveryTeam(t *testing.T) {
	table := lamps(t)
	table.Shoot(table.Aim(us, "F3"))
	table.Shoot(table.Aim(marines, "I1"))
	assert.ErrorIs(t, table.Check(table.Aim(us, "F3")), game.ErrAlreadyShot, "Royal has shot it")
	assert.NoError(t, table.Check(table.Aim(royal, "F3")))
}

func TestL7_TheTeamShotAtPlaysNextAndMayFireBack(t *testing.T) {
	table := lamps(t)
	for _, team := range []game.Seat{corps, royal, marines, us} {
		table.Shoot(table.Aim(team, "J10"))
		assert.Equal(t, team, table.Turn)
	}
}

// The dark screen is tested in package ui.
func TestL8_InTheDark(t *testing.T) {
	assert.Equal(t, game.Lamps, preset(t, "lamps").Signals)
	assert.Equal(t, game.Lamps, preset(t, "lamps-triple").Signals)
}

func TestL9_TheGameEndsWithTheFirstLostFleet(t *testing.T) {
	table := lamps(t)
	wear(table, corps, 1, 5)
	assert.Equal(t, game.Battle, table.Phase)
	damage(table, corps, "A2 A3 A4 A5")
	assert.Equal(t, game.Over, table.Phase)
}

func ranks(table *gametest.Table) (bySeat [4]int) {
	for _, standing := range table.Standings() {
		bySeat[standing.Seat] = standing.Rank
	}
	return bySeat
}

func TestL10_FewestHitThenMostAfloat(t *testing.T) {
	for _, c := range []struct {
		afloatAndHit          [3][2]int
		fewestHit, mostAfloat [4]int
	}{
		{[3][2]int{{4, 3}, {4, 2}, {3, 2}}, [4]int{3, 1, 2, 4}, [4]int{2, 1, 3, 4}},
		{[3][2]int{{5, 4}, {4, 1}, {2, 4}}, [4]int{2, 1, 3, 4}, [4]int{1, 2, 3, 4}},
		{[3][2]int{{5, 1}, {5, 1}, {1, 5}}, [4]int{1, 1, 3, 4}, [4]int{1, 1, 3, 4}},
	} {
		for ranking, want := range map[game.Ranking][4]int{game.FewestHit: c.fewestHit, game.MostAfloat: c.mostAfloat} {
			rules := preset(t, "lamps")
			rules.Ranking = ranking
			table := teams(t, rules)
			for team, figures := range c.afloatAndHit {
				wear(table, game.Seat(team), figures[0], figures[1])
			}
			wear(table, corps, 0, 5)
			table.Reveal()
			assert.Equal(t, want, ranks(table), "%v by %s", c.afloatAndHit, ranking)
		}
	}
}

func TestL10_ATeamRanksLastUntilItReveals(t *testing.T) {
	table := lamps(t)
	wear(table, us, 4, 2)
	wear(table, marines, 4, 1)
	wear(table, corps, 0, 5)
	for _, team := range []game.Seat{us, marines, corps} {
		table.Play(game.Reveal{Seat: team, Fleet: table.Fleets[team]})
	}
	assert.Equal(t, [4]int{4, 2, 1, 3}, ranks(table))
	table.Play(game.Reveal{Seat: royal, Fleet: table.Fleets[royal]})
	assert.Equal(t, [4]int{1, 3, 2, 4}, ranks(table))
}

func TestL11_InFormat1ATeamThatResignsRanksLastAndEndsTheGame(t *testing.T) {
	table := lamps(t)
	wear(table, royal, 1, 5)
	table.Play(game.Resign{Seat: marines})
	table.Reveal()
	assert.Equal(t, [4]int{3, 1, 4, 1}, ranks(table))
}

func TestAllShotsOfOneTurnGoToOneOcean(t *testing.T) {
	for _, change := range []func(*game.Rules){
		func(r *game.Rules) { r.Firing = game.Salvo },
		func(r *game.Rules) { r.HitAgain = true },
	} {
		rules := preset(t, "lamps")
		change(&rules)
		table := teams(t, rules)
		table.Shoot(table.Aim(us, "A1"))
		assert.ErrorIs(t, table.Check(table.Aim(corps, "A2")), game.ErrWrongOcean)
		assert.NoError(t, table.Check(table.Aim(us, "A2")))
	}
}

func triples(t *testing.T) *gametest.Table {
	t.Helper()
	return teams(t, preset(t, "lamps-triple"))
}

func TestT1_ThreeTouchingCellsInALine(t *testing.T) {
	table := triples(t)
	for _, straight := range []string{"A1 B1 C1", "D3 D4 D5", "D4 E5 F6", "F4 E5 D6", "I3 I2 I1"} {
		assert.NoError(t, table.Check(table.Aim(us, straight)), straight)
	}
	for _, not := range []string{"A1 A2 B2", "A1 A3 A5", "A1 C1 E1", "A1 B3 C5", "A1 A1 A1", "A1 A2", "A10 B1 B2"} {
		assert.ErrorIs(t, table.Check(table.Aim(us, not)), game.ErrBadShot, not)
	}
	assert.ErrorIs(t, table.Check(table.Aim(us, "A9 A10 A11")), game.ErrOffGrid)
}

func TestT2_ThreeFlashesInTheOrderCalled(t *testing.T) {
	table := triples(t)
	assert.Equal(t, "RWR", lamp(table.Shoot(table.Aim(us, "A1 B1 C1"))))
	assert.Equal(t, "WWW", lamp(table.Shoot(table.Aim(royal, "D4 E5 F6"))))
	assert.Equal(t, "WRRS", lamp(table.Shoot(table.Aim(us, "I3 I2 I1"))))
}

func TestT3_EachSinkingIsSignalledWithoutItsCell(t *testing.T) {
	table := triples(t)
	var last game.Answer
	for _, cells := range []string{"E1 F1 G1", "E2 F2 G2", "E3 F3 G3"} {
		table.Turn = royal
		last = table.Shoot(table.Aim(us, cells))
	}
	assert.Equal(t, "RWRSS", lamp(last))
	assert.Equal(t, slices.Repeat([]game.Sinking{{Ship: game.NoShip, Cell: game.NoCell}}, 2), last.Sunk)
}

func TestT4_ATripleNeedsOneNewCellAndOldOnesAnswerAsBefore(t *testing.T) {
	table := triples(t)
	table.Shoot(table.Aim(us, "I3 I2 I1"))
	table.Shoot(table.Aim(royal, "D4 E5 F6"))
	assert.ErrorIs(t, table.Check(table.Aim(us, "I1 I2 I3")), game.ErrAlreadyShot)
	assert.Equal(t, "RWW", lamp(table.Shoot(table.Aim(us, "I2 I3 I4"))), "and the ship does not sink twice")
	assert.Equal(t, "WWW", lamp(table.Shoot(table.Aim(royal, "F4 E5 D6"))))
}
