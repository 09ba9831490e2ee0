package ai_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/arena"
	"flotilla/game/internal/gametest"
)

// hider places a Classic fleet, given those that it placed before.
type hider func(before []game.Fleet, rng *rand.Rand) game.Fleet

func drawing(fleets arena.Fleets) hider {
	return func(_ []game.Fleet, rng *rand.Rand) game.Fleet {
		fleet, _ := fleets.Draw(game.Classic(), rng) // Classic always fits
		return fleet
	}
}

var shuffles = drawing(arena.Random)

func repeats(before []game.Fleet, rng *rand.Rand) game.Fleet {
	if len(before) == 0 {
		return shuffles(nil, rng)
	}
	return before[0]
}

// turns gives the last fleet a quarter turn.
func turns(before []game.Fleet, rng *rand.Rand) (fleet game.Fleet) {
	if len(before) == 0 {
		return shuffles(nil, rng)
	}
	for ship, p := range before[len(before)-1] {
		stern := p.Cell(game.Classic().Ships[ship].Length - 1)
		fleet = append(fleet, game.Place{At: game.Cell{Row: p.At.Col, Col: 9 - stern.Row}, Vertical: !p.Vertical})
	}
	return fleet
}

// keeping completes one of some drafts.
func keeping(drafts ...string) hider {
	return func(_ []game.Fleet, rng *rand.Rand) game.Fleet {
		draft, _ := game.ParseFleet(drafts[rng.IntN(len(drafts))])
		fleet, _ := game.Classic().PlaceRest(draft, rng)
		return fleet
	}
}

var (
	cornersTheBoat  = keeping("- - - A1h", "- - - A1v", "- - - A9h", "- - - A10v", "- - - J1h", "- - - I1v", "- - - J9h", "- - - I10v")
	keepsSmallShips = keeping("- - B2v I8h")
)

// switching shuffles for that many matches, and then hides in another way.
func switching(after int, then hider) hider {
	return func(before []game.Fleet, rng *rand.Rand) game.Fleet {
		if len(before) < after {
			return shuffles(nil, rng)
		}
		return then(before[after:], rng)
	}
}

// watch returns a player's habits after some matches, and their next fleet.
func (h hider) watch(t testing.TB, matches int, rng *rand.Rand, opening ...game.Cell) (habits ai.Habits, next game.Fleet) {
	t.Helper()
	var fleets []game.Fleet
	for i := range matches {
		fleets = append(fleets, h(fleets, rng))
		require.NoError(t, habits.Add(game.Classic(), fleets[i], opening...))
	}
	return habits, h(fleets, rng)
}

// shotsAfter has Admiral sink a player's fleets, each after watching some others.
func shotsAfter(t testing.TB, h hider, watched, games int) (shots arena.Mean) {
	t.Helper()
	for seed := range games {
		c := computer(t, ai.Admiral, -seed-1)
		habits, fleet := h.watch(t, watched, gametest.Rand(seed))
		c.Learn(habits)
		shots.Add(float64(len(sink(c, fleet))))
	}
	return shots
}

func TestAdmiralLearnsAHabitInAFewMatches(t *testing.T) {
	for name, c := range map[string]struct {
		hider
		watched int
		most    float64
	}{
		"the same fleet":                  {repeats, 1, 17},
		"a fleet that is turned":          {turns, 2, 22},
		"a boat in a corner":              {cornersTheBoat, 3, 37.5},
		"two ships that stay":             {keepsSmallShips, 5, 30},
		"a shuffler who begins to repeat": {switching(70, repeats), 72, 20},
	} {
		assert.Less(t, shotsAfter(t, c.hider, c.watched, 50).Value(), c.most, name)
	}
}

func diagonalOpening(t testing.TB) []game.Cell {
	t.Helper()
	return gametest.Cells(t, "A1 B2 C3 D4 E5 F6 G7 H8 I9 J10 A10 B9 C8 I2 J1")
}

// openingHits counts the hits that a fixed opening makes on Admiral's fleets.
func openingHits(t testing.TB, watched, games int) (hits arena.Mean) {
	t.Helper()
	c, opening := computer(t, ai.Admiral, 1), diagonalOpening(t)
	habits, _ := shuffles.watch(t, watched, gametest.Rand(1), opening...)
	c.Learn(habits)
	for range games {
		target, n := game.NewTarget(game.Classic()).Against(place(t, c), opening...), 0
		for ship := range game.Classic().Ships {
			n += target.Hits(ship)
		}
		hits.Add(float64(n))
	}
	return hits
}

func TestAdmiralHidesAwayFromAnOpening(t *testing.T) {
	never, once, often := openingHits(t, 0, 400).Value(), openingHits(t, 1, 400).Value(), openingHits(t, 30, 400).Value()
	assert.Less(t, often, never/2)
	assert.Less(t, never-once, once-often, "one match says little")
}

func TestHabitsThatSayNothingChangeNothing(t *testing.T) {
	fleet := gametest.Fleet(t, gametest.BlueFleet)
	nonsense := ai.Habits{Matches: -3}
	nonsense.Hides[0][0], nonsense.Opens[1][1] = 7, -7
	for _, level := range ai.Levels() {
		all := []ai.Habits{{}, {Matches: 9}, nonsense}
		if level != ai.Admiral {
			habits, _ := keepsSmallShips.watch(t, 20, gametest.Rand(1), diagonalOpening(t)...)
			all = append(all, habits)
		}
		for _, habits := range all {
			taught, plain := computer(t, level, 1), computer(t, level, 1)
			taught.Learn(habits)
			assert.Equal(t, place(t, plain), place(t, taught), level)
			assert.Equal(t, sink(plain, fleet), sink(taught, fleet), level)
		}
	}
}

func TestAddingToHabitsSparesTheirCopiesAndRefusesAnIllegalFleet(t *testing.T) {
	habits, fleet := shuffles.watch(t, 3, gametest.Rand(1))
	again, _ := shuffles.watch(t, 3, gametest.Rand(1))
	copied := habits
	require.NoError(t, copied.Add(game.Classic(), fleet))
	assert.NotEqual(t, habits, copied)
	for _, illegal := range []game.Fleet{nil, fleet[1:], fleet.With(0, fleet[1]), fleet.With(2, game.Docked)} {
		assert.Error(t, habits.Add(game.Classic(), illegal))
	}
	assert.Equal(t, again, habits)
}

// The habits come from the rules before, from these, and from the very fleet in play.
func TestWhateverItHasLearnedAdmiralSinksAFleetUnderAnyRules(t *testing.T) {
	var habits ai.Habits
	for seed := range 30 {
		rng := gametest.Rand(seed)
		rules := gametest.HouseRules(rng, 8)
		rules.Seats = 2
		table := gametest.Random(t, rules, rng)
		for _, fleet := range slices.Repeat(table.Fleets[:1+seed%2], 3) {
			require.NoError(t, habits.Add(rules, fleet))
		}
		c := computer(t, ai.Admiral, seed)
		c.Learn(habits)
		hunt(table, c.Fire)
		assert.Equal(t, []game.Seat{red}, table.Winners(), "seed %d", seed)
	}
}
