package game_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
)

// someRules returns Classic for every fourth seed, and house rules otherwise.
func someRules(seed int) game.Rules {
	if seed%4 == 0 {
		return game.Classic()
	}
	return gametest.HouseRules(gametest.Rand(seed), 11)
}

func TestAnyLegalPlayEndsVerifiesAndReplaysToTheSameState(t *testing.T) {
	for seed := range 120 {
		rules, rng := someRules(seed), gametest.Rand(seed)
		table := gametest.Random(t, rules, rng)
		for table.Phase == game.Battle {
			require.Less(t, len(table.Shots), rules.Seats*rules.Size*rules.Size, "seed %d does not end", seed)
			table.Shoot(gametest.AnyShot(table.State, rng))
		}
		table.Reveal()
		verdict, _ := table.Verdict()
		require.Equal(t, game.Verified, verdict, "seed %d", seed)
		require.NotEmpty(t, table.Winners(), "seed %d", seed)

		var replayed game.State
		for _, e := range table.Events {
			var err error
			replayed, err = replayed.Apply(e)
			require.NoError(t, err, "seed %d", seed)
		}
		require.Equal(t, table.State, replayed, "seed %d", seed)
	}
}

// Two matches differ only in where Blue's unhit ships lie among the unshot
// cells. Red must see the same in both, but for the opaque commitment.
func TestNoViewDependsOnAnUnshotEnemyCell(t *testing.T) {
	compared := 0
	for seed := range 150 {
		rules, rng := someRules(seed), gametest.Rand(seed)
		table := gametest.Random(t, rules, rng)
		for n := rng.IntN(30); n > 0 && table.Phase == game.Battle; n-- {
			table.Shoot(gametest.AnyShot(table.State, rng))
		}
		unshot := func(ship int, p game.Place) bool {
			return !slices.ContainsFunc(slices.Collect(p.Cells(rules.Ships[ship].Length)), func(c game.Cell) bool {
				return table.Sides[blue].Target.At(c).Peg != game.Unshot
			})
		}
		moved := table.Fleets[blue]
		for ship, s := range rules.Ships {
			for p := range rules.Places(s.Length) {
				if unshot(ship, moved[ship]) && unshot(ship, p) && rules.CheckPlace(moved, ship, p) == nil {
					moved = moved.With(ship, p)
				}
			}
		}
		if slices.Equal(moved, table.Fleets[blue]) {
			continue
		}

		twin := gametest.Seated(t, rules)
		for _, fleet := range slices.Replace(slices.Clone(table.Fleets), int(blue), int(blue)+1, moved) {
			twin.Commit(fleet)
		}
		for _, shot := range table.Shots {
			twin.Shoot(shot.Fire)
		}
		twin.Sides[blue].Commitment = table.Sides[blue].Commitment
		require.Equal(t, table.View(red), twin.View(red), "seed %d", seed)
		compared++
	}
	assert.Greater(t, compared, 75)
}

// Every fleet of three ships on a small grid is tried against the answers: a
// hull must be drawn just when all fleets that fit agree on it.
func TestHullsEqualBruteForce(t *testing.T) {
	undrawn := 0
	for seed := range 24 {
		rng := gametest.Rand(seed)
		rules := classicWith(func(r *game.Rules) {
			r.Size, r.Naming = 6, game.NameNever
			r.Ships = []game.Ship{{Kind: game.Cruiser, Length: 3}, {Kind: game.Destroyer, Length: 2}, {Kind: game.Destroyer, Length: 2}}
			r.Firing = []game.Firing{game.Single, game.Triple}[seed%2]
		})
		table := gametest.New(t, rules, "A1h C1h E1h", "C2h D2h D4v")
		for table.Phase == game.Battle && table.Sides[blue].Target.Afloat() > 1 {
			table.Shoot(gametest.AnyShot(table.State, rng))
		}
		var got []string
		for _, hull := range table.Sides[blue].Target.Hulls() {
			got = append(got, span(hull.Place, rules.Ships[hull.Ship].Length))
		}
		require.ElementsMatch(t, hullsByBruteForce(table), got, "seed %d", seed)
		undrawn += len(rules.Ships) - table.Sides[blue].Target.Afloat() - len(got)
	}
	assert.Positive(t, undrawn, "some sinkings must be in doubt")
}

func span(p game.Place, length int) string { return p.At.String() + p.Cell(length-1).String() }

func hullsByBruteForce(table *gametest.Table) []string {
	rules := table.Rules
	// The state in which each of Blue's answers was given.
	var asked []game.State
	var state game.State
	for _, e := range table.Events {
		if answer, ok := e.(game.Answer); ok && answer.Seat == blue {
			asked = append(asked, state)
		}
		state, _ = state.Apply(e)
	}
	fits := func(fleet game.Fleet) bool {
		return rules.CheckFleet(fleet) == nil && !slices.ContainsFunc(asked, func(s game.State) bool {
			got, want := game.View{State: s, Seat: blue, Fleet: fleet}.Answer(), table.Shots[len(s.Shots)].Answer
			return !slices.Equal(got.Replies, want.Replies) || !slices.Equal(got.Sunk, want.Sunk)
		})
	}
	holds := func(p game.Place, length int, peg game.Peg) bool {
		return slices.ContainsFunc(slices.Collect(p.Cells(length)), func(c game.Cell) bool {
			return table.Sides[blue].Target.At(c).Peg == peg
		})
	}
	offMisses := func(length int) []game.Place {
		return slices.DeleteFunc(slices.Collect(rules.Places(length)), func(p game.Place) bool { return holds(p, length, game.Miss) })
	}
	fleets, sunkIn := 0, map[string]int{}
	threes, twos := offMisses(3), offMisses(2)
	for _, a := range threes {
		for i := range len(twos) * len(twos) {
			fleet := game.Fleet{a, twos[i/len(twos)], twos[i%len(twos)]}
			if !fits(fleet) {
				continue
			}
			fleets++
			for ship, p := range fleet {
				if length := rules.Ships[ship].Length; !holds(p, length, game.Unshot) {
					sunkIn[span(p, length)]++
				}
			}
		}
	}
	var certain []string
	for hull, n := range sunkIn {
		if n == fleets {
			certain = append(certain, hull)
		}
	}
	return certain
}
