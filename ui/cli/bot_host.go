package cli

import (
	"time"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

// steward does for a host bot what a person would: it starts matches, and goes on
// without those who stay away.
type steward struct {
	*bot
	host   *lan.Host
	absent [game.MaxSeats]time.Time // since when each seat has been, or zero
}

// tend does what is due at a table that has matches still to play. The result fires when
// its patience with a seat runs out, and may be nil.
func (s *steward) tend(seen tableState) <-chan time.Time {
	overdue, next := s.overdue(seen.status)
	switch seen.status.Stage {
	case lan.Gathering:
		// Only a table that has had a match gives up on a seat.
		if awaited := len(seen.status.Awaited()); awaited == 0 || seen.status.Played > 0 && awaited == len(overdue) {
			_ = s.host.Start() // it fails only if too few are here, and more will come
		}
	case lan.Playing:
		for _, seat := range overdue {
			s.goOnWithout(seen, seat)
		}
	case lan.Between:
		s.goOn(seen)
	}
	return next
}

// overdue lists the seats that have been absent for as long as --patience.
func (s *steward) overdue(status lan.Status) (seats []game.Seat, next <-chan time.Time) {
	soonest := s.patience
	for i := range s.absent {
		if s.patience == 0 || i >= len(status.Seats) || status.Seats[i].Presence == lan.Here {
			s.absent[i] = time.Time{}
			continue
		}
		if s.absent[i].IsZero() {
			s.absent[i] = time.Now()
		}
		switch left := s.patience - time.Since(s.absent[i]); {
		case left <= 0:
			seats = append(seats, game.Seat(i))
		case left <= soonest:
			soonest, next = left, time.After(left)
		}
	}
	return seats, next
}

func (s *steward) goOnWithout(seen tableState, seat game.Seat) {
	state := seen.state
	if int(seat) >= len(state.Sides) {
		return
	}
	if !state.Needs(seat) {
		if seen.status.Seats[seat].Obstacle == lan.Unconfirmed {
			s.host.GoOn()
		}
		return
	}
	name := words.ByLevel(words.Players(state, seat), seat)
	switch {
	case state.Format == game.Format1:
		s.sayOnce(text.T("cli.bot.cannot-put-out", "Name", name))
	case s.host.PutOut(seat) == nil:
		s.sayOnce(text.T("cli.bot.put-out", "Name", name))
	}
}

// goOn asks for a rematch, unless that would wait for an absentee or have too few seats.
// The table then gathers, so that anyone can come.
func (s *steward) goOn(seen tableState) {
	if !seen.state.Closed() || len(seen.state.Sides) != len(seen.status.Seats) {
		return // the status of another match is on its way
	}
	here, awaited := len(seen.status.Waiting), false
	for i, seat := range seen.status.Seats {
		switch {
		case seat.Presence == lan.Here:
			here++
		case seat.Presence != lan.Gone && !seen.state.Sides[i].PutOut:
			awaited = true
		}
	}
	if awaited || here < game.MinSeats {
		_ = s.host.Regather() // it fails only while the disk does, and that ends with an update
		return
	}
	s.host.Rematch()
}
