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

// HuntDay returns the day that a hunt belongs to: that of its date, which is written
// in the hunter's time zone. It is the zero Day for any other match, and for a hunt
// whose fleet turns out not to be that day's.
func (s State) HuntDay() Day {
	day := DayOf(s.Date)
	if !s.Rules.Hunt || s.seated(Quarry) && s.Sides[Quarry].Revealed && !slices.Equal(s.Sides[Quarry].sealed, day.Fleet()) {
		return Day{}
	}
	return day
}
