package lan

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/store"
	"flotilla/game/table"
)

func partyOfOne(t *testing.T, address string) *machine {
	t.Helper()
	m := join(t, address, person)
	m.await("a seat", func(s seen) bool { return len(s.Mine) == 1 })
	return m
}

// party seats two people of one machine at a host's table of three.
func party(t *testing.T) (h, m *machine) {
	t.Helper()
	rules := game.Classic()
	rules.Size = 6
	rules.Seats = 3
	rules.Ships = rules.Ships[2:]
	h = host(t, rules, robot)
	address := h.await("an address", func(s seen) bool { return len(s.Addresses) > 0 }).Addresses[0]
	m = partyOfOne(t, address)
	m.must(table.Add{Player: game.Player{Name: "Ben"}})
	m.await("both seats", func(s seen) bool { return len(s.Mine) == 2 })
	return h, m
}

// playOn makes the party's moves, each as soon as it is shown to be due.
func playOn(m *machine, shots int) {
	m.t.Helper()
	rng := gametest.Rand(shots)
	for done := -1; ; {
		now := m.await("a move", func(s seen) bool {
			return s.Phase == game.Over || s.Phase == game.Battle && s.Turn > 0 && s.Called == nil && len(s.Shots) > done
		})
		done = len(now.Shots)
		if now.Phase == game.Over || done >= shots {
			return
		}
		m.now().moves[now.Turn].Fire(gametest.AnyShot(now.State, rng))
	}
}

func TestAPartyPlaysLeavesComesBackAndPlaysAgainAsOne(t *testing.T) {
	h, m := party(t)
	m.must(table.Say{Text: "hello"})
	h.await("the chat", func(s seen) bool { return len(s.chat) > 0 })
	require.NoError(t, h.do(table.Start{}))
	fleets := []string{"A1h C1h", "F1h A6v"}
	for i, v := range m.awaitPhase(game.Placing).update.Views {
		m.now().moves[v.Seat].Ready(v.Seat, gametest.Fleet(t, fleets[i]))
	}
	playOn(m, 4)
	assert.Equal(t, []string{"2hello"}, m.now().chat, "heard once")
	assert.Equal(t, 1, m.now().opened)

	m.leave()
	listed := store.New(m.dir).List().Unfinished
	require.Len(t, listed, 1, "the two saves are one match to continue")
	assert.ElementsMatch(t, []game.Seat{1, 2}, listed[0].Seats)
	assert.Equal(t, game.NoSeat, store.SeatOf(listed[0].Name))
	m.resumeAt(h)
	playOn(m, 1000)
	for i, v := range m.awaitVerified().update.Views {
		assert.Equal(t, fleets[i], v.Fleet.String())
	}

	h.awaitVerified()
	m.rematch()
	h.rematch()
	again := m.await("the rematch", func(s seen) bool { return s.Phase == game.Placing })
	assert.Len(t, again.update.Views, 2)
	assert.Equal(t, 2, again.opened)
}

func TestAPartyWithNoHostHasAllThatOneOfItWasSent(t *testing.T) {
	h, m := party(t)
	require.NoError(t, h.do(table.Start{}))
	for i, v := range m.awaitPhase(game.Placing).update.Views {
		m.now().moves[v.Seat].Ready(v.Seat, gametest.Fleet(t, []string{"A1h C1h", "F1h A6v"}[i]))
	}
	playOn(m, 2)
	m.leave()
	// One seat is opened from an older folder, and the other has played on since.
	older := m.snapshot()
	m.resumeAt(h)
	playOn(m, 6)
	m.leave()
	h.leave()
	newer := m.now().update.Log

	config := older.config()
	saves, err := config.Store.OpenShared(config.Store.List().Unfinished[0].Name)
	require.NoError(t, err)
	require.Less(t, saves[1].Log().Len(), newer.Len())
	saves[0].Extend(newer)
	for _, save := range saves {
		save.Suspend()
	}
	older.table, err = Resume(config, saves[0].Name())
	require.NoError(t, err)
	older.await("the entries", func(s seen) bool { return s.update.Log.Extends(newer) })
}

