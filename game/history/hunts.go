package history

import (
	"slices"
	"time"

	"flotilla/game"
)

// firstTries drops each hunt that is not the first of its day.
func (c Career) firstTries() Career {
	first := map[game.Day]Match{}
	for _, m := range c {
		if known, found := first[m.Day]; m.Rules.Hunt && (!found || !m.Played.After(known.Played)) {
			first[m.Day] = m
		}
	}
	return c.where(func(m Match) bool { return !m.Rules.Hunt || m.Day != game.Day{} && first[m.Day].Name == m.Name })
}

// Hunt returns the try that counts for a day.
func (c Career) Hunt(day game.Day) (Match, bool) {
	if i := slices.IndexFunc(c, func(m Match) bool { return m.Rules.Hunt && m.Day == day }); i >= 0 {
		return c[i], true
	}
	return Match{}, false
}

// DaysInARow counts the days up to one on which the first try sank the whole fleet.
func (c Career) DaysInARow(last game.Day) (days int) {
	cleared := map[game.Day]bool{}
	for _, m := range c {
		if m.Rules.Hunt {
			cleared[m.Day] = m.Cleared
		}
	}
	for cleared[last.Plus(-days)] {
		days++
	}
	return days
}

// Streak is the days in a row as they stand on a day, whose own hunt may be still to come.
func (c Career) Streak(today game.Day) int {
	if _, tried := c.Hunt(today); tried {
		return c.DaysInARow(today)
	}
	return c.DaysInARow(today.Plus(-1))
}

// HuntTime dates a new hunt. It is now, unless the clock has been set back behind the
// day's first try, which must stay the first.
func (c Career) HuntTime(now time.Time) time.Time {
	first, tried := c.Hunt(game.DayOf(now))
	if !tried || now.Truncate(time.Second).After(first.Played) {
		return now
	}
	if later := first.Played.Add(time.Second); game.DayOf(later) == first.Day {
		return later
	}
	return first.Played
}
