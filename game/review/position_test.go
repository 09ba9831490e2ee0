package review_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/review"
	"flotilla/game/review/internal/trial"
)

// largeAndApart has costs, and odds that may be sampled.
func largeAndApart() game.Rules {
	rules := game.Classic()
	rules.Size, rules.Touch, rules.Naming = 12, false, game.NameNever
	return rules
}

// somePositions visits every fourth position of a hunt by each of three players, in a
// game of each kind that has costs.
func somePositions(t *testing.T, visit func(p *review.Position, target game.Target, fleet game.Fleet)) {
	t.Helper()
	rng := trial.Rand(10)
	for _, rules := range []game.Rules{game.Classic(), game.Classic(), preset(t, "salvo-blind"), largeAndApart()} {
		for _, level := range []game.Level{ai.Easy, ai.Normal, trial.Best} {
			table := trial.SeatAtRandom(rules, rng)
			before, _ := table.Hunt(trial.PlayerOf(level, rng))
			for n := len(before) - 1; n >= 0; n -= 4 {
				visit(look(before[n]), before[n], table.Fleets[1])
			}
		}
	}
}

func holdsShip(rules game.Rules, fleet game.Fleet, c game.Cell) bool {
	return game.NewTarget(rules).Against(fleet, c).At(c).Peg == game.Hit
}

func beside(t game.Target, c game.Cell, peg game.Peg) (cells []game.Cell) {
	for _, step := range []game.Cell{{Row: 1}, {Row: -1}, {Col: 1}, {Col: -1}} {
		if next := c.Plus(step); next.In(t.Rules().Size) && t.At(next).Peg == peg {
			cells = append(cells, next)
		}
	}
	return cells
}

func TestCostsAndReasonsAreTrueOfEveryCell(t *testing.T) {
	faults := map[review.Fault]bool{}
	somePositions(t, func(p *review.Position, target game.Target, fleet game.Fleet) {
		require.True(t, p.Costed)
		require.Less(t, estimateOf(target, p.Hint.Cells[0]), review.Fine)
		better := p.Hint.Cells[0]
		require.Positive(t, p.Odds.At(better))
		for _, c := range openCells(target) {
			cost, r, chance := p.Cost(c), p.Reason(c), p.Odds.At(c)
			faults[r.Fault] = true
			require.True(t, 0 <= cost && cost <= 1-chance, "%v costs %v", c, cost)
			require.Equal(t, cost < review.Fine, r.Fault == review.AsGood)
			switch r.Fault {
			case review.NoShip:
				require.Equal(t, 1.0, cost)
				require.False(t, holdsShip(target.Rules(), fleet, c))
			case review.LeftLine:
				require.NotEmpty(t, beside(target, c, game.Hit))
				require.NotEmpty(t, beside(target, better, game.Hit))
			case review.BesideMisses:
				require.Greater(t, len(beside(target, c, game.Miss)), len(beside(target, better, game.Miss)))
			case review.OnEdge:
				require.True(t, c.Row%(target.Rules().Size-1) == 0 || c.Col%(target.Rules().Size-1) == 0)
			case review.LessRoom, review.LessLikely:
				require.Less(t, chance, p.Odds.At(better))
			case review.SlowerSearch:
				require.Greater(t, chance, p.Odds.At(better)-0.01)
			}
		}
	})
	assert.Len(t, faults, int(review.SlowerSearch)-1, "every fault came up but Unjudged, and NoNewHit, which is a triple's")
}

func TestTheSameAnswersGetTheSameFigures(t *testing.T) {
	match := played(largeAndApart(), ai.Normal, trial.Rand(11))
	before, ocean := review.Positions(match)[20], match.Shots[20].Fire.Ocean
	assert.Equal(t, review.Look(before, ocean), review.Look(before, ocean))
}

func TestACellThatIsNotOpenIsAShotLost(t *testing.T) {
	a1 := game.Cell{}
	rules := game.Classic()
	p := look(game.NewTarget(rules).Against(trial.Fleet(rules, trial.Rand(12)), a1))
	for _, c := range []game.Cell{a1, game.NoCell, {Row: 10}, {Row: 99, Col: 99}} {
		assert.Equal(t, 1.0, p.Cost(c), c)
		assert.Equal(t, review.Unjudged, p.Reason(c).Fault, c)
	}
}

func TestRulesWithoutCostsStillGetOddsAndAHint(t *testing.T) {
	small, volley, triples := game.Classic(), game.Classic(), preset(t, "lamps-triple")
	small.Size, volley.Firing, triples.Size = 6, game.Volley, 7
	teams := game.Classic()
	teams.Seats = 3
	for _, rules := range []game.Rules{small, volley, triples, teams} {
		assert.Zero(t, review.Offers(rules))
		match := played(rules, ai.Normal, trial.Rand(13))
		before := review.Positions(match)
		for _, shot := range judged(t.Context(), match) {
			fire := match.Shots[shot.Number].Fire
			fire.Cells = shot.Position.Hint.Cells
			require.NoError(t, before[shot.Number].Check(fire))
			require.Zero(t, shot.Cost)
		}
		assert.Nil(t, review.Chances(match, 0))
	}
}

// lied returns a match in which the second seat's answers leave each ship a place, but
// not all at once: only the start of the first row has room for four cells.
func lied(t *testing.T) game.State {
	t.Helper()
	rules, rng := game.Classic(), trial.Rand(14)
	table := trial.SeatAtRandom(rules, rng)
	for _, c := range slices.Collect(game.Cells(rules.Size))[5:] {
		if (c.Row+c.Col)%4 != 1 && c.Row < rules.Size-1 {
			continue
		}
		require.NoError(t, table.Play(game.Fire{Seat: 0, Ocean: 1, Cells: []game.Cell{c}}))
		require.NoError(t, table.Play(game.Answer{Seat: 1, Replies: []game.Reply{{Ship: game.NoShip}}}))
		table.Shoot(lastToHit(table.Fleets[0]))
	}
	return table.State
}

// lastToHit fires at water for as long as there is any.
func lastToHit(fleet game.Fleet) trial.Player {
	return trial.Aiming(func(t game.Target) game.Cell {
		open := openCells(t)
		return open[max(slices.IndexFunc(open, func(c game.Cell) bool { return !holdsShip(t.Rules(), fleet, c) }), 0)]
	})
}

func TestShotsAtALiarAreNotHeldAgainstAnyone(t *testing.T) {
	match := lied(t)
	unjudged := 0
	for _, shot := range judged(t.Context(), match) {
		if shot.Position.Odds.Likeliest() == game.NoCell {
			unjudged++
			assert.Zero(t, shot.Cost)
			assert.Empty(t, shot.Wrong)
			assert.Equal(t, review.Unjudged, shot.Reason.Fault)
		}
	}
	assert.Positive(t, unjudged)
	for _, chance := range review.Chances(match, 0) {
		assert.True(t, 0 <= chance && chance <= 1, chance)
	}
}
