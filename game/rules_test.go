package game_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
)

func TestUndefinedRulesAreRefusedByField(t *testing.T) {
	require.NoError(t, game.Classic().Validate())
	for _, c := range []struct {
		field  string
		change func(*game.Rules)
	}{
		{"size", func(r *game.Rules) { r.Size = 5 }},
		{"size", func(r *game.Rules) { r.Size = 16 }},
		{"ships", func(r *game.Rules) { r.Ships = nil }},
		{"ships", func(r *game.Rules) { r.Ships[0].Length = 7 }},
		{"ships", func(r *game.Rules) { r.Ships[0].Kind = "raft" }},
		{"seats", func(r *game.Rules) { r.Seats = 5 }},
		{"markWater", func(r *game.Rules) { r.MarkWater = true }},
		{"signals", func(r *game.Rules) { r.Signals = "" }},
		{"naming", func(r *game.Rules) { r.Signals = game.Lamps }},
		{"naming", func(r *game.Rules) { r.Firing = game.Triple }},
		{"firing", func(r *game.Rules) { r.Firing = "broadside" }},
		{"hitAgain", func(r *game.Rules) { r.Firing, r.HitAgain = game.Salvo, true }},
		{"ranking", func(r *game.Rules) { r.Ranking = "" }},
	} {
		assert.Equal(t, game.RulesError{Field: c.field}, classicWith(c.change).Validate())
	}
}

func TestNormalizedSetsTheLockedFieldsAndNoOthers(t *testing.T) {
	free := classicWith(func(r *game.Rules) {
		r.Seats, r.Touch, r.MarkWater, r.HitAgain, r.Ranking = 3, false, true, true, game.MostAfloat
	})
	for _, c := range []struct {
		locks           game.Locks
		choose, follows func(*game.Rules)
	}{
		{game.Locks{}, func(*game.Rules) {}, func(*game.Rules) {}},
		{game.Locks{MarkWater: true}, func(r *game.Rules) { r.Touch = true }, func(r *game.Rules) { r.MarkWater = false }},
		{game.Locks{Naming: true}, func(r *game.Rules) { r.Signals = game.Lamps }, func(r *game.Rules) { r.Naming = game.NameNever }},
		{game.Locks{HitAgain: true}, func(r *game.Rules) { r.Firing = game.Volley }, func(r *game.Rules) { r.HitAgain = false }},
		{game.Locks{Ranking: true, Round: true}, func(r *game.Rules) { r.Seats = 2 }, func(r *game.Rules) { r.Ranking = game.FewestHit }},
		{
			game.Locks{Naming: true, HitAgain: true},
			func(r *game.Rules) { r.Firing = game.Triple }, func(r *game.Rules) { r.Naming, r.HitAgain = game.NameNever, false },
		},
	} {
		chosen := free
		c.choose(&chosen)
		want := chosen
		c.follows(&want)
		assert.Equal(t, c.locks, chosen.Locks())
		assert.Equal(t, want, chosen.Normalized())
		assert.NoError(t, want.Validate())
	}
}

func TestEqualSeesEveryField(t *testing.T) {
	for field := range reflect.TypeFor[game.Rules]().Fields() {
		changed := game.Classic()
		require.True(t, changed.Equal(game.Classic()))
		switch value := reflect.ValueOf(&changed).Elem().FieldByIndex(field.Index); {
		case !value.IsZero():
			value.SetZero()
		case value.Kind() == reflect.Bool:
			value.SetBool(true)
		case value.Kind() == reflect.String:
			value.SetString("other")
		case value.CanInt():
			value.SetInt(1)
		default:
			t.Fatalf("this test needs a way to change Rules.%s", field.Name)
		}
		assert.False(t, changed.Equal(game.Classic()), "Equal overlooks Rules.%s", field.Name)
	}
}

func fleetRules(size int, touch bool, lengths ...int) game.Rules {
	return classicWith(func(r *game.Rules) {
		r.Size, r.Touch, r.Ships = size, touch, nil
		for _, length := range lengths {
			r.Ships = append(r.Ships, game.Ship{Kind: game.Cruiser, Length: length})
		}
	})
}

