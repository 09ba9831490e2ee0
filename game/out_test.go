package game_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
)

// placingTeams returns a Lamp Battle of format 2 in which that many teams have placed.
func placingTeams(t *testing.T, placed int, changes ...func(*game.Rules)) *gametest.Table {
	t.Helper()
	rules := preset(t, "lamps")
	for _, change := range changes {
		change(&rules)
	}
	table := gametest.Opened(t, game.Setup{Rules: rules, Format: game.Format2})
	for range placed {
		table.Commit(gametest.Fleet(t, teamFleet))
	}
	return table
}

func verdictOf(table *gametest.Table) [2]int {
	verdict, seat := table.Verdict()
	return [2]int{int(verdict), int(seat)}
}

func TestL11_ATeamThatResignsIsOutAndTheOthersPlayOnWhileTwoRemain(t *testing.T) {
	table := placingTeams(t, 4)
	table.Retire(marines)
	assert.Equal(t, game.Battle, table.Phase)
	assert.Equal(t, []game.Seat{us, corps}, table.Oceans())
	assert.ErrorIs(t, table.Check(table.Aim(marines, "A1")), game.ErrWrongOcean)
	assert.ErrorIs(t, table.Check(game.Resign{Seat: marines}), game.ErrOut)

	table.Retire(us)
	assert.False(t, table.PlaysOn())
	table.Shoot(table.Aim(corps, "A1"))
	table.Retire(corps)
	assert.Equal(t, game.Over, table.Phase)
	table.Reveal()
	assert.Equal(t, [2]int{int(game.Verified), -1}, verdictOf(table))
	assert.Equal(t, []game.Exit{{Seat: marines}, {Seat: us}, {Seat: corps, Shots: 1}}, table.Exits)
}

func TestL11_TheFleetOfATeamThatIsOutIsKeptBackUntilTheEnd(t *testing.T) {
	table := placingTeams(t, 4)
	table.Retire(marines)
	assert.True(t, table.Sides[marines].Revealed)
	assert.Nil(t, table.Sides[marines].Fleet)
	before := table.State
	wear(table, us, 0, 5)
	assert.Equal(t, table.Fleets[marines], table.Sides[marines].Fleet)
	assert.Nil(t, before.Sides[marines].Fleet, "an older state stays as it was")
}

func TestL11_ALieByATeamThatIsOutRanksItLastAndEndsNothing(t *testing.T) {
	for name, lie := range map[string]game.Event{
		"a shot":        game.Fire{Seat: marines, Ocean: us, Cells: []game.Cell{{}}},
		"another fleet": game.Reveal{Seat: marines, Fleet: gametest.Fleet(t, "B1h C1h E1h G1h I1h")},
	} {
		table := placingTeams(t, 4)
		table.Retire(corps)
		table.Play(game.Resign{Seat: marines})
		table.Force(lie)
		assert.Equal(t, game.Battle, table.Phase, name)
		_, err := table.Apply(game.Assisted{Seat: marines})
		assert.ErrorIs(t, err, game.ErrOut, "a liar cannot fill the log")

		wear(table, us, 0, 5)
		table.Reveal()
		assert.Equal(t, [4]int{1, 2, 4, 3}, ranks(table), name)
		assert.Equal(t, [2]int{int(game.False), int(marines)}, verdictOf(table), name)
	}
}

func TestL12_NobodyWaitsForATeamThatWasPutOutAndNothingAccusesIt(t *testing.T) {
	table := placingTeams(t, 4)
	table.Play(game.PutOut{Seat: corps})
	assert.True(t, table.Sides[corps].PutOut && !table.Sides[corps].Resigned)
	for _, e := range []game.Event{game.Resign{Seat: corps}, game.Reveal{Seat: corps}, game.Fire{Seat: corps}, game.PutOut{Seat: corps}} {
		_, err := table.Apply(e)
		assert.ErrorIs(t, err, game.ErrOut, "%T", e)
	}
	wear(table, us, 0, 5)
	table.Reveal()
	assert.True(t, table.Closed())
	assert.Equal(t, [2]int{int(game.Unrevealed), int(corps)}, verdictOf(table))
	assert.Equal(t, [4]int{1, 3, 1, 4}, ranks(table))
}

func TestL12_ATeamThatOwesOnlyItsFleetCanBePutOutToo(t *testing.T) {
	table := placingTeams(t, 4)
	table.Play(game.Resign{Seat: marines})
	wear(table, us, 0, 5)
	table.Play(game.PutOut{Seat: corps})
	table.Play(game.PutOut{Seat: marines})
	table.Reveal()
	assert.True(t, table.Closed())
	assert.Equal(t, [4]int{1, 2, 4, 3}, ranks(table))
	assert.ErrorIs(t, table.Check(game.PutOut{Seat: us}), game.ErrOut)
}

func TestL12_NobodyIsPutOutBetweenTwoOrInFormat1NorIsTheHost(t *testing.T) {
	two := placingTeams(t, 2, func(r *game.Rules) { r.Seats = 2 })
	for table, seat := range map[*gametest.Table]game.Seat{two: us, lamps(t): us, placingTeams(t, 4): royal, placingTeams(t, 4): 4} {
		_, err := table.Apply(game.PutOut{Seat: seat})
		assert.Error(t, err)
	}
}

