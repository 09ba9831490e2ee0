package lan

import (
	"cmp"
	"slices"
	"sync"

	"flotilla/game"
	"flotilla/game/match"
	"flotilla/game/store"
)

// Party is the people at one machine who have joined a host. Each is a [Guest]
// with a link, a key and a save of its own, so the host sees nothing special.
// The party makes one stream of events out of theirs, as if from a match with
// several seats.
type Party struct {
	config Config

	// A guest reports with its own lock held. So no guest may be called while
	// holding this one.
	mu               sync.Mutex
	members          []*member
	guests           []*Guest     // the members', and those of any who were refused
	openedID         game.MatchID // the match that Opened has told of
	publishedEntries int          // how many of its entries have been reported
}

type member struct {
	status Status
	match  *match.Match // nil in the lobby
	update match.Update
}

// JoinParty is [Join] for the first person of a party.
func JoinParty(config Config, address string, player game.Player) (*Party, error) {
	p := &Party{config: config}
	if err := p.Add(address, player); err != nil {
		return nil, err
	}
	return p, nil
}

// Add joins one more person, while the host's lobby is open.
func (p *Party) Add(address string, player game.Player) error {
	address, err := ParseAddress(address)
	if err != nil {
		return err
	}
	guest, err := Join(p.configFor(p.addMember()), address, player)
	p.addGuest(guest)
	return err
}

// ResumeParty is [Resume] for the saves of one match's guests. It closes them all
// if that fails.
func ResumeParty(config Config, saves []*store.Save) (*Party, error) {
	p := &Party{config: config}
	var members []*member
	for range saves {
		members = append(members, p.addMember())
	}
	for i, save := range saves {
		guest, err := resumeGuest(p.configFor(members[i]), save)
		if err != nil {
			p.Leave()
			for _, rest := range saves[i+1:] {
				rest.Suspend()
			}
			return nil, err
		}
		p.addGuest(guest)
	}
	return p, nil
}

func (p *Party) addMember() *member {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.members = append(p.members, &member{})
	return p.members[len(p.members)-1]
}

func (p *Party) addGuest(guest *Guest) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if guest != nil {
		p.guests = append(p.guests, guest)
	}
}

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
		Chat: func(from game.Seat, line string) {
			whileMember(func() {
				if m == p.members[0] { // every member hears each line
					events.Chat(from, line)
				}
			})
		},
	}
	return config
}

// updateMember lets the rest go on without a member who never got a seat. Of the
// others, one in trouble speaks for all.
func (p *Party) updateMember(m *member, status Status) {
	m.status = status
	if status.Ended && m.match == nil && len(p.members) > 1 {
		p.members = slices.DeleteFunc(p.members, func(other *member) bool { return other == m })
		p.config.Events.Note(status.Problem)
		p.publishMatch(nil)
	}
	status = p.members[0].status
	for _, other := range p.members[1:] {
		if other.match != nil && other.status.Problem != nil && !status.Ended {
			status = other.status
		}
		if len(status.Awaited()) == 0 && len(other.status.With(Unconfirmed)) > 0 {
			status.Seats = other.status.Seats
		}
	}
	p.config.Events.Status(status)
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
	default:
		p.config.Events.Update(all)
	}
	p.openedID, p.publishedEntries = all.Log.State().ID, all.Log.Len()
}

// Match returns the match that takes a seat's moves, or nil.
func (p *Party) Match(seat game.Seat) *match.Match {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, m := range p.members {
		if m.status.You == seat {
			return m.match
		}
	}
	return nil
}

// Seats lists the seats that the host has given the party.
func (p *Party) Seats() (seats []game.Seat) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, m := range p.members {
		if len(m.status.Seats) > 0 {
			seats = append(seats, m.status.You)
		}
	}
	return seats
}

func (p *Party) allGuests() []*Guest {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.guests)
}

// Redirect is [Guest.Redirect] for all.
func (p *Party) Redirect(address string) (err error) {
	for _, guest := range p.allGuests() {
		err = guest.Redirect(address)
	}
	return err
}

// Say implements [Table], in the name of the first member.
func (p *Party) Say(text string) {
	guests := p.allGuests()
	if i := slices.IndexFunc(guests, func(g *Guest) bool { return !g.ended() }); i >= 0 {
		guests[i].Say(text)
	}
}

// Rematch implements [Table].
func (p *Party) Rematch() {
	for _, guest := range p.allGuests() {
		guest.Rematch()
	}
}

// Leave implements [Table].
func (p *Party) Leave() {
	p.mu.Lock()
	p.members = nil // so that none is heard as the others go
	p.mu.Unlock()
	for _, guest := range p.allGuests() {
		guest.Leave()
	}
}