func times(n, length int) []int { return slices.Repeat([]int{length}, n) }

func TestWhetherAFleetFits(t *testing.T) {
	for _, c := range []struct {
		rules game.Rules
		fits  bool
	}{
		{fleetRules(6, true, times(6, 6)...), true},
		{fleetRules(6, true, times(8, 4)...), true},
		{fleetRules(6, true, times(9, 4)...), false},
		{fleetRules(6, false, times(9, 1)...), true},
		{fleetRules(6, false, times(10, 1)...), false},
		{fleetRules(6, false, 5, 4, 3, 2), true},
		{fleetRules(6, false, 5, 4, 3, 3, 2), false},
		{fleetRules(7, false, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1), true},
	} {
		fleet, err := c.rules.PlaceRest(c.rules.EmptyFleet(), gametest.Rand(1))
		if c.fits {
			assert.NoError(t, c.rules.Validate(), c.rules.Ships)
			assert.NoError(t, c.rules.CheckFleet(fleet), c.rules.Ships)
		} else {
			assert.ErrorIs(t, c.rules.Validate(), game.ErrNoRoom, c.rules.Ships)
			assert.ErrorIs(t, err, game.ErrNoRoom, c.rules.Ships)
		}
	}
}

func TestShipsThatMustKeepApartNameWhomTheyTouch(t *testing.T) {
	rules := fleetRules(10, false, 1, 1)
	assert.Equal(t, game.PlaceError{Obstacle: game.Touches, Ship: 1, Other: 0},
		rules.CheckPlace(gametest.Fleet(t, "A1h -"), 1, place(t, "B2h")))
	assert.NoError(t, rules.CheckFleet(gametest.Fleet(t, "A1h A3h")))
}

func TestPlaceRestKeepsPlacedShipsOrFindsNoRoom(t *testing.T) {
	fleet, err := game.Classic().PlaceRest(gametest.Fleet(t, "- E5v - A1h"), gametest.Rand(1))
	require.NoError(t, err)
	assert.NoError(t, game.Classic().CheckFleet(fleet))
	assert.Equal(t, "E5v A1h", game.Fleet{fleet[battleship], fleet[patrolBoat]}.String())

	_, err = fleetRules(6, false, 6, 3, 3).PlaceRest(gametest.Fleet(t, "- B1h E4h"), gametest.Rand(1))
	assert.ErrorIs(t, err, game.ErrNoRoom)
}

// The chances are those over all 269,056,552 Classic fleets.
func TestRandomFleetsAreUniform(t *testing.T) {
	const fleets = 60_000
	rules, rng := game.Classic(), gametest.Rand(1)
	corner, middle := cell(t, "A1"), cell(t, "E5")
	covered := map[game.Cell]float64{}
	for range fleets {
		fleet, _ := rules.PlaceRest(rules.EmptyFleet(), rng)
		for ship, p := range fleet {
			for c := range p.Cells(rules.Ships[ship].Length) {
				covered[c] += 1.0 / fleets
			}
		}
	}
	assert.InDelta(t, 0.062812, covered[corner], 0.003)
	assert.InDelta(t, 0.182732, covered[middle], 0.004)
}

func TestCrowdedFleetsFavourNoSideOfTheGrid(t *testing.T) {
	seaBattle, _ := game.PresetNamed("sea-battle")
	snug := seaBattle
	snug.Size = 8
	for _, rules := range []game.Rules{seaBattle, snug} {
		const fleets = 100
		var row, col float64
		rng := gametest.Rand(1)
		for range fleets {
			fleet, err := rules.PlaceRest(rules.EmptyFleet(), rng)
			require.NoError(t, err)
			require.NoError(t, rules.CheckFleet(fleet))
			for ship, p := range fleet {
				for c := range p.Cells(rules.Ships[ship].Length) {
					row += float64(c.Row) / 20 / fleets
					col += float64(c.Col) / 20 / fleets
				}
			}
		}
		assert.InDelta(t, float64(rules.Size-1)/2, row, 0.2)
		assert.InDelta(t, float64(rules.Size-1)/2, col, 0.2)
	}
}
