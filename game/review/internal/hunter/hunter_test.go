package hunter_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/review/internal/hunter"
	"flotilla/game/review/internal/trial"
)

func TestAShipCrossesEachOfItsLatticesOnce(t *testing.T) {
	rules := game.Rules{Size: game.MaxSize}
	for length := 1; length <= game.MaxLength; length++ {
		for _, lattice := range hunter.LatticesAt(game.Cell{Row: 2, Col: 13}, length) {
			for p := range rules.Places(length) {
				crossings := 0
				for c := range p.Cells(length) {
					if lattice.Has(c) {
						crossings++
					}
				}
				require.Equal(t, 1, crossings, "%v on %+v", p, lattice)
			}
		}
	}
}

func TestTheHunterFiresOnlyWhereAShipMayLie(t *testing.T) {
	rng := trial.Rand(1)
	for range 10 {
		rules := trial.HouseRules(rng)
		fleet, target := trial.Fleet(rules, rng), game.NewTarget(rules)
		for target.Afloat() > 0 {
			s := hunter.Read(target)
			c := s.Choose(rng)
			require.True(t, target.AnyUnshot(c))
			require.Positive(t, s.Chance(c))
			target = target.Against(fleet, c)
		}
		assert.Equal(t, game.NoCell, hunter.Read(target).Top)
	}
}
