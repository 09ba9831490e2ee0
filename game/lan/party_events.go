package lan

import (
	"cmp"
	"errors"
	"slices"

	"flotilla/game"
	"flotilla/game/match"
	"flotilla/game/record"
)

// configFor has a member's guest report to the party.
func (p *Party) configFor(m *member) Config {
	whileMember := func(step func()) {
		p.mu.Lock()
		defer p.mu.Unlock()
		if slices.Contains(p.members, m) {
			step()
		}
	}
	config, events := p.config, p.config.Events
	config.shared = func() (shared bool) {
		whileMember(func() { shared = len(p.members) > 1 })
		return shared
	}
	config.seated = func(seat game.Seat) { whileMember(func() { m.seat = seat }) }
	config.longest = func(log record.Log) record.Log {
		whileMember(func() {
			for _, other := range p.members {
				if other.update.Log.Extends(log) {
					log = other.update.Log
				}
			}
		})
		return log
	}
	asFirst := func(step func()) { // every member hears each line
		whileMember(func() {
			if m == p.members[0] {
				step()
			}
		})
	}
	config.Events = Events{
		Status: func(status Status) { whileMember(func() { p.updateMember(m, status) }) },
		Opened: func(opened *match.Match, first match.Update) {
			whileMember(func() {
				m.match, m.update = opened, first
				p.publishMatch(nil)
			})
		},
		Update: func(u match.Update) {
			whileMember(func() {
				m.update = u
				p.publishMatch(u.Refused)
			})
		},
		Note: func(err error) { whileMember(func() { events.Note(err) }) },
		Chat: func(from game.Seat, line string) { asFirst(func() { events.Chat(from, line) }) },
	}
	if events.Phrase != nil {
		config.Events.Phrase = func(from game.Seat, phrase Phrase) { asFirst(func() { events.Phrase(from, phrase) }) }
	}
	return config
}

// updateMember lets the rest go on without a member who has no seat. Of the others,
// one in trouble speaks for all.
func (p *Party) updateMember(m *member, status Status) {
	m.status, m.seat = status, status.You
	if status.Stage == Gathering {
		m.match, m.update = nil, match.Update{}
	}
	if m.unseated() && len(p.members) > 1 {
		p.members = slices.DeleteFunc(p.members, func(other *member) bool { return other == m })
		p.config.Events.Note(status.Problem)
		p.publishMatch(nil)
	}
	first := p.members[0]
	status = first.status
	for _, other := range p.members[1:] {
		if other.match != nil && other.status.Problem != nil && !status.Ended {
			status = other.status
		}
		if len(status.Awaited()) == 0 && len(other.status.With(Unconfirmed)) > 0 && len(other.status.Seats) == len(status.Seats) {
			status.Seats = other.status.Seats
		}
	}
	// The stage follows the match as the party reports it, which waits for every member.
	switch unopened := first.match != nil && first.update.Log.State().ID != p.openedID; {
	case status.Stage == "" || unopened && status.Problem == nil:
		return
	case status.Stage == Between && !unopened && p.publishedEntries < first.update.Log.Len():
		status.Stage = Playing
	}
	p.config.Events.Status(status)
}

// unseated reports whether the table has gone on without the member. A seat whose link
// breaks before its Join is logged can go to someone else.
func (m *member) unseated() bool {
	joined := int(m.seat) < len(m.update.Log.State().Sides)
	refused := isAny(m.status.Problem, ErrPutOut, ErrFull) || !joined && errors.Is(m.status.Problem, ErrStranger)
	return m.status.Ended && (m.status.Stage == Gathering || refused)
}

// publishMatch reports the match as far as every member has it, so that whoever is
// shown to be on turn can fire.
func (p *Party) publishMatch(refused error) {
	all := match.Update{Log: p.members[0].update.Log, Refused: refused}
	longest := 0
	for _, m := range p.members {
		if m.match == nil || m.update.Log.State().ID != all.Log.State().ID {
			return
		}
		longest = max(longest, m.update.Log.Len())
		if m.update.Log.Len() < all.Log.Len() {
			all.Log = m.update.Log
		}
		all.Views = append(all.Views, m.update.Views...)
		all.Ready = append(all.Ready, m.update.Ready...)
		all.StandIns = append(all.StandIns, m.update.StandIns...)
		all.Proposal = cmp.Or(all.Proposal, m.update.Proposal)
		all.Unsaved = cmp.Or(all.Unsaved, m.update.Unsaved)
		all.Held = all.Held || m.update.Held
	}
	slices.SortFunc(all.Views, func(a, b game.View) int { return cmp.Compare(a.Seat, b.Seat) })
	for i := range all.Views {
		all.Views[i].State = all.Log.State()
	}
	switch id := all.Log.State().ID; {
	case id != p.openedID || p.publishedEntries == 0:
		p.config.Events.Opened(p.members[0].match, all)
	case all.Log.Len() == p.publishedEntries && longest > p.publishedEntries && refused == nil:
		// A move that one member has seen taken must not look as if it was never made.
	case all.Log.Len() < p.publishedEntries: // a member who came late is catching up
		return
	default:
		p.config.Events.Update(all)
	}
	p.openedID, p.publishedEntries = all.Log.State().ID, all.Log.Len()
}
