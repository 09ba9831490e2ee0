package web

import (
	"time"

	"flotilla/game/lan"
	"flotilla/game/table"
	"flotilla/ui/internal/play/turnclock"
)

// grace is how much of one turn is not counted because the phone is locked, out of reach or
// still showing the last shot. A phone can claim any of those, so it has an end.
const grace = 30 * time.Second

// clock times the turns of all the phones, since only one is on turn.
type clock struct {
	turnclock.Clock
	match    string
	turn     int
	excused  time.Duration // so far in this turn
	unseen   time.Time     // since when the phone on turn has not shown it, or zero
	reported table.Clock
}

// follow brings the clock up to date, and returns how soon it is to be called again, or 0.
func (c *clock) follow(s *Server, now lan.Snapshot) time.Duration {
	state := now.State()
	if id := table.MatchID(state); id != c.match {
		*c = clock{match: id}
	}
	var key table.Key
	for other, own := range now.Phones {
		if awaits(own) {
			key = other
		}
	}
	moment := turnclock.Moment{Now: time.Now(), Turn: state.Turns, Allowed: now.Options.Clock()}
	var p *phone
	s.look(func() {
		if p = s.phones[key]; p != nil {
			moment.Awaited = moment.Allowed > 0 && !now.Match.Held && p.spent != momentOf(state)
			moment.Shown = len(p.streams) > 0 && p.seen == momentOf(state)
		}
	})
	up := c.Follow(c.excuse(moment))
	if face := (table.Clock{Turn: state.Turns, Left: c.Face(), Running: c.Running}); moment.Awaited && face != c.reported {
		c.reported = face
		s.host.DoAs(key, face)
	}
	switch {
	case up:
		s.change(func() { p.late, p.spent = state.Turns, momentOf(state) })
		now.Phones[key].Moves[state.Turn].FinishTurnAtRandom(state.Turn, state.Turns)
	case c.Running:
		return c.NextSecond()
	case moment.Awaited:
		return time.Second
	}
	return 0
}

// excuse takes a turn for shown once its grace is used up.
func (c *clock) excuse(m turnclock.Moment) turnclock.Moment {
	if !c.unseen.IsZero() {
		c.excused += min(m.Now.Sub(c.unseen), 2*time.Second) // after more, the host was asleep
	}
	if c.unseen = (time.Time{}); m.Turn != c.turn {
		c.turn, c.excused = m.Turn, 0
	}
	if m.Awaited && !m.Shown {
		c.unseen = m.Now
	}
	m.Shown = m.Shown || c.excused >= grace
	return m
}
