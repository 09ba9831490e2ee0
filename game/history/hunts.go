package history

import (
	"context"
	"slices"

	"flotilla/game"
	"flotilla/game/store"
)

// dateHunt adds what a hunt's log does not tell.
func (h *History) dateHunt(m *Match, person store.Person) {
	if m.Verdict != game.Verified { // a crash may have come between the last shot and the reveal
		if fleet := h.store.Quarry(m.Group); fleet != nil {
			m.Day = game.HuntDay(m.Played, fleet)
		}
	}
	began, deleted := person.DeletedHunt(m.Day)
	m.Repeated = deleted && m.Played.After(began)
}

// Late reports whether a hunt began after its day.
func (m Match) Late() bool { return m.Day != game.DayOf(m.Played) }

// Hunts returns a person's first try of each day, finished or not.
func (h *History) Hunts(ctx context.Context, person store.Person) Career {
	return h.collect(ctx, person, func(m Match) bool { return m.Rules.Hunt && m.Seat == game.Hunter && !m.Abandoned })
}

// firstTries drops each hunt that is not the first of its day.
func (c Career) firstTries() Career {
	first := map[game.Day]Match{}
	for _, m := range c {
		if known, found := first[m.Day]; m.Rules.Hunt && (!found || !m.Played.After(known.Played)) {
			first[m.Day] = m
		}
	}
	return c.where(func(m Match) bool {
		return !m.Rules.Hunt || !m.Day.IsZero() && !m.Repeated && first[m.Day].Name == m.Name
	})
}

// Hunt returns the try that counts for a day.
func (c Career) Hunt(day game.Day) (Match, bool) {
	if i := slices.IndexFunc(c, func(m Match) bool { return m.Rules.Hunt && m.Day == day }); i >= 0 {
		return c[i], true
	}
	return Match{}, false
}

// DaysInARow counts the days up to one on which the first try began, and sank the whole fleet.
func (c Career) DaysInARow(last game.Day) (days int) {
	cleared := map[game.Day]bool{}
	for _, m := range c {
		if m.Rules.Hunt {
			cleared[m.Day] = m.Cleared && !m.Late()
		}
	}
	for cleared[last.Plus(-days)] {
		days++
	}
	return days
}

// Streak is the days in a row as they stand on a day, whose own hunt may be still to come.
func (c Career) Streak(today game.Day) int {
	if m, tried := c.Hunt(today); tried && m.Over() {
		return c.DaysInARow(today)
	}
	return c.DaysInARow(today.Plus(-1))
}
