// Package daily is what the screens share about the daily hunt: which day it is, how a
// hunt counts, and its text for a friend.
package daily

import (
	"context"
	"time"

	"flotilla/game"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/toolkit/system"
)

// LocalZone is a variable so that a test can travel.
var LocalZone = system.Zone

// zone is the one that was seen last. It belongs to the main goroutine.
var zone = time.Local

// Now is the time where the computer is.
func Now(host shell.Host) time.Time { return host.Kit().Door.Now().In(zone) }

// Today is the day there.
func Today(host shell.Host) game.Day { return game.DayOf(Now(host)) }

// Follow has a screen drawn again when the day changes. It looks every few
// seconds, since a timer for midnight stands still while the computer sleeps, and
// knows nothing of a new time zone.
func Follow(host shell.Host) {
	const pause = 10 * time.Second
	shown, now := Now(host), host.Kit().Door.Now
	host.Task(func(ctx context.Context, post func(func())) {
		for ctx.Err() == nil {
			const dayAndZone = time.DateOnly + "-0700"
			here := LocalZone()
			if today := now().In(here); today.Format(dayAndZone) != shown.Format(dayAndZone) {
				shown = today
				post(func() { zone = here })
			}
			select {
			case <-time.After(pause):
			case <-ctx.Done():
			}
		}
	})
}
