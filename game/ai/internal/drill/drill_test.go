package main

import (
	"encoding/json"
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

func drilled(t *testing.T, part string, fleets int) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), "tuned.json")
	require.NoError(t, drill(part, path, fleets))
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

func TestADrillWritesWhatAdmiralReadsAndDoesSoAgain(t *testing.T) {
	var tactics map[game.Naming]admiral.Tactics
	require.NoError(t, json.Unmarshal(drilled(t, "hunt", 4), &tactics))
	assert.Len(t, tactics, 3)
	assert.NotEqual(t, firstTactics, tactics[game.NameOnHit])

	var taste admiral.Taste
	file := drilled(t, "hide", 96)
	require.NoError(t, json.Unmarshal(file, &taste))
	assert.NotZero(t, taste)
	assert.Equal(t, file, drilled(t, "hide", 96))

	assert.ErrorContains(t, drill("dance", "tuned.json", 1), "dance")
	assert.ErrorContains(t, drill("hunt", "", 1), "-out")
}

func TestWithLuckTakenOffAFewGamesShowAdmiralAheadOfCounting(t *testing.T) {
	rules, rng := game.Classic(), gametest.Rand(1)
	var luck luckModel
	var raw, counted, planned arena.Mean
	counting, planning := countingHunter(rules, nil), asHunter(admiral.New(rules, admiral.Habits{}))
	for n := range 400 {
		fleet := randomFleet(rules, rng)
		shots, l := sink(rules, fleet, counting, rng)
		first, second := luck.adjust(shots, l), luck.adjust(sink(rules, fleet, planning, rng))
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

func TestACounterThatHasSeenAFleetFindsItAgain(t *testing.T) {
	rules, fleet := game.Classic(), gametest.Fleet(t, gametest.BlueFleet)
	shots, _ := sink(rules, fleet, countingHunter(rules, slices.Repeat([]game.Fleet{fleet}, 1000)), gametest.Rand(1))
	assert.Equal(t, 14, shots)
}
