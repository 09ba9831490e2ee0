package lan

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/store"
	"flotilla/game/store/storetest"
	"flotilla/game/table"
)

// snapshot copies a machine's folder, as a crash at this moment would leave it.
func (m *machine) snapshot() *machine {
	m.t.Helper()
	later := newMachine(m.t)
	gametest.CopyData(m.t, later.dir, m.dir)
	return later
}

func TestAGuestWhoseFleetWasNeverSavedStopsAndDoesNotLie(t *testing.T) {
	t.Parallel()
	h := host(t, game.Classic(), person)
	g := join(t, h.address(), person)
	h.start()
	g.awaitPhase(game.Placing)
	stale := g.snapshot()
	g.ready()
	h.ready()
	h.awaitPhase(game.Battle)
	g.leave()

	stale.resume()
	stale.awaitEnd(store.ErrBadSecret)
	assert.Equal(t, game.Battle, h.now().Phase)
}

func TestAGuestThatCrashedAfterAskingForARematchGetsIt(t *testing.T) {
	t.Parallel()
	h := host(t, game.Classic(), robot)
	link := newCable(t, h.address())
	g := join(t, link.Addr().String(), robot)
	h.start()
	g.awaitVerified()
	g.rematch()
	h.await("the wish", func(s seen) bool { return s.Seats[1].Rematch })
	restarted := g.snapshot()
	link.toGuest.Store(true)
	link.toHost.Store(true)
	h.rematch()
	g.leave()
	link.mend()

	restarted.resume()
	restarted.await("the rematch", func(s seen) bool { return s.opened == 2 && s.Closed() })
}

func TestAMatchLeftOpenBesideItsRematchDoesNotJoinThatAgain(t *testing.T) {
	t.Parallel()
	h := host(t, game.Classic(), robot)
	g := join(t, h.address(), robot)
	h.start()
	g.awaitVerified()
	before := g.snapshot()
	g.rematch()
	h.rematch()
	g.await("the rematch", func(s seen) bool { return s.opened == 2 && s.Closed() })
	g.leave()
	require.NoError(t, os.CopyFS(filepath.Join(g.dir, "secrets"), os.DirFS(filepath.Join(before.dir, "secrets"))))

	g.resume()
	g.await("a seat in the next match", at(table.Gathering))
	g.leave()
	assert.Len(t, storetest.Files(t, store.New(g.dir)), 2)
	assert.Empty(t, store.New(g.dir).List().Unfinished)
}

func TestAGuestThatLeavesWithItsJoinInDoubtKeepsItsSeat(t *testing.T) {
	t.Parallel()
	h := host(t, game.Classic(), person)
	link := newCable(t, h.address())
	g := join(t, link.Addr().String(), person)
	g.await("the lobby", func(s seen) bool { return s.You() == 1 })
	link.toHost.Store(true)
	h.start()
	g.await("its join", func(s seen) bool { return s.update.Proposal != "" })
	g.leave()
	link.mend()

	g.resume()
	assert.Len(t, h.awaitPhase(game.Placing).Sides, 2)
}

func TestASeatWhoseGuestDiedBeforeJoiningIsOpenAgain(t *testing.T) {
	t.Parallel()
	h := host(t, game.Classic(), robot)
	link := newCable(t, h.address())
	first := join(t, link.Addr().String(), person)
	first.await("the lobby", func(s seen) bool { return s.You() == 1 })
	link.toHost.Store(true)
	h.start()
	first.await("its join", func(s seen) bool { return s.update.Proposal != "" })
	first.leave()
	link.mend()
	h.await("the seat", presence(1, table.Open))

	join(t, h.address(), person).awaitPhase(game.Placing)
	first.resume()
	first.awaitEnd(table.ErrStranger)
	first.leave()
	assert.Empty(t, store.New(first.dir).List().Unfinished)
}

func TestAHostThatResignsAndLeavesAtOnceStillOwesTheEnd(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben", "Cy")
	h.start()
	guests[0].awaitPhase(game.Placing).match.Resign(1) // so that one more resignation ends the match
	for _, g := range guests {
		g.await("the resignation", func(s seen) bool { return len(s.Exits) == 1 })
		g.leave()
	}
	h.now().match.Resign(0)
	h.leave()

	// Each guest comes back for the end in a run of its own.
	for _, g := range guests {
		h.resume()
		g.resume()
		require.NoError(t, g.do(table.Redirect{Address: h.address()}))
		seat := g.awaitVerified().You()
		g.leave()
		h.await("the goodbye", presence(seat, table.Left))
		h.leave()
	}
	assert.Empty(t, store.New(h.dir).List().Unfinished)
}

func TestARepeatedStartIsNotTakenForAnotherMatch(t *testing.T) {
	t.Parallel()
	h := host(t, game.Classic(), robot)
	g := join(t, h.address(), robot)
	h.start()
	g.awaitVerified()
	guest := g.table.(*Guest)
	guest.change(func() {
		afresh := &link{member: guest.members[0], next: &table.View{}}
		for range 2 {
			assert.NoError(t, afresh.receiveStart(wire.Message{Match: "the rematch"}))
		}
		afresh.next = nil
		assert.Equal(t, ErrRewritten, afresh.receiveStart(wire.Message{Match: "yet another"}))
	})
}
