package model_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/review/internal/model"
)

// A change of the inputs needs "go generate".
func TestTheWeightsHaveTheShapeOfTheInputs(t *testing.T) {
	m := model.Fitted()
	for inputs, net := range map[int]model.Net{len(model.Traits{}): m.Waste, len(model.Outlook{}): m.Remaining, len(model.Lead{}): m.Race} {
		require.NotEmpty(t, net)
		for _, unit := range net {
			require.Len(t, unit, model.FirstInput+inputs)
		}
	}
}

func TestWhichRulesAreCovered(t *testing.T) {
	fleet := func(lengths ...int) (ships []game.Ship) {
		for _, length := range lengths {
			ships = append(ships, game.Ship{Kind: game.Cruiser, Length: length})
		}
		return ships
	}
	for name, c := range map[string]struct {
		change  func(*game.Rules)
		covered bool
	}{
		"smallest grid":  {func(r *game.Rules) { r.Size = 8 }, true},
		"largest grid":   {func(r *game.Rules) { r.Size = 12 }, true},
		"apart, unnamed": {func(r *game.Rules) { r.Touch, r.Naming = false, game.NameNever }, true},
		"six ships":      {func(r *game.Rules) { r.Ships = fleet(2, 5, 2, 3, 3, 4) }, true},
		"too small":      {func(r *game.Rules) { r.Size = 7 }, false},
		"too large":      {func(r *game.Rules) { r.Size = 13 }, false},
		"two ships":      {func(r *game.Rules) { r.Ships = fleet(5, 2) }, false},
		"no ships":       {func(r *game.Rules) { r.Ships = nil }, false},
		"seven ships":    {func(r *game.Rules) { r.Ships = fleet(2, 2, 2, 2, 2, 2, 2) }, false},
		"a ship of one":  {func(r *game.Rules) { r.Ships = fleet(4, 3, 1) }, false},
		"a ship of six":  {func(r *game.Rules) { r.Ships = fleet(6, 3, 2) }, false},
		"crowded":        {func(r *game.Rules) { r.Size, r.Ships = 8, fleet(5, 5, 5, 5) }, false},
		"three seats":    {func(r *game.Rules) { r.Seats = 3 }, false},
		"volley":         {func(r *game.Rules) { r.Firing = game.Volley }, false},
		"triples":        {func(r *game.Rules) { r.Firing = game.Triple }, false},
	} {
		rules := game.Classic()
		c.change(&rules)
		assert.Equal(t, c.covered, model.Covers(rules), name)
	}
}
