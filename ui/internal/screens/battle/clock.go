package battle

import (
	"time"

	"flotilla/game/table"
	"flotilla/ui/internal/play/turnclock"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/shell"
)

// followClock times a turn of the person in the chair, and finishes it if time is up.
func (b *Screen) followClock() {
	s, door, state := b.session.Match(), b.host.Kit().Door, b.session.State()
	if s.TurnTime() == 0 {
		return
	}
	// The cover of a peek is the player's own doing, like a question that they have opened.
	handingOver := b.cover.Down() && !b.canPeek()
	up := b.clock.Follow(turnclock.Moment{
		Now: door.Now(), Turn: state.Turns, Allowed: s.TurnTime(),
		Awaited: s.Awaits(b.chair.Seat) && !s.Held(), Shown: !b.playback.Busy() && !handingOver,
		Away: !b.host.InFront() || door.Behind() || b.cover.Down(), OthersWait: b.session.Table().OnLAN(),
	})
	if s.IsHere(state.Turn) {
		s.ReportClock(table.Clock{Turn: state.Turns, Left: b.clock.Face(), Running: b.clock.Running})
	}
	b.stopTicking()
	switch {
	case up:
		b.trigger.Drop()
		b.endPeek()
		s.FinishTurn(b.chair.Seat)
	case b.clock.Running:
		b.stopTicking = shell.After(b.host, b.clock.NextSecond(), func() {})
	}
}

// dwell is how long a shot stays in sight where no animation gives it any time.
const dwell = time.Second

// pace is how far the people here have seen the match, which holds their stand-ins back.
type pace struct {
	seen     int // shots
	dwelling bool
}

func (b *Screen) keepPace() {
	switch shown := len(b.playback.Shown.Shots); {
	case b.playback.Busy() || b.pace.dwelling || shown == b.pace.seen:
	case b.host.Clock().Speed == motion.Off && len(b.session.Match().StandIns()) > 0 && !b.anyoneFires():
		b.pace.dwelling = true
		shell.After(b.host, dwell, func() { b.pace = pace{seen: shown} })
	default:
		b.pace.seen = shown
	}
	b.session.Match().KeepPace(b.pace.seen)
}
