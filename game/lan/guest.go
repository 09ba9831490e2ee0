package lan

import (
	"cmp"
	"errors"
	"slices"

	"flotilla/game"
	"flotilla/game/match"
	"flotilla/game/table"
)

// Guest is a computer that has joined a host, with one person or several. Each is a member
// with a link, a key and a save of its own, so the host sees nothing special. This file shows
// them as one table and one match, and the others are:
//
//	guest_open.go    coming to a table, and coming back
//	guest_member.go  one person's seat
//	guest_link.go    talking to the host
//	guest_watch.go   following a match with no seat
//	guest_dial.go    finding the host
type Guest struct {
	owner

	// The rest belongs to the owner's goroutine.
	members  []*member
	party    table.Key    // of the first person, by which their places are found together
	former   []*member    // those whom the table has gone on without
	entering table.View   // what is shown until there is a member
	shown    match.Update // the match as far as every member has it
	updates  int
	news     bool  // a member's match has changed since it was shown
	refused  error // why, if a move was refused
}

// Do implements [Table].
func (g *Guest) Do(command table.Command) <-chan error {
	return g.command(func() error {
		_, redirects := command.(table.Redirect)
		switch {
		case len(g.members) == 0:
			return table.ErrNotNow
		case g.members[0].watcher && !redirects:
			return table.ErrHostOnly
		}
		switch c := command.(type) {
		case table.Add:
			if slices.Contains(g.view().Ours, c.Key) {
				return table.ErrTaken
			}
			g.add(g.members[0].address, c.Key, c.Player)
			for _, m := range g.members { // a party has something to come back for: each other
				m.host = cmp.Or(m.host, g.members[0].told.Table)
			}
		case table.Say:
			g.members[0].say(c)
		case table.Rename, table.SitOut, table.Rematch, table.Redirect, table.Clock:
			for _, m := range g.members {
				m.do(command)
			}
		default:
			return table.ErrHostOnly
		}
		return nil
	})
}

// reconcile follows every change, as [Host.reconcile] does.
func (g *Guest) reconcile() {
	for _, m := range g.members {
		m.reconcile()
		if m.unseated() && len(g.members) > 1 {
			g.members = slices.DeleteFunc(slices.Clone(g.members), func(other *member) bool { return other == m })
			g.former, g.news = append(g.former, m), true
			g.note(errors.Join(ErrFellowGone, m.told.Problem))
		}
	}
	if len(g.members) == 0 {
		g.publish(Snapshot{View: g.entering})
		return
	}
	g.mergeMatches()
	v, state := g.view(), g.shown.Log.State()
	if table.MatchID(state) != g.players()[0].matchID() && v.Problem == nil && g.last.Role != table.Away {
		return // its seats would not fit the match that is still shown
	}
	if v.Stage == table.Between && !state.Closed() {
		v.Stage = table.Playing
	}
	v.Slow = g.isSlow(g.shown.Log, v.Options.Clock())
	s := Snapshot{View: v.With(state), Match: g.shown, Updates: g.updates}
	for _, m := range g.members {
		if m.match != nil {
			s.Moves[m.told.You()] = m.match
		}
	}
	g.publish(s)
}

// players lists the members who have the match, or else the first who watches it.
func (g *Guest) players() []*member {
	if players := slices.DeleteFunc(slices.Clone(g.members), func(m *member) bool { return m.match == nil }); len(players) > 0 {
		return players
	}
	i := max(slices.IndexFunc(g.members, func(m *member) bool { return m.matchID() != "" }), 0)
	return g.members[i : i+1]
}

// view is the first player's, but one who is in trouble speaks for all.
func (g *Guest) view() table.View {
	v := g.players()[0].view()
	for _, m := range g.players()[1:] {
		other := m.view()
		if m.match != nil && other.Problem != nil && !v.Ended() {
			v = other
		}
		if len(v.Awaited()) == 0 && len(other.Having(table.Unconfirmed)) > 0 && len(other.Seats) == len(v.Seats) {
			v.Seats = other.Seats
		}
	}
	v.Mine = nil
	for _, m := range g.members {
		if !m.watcher {
			v.Ours = append(v.Ours, keyOf(m.key))
		}
		sameTable := m.match != nil || v.Stage != table.Between && !v.Counted
		if seat := m.told.You(); sameTable && seat != game.NoSeat && int(seat) < len(v.Seats) && !slices.Contains(v.Mine, seat) {
			v.Mine, v.Seats[seat].Key = append(v.Mine, seat), keyOf(m.key)
		}
	}
	return v
}

// mergeMatches shows the match as far as every member has it, so that whoever is shown to
// be on turn can fire.
func (g *Guest) mergeMatches() {
	if !g.news {
		return
	}
	first := g.players()[0]
	all, longest := match.Update{Log: first.latest.Log, Refused: g.refused}, 0
	for _, m := range g.players() {
		if m.matchID() != first.matchID() {
			return
		}
		u := m.latest
		longest = max(longest, u.Log.Len())
		if u.Log.Len() < all.Log.Len() || u.Log.Len() == all.Log.Len() && !u.Log.State().Stopped {
			all.Log = u.Log
		}
		all.Views, all.Ready, all.StandIns = append(all.Views, u.Views...), append(all.Ready, u.Ready...), append(all.StandIns, u.StandIns...)
		all.Proposal, all.Unsaved, all.Held = cmp.Or(all.Proposal, u.Proposal), cmp.Or(all.Unsaved, u.Unsaved), all.Held || u.Held
	}
	if shown := g.shown.Log.State(); shown.Stopped && shown.ID == all.Log.State().ID { // a member with no link may lack that
		all.Log = all.Log.Stop()
	}
	slices.SortFunc(all.Views, func(a, b game.View) int { return cmp.Compare(a.Seat, b.Seat) })
	for i := range all.Views {
		all.Views[i].State = all.Log.State()
	}
	// A member who came late may be catching up, and a move that one has seen taken must not
	// look as if it was never made.
	had, has := g.shown.Log.Len(), all.Log.Len()
	if table.MatchID(g.shown.Log.State()) == first.matchID() && (has < had || has == had && longest > had && g.refused == nil) {
		return
	}
	g.shown, g.news, g.refused = all, false, nil
	g.updates++
}

// Leave implements [Table].
func (g *Guest) Leave(how Leaving) {
	g.leaving.Do(func() {
		forGood := how == ForGood
		if forGood {
			g.goOut()
		}
		// What the links say as they end is no reason for anything.
		told := map[*member]table.View{}
		g.look(func() {
			for _, m := range slices.Concat(g.members, g.former) {
				told[m] = m.told
			}
		})
		g.stop(forGood, func() {
			var closing []func()
			g.look(func() {
				for _, m := range slices.Concat(g.members, g.former) {
					closing = append(closing, m.closer(forGood, told[m]))
				}
			})
			for _, closeOne := range closing {
				closeOne()
			}
		})
	})
}

// goOut resigns (E4), and waits a moment for the
// host to take that and the reveals. All go out before any goes, since one's resignation
// may end the match for the rest.
func (g *Guest) goOut() {
	var resigning []*member
	var matches [game.MaxSeats]*match.Match
	g.look(func() {
		for _, m := range g.members {
			if seat := m.told.You(); m.match != nil && m.player.Level == "" {
				resigning = append(resigning, m)
				if m.state().Check(game.Resign{Seat: seat}) == nil {
					matches[seat] = m.match
				}
			}
		}
	})
	for seat, m := range matches {
		if m != nil {
			m.Resign(game.Seat(seat))
		}
	}
	g.linger(func() bool { return !slices.ContainsFunc(resigning, (*member).needed) })
}
