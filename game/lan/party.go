package lan

import (
	"errors"
	"slices"
	"sync"

	"flotilla/game"
	"flotilla/game/match"
	"flotilla/game/store"
)

// Party is the people at one machine who have joined a host. Each is a [Guest]
// with a link, a key and a save of its own, so the host sees nothing special.
// party_events.go makes one stream of events out of theirs, as if from a match
// with several seats.
type Party struct {
	config Config
	// Until it is done, [Enter] may still add guests.
	entering     sync.WaitGroup
	stopEntering func()

	// A guest reports with its own lock held. So no guest may be called while
	// holding this one.
	mu               sync.Mutex
	members          []*member
	guests           []*Guest     // the members', and those of any who were refused
	openedID         game.MatchID // the match that Opened has told of
	publishedEntries int          // how many of its entries have been reported
}

type member struct {
	guest  *Guest
	status Status
	seat   game.Seat
	match  *match.Match // nil while gathering
	update match.Update
}

func newParty(config Config) *Party { return &Party{config: config, stopEntering: func() {}} }

// JoinParty is [Join] for the first person of a party.
func JoinParty(config Config, address string, player game.Player) (*Party, error) {
	p := newParty(config)
	if err := p.Add(address, player); err != nil {
		return nil, err
	}
	return p, nil
}

// Add joins one more person, while the table has an open seat.
func (p *Party) Add(address string, player game.Player) error {
	address, err := ParseAddress(address)
	if err != nil {
		return err
	}
	m := p.addMembers(1)[0]
	for _, seat := range p.Seats() {
		if begun := p.Match(seat); begun != nil { // the newcomer may yet get a seat in it
			begun.Share()
		}
	}
	guest, err := Join(p.configFor(m), address, player)
	p.addGuest(m, guest)
	return err
}

// ResumeParty is [Resume] for the saves of one match's guests. It closes them all
// if that fails.
func ResumeParty(config Config, saves []*store.Save) (*Party, error) {
	p := newParty(config)
	if err := p.resume(saves); err != nil {
		p.Leave()
		return nil, err
	}
	return p, nil
}

func (p *Party) resume(saves []*store.Save) error {
	saves = discardUnseated(saves)
	for i, m := range p.addMembers(len(saves)) {
		guest, err := resumeGuest(p.configFor(m), saves[i])
		if err != nil {
			for _, rest := range saves[i+1:] {
				rest.Suspend()
			}
			return err
		}
		p.addGuest(m, guest)
	}
	return nil
}

// discardUnseated deletes each save whose seat, as a fellow's longer log shows, went to
// someone else before its Join. It returns the rest.
func discardUnseated(saves []*store.Save) (seated []*store.Save) {
	for _, save := range saves {
		showsTaken := func(fellow *store.Save) bool {
			return fellow.Log().Extends(save.Log()) && errors.Is(save.Secrets()[0].Check(fellow.Log().State()), store.ErrOtherKey)
		}
		if slices.ContainsFunc(saves, showsTaken) {
			save.Discard()
		} else {
			seated = append(seated, save)
		}
	}
	return seated
}

// addMembers adds them all at once, so that no match is reported without some.
func (p *Party) addMembers(n int) (added []*member) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for range n {
		added = append(added, &member{})
	}
	p.members = append(p.members, added...)
	return added
}

func (p *Party) addGuest(m *member, guest *Guest) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if guest != nil {
		m.guest, p.guests = guest, append(p.guests, guest)
	}
}

// Match returns the match that takes a seat's moves, or nil.
func (p *Party) Match(seat game.Seat) *match.Match {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, m := range p.members {
		if m.seat == seat {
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
			seats = append(seats, m.seat)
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

// Rename is [Guest.Rename] for the member in a seat.
func (p *Party) Rename(seat game.Seat, name string) {
	var guest *Guest
	p.mu.Lock()
	if i := slices.IndexFunc(p.members, func(m *member) bool { return m.seat == seat }); i >= 0 {
		guest = p.members[i].guest
	}
	p.mu.Unlock()
	if guest != nil {
		guest.Rename(name)
	}
}

// Say implements [Table], in the name of the first member.
func (p *Party) Say(text string) { p.SayPhrase("", text) }

// SayPhrase implements [Sitting], in the name of the first member.
func (p *Party) SayPhrase(phrase Phrase, text string) {
	guests := p.allGuests()
	if i := slices.IndexFunc(guests, func(g *Guest) bool { return !g.ended() }); i >= 0 {
		guests[i].SayPhrase(phrase, text)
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
	for _, guest := range p.disband() {
		guest.Leave()
	}
}

// LeaveForGood implements [Sitting]. All go out before any goes, since one's resignation
// may end the match for the rest.
func (p *Party) LeaveForGood() {
	guests := p.disband()
	var resigning sync.WaitGroup
	for _, guest := range guests {
		resigning.Go(guest.goOut)
	}
	resigning.Wait()
	for _, guest := range guests {
		guest.leave(true)
	}
}

// disband returns the guests, of whom none is heard any more.
func (p *Party) disband() []*Guest {
	p.stopEntering()
	p.entering.Wait()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.members = nil
	return slices.Clone(p.guests)
}
