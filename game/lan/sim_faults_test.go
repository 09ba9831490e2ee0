package lan

import (
	"time"

	"flotilla/game"
)

// simFault is one kind of thing that goes wrong. Those that last end at until.
type simFault struct {
	name   string
	fatal  bool // what is in memory alone is lost
	strike func(r *simRun, until time.Time)
}

var simFaults = []simFault{
	{"kill", true, func(r *simRun, until time.Time) { r.crash(until, (*simConn).hangUp) }},
	{"power cut", true, func(r *simRun, until time.Time) {
		r.disk.losePower(r.fate)
		r.cutUntil = until
		r.crash(until, (*simConn).vanish)
	}},
	{"leaving", false, func(r *simRun, _ time.Time) { r.restless = true }},
	{"full disk", false, func(r *simRun, until time.Time) { r.fullUntil = until }},
	{"failing disk", false, func(r *simRun, until time.Time) { r.failingUntil = until }},
	{"cut cable", false, func(r *simRun, until time.Time) { r.cutUntil = until }},
	{"slow network", false, func(r *simRun, until time.Time) { r.slowUntil = until }},
	{"reset", false, func(r *simRun, _ time.Time) { r.eachConn((*simConn).reset) }},
	{"repeated bytes", false, func(r *simRun, _ time.Time) { r.eachConn(func(c *simConn) { c.repeats = true }) }},
	{"repeated messages", false, func(r *simRun, until time.Time) {
		r.stations[0].stutteringUntil = until
		r.eachConn((*simConn).reset) // only a new connection can be tapped
	}},
	{"full disk at the end", false, func(r *simRun, until time.Time) { r.fullAtTheEnd = time.Until(until) }},
	{"rollback", false, func(r *simRun, _ time.Time) { r.disturb(r.rollBack) }},
	{"rollback while off", true, whileOff((*station).rollBack)},
	{"deletion", false, func(r *simRun, _ time.Time) { r.disturb(r.deleteFile) }},
	{"deletion while off", true, whileOff((*station).deleteFile)},
	{"conflict copy", false, func(r *simRun, _ time.Time) { r.disturb(r.makeConflictCopy) }},
	{"conflict copy while off", true, whileOff((*station).makeConflictCopy)},
	{"file times jump", false, func(r *simRun, _ time.Time) { r.shiftFileTimes() }},
}

// whileOff kills the program first, so that no memory can heal the folder.
func whileOff(change func(*station)) func(*simRun, time.Time) {
	return func(r *simRun, until time.Time) {
		r.crash(until, (*simConn).hangUp)
		r.disturb(func() { change(r.station) })
	}
}

// stormTime is when the faults stop at the latest.
const stormTime = 2 * time.Minute

// step is a moment at which a fault may strike: before each call to the disk,
// each packet, and each thing shown. It reports whether the program still runs.
func (r *simRun) step() bool {
	if r.dead {
		return false
	}
	phase, hazard := r.update.Log.State().Phase, r.hazard
	r.backUpNowAndThen()
	if phase == game.Over && r.fullAtTheEnd > 0 {
		r.fullUntil, r.fullAtTheEnd, r.hasty = time.Now().Add(r.fullAtTheEnd), 0, true
	}
	if phase < r.onset {
		return true
	}
	r.onset = game.Unopened
	if phase != game.Battle {
		hazard *= 2 // the opening and the ending are short, and have the most to go wrong
	}
	if r.faultsLeft > 0 && time.Since(r.begun) < stormTime && r.fate.Float64() < hazard {
		fault := r.faults[r.fate.IntN(len(r.faults))]
		if r.fate.IntN(4) == 0 {
			fault = simFaults[r.fate.IntN(2)]
		}
		// A match that the disk has never taken is played from memory, and its
		// player is told that it will not outlast the program.
		if !fault.fatal || !r.fromMemory {
			length := upTo(r.fate, []time.Duration{50 * time.Millisecond, time.Second, 10 * time.Second}[r.fate.IntN(3)])
			r.faultsLeft--
			r.struck[fault.name]++
			r.trace("%s for %v, with %d entries", fault.name, length, r.update.Log.Len())
			r.stirUntil(time.Now().Add(length))
			fault.strike(r, time.Now().Add(length))
		}
	}
	return !r.dead
}

// crash ends a run. Goroutines cannot be killed, so they are cut off instead:
// from now on nothing that they do reaches the disk, the network or the player.
func (r *simRun) crash(until time.Time, drop func(*simConn)) {
	r.dead, r.offUntil = true, until
	r.eachConn(drop)
	r.checkNothingIsUndone()
	r.forgetLostEntries()
	if r.fate.IntN(4) == 0 {
		r.address += game.MaxSeats
	}
}
