package ai_test

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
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

func againstAShuffler(t testing.TB, seed int) *ai.Computer {
	t.Helper()
	c := computer(t, ai.Admiral, seed)
	habits, _ := shuffles.watch(t, 60, gametest.Rand(seed))
	c.Learn(habits)
	return c
}

func TestAdmiralProbesAWoundedShipWhereTheHuntWantsAShot(t *testing.T) {
	table := gametest.New(t, game.Classic(), gametest.RedFleet, "E3h A1h J1h J9h")
	table.RedShots("B2 B8 H2 H8 E5")
	for seed := range 5 {
		assert.Contains(t, []string{"C5", "G5", "E3", "E7"}, againstAShuffler(t, seed).Fire(table.View(red)).Cells[0].String())
	}
}

func TestAdmiralTakesASureHitAtOnce(t *testing.T) {
	table := gametest.New(t, game.Classic(), gametest.RedFleet, "E3h A1h J1h J9h")
	table.RedShots("E3 E4 E6 E7")
	assert.Equal(t, "E5", computer(t, ai.Admiral, 1).Fire(table.View(red)).Cells[0].String())
}

func TestAdmiralHuntsTheLastShipOnOneLattice(t *testing.T) {
	for fleet, length := range map[string]int{"A1h B1h C1h J9h": 2, "A1h B1h J8h C1h": 3} {
		target, c := game.NewTarget(game.Classic()), againstAShuffler(t, 1)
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

func TestAStrangerCannotLearnAdmiralsOpening(t *testing.T) {
	c, fleet := computer(t, ai.Admiral, 1), gametest.Fleet(t, gametest.BlueFleet)
	early := map[game.Cell]bool{}
	for range 60 {
		for _, cell := range sink(c, fleet)[:10] {
			early[cell] = true
		}
	}
	assert.Greater(t, len(early), 70)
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
