// Package match runs one match on one goroutine. People's moves come in as
// method calls and the computer's are made here; both are checked, signed,
// saved and only then shown. It knows nothing of screens.
package match

import (
	"errors"
	"slices"
	"sync"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/store"
)

// Update tells the save's own seat how the match stands. One is sent after each
// entry and after each refusal.
type Update struct {
	View    game.View
	Refused error // why the seat's last move was not made, or nil
	Unsaved error // why the match is not on disk, or nil
}

// Match is a match in play. Its methods act for the save's own seat. They
// return before the move is made, in order, and may be called from any
// goroutine but the match's own.
type Match struct {
	orders  chan func() error
	stop    chan struct{}
	stopped chan struct{}
	closing sync.Once

	// The rest belongs to the match's goroutine.
	save      *store.Save
	seat      game.Seat
	computers map[game.Seat]*ai.Computer
	notify    func(Update)
}

// maxOrders is far more than a person can give while one entry is synced.
const maxOrders = 64

// Arrange saves the fleet as it is being placed.
func (m *Match) Arrange(draft game.Fleet) {
	draft = slices.Clone(draft)
	m.order(func() error { return m.arrange(m.seat, draft) })
}

// Ready commits to a fleet.
func (m *Match) Ready(fleet game.Fleet) {
	fleet = slices.Clone(fleet)
	m.order(func() error { return m.commit(m.seat, fleet) })
}

// Fire calls cells on an ocean.
func (m *Match) Fire(ocean game.Seat, cells ...game.Cell) {
	cells = slices.Clone(cells)
	m.order(func() error { return m.play(game.Fire{Seat: m.seat, Ocean: ocean, Cells: cells}) })
}

// Resign gives the match up.
func (m *Match) Resign() {
	m.order(func() error { return m.play(game.Resign{Seat: m.seat}) })
}

// Close carries out the moves already given and lets go of the match, which
// stays saved. No update follows.
func (m *Match) Close() { m.shut((*store.Save).Close) }

// Cancel is Close, except that it deletes a match in which the seat has not
// placed a single ship: there is nothing in it to come back to.
func (m *Match) Cancel() {
	m.shut(func(save *store.Save) {
		v := m.view(m.seat)
		if v.Phase == game.Placing && slices.Equal(v.Fleet, v.Rules.EmptyFleet()) {
			save.Discard()
		} else {
			save.Close()
		}
	})
}

func (m *Match) shut(letGo func(*store.Save)) {
	m.closing.Do(func() {
		close(m.stop)
		<-m.stopped
		letGo(m.save)
	})
}

func (m *Match) order(move func() error) {
	select {
	case m.orders <- move:
	case <-m.stopped:
	}
}

func (m *Match) run() {
	defer close(m.stopped)
	m.carryOut(func() error { return nil })
	for {
		select {
		case move := <-m.orders:
			m.carryOut(move)
		case <-m.stop:
			for len(m.orders) > 0 {
				m.carryOut(<-m.orders)
			}
			return
		}
	}
}

// carryOut makes a move, and then every move that needs no person.
func (m *Match) carryOut(move func() error) {
	if err := errors.Join(move(), m.advance()); err != nil {
		m.report(err)
	}
}

func (m *Match) report(refused error) { m.notify(m.update(refused)) }

func (m *Match) update(refused error) Update {
	return Update{View: m.view(m.seat), Refused: refused, Unsaved: m.save.Err()}
}
