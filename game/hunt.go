package game

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"time"
)

// The two seats of a hunt (H1).
const (
	Hunter Seat = 0 // fires, and has no fleet
	Quarry Seat = 1 // hides the fleet, and only answers
)

// Hunt returns the rules of the hunt (H1). They are no preset.
func Hunt() Rules {
	rules := Classic()
	rules.Hunt = true
	return rules
}

// Day is a date of the calendar, in no time zone. The zero value is no day.
type Day struct {
	Year  int
	Month time.Month
	Day   int
}

// DayOf returns the day of a moment in that moment's own time zone.
func DayOf(moment time.Time) Day {
	year, month, day := moment.Date()
	return Day{year, month, day}
}

// Time returns the day's beginning in UTC.
func (d Day) Time() time.Time { return time.Date(d.Year, d.Month, d.Day, 0, 0, 0, 0, time.UTC) }

// Plus returns the day that many days later.
func (d Day) Plus(days int) Day { return DayOf(d.Time().AddDate(0, 0, days)) }

// String gives the day as in "2026-12-25".
func (d Day) String() string { return d.Time().Format(time.DateOnly) }

// Fleet returns the fleet that everyone hunts on that day (H2).
func (d Day) Fleet() Fleet {
	rules := Hunt()
	for try := 0; ; try++ {
		hash := sha256.Sum256(fmt.Appendf(nil, "flotilla daily %s %d", d, try))
		var fleet Fleet
		for i, ship := range rules.Ships {
			places := uint32(2 * rules.Size * (rules.Size + 1 - ship.Length))
			n := int(binary.BigEndian.Uint32(hash[4*i:]) % places)
			lane, along := n/2%rules.Size, n/2/rules.Size
			place := Place{At: Cell{lane, along}}
			if n%2 == 1 {
				place = Place{At: Cell{along, lane}, Vertical: true}
			}
			fleet = append(fleet, place)
		}
		if rules.CheckFleet(fleet) == nil {
			return fleet
		}
	}
}

// MostDaysLate is how long a missed day can still be hunted: five years.
const MostDaysLate = 5*365 + 1

// IsZero reports whether this is no day.
func (d Day) IsZero() bool { return d == Day{} }

// OpenOn reports whether the day can be hunted on another: it has come, and is not too long ago.
func (d Day) OpenOn(today Day) bool {
	return !d.Time().After(today.Time()) && !d.Time().Before(today.Plus(-MostDaysLate).Time())
}

// HuntDay returns the day whose fleet a hunt holds, among those that were open as it
// began, in the hunter's time zone. A practice has no day (H3).
func HuntDay(began time.Time, fleet Fleet) Day {
	for late := range MostDaysLate + 1 {
		if day := DayOf(began).Plus(-late); slices.Equal(fleet, day.Fleet()) {
			return day
		}
	}
	return Day{}
}
