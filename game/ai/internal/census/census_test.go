package census_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai/internal/census"
	"flotilla/game/internal/gametest"
)

func rulesOf(size int, naming game.Naming, touch bool, lengths ...int) game.Rules {
	rules := game.Classic()
	rules.Size, rules.Naming, rules.Touch, rules.Ships = size, naming, touch, nil
	for _, length := range lengths {
		rules.Ships = append(rules.Ships, game.Ship{Kind: game.Cruiser, Length: length})
	}
	return rules
}

// after returns the record of single shots at a fleet.
func after(t testing.TB, rules game.Rules, fleet, cells string) game.Target {
	t.Helper()
	target := game.NewTarget(rules)
	for _, c := range gametest.Cells(t, cells) {
		target = target.Against(gametest.Fleet(t, fleet), c)
	}
	return target
}

func TestKnownCounts(t *testing.T) {
	classic := func(naming game.Naming) game.Rules { return rulesOf(10, naming, true, 5, 4, 3, 2) }
	small := rulesOf(6, game.NameNever, false, 3, 2, 2)
	for _, known := range []struct {
		rules        game.Rules
		fleet, shots string
		fleets       float64
		chances      map[string]float64
	}{
		{classic(game.NameOnHit), "", "", 269_056_552, map[string]float64{"A1": 0.062812, "E5": 0.182732}},
		{rulesOf(10, game.NameWhenSunk, true, 5, 4, 3, 3, 2), "", "", 30_093_975_536, map[string]float64{"A1": 0.079999, "E5": 0.213599}},
		{classic(game.NameOnHit), "A1h F6v J1h J9h", "E5 F6 D4 F7", 5_855_441, map[string]float64{"E6": 0.629879, "F5": 0.250833, "G6": 0.634959, "A1": 0.057965}},
		{classic(game.NameWhenSunk), "A1h F4h J1h D4v", "D4 F4 E4", 287_466, map[string]float64{"D3": 0.343731, "C4": 0.138152, "G4": 0.182589, "E5": 0.056114}},
		{classic(game.NameNever), "C1h D1h A1h J9h", "A1 A2 A3", 1_963_905, map[string]float64{"A4": 0.046465, "B1": 0.069187, "B2": 0.069717}},
		{classic(game.NameNever), "C1h D1h A1h J9h", "A1 A3 A2", 2_045_282, map[string]float64{"A4": 0.066171, "B1": 0.067481, "B3": 0.102207}},
		{small, "", "", 34_016, map[string]float64{"A1": 0.172272, "C3": 0.169332}},
		{small, "C3h A1h F1h", "C3", 5_760, map[string]float64{"B2": 0, "C4": 0.265278}},
		{rulesOf(6, game.NameOnHit, true, 6, 6, 6, 6, 6, 6), "", "", 1440, map[string]float64{"A1": 1}},
	} {
		tally := census.New(after(t, known.rules, known.fleet, known.shots)).Count()
		require.NotNil(t, tally, known.fleets)
		assert.Equal(t, known.fleets, tally.Fleets)
		chances := tally.Chances()
		for cell, want := range known.chances {
			assert.InDelta(t, want, chances[census.Index(gametest.Cells(t, cell)[0])], 5e-7, "%s among %v", cell, known.fleets)
		}
	}
}

// everyFleet tries every place for every ship, by the rules' own test.
func everyFleet(rules game.Rules, draft game.Fleet, ship int) (fleets []game.Fleet) {
	if ship == len(draft) {
		return []game.Fleet{draft}
	}
	for p := range rules.Places(rules.Ships[ship].Length) {
		if rules.CheckPlace(draft, ship, p) == nil {
			fleets = append(fleets, everyFleet(rules, draft.With(ship, p), ship+1)...)
		}
	}
	return fleets
}

func tallyOf(rules game.Rules, fleets []game.Fleet) *census.Tally {
	tally := &census.Tally{Fleets: float64(len(fleets))}
	for _, fleet := range fleets {
		for ship, p := range fleet {
			tally.On[census.SpotOf(p, rules.Ships[ship].Length)]++
		}
	}
	return tally
}

// everyKindOfAnswer lists small games under every naming and touching rule.
func everyKindOfAnswer() (all []game.Rules) {
	for _, lengths := range [][]int{{3, 2, 2}, {4, 3, 1}, {5, 5, 5, 4}} {
		for _, touch := range []bool{true, false} {
			for _, naming := range []game.Naming{game.NameOnHit, game.NameWhenSunk, game.NameNever} {
				all = append(all, rulesOf(6, naming, touch, lengths...))
			}
			volleys, triples := rulesOf(6, game.NameWhenSunk, touch, lengths...), rulesOf(6, game.NameNever, touch, lengths...)
			volleys.Firing, volleys.MarkWater, triples.Firing = game.Volley, !touch, game.Triple
			all = append(all, volleys, triples, triples)
		}
	}
	return slices.DeleteFunc(all, func(r game.Rules) bool { return r.Validate() != nil })
}

