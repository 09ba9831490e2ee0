package match

import (
	"slices"

	"flotilla/game"
	"flotilla/game/store"
)

// Reason is why a match is closed, which decides what becomes of its save.
type Reason int

// The reasons.
const (
	// Paused keeps the match. Even one that has ended can be resumed while a guest lacks
	// entries, to hand them over.
	Paused Reason = iota
	// Left deletes a match that holds nothing to come back to: one on this machine alone in
	// which nobody has placed a ship or fired, or one that a guest has not asked to join.
	Left
	// Refused is for a guest that the host will not have. If the log has not seated it, the
	// match is deleted.
	Refused
	// Retired is for a guest that will not see the end, so a match without one is put away.
	Retired
	// Replaced is for a match that its table has moved on from. If not all had joined it,
	// nothing was played, and it is deleted.
	Replaced
	// Spare deletes the save of a seat that was put out, where another seat's has the log.
	Spare
)

// Close carries out the moves already given and lets go of the match. No update follows.
func (m *Match) Close(reason Reason) {
	m.closing.Do(func() {
		close(m.stop)
		<-m.stopped
		log := m.save.Log()
		switch {
		case m.worthless(reason):
			m.save.Discard()
		case len(m.acked) > 0 && slices.Min(m.acked) < log.Len():
			link := m.save.Link()
			link.Acked = m.acked
			m.save.KeepLink(link)
			m.save.Suspend()
		default:
			m.save.Close()
			if reason == Retired && !log.State().Closed() {
				_ = m.config.Store.PutAway(m.save.Name()) // else it is still listed, and can be put away by hand
			}
		}
	})
}

func (m *Match) worthless(reason Reason) bool {
	state := m.save.Log().State()
	seated := !slices.ContainsFunc(m.save.Secrets(), func(s store.Secret) bool { return int(s.Seat) >= len(state.Sides) })
	switch reason {
	case Left:
		placed := slices.ContainsFunc(m.views(), func(v game.View) bool { return !slices.Equal(v.Fleet, v.Rules.EmptyFleet()) })
		unplayed := state.Phase == game.Placing || state.Rules.Hunt && state.Turns == 1 && state.Phase == game.Battle
		// A log that was read from disk may only be too short to show the seat.
		return m.save.Link().Role == store.Alone && !placed && unplayed || !m.resumed && !seated && m.proposal == ""
	case Refused:
		return !seated
	case Replaced:
		return state.Phase == game.Joining
	}
	return reason == Spare
}

// SetAcked tells a host's match, before it is closed, how many entries each guest has.
func (m *Match) SetAcked(acked []int) {
	m.enqueue(func() error {
		m.acked = acked
		return nil
	})
}
