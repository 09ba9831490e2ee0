// Package turnclock times the turns of the people at one machine. It counts only
// time in which one of them could really have fired.
package turnclock

import "time"

// longestStep is well over the second after which a running clock is followed again.
// After a longer one the computer was asleep, or the program was stopped.
const longestStep = 3 * time.Second

// Moment is how things stand for the player on turn.
type Moment struct {
	Now     time.Time
	Turn    int           // as [game.State.Turns] counts it
	Allowed time.Duration // for a whole turn

	Awaited bool // the match waits for a shot, and not for an answer, a link, the disk or a stand-in
	Shown   bool // the picture has come that far, and the screen has been handed over
	// Away means that the player has turned to a question, another screen or another
	// window. That stops the clock only if it keeps nobody at another machine waiting.
	Away, OthersWait bool
}

// Clock is the time of one turn after another. The zero value is ready.
type Clock struct {
	Left    time.Duration
	Running bool
	Late    int // the last turn whose time ran out, or 0

	turn  int
	since time.Time
}

// Follow brings the clock up to a moment, and reports whether the time is up. Call
// it whenever anything changes, and after [Clock.NextSecond] while it runs.
func (c *Clock) Follow(m Moment) (up bool) {
	if step := m.Now.Sub(c.since); c.Running && step <= longestStep {
		c.Left = max(c.Left-step, 0)
	}
	if m.Turn != c.turn {
		c.turn, c.Left = m.Turn, m.Allowed
	}
	counts := m.Awaited && m.Shown && (!m.Away || m.OthersWait)
	c.since, c.Running = m.Now, counts && c.Left > 0
	if up = counts && c.Left == 0; up {
		c.Late = c.turn
	}
	return up
}

// Face is the time left as a player reads it: rounded up to whole seconds.
func (c *Clock) Face() time.Duration { return (c.Left + time.Second - 1).Truncate(time.Second) }

// NextSecond is how long it takes until the face changes.
func (c *Clock) NextSecond() time.Duration { return c.Left - c.Face() + time.Second }
