package lan

import (
	"encoding/json"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/disk"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/game/table"
)

func TestATableOnOneComputerOpensNoSocket(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	config := m.config()
	config.network = struct{ network }{} // any use of it panics
	h, err := NewHost(config, table.Shared, game.Classic(), []game.Player{robot, robot})
	require.NoError(t, err)
	m.table = h
	m.must(table.Start{})
	m.rematch()
	now := m.await("two results", func(s seen) bool { return s.Played == 2 })
	assert.Equal(t, 2, now.Seats[0].Wins+now.Seats[1].Wins)
	assert.Empty(t, now.Addresses)
}

func TestAWatchedTableWithNoGuestsIsResumedOnTheLAN(t *testing.T) {
	t.Parallel()
	h := host(t, game.Classic(), person, person)
	w := watch(t, h.address(), "Wu")
	h.start()
	w.placing(0)
	h.leave()
	w.await("the goodbye", func(s seen) bool { return s.Link == table.Searching })
	h.resume()
	w.must(table.Redirect{Address: h.address()}) // its port may be taken by now
	h.await("the watcher", func(s seen) bool { return len(s.Watchers) == 1 })
}

func TestAHostThatDeletesTheUnfinishedMatchKeepsItsTable(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben")
	ben := guests[0]
	h.start()
	concede(0, ben, h)
	ben.rematch()
	h.rematch()
	ben.placing(1)
	h.leave()
	saves := store.New(h.dir)
	require.NoError(t, saves.Delete(saves.List().Unfinished[0].Name))

	h.reopen()
	ben.must(table.Redirect{Address: h.address()})
	ben.await("a place", at(table.Gathering))
	h.awaitTally(map[string]int{"Ana": 0, "Ben": 1})
}

func TestAGuestWhoseMatchWasAbandonedIsRefusedOnceAndThenHasAPlace(t *testing.T) {
	t.Parallel()
	d := beginDuel(t)
	id := table.MatchID(d.guest.now().State)
	d.guest.leave()
	d.host.await("the goodbye", presence(1, table.Left))
	d.host.must(table.CallOff{})

	_, err := connectAs(t, d.host.address(), match.NewKey(), hello(id, 2)).Read()
	assert.ErrorIs(t, err, table.ErrOtherMatch, "one that does not know better stays at the door")
	d.guest.resume()
	assert.Equal(t, []error{ErrAbandoned}, d.guest.await("a place", at(table.Gathering)).notes)
	assert.Empty(t, d.host.now().notes)
	d.host.start()
	d.guest.await("the next match", func(s seen) bool { return s.opened == 2 })
}

func TestAGuestIsToldThatTheHostsDiskIsFullAtARematch(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben")
	h.start()
	concede(0, guests[0], h)
	h.disk.Full.Store(true)
	guests[0].rematch()
	h.rematch()
	guests[0].await("the reason", func(s seen) bool { return len(s.Having(table.Unsaved, table.InMemory)) > 0 })
	h.disk.Full.Store(false)
	guests[0].await("the rematch", func(s seen) bool { return s.opened == 2 && len(s.Having(table.Unsaved, table.InMemory)) == 0 })
}

// slowDisk stalls over the first file of a match, until a given time.
type slowDisk struct {
	*simRun
	until *time.Time // guarded by the sim's mu
}

func (d slowDisk) OpenFile(path string, flag int) (disk.File, error) {
	var left time.Duration
	d.event(func() { left = time.Until(*d.until) })
	if strings.Contains(path, "secrets") {
		time.Sleep(left)
	}
	return d.simRun.OpenFile(path, flag)
}

func TestAHostWhoseDiskStallsAsAMatchStartsDropsNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host, guest := calmTable(t)
		slow := slowDisk{host, new(time.Time)}
		host.store = store.NewOn(slow, "data")
		hosted := host.mustSit()
		guest.mustSit()
		time.Sleep(time.Second)
		host.event(func() { *slow.until = time.Now().Add(10 * time.Second) })
		started := hosted.Do(table.Start{})
		for range 95 {
			time.Sleep(100 * time.Millisecond)
			require.NoError(t, guest.look().status.Problem)
		}
		require.Empty(t, started, "the disk has stalled all this time")
		time.Sleep(2 * time.Second)
		assert.Equal(t, game.Placing, guest.look().state.Phase)
		host.event(func() { assert.Len(t, host.conns, 1) })
	})
}

func TestAClockIsTakenOnlyFromTheSeatOnTurn(t *testing.T) {
	t.Parallel()
	d := beginDuel(t)
	d.host.must(table.SetOptions{Options: table.Options{Seconds: 15}})
	if d.host.now().Turn == 1 {
		d.trade("A1")
	}
	now, key := d.host.now(), d.guest.key()
	d.guest.leave()
	id := table.MatchID(now.State)
	forged := clockMessage(table.Clock{Turn: now.Turns, Left: time.Second}, id)
	connectAs(t, d.host.address(), key, hello(id, 2), forged, wire.Message{Type: wire.Chat, Text: "sent"})
	assert.Zero(t, d.host.await("the chat", func(s seen) bool { return len(s.chat) > 0 }).Clock)
}

func TestEveryoneWhoHasPlayedIsListedInFramesThatFit(t *testing.T) {
	t.Parallel()
	v := table.View{Played: 1}
	for i := range table.MaxRemembered {
		long := game.CleanName("🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢🚢")
		v.People = append(v.People, table.Person{Key: table.KeyOf(game.Key{byte(i)}), Player: game.Player{Name: long, Level: game.Level(long)}, Presence: table.Left, Wins: i, Played: 1000, Number: i, Streak: 10, Local: true, Phone: true, Resting: true, Next: true})
	}
	var people table.Line
	for _, m := range peopleMessages(v) {
		frame, err := json.Marshal(m)
		require.NoError(t, err)
		assert.Less(t, len(frame), wire.MaxFrameBytes)
		people = withPeople(people, m)
	}
	assert.Equal(t, v.People, people)
}
