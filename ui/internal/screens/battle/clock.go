package battle

import (
	"time"

	"flotilla/ui/internal/toolkit/shell"
)

// turnClock times the turns of the people at this machine. It runs only while one of
// them could fire: not during an animation, behind a cover or in a pause. On the LAN,
// where others wait, it runs on under a question or another screen.
type turnClock struct {
	late  int // the last turn whose time ran out, or 0
	turn  int // as [game.State.Turns] counts it
	used  time.Duration
	since time.Time // when it last started, or zero while it stands
	stop  func()    // ends the wait for the next second
}

func (b *Screen) timeLeft() time.Duration { return max(b.session.Options().Clock-b.clock.used, 0) }

// followClock brings the clock up to now, and has the turn finished if time is up.
func (b *Screen) followClock() {
	c, now := &b.clock, b.host.Kit().Door.Now()
	if !c.since.IsZero() {
		c.used += now.Sub(c.since)
		c.since = time.Time{}
		c.stop()
	}
	defer func() { b.big.ShowClock(b.secondsLeft()) }()
	if b.session.Options().Clock == 0 || !b.myTurn() || b.cover.Down() || !b.session.OnLAN() && !b.host.InFront() {
		return
	}
	if turn := b.session.State().Turns; turn != c.turn {
		c.turn, c.used = turn, 0
	}
	if b.timeLeft() == 0 {
		b.sights.Cancel()
		b.refuse(nil)
		c.late = c.turn
		b.exposed = b.exposed && !b.inTheOpen()
		b.session.FinishTurn(b.seat)
		return
	}
	c.since, c.stop = now, shell.After(b.host, (b.timeLeft()-1)%time.Second+1, func() {})
}

// secondsLeft is 0 while the clock stands.
func (b *Screen) secondsLeft() int {
	if b.clock.since.IsZero() {
		return 0
	}
	return int((b.timeLeft() + time.Second - 1) / time.Second)
}
