package gametest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"flotilla/game"
)

func pick[T comparable](rng *rand.Rand, values ...T) T { return values[rng.IntN(len(values))] }

// HouseRules returns playable rules with every field drawn at random.
func HouseRules(rng *rand.Rand, largest int) game.Rules {
	for {
		rules := game.Rules{
			Size:      6 + rng.IntN(largest-5),
			Seats:     pick(rng, 2, 2, 3, 4),
			Touch:     pick(rng, true, false),
			MarkWater: pick(rng, true, false),
			Signals:   pick(rng, game.Pegs, game.Pegs, game.Lamps),
			Naming:    pick(rng, game.NameOnHit, game.NameWhenSunk, game.NameNever),
			Firing:    pick(rng, game.Single, game.Salvo, game.Volley, game.Triple),
			HitAgain:  pick(rng, true, false),
			Ranking:   pick(rng, game.FewestHit, game.MostAfloat),
		}
		for range 1 + rng.IntN(10) {
			rules.Ships = append(rules.Ships, game.Ship{Kind: pick(rng, game.Kinds()...), Length: 1 + rng.IntN(6)})
		}
		if rules.Validate() == nil {
			return rules
		}
	}
}

// WithExits plays a match of format 2 to its close, at random. Now and then a team
// resigns or is put out, also while a shot awaits its answer. It returns the state
// before each shot that was answered.
func WithExits(t testing.TB, rules game.Rules, rng *rand.Rand) (table *Table, positions []game.State) {
	t.Helper()
	table = Opened(t, game.Setup{Rules: rules, Format: game.Format2, First: game.Seat(rng.IntN(rules.Seats))})
	for range rules.Seats {
		fleet, err := rules.PlaceRest(rules.EmptyFleet(), rng)
		require.NoError(t, err)
		table.Commit(fleet)
	}
	var before game.State
	for table.Phase == game.Battle {
		seat := game.Seat(rng.IntN(rules.Seats))
		switch leaves := rng.IntN(40) == 0 && !table.Sides[seat].Out(); {
		case leaves && rng.IntN(2) == 0 && table.Check(game.PutOut{Seat: seat}) == nil:
			table.Play(game.PutOut{Seat: seat})
		case leaves:
			table.Retire(seat)
		case table.Called == nil:
			before = table.State
			table.Play(table.RandomShot(rng))
		default:
			table.Play(table.View(table.Called.Ocean).Answer())
			positions = append(positions, before)
		}
	}
	table.Reveal()
	return table, positions
}

// AnyShot returns a legal shot, at random, for the seat on turn.
func AnyShot(s game.State, rng *rand.Rand) game.Fire {
	for {
		fire := game.Fire{Seat: s.Turn, Ocean: game.Seat(rng.IntN(s.Rules.Seats))}
		fresh := slices.DeleteFunc(slices.Collect(game.Cells(s.Rules.Size)), func(c game.Cell) bool {
			return s.Sides[fire.Ocean].Target.At(c).Peg != game.Unshot
		})
		rng.Shuffle(len(fresh), func(i, j int) { fresh[i], fresh[j] = fresh[j], fresh[i] })
		switch s.Rules.Firing {
		case game.Volley:
			fire.Cells = fresh[:min(len(fresh), s.ShotsLeft)]
		case game.Triple:
			step := game.Cell{Row: rng.IntN(3) - 1, Col: rng.IntN(3) - 1}
			fire.Cells = []game.Cell{fresh[0].Plus(step), fresh[0], fresh[0].Plus(step).Plus(step)}
		default:
			fire.Cells = fresh[:1]
		}
		if s.Check(fire) == nil {
			return fire
		}
	}
}
