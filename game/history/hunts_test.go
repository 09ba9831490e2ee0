package history

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/store"
)

func hunted(at time.Time, shots int) Match {
	return Match{
		File: store.File{Name: at.String(), Played: at}, Rules: game.Hunt(), Day: game.DayOf(at), Shots: shots, Cleared: shots > 0,
		Verdict: game.Verified, Winners: []game.Seat{game.Hunter},
	}
}

func TestH3_OnlyAFirstTryCountsAndALateOneMendsNoStreak(t *testing.T) {
	day := func(n int) time.Time { return time.Date(2027, 1, n, 12, 0, 0, 0, time.UTC) }
	again, late, practice, repeated := hunted(day(4).Add(time.Hour), 14), hunted(day(4).Add(time.Minute), 30), hunted(day(3), 20), hunted(day(1), 14)
	late.Day, practice.Day, repeated.Repeated = game.DayOf(day(3)), game.Day{}, true
	c := CareerOf([]Match{again, late, hunted(day(4), 40), practice, hunted(day(2), 41), repeated})
	for n, shots := range map[int]int{1: 0, 2: 41, 3: 30, 4: 40} {
		try, _ := c.Hunt(game.DayOf(day(n)))
		assert.Equal(t, shots, try.Shots, n)
	}
	assert.Len(t, c, 3)
	assert.Equal(t, 1, c.Streak(game.DayOf(day(4))))
}

func TestABadgeIsEarnedOnlyInAPresetAndAnEarlierOneStays(t *testing.T) {
	house := game.Classic()
	house.Size = 6
	beaten := func(rules game.Rules, claim store.Claim) bool {
		won := Match{Rules: rules, Claim: claim, Players: []game.Player{{}, {Level: "hard"}}, Verdict: game.Verified, Winners: []game.Seat{0}}
		return Career{won}.Against("hard").Beaten
	}
	assert.True(t, beaten(game.Classic(), store.Signed))
	assert.False(t, beaten(house, store.Signed))
	assert.True(t, beaten(house, store.Inherited))
}

func TestAParIsWorkedOutOnce(t *testing.T) {
	saves, day := store.New(t.TempDir()), game.Day{Year: 2026, Month: 12, Day: 25}
	ended, end := context.WithCancel(t.Context())
	end()
	assert.Zero(t, New(saves).DayPar(ended, day))
	par := New(saves).DayPar(t.Context(), day)
	assert.Greater(t, par, 14.0)
	assert.InDelta(t, par, New(saves).DayPar(ended, day), 0)
}

func TestTheDaysInARowEndWithADayMissedOrGivenUp(t *testing.T) {
	day := func(n int) time.Time { return time.Date(2027, 1, n, 12, 0, 0, 0, time.UTC) }
	c := CareerOf([]Match{hunted(day(6), 0), hunted(day(5), 40), hunted(day(4), 40), hunted(day(2), 40)})
	for today, want := range map[int]int{2: 1, 3: 1, 5: 2, 6: 0, 7: 0} {
		assert.Equal(t, want, c.Streak(game.DayOf(day(today))), today)
	}
}

func TestACoachedMatchMakesNoFeatUntrue(t *testing.T) {
	players := []game.Player{{}, {Level: "hard"}}
	earlier := func(winner game.Seat, coached bool) Match {
		return Match{Players: players, Verdict: game.Verified, Winners: []game.Seat{winner}, Assisted: coached}
	}
	won := gametest.Numbered(t, 1, "hard")
	won.Play(game.Resign{Seat: 1})
	assert.Equal(t, 1, Career{earlier(1, true), earlier(0, false)}.Feats(won.State, 0).Streak, "a defeat lies between")
	assert.Equal(t, Feats{Streak: 1}, Career{earlier(0, true)}.Feats(won.State, 0), "it is not the first win")
}
