//go:build promises && linux

package promises

import (
	"syscall"
	"testing"

	"flotilla/game"
)

// shotsBeforeStopping gives both seats a shot or two, and is too few to end a match.
const shotsBeforeStopping = 4

// handOvers returns both ways between a release and today.
func handOvers(old version) []struct{ from, to version } {
	return []struct{ from, to version }{{old, today}, {today, old}}
}

func TestEachVersionFinishesASoloMatchOfTheOther(t *testing.T) {
	t.Parallel()
	for _, old := range released {
		for _, c := range handOvers(old) {
			t.Run(c.from.name+" to "+c.to.name, func(t *testing.T) {
				data := newFolder(t)
				w := c.from.openWindow(data)
				w.beginSolo()
				w.fireUntil("the first shots", func(m savedMatch) bool { return len(m.Shots) >= shotsBeforeStopping })
				w.stop(syscall.SIGKILL)
				unfinished := data.firstMatch()

				w = c.to.openWindow(data)
				w.press("Return") // Continue
				w.fireUntil("the end of the match", savedMatch.Closed)
				requireContinues(t, unfinished, requireVerified(t, old, data))
			})
		}
	}
}

func TestEachVersionFinishesALANMatchOfTheOther(t *testing.T) {
	t.Parallel()
	for _, old := range released {
		for _, c := range handOvers(old) {
			for changed, next := range map[string]struct{ host, guest version }{
				"host": {c.to, c.from}, "guest": {c.from, c.to}, "both": {c.to, c.to},
			} {
				t.Run(c.from.name+" to "+c.to.name+" on "+changed, func(t *testing.T) {
					hostData, guestData := newFolder(t), newFolder(t)
					unfinished := c.from.leaveUnfinished(hostData, guestData, shotsBeforeStopping)

					host, address := next.host.startHost(hostData)
					requireSuccess(t, host, next.guest.startGuest(guestData, address))
					requireContinues(t, unfinished, requireVerified(t, old, hostData, guestData))
				})
			}
		}
	}
}

// leaveUnfinished has two bots play at least some shots, and kills them. In each round one
// of them waits an hour before it fires, so the match stops at that bot's turn
// however fast the machine is.
func (v version) leaveUnfinished(hostData, guestData folder, shots int) (match savedMatch) {
	t := hostData.t
	t.Helper()
	for slow := game.Seat(0); len(match.Shots) < shots; slow = 1 - slow {
		paces := []string{"0s", "0s"}
		paces[slow] = "1h"
		host, address := v.startHost(hostData, "--pace", paces[0])
		guest := v.startGuest(guestData, address, "--pace", paces[1])
		waitFor(t, "the slow bot's turn", func() bool {
			match = hostData.firstMatch()
			return match.awaitsShot(slow) && guestData.firstMatch().text == match.text
		})
		guest.stop(syscall.SIGKILL)
		host.stop(syscall.SIGKILL)
	}
	return match
}
