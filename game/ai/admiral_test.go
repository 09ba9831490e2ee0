package ai_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/arena"
	"flotilla/game/internal/gametest"
)

func viewOf(target game.Target) game.View {
	rules := target.Rules()
	return game.View{Fleet: rules.EmptyFleet(), State: game.State{
		Setup: game.Setup{Rules: rules}, Engaged: game.NoSeat, Sides: []game.Side{blue: {Target: target}},
	}}
}

// sink returns the cells at which a computer fires to sink a Classic fleet.
func sink(c *ai.Computer, fleet game.Fleet) (shots []game.Cell) {
	for target := game.NewTarget(game.Classic()); target.Afloat() > 0; {
		shots = append(shots, c.Fire(viewOf(target)).Cells...)
		target = target.Against(fleet, shots[len(shots)-1])
	}
	return shots
}

func place(t testing.TB, c *ai.Computer) game.Fleet {
	t.Helper()
	fleet, err := c.Place(viewOf(game.NewTarget(game.Classic())))
	require.NoError(t, err)
	return fleet
}

// player is a person with a way to hide and a way to open.
type player struct {
	hide func(*rand.Rand) game.Fleet
	open []game.Cell
}

func hiding(fleets arena.Fleets) player {
	return player{hide: func(rng *rand.Rand) game.Fleet {
		fleet, _ := fleets.Draw(game.Classic(), rng) // Classic always fits
		return fleet
	}}
}

// creatureOfHabit keeps two ships where they always are, and opens down two diagonals.
func creatureOfHabit(t testing.TB) player {
	t.Helper()
	draft := gametest.Fleet(t, "- - B2v I8h")
	return player{
		hide: func(rng *rand.Rand) game.Fleet {
			fleet, _ := game.Classic().PlaceRest(draft, rng)
			return fleet
		},
		open: gametest.Cells(t, "A1 B2 C3 D4 E5 F6 G7 H8 I9 J10 A10 B9 C8 I2 J1"),
	}
}

// watch returns a player's habits after some matches.
func (p player) watch(matches int, rng *rand.Rand) ai.Habits {
	h := ai.Habits{Matches: matches}
	for range matches {
		for ship, place := range p.hide(rng) {
			for c := range place.Cells(game.Classic().Ships[ship].Length) {
				h.Hides[c.Row][c.Col]++
			}
		}
		for _, c := range p.open {
			h.Opens[c.Row][c.Col]++
		}
	}
	return h
}

// shotsAgainst has a level sink a player's fleets, each after watching some others.
// The fleets are the same however many it watched.
func shotsAgainst(t testing.TB, level game.Level, p player, watched, games int) (shots arena.Mean) {
	t.Helper()
	for seed := range games {
		c, rng := computer(t, level, -seed-1), gametest.Rand(seed)
		fleet := p.hide(rng)
		c.Learn(p.watch(watched, rng))
		shots.Add(float64(len(sink(c, fleet))))
	}
	return shots
}

// openingHits counts the hits that a player's opening makes on Admiral's fleets.
func openingHits(t testing.TB, p player, watched, games int) (hits arena.Mean) {
	t.Helper()
	c := computer(t, ai.Admiral, 1)
	c.Learn(p.watch(watched, gametest.Rand(1)))
	for range games {
		target, n := game.NewTarget(game.Classic()).Against(place(t, c), p.open...), 0
		for ship := range game.Classic().Ships {
			n += target.Hits(ship)
		}
		hits.Add(float64(n))
	}
	return hits
}

func TestAdmiralProbesAWoundedShipWhereTheHuntWantsAShot(t *testing.T) {
	table := gametest.New(t, game.Classic(), gametest.RedFleet, "E3h A1h J1h J9h")
	table.RedShots("B2 B8 H2 H8 E5")
	for seed := range 5 {
		assert.Contains(t, []string{"C5", "G5", "E3", "E7"}, computer(t, ai.Admiral, seed).Fire(table.View(red)).Cells[0].String())
	}
}

