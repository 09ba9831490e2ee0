package battle

import (
	"strconv"
	"time"

	"flotilla/ui/internal/form"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/shell"
	"flotilla/ui/internal/text"
)

// hurry is when the clock turns red.
const hurry = 5 * time.Second

// turnClock times the turns of the people at this machine. It runs only while one of
// them could fire: not during an animation, behind a cover or in a pause.
type turnClock struct {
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
	if b.session.Options().Clock == 0 || !b.myTurn() || b.cover.Down() {
		return
	}
	if turn := b.session.State().Turns; turn != c.turn {
		c.turn, c.used = turn, 0
	}
	if b.timeLeft() == 0 {
		b.sights.Cancel()
		b.refuse(text.Later("clock.up"))
		b.exposed = b.exposed && !b.inTheOpen()
		b.session.FinishTurn(b.seat)
		return
	}
	c.since, c.stop = now, shell.After(b.host, (b.timeLeft()-1)%time.Second+1, func() {})
}

// drawClock has the seconds that are left, while they run.
func (b *Screen) drawClock(s *paint.Sheet, box paint.Box) {
	if b.clock.since.IsZero() {
		return
	}
	left, colour := b.timeLeft(), paint.Brass
	if left <= hurry {
		colour = paint.Rose
	}
	dial := paint.Around(box.Middle(), form.LowRow, form.LowRow)
	s.Ring(dial, colour, 2)
	s.Text(dial, strconv.Itoa(int((left+time.Second-1)/time.Second)), paint.Strong.Centred().In(colour))
}
