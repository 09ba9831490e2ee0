package admiral

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai/internal/census"
	"flotilla/game/internal/gametest"
)

// after returns a Classic ocean after some shots at a fleet.
func after(t *testing.T, fleet, shots string) game.Target {
	t.Helper()
	return game.NewTarget(game.Classic()).Against(gametest.Fleet(t, fleet), gametest.Cells(t, shots)...)
}

func unguarded() *Admiral {
	a := New(game.Classic(), Habits{})
	a.Guard = Guard{}
	return a
}

func TestShipsFoundOnTheEdgeSendTheHuntThere(t *testing.T) {
	a := unguarded()
	edgeOverMiddle := func(fleet, shots string) float64 {
		worths := a.Plan(after(t, fleet, shots), nil).Worths()
		return worths[census.Index(game.Cell{Row: 4, Col: 9})] / worths[census.Index(game.Cell{Row: 4, Col: 7})]
	}
	assert.Less(t, edgeOverMiddle("C1h F1h H1h J9h", "C1 C2 C3 C4 C5 F1 F2 F3 F4"), 0.9)
	assert.Greater(t, edgeOverMiddle("A1h D1v H3h J9h", "A1 A2 A3 A4 A5 D1 E1 F1 G1"), 1.0)
}

func TestAVolleyTestsAWoundedShipOnEverySideAndThenRunsOut(t *testing.T) {
	plan := unguarded().Plan(after(t, "A1h B1h C1h J9h", "A1 A2 A3 A4 A5 B1 B2 B3 B4 C1 C2 C3 J10"), nil)
	sides := gametest.Cells(t, "I10 J9")
	assert.Equal(t, sides, plan.Best())
	plan.Call(sides[0])
	assert.Equal(t, sides[1:], plan.Best())
	plan.Call(sides[1])
	assert.Empty(t, plan.Best())
}

func TestUnderSalvoNoShipIsLeftForLater(t *testing.T) {
	salvo, _ := game.PresetNamed("salvo")
	assert.Less(t, New(salvo, Habits{}).Tactics[Patience], New(game.Classic(), Habits{}).Tactics[Patience]/2)
}

func TestAmongTeamsTheShipsKeepApart(t *testing.T) {
	lamps, _ := game.PresetNamed("lamps")
	assert.Negative(t, New(lamps, Habits{}).Taste[touching])
}

func TestLooksTellTheShortestShipFromTheOthers(t *testing.T) {
	a := New(game.Classic(), Habits{})
	for fleet, want := range map[string]Looks{
		"C3h E3h G3h G7v": {},
		"A3h B1h H2h J9h": {inCorner: 1, shipLooks + alongBorder: 1, shipLooks + endOnBorder: 1, shipLooks + nearBorder: 1, anyAlongBorder: 1, touching: 1},
	} {
		assert.Equal(t, want, a.LooksOf(gametest.Fleet(t, fleet)), fleet)
	}
}

func TestWithNoTasteEveryPlaceIsAsLikelyAndAWatchedCellIsShunned(t *testing.T) {
	rules := game.Classic()
	rules.Size = 6
	rules.Ships = rules.Ships[3:]
	onA1 := func(habits Habits) (share float64) {
		const fleets = 3000
		a, rng := New(rules, habits), gametest.Rand(1)
		a.Taste = Taste{}
		for range fleets {
			if fleet, _ := a.Hide(rng); fleet[0].At == (game.Cell{}) {
				share += 1.0 / fleets
			}
		}
		return share
	}
	assert.InDelta(t, 2.0/60, onA1(Habits{}), 0.01)
	watcher := Habits{Matches: 100}
	watcher.Opens[0][0] = 100
	assert.Less(t, onA1(watcher), 0.012)
}

// seeing returns the habits of a player who placed that many fleets.
func seeing(fleets int, rules game.Rules, seed int) (h Habits) {
	rng := gametest.Rand(seed)
	for range fleets {
		fleet, _ := rules.PlaceRest(rules.EmptyFleet(), rng)
		_ = h.Add(rules, fleet) // it was placed by the rules
	}
	return h
}

// guardLeft is the mean share of the guard that is kept against such players.
func guardLeft(player func(seed int) Habits) (share float64) {
	const players = 10
	for seed := range players {
		share += New(game.Classic(), player(seed)).Guard[Levelling] / tuned().guard[Levelling] / players
	}
	return share
}

func TestChanceLowersTheGuardSlowly(t *testing.T) {
	for fleets, want := range map[int][2]float64{1: {0.9, 1}, 2: {0.85, 1}, 10: {0.85, 1}, 20: {0.85, 1}, 40: {0.3, 0.7}, Remembered: {0, 0.02}} {
		left := guardLeft(func(seed int) Habits { return seeing(fleets, game.Classic(), seed) })
		assert.InDelta(t, (want[0]+want[1])/2, left, (want[1]-want[0])/2+1e-9, "after %d fleets", fleets)
	}
}

func TestAHabitLowersTheGuardAtOnce(t *testing.T) {
	rules, apart := game.Classic(), game.Classic()
	apart.Touch = false
	assert.Less(t, guardLeft(func(seed int) (h Habits) {
		rng := gametest.Rand(seed)
		for _, draft := range []string{"- - - A1h", "- - - I10v", "- - - J1h"} {
			fleet, _ := rules.PlaceRest(gametest.Fleet(t, draft), rng)
			_ = h.Add(rules, fleet) // it was placed by the rules
		}
		return h
	}), 0.1, "a boat in a corner")
	assert.Less(t, guardLeft(func(seed int) Habits { return seeing(10, apart, seed) }), 0.2, "ships kept apart")
}

func TestAfterOneFleetTheGuardWaitsUntilItsPlacesHaveBeenTried(t *testing.T) {
	const fleet = "C3h E3h G3h G7v"
	var h Habits
	require.NoError(t, h.Add(game.Classic(), gametest.Fleet(t, fleet)))
	a, rng := New(game.Classic(), h), gametest.Rand(1)
	assert.Less(t, a.Plan(after(t, fleet, "C3 C4 A1 A2 A3"), rng).stance.Guard[Levelling], 0.7*a.Guard[Levelling])
	assert.Equal(t, a.Guard, a.Plan(after(t, fleet, "C3 C4 A1 A2 A3 A4"), rng).stance.Guard)
}

func TestShipsAreExpectedApartOfSomeoneWhoKeepsThemSo(t *testing.T) {
	rules, apart := game.Classic(), game.Classic()
	apart.Touch = false
	assert.Less(t, New(rules, seeing(20, apart, 1)).Styles[0].Cling, -0.8)
	assert.Zero(t, New(rules, seeing(20, rules, 1)).Styles[0].Cling)
}

func TestOnlyTheNewestFleetsAreKept(t *testing.T) {
	assert.Len(t, seeing(1000, game.Classic(), 1).seen, Remembered)
}

func TestEverySymmetryKeepsAShipOnTheGridAndIsAnother(t *testing.T) {
	var got []string
	for symmetry := range symmetries {
		got = append(got, turned(10, census.SpotOf(gametest.Fleet(t, "A2h")[0], 3), symmetry).AsPlace().String())
	}
	assert.Equal(t, []string{"A2h", "J2h", "A7h", "J7h", "B1v", "B10v", "G1v", "G10v"}, got)
}
