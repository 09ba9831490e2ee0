package review_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/review"
)

func judgeAll(ctx context.Context, match game.State) (all []review.Judgement) {
	for _, shot := range judged(ctx, match) {
		all = append(all, shot.Judgement)
	}
	return all
}

func TestAShotIsJudgedByTheOddsBeforeIt(t *testing.T) {
	// The chances on an empty Classic ocean.
	const corner, middle = 0.062812, 0.182732
	table := gametest.Classic(t)
	table.Trade("A10 E5") // Red hits the battleship, and Blue misses
	all := judgeAll(t.Context(), table.State)

	lucky, sound := all[0], all[1]
	assert.InDelta(t, corner, lucky.Expected, 1e-6)
	assert.InDelta(t, middle, lucky.Promise, 1e-6)
	assert.Equal(t, []int{1, 100, 96}, []int{lucky.Hits, lucky.Open, lucky.Better})
	assert.False(t, lucky.Likeliest())
	assert.True(t, sound.Likeliest())

	sum := review.Sum(judged(t.Context(), table.State))
	assert.InDelta(t, 1-corner-middle, sum.Luck, 1e-5)
	assert.True(t, sum.Exact)
}

func TestTheJudgementIsTheSameWhereverTheShipsWere(t *testing.T) {
	var both [][]review.Judgement
	for _, fleet := range []string{gametest.BlueFleet, "A1v J5h B8v E4h"} {
		table := gametest.New(t, game.Classic(), gametest.RedFleet, fleet)
		table.RedShots("H1 C5 E4 G2")
		table.Play(game.Resign{})
		table.Reveal()
		all := judgeAll(t.Context(), table.State)
		both = append(both, all)
	}
	assert.Equal(t, both[0], both[1])
}

func TestUnderAnyRulesTheAdviceIsLegalAndNoShotBeatsIt(t *testing.T) {
	for seed := range 16 {
		rng := gametest.Rand(seed)
		table := gametest.Random(t, gametest.HouseRules(rng, 7), rng)
		var before []game.State
		for table.Phase == game.Battle && len(before) < 5 {
			before = append(before, table.State)
			table.Shoot(gametest.AnyShot(table.State, rng))
		}
		all := judgeAll(t.Context(), table.State)
		for i, position := range review.Positions(table.State) {
			fire := table.Shots[i].Fire
			require.Equal(t, before[i].Sides[fire.Ocean].Target, position.Sides[fire.Ocean].Target, "seed %d", seed)
			fire.Cells = all[i].Best
			require.NoError(t, before[i].Check(fire), "seed %d", seed)
			require.LessOrEqual(t, all[i].Expected, all[i].Promise+1e-9, "seed %d", seed)
		}
	}
}

func TestT4_AnOldCellOfATripleIsNoNewHit(t *testing.T) {
	rules := game.Classic()
	rules.Firing, rules.Naming = game.Triple, game.NameNever
	table := gametest.New(t, rules, gametest.RedFleet, gametest.BlueFleet)
	for _, cells := range []string{"A6 A7 A8", "H1 H2 H3", "A7 A8 A9"} {
		table.Shoot(table.Aim(1-table.Turn, cells))
	}
	all := judgeAll(t.Context(), table.State)
	assert.Equal(t, 1, all[2].Hits)
	assert.Less(t, all[2].Expected, 1.0)
}

func TestPositionsFollowTeamsThatGoOutAndLeaveVoidShotsOut(t *testing.T) {
	for seed := range 40 {
		rng := gametest.Rand(seed)
		rules := gametest.HouseRules(rng, 7)
		rules.Seats, rules.Round = 4, seed%2 == 0
		table, played := gametest.WithExits(t, rules, rng)
		positions := review.Positions(table.State)
		require.Len(t, positions, len(played))
		for i, position := range positions {
			require.NoError(t, position.Check(table.Shots[i].Fire), "seed %d, shot %d", seed, i)
			require.Len(t, position.Shots, i)
			require.Equal(t, played[i].ShotsLeft, position.ShotsLeft, "seed %d, shot %d", seed, i)
		}
	}
}
