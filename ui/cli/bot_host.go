package cli

import (
	"slices"
	"time"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/table"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
	"flotilla/ui/web"
)

// leader does for a host bot what a person would: it starts matches, and goes on
// without those who stay away.
type leader struct {
	*bot
	host   lan.Table
	page   *web.Server
	absent [game.MaxSeats]time.Time // since when each seat has been, or zero
}

// tend does what is due at a table that has matches still to play. The result fires when
// its patience with a seat runs out, and may be nil.
func (s *leader) tend(seen tableState) <-chan time.Time {
	overdue, next := s.overdue(seen.View)
	switch seen.Stage {
	case table.Gathering:
		// Only a table that has had a match gives up on a seat.
		if awaited := len(seen.Awaited()); awaited == 0 || seen.Played > 0 && awaited == len(overdue) {
			s.host.Do(table.Start{}) // it is refused only if too few are here, and more will come
		}
	case table.Playing:
		for _, seat := range overdue {
			s.goOnWithout(seen, seat)
		}
	case table.Between:
		for _, seat := range overdue {
			if at := seen.Seats[seat]; at.Phone { // which is here until it says otherwise
				s.host.Do(table.SitOut{Key: at.Key, Out: true})
			}
		}
		if seen.May.Rematch && phoneUndecided(seen.View) {
			break
		}
		// If a rematch would lack a player the table gathers, so that anyone can come.
		// A referee starts once the seats are full.
		if seen.May.Rematch && (!seen.TakesTurns() || len(seen.People.Next()) >= len(seen.Seats)) {
			s.host.Do(table.Rematch{})
		} else if !seen.Asked() || len(seen.Missing) > 0 || !seen.HasCompany() {
			s.host.Do(table.Gather{})
		}
	}
	return next
}

// overdue lists the seats that have been absent for as long as --patience.
func (s *leader) overdue(status table.View) (seats []game.Seat, next <-chan time.Time) {
	soonest := s.patience
	if s.phones != "" && s.patience > 0 { // nothing tells of a phone that goes
		soonest = min(soonest, time.Second)
		next = time.After(soonest)
	}
	for i := range s.absent {
		if s.patience == 0 || i >= len(status.Seats) || !s.isAbsent(status, game.Seat(i)) {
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

// isAbsent holds for a phone only while the table waits for it, since one may lock between its turns.
func (s *leader) isAbsent(status table.View, seat game.Seat) bool {
	at := status.Seats[seat]
	awaited := slices.Contains(status.Late, seat) || status.Stage == table.Between && !at.Rematch
	return at.Presence != table.Here || at.Phone && awaited && !s.page.Looking(at.Key)
}

func (s *leader) goOnWithout(seen tableState, seat game.Seat) {
	state := seen.state
	if int(seat) >= len(state.Sides) {
		return
	}
	if !state.Needs(seat) {
		if seen.Seats[seat].Obstacle == table.Unconfirmed {
			s.host.Do(table.GoOn{})
		}
		return
	}
	name := words.ByLevel(words.Players(state, seat), seat)
	switch {
	case state.Format == game.Format1:
		s.sayOnce(text.T("cli.bot.cannot-put-out", "Name", name))
	case <-s.host.Do(table.PutOut{Seat: seat}) == nil:
		s.sayOnce(text.T("cli.bot.put-out", "Name", name))
	}
}
