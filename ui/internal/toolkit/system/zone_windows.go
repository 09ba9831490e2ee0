package system

import (
	"time"

	"golang.org/x/sys/windows"
)

// Zone returns the system's time zone as it is set now, whereas [time.Local] is read
// only once.
func Zone() *time.Location {
	const summerTime = 2 // TIME_ZONE_ID_DAYLIGHT
	var zone windows.Timezoneinformation
	season, err := windows.GetTimeZoneInformation(&zone)
	if err != nil {
		return time.Local
	}
	if season == summerTime {
		zone.Bias += zone.DaylightBias
	}
	return time.FixedZone("", -60*int(zone.Bias))
}