func TestL13_AShotAtATeamThatGoesOutIsVoidAndTheTurnGoesToOneOtherOcean(t *testing.T) {
	table := placingTeams(t, 4, func(r *game.Rules) { r.Firing = game.Salvo })
	table.Shoot(table.Aim(us, "J1"))
	table.Play(table.Aim(us, "J2"))
	table.Retire(us)
	assert.Nil(t, table.Called)
	assert.Len(t, table.Shots, 1)
	assert.Equal(t, [3]int{int(royal), 4, 1}, [3]int{int(table.Turn), table.ShotsLeft, table.Turns})
	table.Shoot(table.Aim(corps, "J1"))
	assert.Equal(t, []game.Seat{corps}, table.Oceans())
}

func TestL13_AShotByATeamThatGoesOutIsVoidAndItsTurnPassesToTheNextSeat(t *testing.T) {
	table := placingTeams(t, 4)
	table.Shoot(table.Aim(marines, "J1"))
	table.Play(game.PutOut{Seat: corps})
	table.Play(table.Aim(us, "A1"))
	table.Retire(marines)
	assert.Nil(t, table.Called)
	assert.Equal(t, royal, table.Turn)
	assert.NoError(t, table.Check(table.Aim(us, "A1")), "the void shot spent no cell")
}

func TestL13_AShotBetweenOthersStands(t *testing.T) {
	table := placingTeams(t, 4)
	table.Play(table.Aim(us, "A1"))
	table.Retire(corps)
	table.Play(table.View(us).Answer())
	assert.Equal(t, us, table.Turn)
}

func TestL13_TheBattleStartsWithoutATeamThatGoesOutDuringPlacing(t *testing.T) {
	table := placingTeams(t, 3)
	table.Retire(royal)
	assert.Equal(t, game.Placing, table.Phase)
	table.Play(game.PutOut{Seat: corps})
	assert.Equal(t, game.Battle, table.Phase)
	assert.Equal(t, us, table.Turn, "the first turn was Royal's")
}

func TestL13_ThoseWhoPlayedOnRankBeforeTheLatestOutAndThoseBeforeAWithheldFleet(t *testing.T) {
	table := placingTeams(t, 4)
	wear(table, marines, 1, 5)
	table.Retire(royal)
	table.Retire(marines)
	wear(table, us, 0, 5)
	table.Play(game.Reveal{Seat: us, Fleet: table.Fleets[us]})
	assert.Equal(t, [4]int{3, 1, 2, 4}, ranks(table))
	table.Reveal()
	assert.Equal(t, [4]int{4, 2, 3, 1}, ranks(table))
}

func TestTurnsGoRoundTheTablePastThoseWhoAreOut(t *testing.T) {
	table := placingTeams(t, 4, func(r *game.Rules) { r.Round = true })
	table.Shoot(table.Aim(corps, "J1"))
	assert.Equal(t, us, table.Turn)
	table.Retire(marines)
	table.Shoot(table.Aim(royal, "J1"))
	assert.Equal(t, corps, table.Turn)
	table.Shoot(table.Aim(us, "J1"))
	assert.Equal(t, royal, table.Turn)

	assert.Error(t, game.State{}.Check(game.Setup{Rules: table.Rules}), "format 1 has no such rule")
}

func TestAnyPlayWithExitsClosesWithNoLiar(t *testing.T) {
	exits := 0
	for seed := range 80 {
		rng := gametest.Rand(seed)
		rules := gametest.HouseRules(rng, 8)
		rules.Seats, rules.Round = 3+seed%2, seed%3 == 0
		table, positions := gametest.WithExits(t, rules, rng)
		require.True(t, table.Closed(), "seed %d", seed)
		for _, position := range positions {
			require.False(t, position.Sides[position.Turn].Out(), "seed %d", seed)
			for _, side := range position.Sides {
				require.Nil(t, side.Fleet, "seed %d", seed)
			}
		}
		for _, winner := range table.Winners() {
			require.False(t, table.Sides[winner].Out(), "seed %d", seed)
		}
		verdict, seat := table.Verdict()
		require.True(t, verdict == game.Verified || verdict == game.Unrevealed && table.Sides[seat].PutOut, "seed %d", seed)
		exits += len(table.Exits)
	}
	assert.Greater(t, exits, 80)
}

func TestL14_AStoppedMatchIsRankedByShipsAfloatAndThenByHitsTaken(t *testing.T) {
	table := placingTeams(t, 4)
	table.Shoot(table.Aim(us, "I1"))
	table.Shoot(table.Aim(marines, "A1"))
	table.Shoot(table.Aim(us, "I2"))
	for _, cell := range []string{"A2", "A3"} {
		table.Shoot(table.Aim(marines, cell))
		table.Shoot(table.Aim(corps, "J"+cell[1:]))
	}
	require.Equal(t, 4, table.Sides[us].Target.Afloat())
	table.State = table.Stop()
	assert.Equal(t, [4]int{1, 4, 3, 1}, ranks(table))
	assert.True(t, table.Closed())
	assert.Equal(t, [2]int{int(game.Unfinished), -1}, verdictOf(table))
	assert.Nil(t, table.Sides[us].Fleet)
	assert.False(t, placingTeams(t, 2, func(r *game.Rules) { r.Seats = 2 }).Stop().Stopped)
}
