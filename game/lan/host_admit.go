package lan

import (
	"maps"
	"slices"

	"flotilla/game"
	"flotilla/game/table"
)

const (
	maxWatchers = 16
	// maxCopies is how many runs of one guest's program the host tells apart.
	maxCopies = 16
)

// admit lets a guest or a watcher in. One that comes back replaces its old connection at
// once, however alive that still looks.
func (h *Host) admit(p *peer) error {
	admit := h.admitGuest
	if p.hello.Watch {
		admit = h.admitWatcher
	}
	err := admit(p)
	if err == nil {
		h.peers = append(h.peers, p)
	}
	return err
}

func (h *Host) admitWatcher(p *peer) error {
	for _, old := range h.watchers() {
		if old.conn.Peer == p.conn.Peer {
			h.drop(old, ErrLost)
		}
	}
	switch {
	case h.table.Options.Private:
		return ErrNoWatching
	case len(h.watchers()) == maxWatchers:
		return ErrCrowded
	}
	return nil
}

func (h *Host) admitGuest(p *peer) error {
	hello := p.hello
	resumes := h.match != nil && hello.Match == h.matchID()
	if err := h.refusalOf(p, resumes); err != nil {
		return err
	}
	arrival := table.Arrive{Player: game.Player{Name: hello.Name, Level: hello.Level}, Resumes: resumes, Seat: game.Seat(hello.Seat - 1)}
	if err := h.apply(p.key, arrival); err != nil {
		return err
	}
	h.drop(h.peerOf(p.key), ErrLost)
	maps.DeleteFunc(h.copies, func(key table.Key, _ []string) bool { return h.table.Person(key).Key == "" })
	if copies := h.copies[p.key]; !slices.Contains(copies, hello.Copy) {
		h.copies[p.key] = append(copies[max(len(copies)-maxCopies+1, 0):], hello.Copy)
	}
	p.aside = h.table.Stage == table.Between && !resumes
	if seat := h.table.SeatOf(p.key); seat != game.NoSeat {
		h.logs[seat].putOut = false
		if resumes && hello.Match == h.matchID() {
			h.hearClaim(p, seat)
		}
	}
	return nil
}

// refusalOf returns why a guest cannot come in with the match that it has, whether or not
// there is room.
func (h *Host) refusalOf(p *peer, resumes bool) error {
	hello, finished := p.hello, p.earlier.Len() > 0
	switch {
	case h.problem != nil:
		return h.problem
	case h.outranked(p):
		return ErrReplaced
	case resumes || hello.Match == "":
		return nil
	case finished && !p.hadSeat():
		return table.ErrStranger
	case hello.Closed:
		return nil
	case slices.Contains(h.table.Abandoned, hello.Match):
		return ErrAbandoned
	case (finished || slices.Contains(h.table.CalledOff, hello.Match)) && !h.table.Joined(p.key): // else another copy of it has gone on
		return nil
	}
	return table.ErrOtherMatch
}

// outranked reports whether a guest's seat is held by a copy of its program that came later.
// A connection that has said nothing since its hello holds nothing: that hello may be a late
// one, from a program that has been killed.
func (h *Host) outranked(p *peer) bool {
	holder := h.peerOf(p.key)
	if holder == nil || !holder.spoke.Load() {
		return false
	}
	rank := slices.Index(h.copies[p.key], p.hello.Copy)
	return rank >= 0 && rank < slices.Index(h.copies[p.key], holder.hello.Copy)
}

// drop ends a connection, if there is one, and tells it the cause.
func (h *Host) drop(p *peer, cause error) {
	if p != nil {
		p.end(cause)
		h.peers = slices.DeleteFunc(slices.Clone(h.peers), func(other *peer) bool { return other == p })
	}
}

// peerOf returns a guest's connection, or nil.
func (h *Host) peerOf(key table.Key) *peer {
	if i := slices.IndexFunc(h.peers, func(p *peer) bool { return p.key == key }); i >= 0 && key != "" {
		return h.peers[i]
	}
	return nil
}

func (h *Host) peerIn(seat game.Seat) *peer { return h.peerOf(h.table.Seats[seat]) }

func (h *Host) watchers() []*peer {
	return slices.DeleteFunc(slices.Clone(h.peers), func(p *peer) bool { return !p.hello.Watch })
}

func (h *Host) watcherNames() (names []string) {
	for _, p := range h.watchers() {
		names = append(names, game.CleanName(p.hello.Name))
	}
	return names
}