func TestCountsEqualBruteForceAfterEveryShot(t *testing.T) {
	for seed, rules := range everyKindOfAnswer() {
		rng := gametest.Rand(seed)
		table, fleets := gametest.Random(t, rules, rng), everyFleet(rules, rules.EmptyFleet(), 0)
		for table.Phase == game.Battle {
			table.Turn = gametest.Red
			fire := gametest.AnyShot(table.State, rng)
			table.Play(fire)
			view := table.View(gametest.Blue)
			answer := view.Answer()
			fleets = slices.DeleteFunc(fleets, func(f game.Fleet) bool {
				view.Fleet = f
				other := view.Answer()
				return !slices.Equal(other.Replies, answer.Replies) || !slices.Equal(other.Sunk, answer.Sunk)
			})
			table.Play(answer)
			got := census.New(table.Sides[gametest.Blue].Target).Count()
			require.True(t, reflect.DeepEqual(tallyOf(rules, fleets), got), "%+v after %d shots", rules, len(table.Shots))
		}
	}
}

// positions yields a record after each of some random shots at a random fleet.
func positions(t testing.TB, rules game.Rules, rng *rand.Rand, shots ...int) (targets []game.Target) {
	t.Helper()
	fleet, err := rules.PlaceRest(rules.EmptyFleet(), rng)
	require.NoError(t, err)
	target := game.NewTarget(rules)
	for shot, i := range rng.Perm(rules.Size * rules.Size) {
		if slices.Contains(shots, shot) {
			targets = append(targets, target)
		}
		target = target.Against(fleet, game.Cell{Row: i / rules.Size, Col: i % rules.Size})
	}
	return targets
}

func TestSamplesAndEstimatesComeCloseToTheCount(t *testing.T) {
	for seed, rules := range []game.Rules{game.Classic(), rulesOf(10, game.NameNever, true, 5, 4, 3, 3, 2), rulesOf(9, game.NameNever, false, 4, 3, 2, 1)} {
		for _, target := range positions(t, rules, gametest.Rand(seed), 15, 30, 60) {
			c := census.New(target)
			count, sample := c.Count(), c.Sample(2000)
			exact, sampled, estimated := count.Chances(), sample.Chances(), heatOf(c.Estimate(2000, []census.Style{{Share: 1, Weights: even()}}))
			assert.InEpsilon(t, count.Fleets, sample.Fleets, 0.1)
			assert.InDeltaSlice(t, exact[:], sampled[:], 0.04)
			for cell := range c.Unshot().All() {
				assert.InDelta(t, exact[cell], estimated[cell], 0.15)
			}
		}
	}
}

func even() *census.Table {
	weights := new(census.Table)
	for spot := range weights {
		weights[spot] = 1
	}
	return weights
}

func heatOf(belief census.Belief) (heat census.Heat) {
	for _, g := range slices.Concat(belief.Wounded, belief.Hidden) {
		heat.Add(g.Spot, g.Chance)
	}
	return heat
}

func TestAStyleWeighsTheEstimateAndGainsAsItFits(t *testing.T) {
	cornered := even()
	cornered[census.SpotOf(game.Place{}, 2)] = 5
	styles := []census.Style{{Share: 1, Weights: even()}, {Share: 1, Weights: cornered}}
	rules := rulesOf(6, game.NameOnHit, true, 2)
	for shots, want := range map[string]float64{"": (3.0 + 7) / (60 + 64), "A1": (1.0 + 5) / (2 + 6)} {
		heat := heatOf(census.New(after(t, rules, "A1h", shots)).Estimate(10, styles))
		assert.InDelta(t, want, heat[1], 1e-9, "A2 after %q", shots)
	}
}

func TestTenShipsAreTooManyToCountButASampleFindsThem(t *testing.T) {
	lengths := []int{5, 4, 3, 3, 2, 5, 4, 3, 3, 2}
	for _, size := range []int{7, 10, game.MaxSize} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			rules := rulesOf(size, game.NameNever, true, lengths...)
			assert.Nil(t, census.New(game.NewTarget(rules)).Count())
			for _, target := range positions(t, rules, gametest.Rand(size), 0, size*size/3, size*size*2/3) {
				cells := 0.0
				for _, chance := range census.New(target).Sample(500).Chances() {
					cells += chance
				}
				assert.InDelta(t, 34, cells, 1e-6)
			}
		})
	}
}