func TestAPartyGoesOnWithoutOneWhoseSeatIsTakenBeforeItsJoin(t *testing.T) {
	t.Parallel()
	h := host(t, seatsFor(3), person)
	m := partyOfOne(t, h.address())
	link := newCable(t, h.address())
	m.bring(link.Addr().String(), "Ben")
	m.await("both seats", func(s seen) bool { return len(s.Mine) == 2 })
	link.toHost.Store(true)
	h.start()
	m.await("the match", func(s seen) bool { return s.opened == 1 })
	h.await("the seat", presence(2, table.Open)) // once the link has been silent for long enough
	join(t, h.address(), game.Player{Name: "Cy"}).awaitPhase(game.Placing)

	link.mend()
	m.awaitNote(table.ErrStranger)
	assert.False(t, m.awaitPhase(game.Placing).Ended())
	assert.Equal(t, []game.Seat{1}, m.now().Mine)

	crashed := m.snapshot()
	m.leave()
	crashed.resumeAt(h)
	assert.Len(t, crashed.now().Mine, 1)
	assert.Equal(t, game.Placing, crashed.now().Phase)
}

func TestAPartyIsOneAlsoIfItsSecondCameAfterTheStart(t *testing.T) {
	t.Parallel()
	h := host(t, seatsFor(3), person)
	m := partyOfOne(t, h.address())
	link := newCable(t, h.address())
	late := join(t, link.Addr().String(), person)
	late.await("a seat", func(s seen) bool { return s.You() == 2 })
	link.toHost.Store(true)
	h.start()
	m.await("the match", func(s seen) bool { return s.opened == 1 })
	late.leave()
	link.mend()
	h.await("the seat", presence(2, table.Open))
	m.bring(h.address(), "Ben")
	m.awaitPhase(game.Placing)
	m.leave()

	listed := store.New(m.dir).List().Unfinished
	require.Len(t, listed, 1)
	assert.ElementsMatch(t, []game.Seat{1, 2}, listed[0].Seats)
}

func TestAPartyGoesOnWithoutOneWhoIsTurnedAway(t *testing.T) {
	h, m := party(t)
	h.must(table.Remove{Key: h.now().Seats[1].Key})
	m.awaitNote(table.ErrTurnedAway)
	m.awaitNote(ErrFellowGone)
	require.NoError(t, h.do(table.Start{}))
	now := m.awaitPhase(game.Placing)
	assert.False(t, now.Ended())
	assert.Equal(t, "Ben", now.Sides[1].Name)
	assert.Equal(t, []game.Seat{1}, m.now().Mine)
	m.must(table.Say{Text: "still here"})
	h.await("the chat", func(s seen) bool { return slices.Contains(s.chat, "3still here") })
}

func TestAPartyComesBackWholeAfterABreakBeforeTheFirstMatch(t *testing.T) {
	t.Parallel()
	h := host(t, seatsFor(2), person)
	link := newCable(t, h.address())
	m := partyOfOne(t, link.Addr().String())
	m.must(table.Add{Player: game.Player{Name: "Cy"}})
	m.await("a place in the line", func(s seen) bool { return len(s.Waiting()) == 1 })
	link.mend()
	require.Eventually(t, func() bool { link.mu.Lock(); defer link.mu.Unlock(); return len(link.ends) >= 8 }, time.Minute, 2*time.Millisecond, "both dial again")
	m.await("both again", func(s seen) bool { return s.Link == table.Linked && len(s.Ours) == 2 && len(s.Waiting()) == 1 })
}

func TestE3TeamsOfOneComputerThatWerePutOutComeBackAsThemselves(t *testing.T) {
	t.Parallel()
	h := host(t, seatsFor(4), person, person)
	m := partyOfOne(t, h.address())
	m.must(table.Add{Player: game.Player{Name: "Cy"}})
	ours := m.await("both seats", func(s seen) bool { return len(s.Mine) == 2 }).Ours
	h.start()
	m.awaitPhase(game.Placing)
	putOut := func(seat game.Seat) {
		h.must(table.PutOut{Seat: seat})
		h.await("its return", func(s seen) bool { return s.Sides[seat].PutOut && s.Seats[seat].Presence == table.Here })
	}
	putOut(2)
	m.await("one seat", func(s seen) bool { return len(s.update.Views) == 1 })
	m.leave()
	m.resumeAt(h)
	m.await("the other's match", func(s seen) bool { return s.Link == table.Linked && s.You() == 3 && len(s.Ours) == 2 })
	h.await("its link", func(s seen) bool { return len(s.Awaited()) == 0 })
	putOut(3)
	back := m.await("the line", func(s seen) bool { return s.Link == table.Linked && len(s.Mine) == 0 })
	assert.ElementsMatch(t, ours, back.Ours)
}
