package main

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai/internal/admiral"
	"flotilla/game/arena"
	"flotilla/game/internal/gametest"
)

func drilled(t *testing.T, file string, fleets int) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), file)
	require.NoError(t, drill(path, fleets))
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

func TestADrillWritesWhatAdmiralReadsAndDoesSoAgain(t *testing.T) {
	var tactics map[game.Naming]admiral.Tactics
	require.NoError(t, json.Unmarshal(drilled(t, "tactics.json", 4), &tactics))
	assert.Len(t, tactics, 3)
	assert.NotEqual(t, firstTactics, tactics[game.NameOnHit])

	var taste map[admiral.Aim]admiral.Taste
	file := drilled(t, "taste.json", 1)
	require.NoError(t, json.Unmarshal(file, &taste))
	assert.Len(t, taste, 3)
	assert.NotZero(t, taste[admiral.LastShip])
	assert.Equal(t, file, drilled(t, "taste.json", 1))

	var guard admiral.Guard
	require.NoError(t, json.Unmarshal(drilled(t, "guard.json", 480), &guard))
	assert.NotEqual(t, firstGuard, guard)

	assert.ErrorContains(t, drill("dance.json", 1), "guard.json")
	assert.ErrorContains(t, drill("guard.json", 0), "-fleets")
}

func TestWithLuckTakenOffAFewGamesShowAdmiralAheadOfCounting(t *testing.T) {
	rules, rng := game.Classic(), gametest.Rand(1)
	var luck luckModel
	var raw, counted, planned arena.Mean
	counting, planning := plainCounting(), asHunter(unguarded(rules), rng)
	for n := range 400 {
		fleet := randomFleet(rules, rng)
		shots, l := sinkWithLuck(rules, fleet, counting, rng)
		first, second := luck.adjust(shots, l), luck.adjust(sinkWithLuck(rules, fleet, planning, rng))
		if n >= 150 { // the handicap has learned by now
			raw.Add(float64(shots))
			counted.Add(first)
			planned.Add(second)
		}
	}
	assert.InDelta(t, 40.8, counted.Value(), 0.4, "the known mean of counting")
	assert.Less(t, counted.StandardError(), raw.StandardError()/3)
	assert.Less(t, planned.Value(), counted.Value()-0.5)
}

func TestEveryRecipeMakesALegalFleetAndTheCornersHoldWhatTheySay(t *testing.T) {
	rules, rng := game.Classic(), gametest.Rand(1)
	for _, r := range recipes {
		assert.NoError(t, rules.CheckFleet(r.draw(rules, rng)), r.name)
	}
	corners, hits := gametest.Cells(t, "A1 A10 J1 J10"), 0
	target := game.NewTarget(rules).Against(allInCorners.draw(rules, rng), corners...)
	for ship := range rules.Ships {
		hits += target.Hits(ship)
	}
	assert.Equal(t, 4, hits)
}

func TestTheSearchFindsWhereAHunterLooksLast(t *testing.T) {
	rules := game.Classic()
	inReadingOrder := func(t game.Target) []game.Cell {
		for c := range game.Cells(rules.Size) {
			if t.AnyUnshot(c) {
				return []game.Cell{c}
			}
		}
		return nil
	}
	rng := gametest.Rand(1)
	assert.Equal(t, 100, sink(rules, searchDearest(rules, inReadingOrder, 2600, rng), inReadingOrder, rng, nil))
}

func TestAHunterThatKnowsAStrongTasteProfitsByIt(t *testing.T) {
	a, rng := admiral.New(game.Classic(), admiral.Habits{}), gametest.Rand(1)
	for i := range a.Taste {
		a.Taste[i] = 2
	}
	draw := func() game.Fleet { return hidden(a, rng) }
	assert.Less(t, meanShots(knowingHunter(a, rng), 60, draw, rng).Value(), meanShots(plainCounting(), 60, draw, rng).Value()-8)
}

// meanShots has a hunter sink that many Classic fleets.
func meanShots(h hunter, games int, draw func() game.Fleet, rng *rand.Rand) (mean arena.Mean) {
	rules := game.Classic()
	for range games {
		mean.Add(float64(sink(rules, draw(), h, rng, nil)))
	}
	return mean
}

// searchDearest spends about that many games to find the fleet that costs a hunter
// most. Three quarters go to breeding, and the rest to a knockout among the best, so
// that luck does not pick the winner.
func searchDearest(rules game.Rules, h hunter, games int, rng *rand.Rand) game.Fleet {
	const (
		first, kept, parents, children = 300, 48, 16, 24
		gamesEach                      = 6
		knockouts                      = 5
	)
	suspects, left := firstSuspects(rules, first, rng), games
	playAll := func(each int) {
		for i := range suspects {
			for range each {
				suspects[i].note(float64(sink(rules, suspects[i].fleet, h, rng, nil)), float64(games))
			}
		}
		left -= each * len(suspects)
		slices.SortStableFunc(suspects, dearestFirst)
	}
	for playAll(gamesEach); left > games/4; playAll(gamesEach) {
		suspects = suspects[:kept]
		for range children {
			suspects = append(suspects, suspects[rng.IntN(1+rng.IntN(parents))].child(rules, rng))
		}
	}
	for round := knockouts; round > 0; round-- {
		suspects = suspects[:1<<round]
		playAll(left / round / len(suspects))
	}
	return suspects[0].fleet
}
