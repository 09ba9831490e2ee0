package lan

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/store"
)

func partyOfOne(t *testing.T, address string) (*machine, *Party) {
	t.Helper()
	m := newMachine(t)
	p, err := JoinParty(m.config(), address, person)
	require.NoError(t, err)
	m.table = p
	m.await("a seat", func(seen) bool { return len(p.Seats()) == 1 })
	return m, p
}

// party seats two people of one machine at a host's table of three.
func party(t *testing.T) (h, m *machine, p *Party) {
	t.Helper()
	rules := game.Classic()
	rules.Size = 6
	rules.Seats = 3
	rules.Ships = rules.Ships[2:]
	h = host(t, rules, robot)
	address := h.await("an address", func(s seen) bool { return len(s.Addresses) > 0 }).Addresses[0]
	m, p = partyOfOne(t, address)
	require.NoError(t, p.Add(address, game.Player{Name: "Ben"}))
	m.await("both seats", func(seen) bool { return len(p.Seats()) == 2 })
	return h, m, p
}

// playOn makes the party's moves, each as soon as it is shown to be due.
func playOn(m *machine, p *Party, shots int) {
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
		p.Match(now.Turn).Fire(gametest.AnyShot(now.State, rng))
	}
}

func TestAPartyPlaysLeavesComesBackAndPlaysAgainAsOne(t *testing.T) {
	h, m, p := party(t)
	p.Say("hello")
	h.await("the chat", func(s seen) bool { return len(s.chat) > 0 })
	require.NoError(t, h.table.(*Host).Start())
	fleets := []string{"A1h C1h", "F1h A6v"}
	for i, v := range m.awaitPhase(game.Placing).update.Views {
		p.Match(v.Seat).Ready(v.Seat, gametest.Fleet(t, fleets[i]))
	}
	playOn(m, p, 4)
	assert.Equal(t, []string{"2hello"}, m.now().chat, "heard once")
	assert.Equal(t, 1, m.now().opened)

	m.leave()
	listed := store.New(m.dir).List().Unfinished
	require.Len(t, listed, 1, "the two saves are one match to continue")
	assert.ElementsMatch(t, []game.Seat{1, 2}, listed[0].Seats)
	assert.Equal(t, game.NoSeat, store.SeatOf(listed[0].Name))
	p = m.resumeParty(h)
	playOn(m, p, 1000)
	for i, v := range m.awaitVerified().update.Views {
		assert.Equal(t, fleets[i], v.Fleet.String())
	}

	h.awaitVerified()
	p.Rematch()
	h.table.Rematch()
	again := m.await("the rematch", func(s seen) bool { return s.Phase == game.Placing })
	assert.Len(t, again.update.Views, 2)
	assert.Equal(t, 2, again.opened)
}

func TestAPartyWithNoHostHasAllThatOneOfItWasSent(t *testing.T) {
	h, m, p := party(t)
	require.NoError(t, h.table.(*Host).Start())
	for i, v := range m.awaitPhase(game.Placing).update.Views {
		p.Match(v.Seat).Ready(v.Seat, gametest.Fleet(t, []string{"A1h C1h", "F1h A6v"}[i]))
	}
	playOn(m, p, 2)
	m.leave()
	// One seat is opened from an older folder, and the other has played on since.
	older := m.snapshot()
	p = m.resumeParty(h)
	playOn(m, p, 6)
	m.leave()
	h.leave()
	newer := m.now().update.Log

	config := older.config()
	saves, err := config.Store.OpenShared(config.Store.List().Unfinished[0].Name)
	require.NoError(t, err)
	require.Less(t, saves[1].Log().Len(), newer.Len())
	saves[0].Extend(newer)
	older.table, err = ResumeParty(config, saves)
	require.NoError(t, err)
	older.await("the entries", func(s seen) bool { return s.update.Log.Extends(newer) })
}

func (m *machine) resumeParty(at *machine) *Party {
	m.t.Helper()
	config := m.config()
	saves, err := config.Store.OpenShared(config.Store.List().Unfinished[0].Name)
	require.NoError(m.t, err)
	p, err := ResumeParty(config, saves)
	require.NoError(m.t, err)
	m.table = p
	require.NoError(m.t, p.Redirect(at.now().Addresses[0]))
	return p
}

func TestAPartyGoesOnWithoutOneWhoseSeatIsTakenBeforeItsJoin(t *testing.T) {
	t.Parallel()
	h := host(t, seatsFor(3), person)
	m, p := partyOfOne(t, h.address())
	link := newCable(t, h.address())
	require.NoError(t, p.Add(link.Addr().String(), game.Player{Name: "Ben"}))
	m.await("both seats", func(seen) bool { return len(p.Seats()) == 2 })
	link.toHost.Store(true)
	h.start()
	m.await("the match", func(s seen) bool { return s.opened == 1 })
	h.await("the seat", presence(2, Open)) // once the link has been silent for long enough
	join(t, h.address(), game.Player{Name: "Cy"}).awaitPhase(game.Placing)

	link.mend()
	m.awaitNote(ErrStranger)
	assert.False(t, m.awaitPhase(game.Placing).Ended)
	assert.Equal(t, []game.Seat{1}, p.Seats())

	crashed := m.snapshot()
	m.leave()
	assert.Len(t, crashed.resumeParty(h).allGuests(), 1)
	assert.Equal(t, game.Placing, crashed.now().Phase)
}

func TestAPartyIsOneAlsoIfItsSecondCameAfterTheStart(t *testing.T) {
	t.Parallel()
	h := host(t, seatsFor(3), person)
	m, p := partyOfOne(t, h.address())
	link := newCable(t, h.address())
	late := join(t, link.Addr().String(), person)
	late.await("a seat", func(s seen) bool { return s.You == 2 })
	link.toHost.Store(true)
	h.start()
	m.await("the match", func(s seen) bool { return s.opened == 1 })
	late.leave()
	link.mend()
	h.await("the seat", presence(2, Open))
	require.NoError(t, p.Add(h.address(), game.Player{Name: "Ben"}))
	m.awaitPhase(game.Placing)
	m.leave()

	listed := store.New(m.dir).List().Unfinished
	require.Len(t, listed, 1)
	assert.ElementsMatch(t, []game.Seat{1, 2}, listed[0].Seats)
}

func TestAPartyGoesOnWithoutOneWhoIsTurnedAway(t *testing.T) {
	h, m, p := party(t)
	h.table.(*Host).TurnAway(1)
	m.awaitNote(ErrTurnedAway)
	require.NoError(t, h.table.(*Host).Start())
	now := m.awaitPhase(game.Placing)
	assert.False(t, now.Ended)
	assert.Equal(t, "Ben", now.Sides[1].Name)
	assert.Equal(t, []game.Seat{1}, p.Seats())
	p.Say("still here")
	h.await("the chat", func(s seen) bool { return slices.Contains(s.chat, "2still here") })
}
