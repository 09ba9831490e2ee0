package lan

import (
	"errors"
	"maps"
	"math"
	"slices"
	"time"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/table"
)

const (
	maxWatchers = 16
	// maxCopies is how many runs of one guest's program the host tells apart.
	maxCopies = 16
	// answerTime is long enough for a ping that was not on its way already.
	answerTime = 2 * time.Second
)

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
	h.peers = append(h.peers, p)
	return nil
}

// admit lets a guest or a watcher in. One that comes back replaces its old connection at
// once, however alive that still looks.
func (h *Host) admit(p *peer) error {
	if p.hello.Watch {
		return h.admitWatcher(p)
	}
	hello := p.hello
	resumes := h.match != nil && hello.Match == h.matchID()
	if err := h.refusalOf(p, resumes); err != nil {
		return err
	}
	arrival := table.Arrive{Player: game.Player{Name: hello.Name, Level: hello.Level}, NeedsSeat: !hello.CanWait, Resumes: resumes, Seat: game.Seat(hello.Seat - 1)}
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
		p.onlooker = hello.CanWait && !resumes && !p.aside && table.IsOut(h.state(), seat) && !h.state().Needs(seat)
		switch {
		case p.onlooker: // it has let go of the match, and wants no more of it
			h.logs[seat] = guestLog{skipped: true, acked: math.MaxInt32}
		case resumes && hello.Match == h.matchID():
			h.hearClaim(p, seat)
		}
	}
	h.peers = append(h.peers, p)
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
	case p.earlier.State().Stopped && !hello.CanWait:
		return table.ErrStopped
	case hello.Closed:
		return nil
	case slices.Contains(h.table.Abandoned, hello.Match):
		return ErrAbandoned
	case (finished || slices.Contains(h.table.CalledOff, hello.Match)) && !h.table.Joined(p.key): // else another copy of it has gone on
		return nil
	}
	return table.ErrOtherMatch
}

// stillAnswers reports whether a newcomer with no match has the key of someone who is at the
// table in another window. It waits to tell that from a program which has been restarted.
func (h *Host) stillAnswers(p *peer) bool {
	var holder *peer
	h.look(func() { holder = h.peerOf(p.key) })
	if holder == nil || !p.hello.CanWait || p.hello.Match != "" || p.hello.Copy == holder.hello.Copy {
		return false
	}
	select {
	case <-holder.ctx.Done():
		return false
	case <-time.After(answerTime):
		spoke := holder.spoke.Load()
		return spoke != nil && time.Since(*spoke) < answerTime*3/4
	}
}

// partingFor turns a stop into the goodbye that a guest which needs a seat understands.
func partingFor(cause error) error {
	if errors.Is(cause, table.ErrStopped) {
		return wire.ErrForGood
	}
	return cause
}

// outranked reports whether a guest's seat is held by a copy of its program that came later.
// A connection that has said nothing since its hello holds nothing: that hello may be a late
// one, from a program that has been killed.
func (h *Host) outranked(p *peer) bool {
	holder := h.peerOf(p.key)
	if holder == nil || holder.spoke.Load() == nil {
		return false
	}
	rank := slices.Index(h.copies[p.key], p.hello.Copy)
	return rank >= 0 && rank < slices.Index(h.copies[p.key], holder.hello.Copy)
}

// drop ends a connection, if there is one, and tells it the cause.
func (h *Host) drop(p *peer, cause error) {
	if p != nil {
		p.end(partingFor(cause))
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
