package review_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/review"
	"flotilla/game/review/internal/trial"
)

func TestAShotIsJudgedByTheOddsBeforeIt(t *testing.T) {
	// The chances on an empty Classic ocean.
	const corner, middle = 0.062812, 0.182732
	table := gametest.Classic(t)
	table.Trade("A10 E5") // Red hits the battleship, and Blue misses
	all := judged(t.Context(), table.State)
	assert.InDelta(t, corner, all[0].Position.Promise(all[0].Fire.Cells...), 1e-6)
	assert.NotEmpty(t, all[0].Wrong, "though it hit")
	assert.InDelta(t, middle, all[1].Position.Promise(all[1].Fire.Cells...), 1e-6)
	assert.Empty(t, all[1].Wrong, "though it missed")
}

func TestTheJudgementIsTheSameWhereverTheShipsWere(t *testing.T) {
	var both [][]review.Shot
	for _, fleet := range []string{gametest.BlueFleet, "A1v J5h B8v E4h"} {
		table := gametest.New(t, game.Classic(), gametest.RedFleet, fleet)
		table.RedShots("H1 C5 E4 G2")
		table.Play(game.Resign{})
		table.Reveal()
		all := judged(t.Context(), table.State)
		both = append(both, all)
	}
	assert.Equal(t, both[0], both[1])
}

func TestUnderAnyRulesTheAdviceIsLegalAndNoMistake(t *testing.T) {
	for seed := range 16 {
		rng := gametest.Rand(seed)
		table := gametest.Random(t, gametest.HouseRules(rng, 7), rng)
		var before []game.State
		for table.Phase == game.Battle && len(before) < 5 {
			before = append(before, table.State)
			table.Shoot(gametest.AnyShot(table.State, rng))
		}
		all := judged(t.Context(), table.State)
		for i, position := range review.Positions(table.State) {
			fire := table.Shots[i].Fire
			require.Equal(t, before[i].Sides[fire.Ocean].Target, position.Sides[fire.Ocean].Target, "seed %d", seed)
			fire.Cells = all[i].Position.Hint.Cells
			require.NoError(t, before[i].Check(fire), "seed %d", seed)
			require.True(t, all[i].Position.IsExpert(fire.Cells...), "seed %d", seed)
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
	all := judged(t.Context(), table.State)
	assert.Less(t, all[2].Position.Promise(all[2].Fire.Cells...), 1.0)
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

func TestTheAdviceForAFirstVolleyIsSpreadOut(t *testing.T) {
	rules := game.Classic()
	rules.Firing = game.Volley
	for rules.Size = 7; rules.Size <= 10; rules.Size++ {
		cells := review.Look(trial.SeatAtRandom(rules, trial.Rand(1)).State, 1).Hint.Cells
		require.Len(t, cells, len(rules.Ships))
		for _, c := range cells {
			assert.NotContains(t, cells, c.Plus(game.Cell{Row: 1}), rules.Size)
			assert.NotContains(t, cells, c.Plus(game.Cell{Col: 1}), rules.Size)
		}
	}
}

func TestUnderRulesWithoutCostsAShotWhereNoShipCouldLieIsAMistake(t *testing.T) {
	volley, lamps := game.Classic(), preset(t, "lamps")
	volley.Firing, volley.Size, lamps.Size = game.Volley, 7, 7
	for _, rules := range []game.Rules{preset(t, "sea-battle"), volley, lamps} {
		rng := trial.Rand(15)
		table := trial.SeatAtRandom(rules, rng)
		sum := sumUp(t, table.Finish(func(v game.View) game.Fire { return v.RandomShot(rng) }), 0)
		require.NotEmpty(t, sum.Mistakes, rules)
		assert.Equal(t, review.NoShip, sum.Costly)
		for _, shot := range sum.Mistakes {
			assert.Zero(t, shot.Position.Promise(shot.Wrong...))
			assert.False(t, holdsShip(rules, table.Fleets[shot.Fire.Ocean], shot.Wrong[0]))
			assert.True(t, shot.Improves(shot.Position.Hint.Cells...))
		}
	}
}

func TestWastedShotsAreCountedAsTheShotsAre(t *testing.T) {
	for _, firing := range []game.Firing{game.Volley, game.Triple} {
		rules, rng := game.Classic(), trial.Rand(3)
		rules.Firing, rules.Size = firing, 7
		end := trial.SeatAtRandom(rules.Normalized(), rng).Finish(func(v game.View) game.Fire { return v.RandomShot(rng) })
		sum, cells := sumUp(t, end, 0), 0
		for _, shot := range sum.Mistakes {
			cells += len(shot.Wrong)
			old := slices.ContainsFunc(shot.Wrong, func(c game.Cell) bool {
				return slices.ContainsFunc(end.Shots[:shot.Number], func(s game.Shot) bool { return s.Fire.Seat == 0 && slices.Contains(s.Fire.Cells, c) })
			})
			assert.Equal(t, old, shot.Reason.Fault == review.NoNewHit)
		}
		require.NotZero(t, cells)
		assert.Equal(t, map[game.Firing]int{game.Volley: cells, game.Triple: cells / 3}[firing], sum.Wasted)
		assert.LessOrEqual(t, sum.Good+sum.Wasted, end.ShotsBy(0))
	}
}