func TestAdmiralTakesASureHitAtOnce(t *testing.T) {
	table := gametest.New(t, game.Classic(), gametest.RedFleet, "E3h A1h J1h J9h")
	table.RedShots("E3 E4 E6 E7")
	assert.Equal(t, "E5", computer(t, ai.Admiral, 1).Fire(table.View(red)).Cells[0].String())
}

func TestAdmiralHuntsTheLastShipOnOneLattice(t *testing.T) {
	for fleet, length := range map[string]int{"A1h B1h C1h J9h": 2, "A1h B1h J8h C1h": 3} {
		target, c := game.NewTarget(game.Classic()), computer(t, ai.Admiral, 1)
		target = target.Against(gametest.Fleet(t, fleet), gametest.Cells(t, "A1 A2 A3 A4 A5 B1 B2 B3 B4 C1 C2 C3")...)
		falling, rising := map[int]bool{}, map[int]bool{}
		for range 10 {
			shot := c.Fire(viewOf(target)).Cells[0]
			falling[(shot.Row-shot.Col+12)%length], rising[(shot.Row+shot.Col)%length] = true, true
			target = target.Against(gametest.Fleet(t, fleet), shot)
		}
		assert.Equal(t, 1, min(len(falling), len(rising)), fleet)
	}
}

func TestAdmiralHidesAnywhereButFavoursTheBorder(t *testing.T) {
	c, boats, onBorder := computer(t, ai.Admiral, 1), map[game.Place]bool{}, 0
	const fleets = 1000
	for range fleets {
		fleet := place(t, c)
		require.NoError(t, game.Classic().CheckFleet(fleet))
		boat := fleet[3]
		boats[boat] = true
		if min(boat.At.Row, boat.At.Col) == 0 || max(boat.Cell(1).Row, boat.Cell(1).Col) == 9 {
			onBorder++
		}
	}
	assert.Greater(t, len(boats), 160, "of 180")
	assert.Greater(t, onBorder, fleets*42/100, "at random it is 38%")
}

func TestHabitsTeachAdmiralWhereToLookAndWhereNotToHide(t *testing.T) {
	p := creatureOfHabit(t)
	assert.Less(t, shotsAgainst(t, ai.Admiral, p, 10, 30).Value(), shotsAgainst(t, ai.Admiral, p, 0, 30).Value()-5)
	never, once, often := openingHits(t, p, 0, 400).Value(), openingHits(t, p, 1, 400).Value(), openingHits(t, p, 30, 400).Value()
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
			all = append(all, creatureOfHabit(t).watch(20, gametest.Rand(1)))
		}
		for _, habits := range all {
			taught, plain := computer(t, level, 1), computer(t, level, 1)
			taught.Learn(habits)
			assert.Equal(t, place(t, plain), place(t, taught), level)
			assert.Equal(t, sink(plain, fleet), sink(taught, fleet), level)
		}
	}
}

func BenchmarkHabits(b *testing.B) {
	for _, p := range []struct {
		name string
		player
	}{{"random", hiding(arena.Random)}, {"edges", hiding(arena.Edges)}, {"habit", creatureOfHabit(b)}} {
		for _, watched := range []int{0, 1, 5, 20} {
			b.Run(fmt.Sprint(p.name, "/after-", watched), func(b *testing.B) {
				shots := shotsAgainst(b, ai.Admiral, p.player, watched, 500*b.N)
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(shots.Value(), "shots")
				b.ReportMetric(shots.StandardError(), "±shots")
				if p.open != nil {
					b.ReportMetric(openingHits(b, p.player, watched, 2000).Value(), "opening-hits")
				}
			})
		}
	}
}

// BenchmarkAdmiralMemory reports all that the heaviest move allocates, freed or not.
func BenchmarkAdmiralMemory(b *testing.B) {
	var most uint64
	var before, after runtime.MemStats
	for seed, rules := range manyRules(b, 0) {
		for _, target := range positions(b, rules, ai.Easy, seed) {
			view := viewOf(target)
			view.Rules.Seats, view.ShotsLeft = 2, len(rules.Ships)
			runtime.ReadMemStats(&before)
			computer(b, ai.Admiral, seed).Fire(view)
			runtime.ReadMemStats(&after)
			most = max(most, after.TotalAlloc-before.TotalAlloc)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(most)/1e6, "MB")
}
