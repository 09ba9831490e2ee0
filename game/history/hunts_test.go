package history

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/store"
)

func hunted(at time.Time, shots int) Match {
	return Match{
		File: store.File{Name: at.String(), Played: at}, Rules: game.Hunt(), Day: game.DayOf(at), Shots: shots, Cleared: shots > 0,
		Verdict: game.Verified, Winners: []game.Seat{game.Hunter},
	}
}

func TestAClockSetBackOrAnotherZoneCountsNoDayTwice(t *testing.T) {
	east, west := time.FixedZone("", 9*3600), time.FixedZone("", -8*3600)
	first := hunted(time.Date(2026, 12, 25, 20, 0, 0, 0, east), 40)
	matches := []Match{first, hunted(time.Date(2026, 12, 24, 9, 0, 0, 0, east), 41)}
	for _, now := range []time.Time{first.Played, first.Played.Add(-10 * time.Hour), time.Date(2026, 12, 25, 1, 0, 0, 0, west), time.Date(2026, 12, 25, 23, 0, 0, 0, west)} {
		again := hunted(CareerOf(matches).HuntTime(now), 14)
		assert.Equal(t, first.Day, again.Day)
		after := CareerOf(append([]Match{again}, matches...))
		counted, _ := after.Hunt(first.Day)
		assert.Equal(t, 40, counted.Shots, now)
		assert.Equal(t, 2, after.Streak(first.Day))
	}
}

func TestTheDaysInARowEndWithADayMissedOrGivenUp(t *testing.T) {
	day := func(n int) time.Time { return time.Date(2027, 1, n, 12, 0, 0, 0, time.UTC) }
	c := CareerOf([]Match{hunted(day(6), 0), hunted(day(5), 40), hunted(day(4), 40), hunted(day(2), 40)})
	for today, want := range map[int]int{2: 1, 3: 1, 5: 2, 6: 0, 7: 0} {
		assert.Equal(t, want, c.Streak(game.DayOf(day(today))), today)
	}
}
