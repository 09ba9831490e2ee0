package lan

import (
	"context"
	"errors"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/game/store/storetest"
	"flotilla/game/table"
)

// duel is two people in battle.
type duel struct{ host, guest *machine }

func beginDuel(t *testing.T) duel {
	t.Helper()
	h := host(t, game.Classic(), person)
	d := duel{h, join(t, h.address(), person)}
	h.start()
	d.host.ready()
	d.guest.ready()
	d.awaitEntries(5)
	return d
}

func (d duel) awaitEntries(n int) {
	d.host.t.Helper()
	for _, m := range []*machine{d.host, d.guest} {
		m.await("the entries", func(s seen) bool { return s.update.Log.Len() == n && len(s.Awaited()) == 0 })
	}
}

// trade has whoever is on turn fire at each cell.
func (d duel) trade(cells string) {
	d.host.t.Helper()
	for _, c := range gametest.Cells(d.host.t, cells) {
		now := d.host.now()
		[]*machine{d.host, d.guest}[now.Turn].fire(c)
		d.awaitEntries(now.update.Log.Len() + 2)
	}
}

func (d duel) leave() {
	d.guest.leave()
	d.host.leave()
}

func (d duel) resume() {
	d.host.t.Helper()
	d.host.resume()
	d.guest.resumeAt(d.host)
}

func (m *machine) resumeAt(h *machine) {
	m.t.Helper()
	m.resume()
	require.NoError(m.t, m.do(table.Redirect{Address: h.address()}))
}

func (d duel) finish() {
	d.host.t.Helper()
	d.host.now().match.Resign(0)
	assert.Equal(d.host.t, d.host.awaitVerified().update.Log.Text(0), d.guest.awaitVerified().update.Log.Text(0))
	assert.Empty(d.host.t, d.host.now().notes)
}

func obstacle(seat game.Seat, want table.Obstacle) func(seen) bool {
	return func(s seen) bool { return slices.Contains(s.Having(want), seat) }
}

func TestARestoredHostTakesItsEntriesBackFromTheGuest(t *testing.T) {
	t.Parallel()
	d := beginDuel(t)
	d.trade("A1 A2 A3 A4 A5")
	backup := d.host.snapshot()
	d.trade("B1 B2 B3 B4 B5 B6 B7")
	d.leave()

	d.host = backup
	d.host.resume()
	require.Equal(t, 15, d.host.await("the wait", obstacle(1, table.Unconfirmed)).update.Log.Len())
	d.guest.resumeAt(d.host)
	d.awaitEntries(29)
	d.trade("C1 C2")
	d.finish()
}

func TestALogThatIsDeletedIsFetchedAgainFromTheOtherMachine(t *testing.T) {
	t.Parallel()
	d := beginDuel(t)
	for i, m := range []*machine{d.host, d.guest} {
		d.trade([]string{"A1 A2", "B1 B2"}[i])
		entries := m.now().update.Log.Len()
		d.leave()
		require.NoError(t, os.RemoveAll(filepath.Join(m.dir, "matches")))
		d.resume()
		d.awaitEntries(entries)
	}
	d.finish()
}

func TestALogThatReallyForksIsRefusedAndNobodyIsBlamed(t *testing.T) {
	t.Parallel()
	for ahead, cells := range map[string][2]string{"the host": {"B1 B2", "C1"}, "the guest": {"B1", "C1 C2"}} {
		t.Run(ahead+" ahead", func(t *testing.T) {
			t.Parallel()
			d := beginDuel(t)
			twins := duel{d.host.snapshot(), d.guest.snapshot()}
			d.trade(cells[0])
			d.leave()
			twins.resume()
			twins.awaitEntries(5)
			twins.trade(cells[1])
			twins.leave()

			mixed := duel{d.host, twins.guest}
			logs := []string{mixed.host.now().update.Log.Text(0), mixed.guest.now().update.Log.Text(0)}
			mixed.resume()
			mixed.guest.awaitEnd(ErrForked)
			now := mixed.host.await("the fork", obstacle(1, table.Forked))
			assert.Empty(t, now.notes)
			assert.Equal(t, logs, []string{now.update.Log.Text(0), mixed.guest.now().update.Log.Text(0)})
			mixed.leave()
			assert.Len(t, store.New(mixed.guest.dir).List().Unfinished, 1)
		})
	}
}

func TestAResumedHostSignsNothingUntilEverySeatIsHeardOrThePlayerGoesOn(t *testing.T) {
	t.Parallel()
	rules := game.Classic()
	rules.Seats = 3
	h := host(t, rules, person)
	back, away := join(t, h.address(), person), join(t, h.address(), person)
	h.start()
	awaySeat := away.awaitPhase(game.Placing).You()
	back.awaitPhase(game.Placing)
	for _, m := range []*machine{back, away, h} {
		m.leave()
	}

	h.resume()
	back.resumeAt(h)
	back.await("the news", obstacle(awaySeat, table.Unconfirmed))
	h.ready()
	back.ready()
	back.await("its proposal", func(s seen) bool { return s.update.Proposal != "" })
	h.now().match.Resign(0)
	now := h.await("the refusal", func(s seen) bool { return errors.Is(s.refused, match.ErrCatchingUp) })
	assert.Equal(t, []game.Seat{awaySeat}, now.Having(table.Unconfirmed))
	assert.Equal(t, 4, now.update.Log.Len())

	h.must(table.GoOn{})
	now = back.await("both fleets", func(s seen) bool { return s.update.Log.Len() == 6 && len(s.Having(table.Unconfirmed)) == 0 })
	assert.Equal(t, []game.Seat{awaySeat}, now.Awaited())
}

// behind returns a duel whose host has resumed a shot short, and the guest's hello.
func behind(t *testing.T) (d duel, conn func(wire.Message) *wire.Conn, first wire.Message) {
	t.Helper()
	d = beginDuel(t)
	backup, key := d.host.snapshot(), d.guest.key()
	d.trade("A1")
	d.leave()
	d.host = backup
	d.host.resume()
	first = hello(table.MatchID(d.guest.now().State), 2)
	first.N = 7
	return d, func(m wire.Message) *wire.Conn { return connectAs(t, d.host.address(), key, m) }, first
}

func TestAGuestCannotHandBackWhatWasNotSigned(t *testing.T) {
	t.Parallel()
	d, connect, first := behind(t)
	conn := connect(first)
	for m := (wire.Message{}); m.Type != wire.Fetch; {
		var err error
		m, err = conn.Read()
		require.NoError(t, err)
	}
	forged := strings.Replace(d.guest.now().update.Log.Line(5), "A1", "J9", 1)
	require.NoError(t, conn.Write(wire.Message{Type: wire.Entry, Match: first.Match, N: 6, Line: forged}))
	d.host.awaitNote(ErrBadEntry)
	assert.Equal(t, 5, d.host.now().update.Log.Len())
}

func TestAGuestOfANewMatchIsNotAskedForJoinsOfItsOwnMaking(t *testing.T) {
	t.Parallel()
	h, key := host(t, game.Classic(), person), match.NewKey()
	connectAs(t, h.address(), key, hello("", 0))
	h.start()
	boast := hello(table.MatchID(h.awaitPhase(game.Joining).State), 2)
	boast.N = 4
	connectAs(t, h.address(), key, boast)
	assert.Empty(t, h.await("the guest", obstacle(1, table.Ahead)).Having(table.Unconfirmed))
}

func TestAMachineRestoredFromBeforeItsFleetStopsAndBothSaySo(t *testing.T) {
	t.Parallel()
	for seat := range game.Seat(2) {
		h := host(t, game.Classic(), person)
		both := []*machine{h, join(t, h.address(), person)}
		h.start()
		both[seat].awaitPhase(game.Placing)
		backup := both[seat].snapshot()
		both[seat].ready()
		d := duel{both[0], both[1]}
		d.awaitEntries(4)
		d.leave()

		both[seat] = backup
		d = duel{both[0], both[1]}
		d.resume()
		d.guest.awaitEnd(ErrFleetLost)
		d.host.await("the reason", obstacle(seat, table.FleetLost))
		backup.awaitEnd(store.ErrBadSecret)
		assert.Equal(t, 3, backup.now().update.Log.Len())
	}
}

func TestAGuestRestoredFromBeforeTheRematchGetsItsEndAndBlamesNobody(t *testing.T) {
	t.Parallel()
	d := beginDuel(t)
	backup := d.guest.snapshot()
	d.finish()
	d.host.rematch()
	d.guest.rematch()
	d.guest.await("the rematch", func(s seen) bool { return s.opened == 2 })

	backup.resumeAt(d.host)
	backup.awaitEnd(table.ErrOtherMatch)
	assert.True(t, backup.now().Closed())
	assert.NoError(t, d.guest.now().Problem, "the copy that has the rematch keeps its link")
}

func TestAGuestGetsItsEndFromATableThatHasNoSeatForIt(t *testing.T) {
	t.Parallel()
	d := beginDuel(t)
	backup := d.guest.snapshot()
	d.finish()
	d.guest.leave()
	require.NoError(t, d.host.do(table.Gather{}))
	d.host.await("the open seat", presence(1, table.Open))
	join(t, d.host.address(), person)
	d.host.start()

	backup.resumeAt(d.host)
	backup.await("the next match, from the line", func(s seen) bool { return s.opened == 2 && len(s.Mine) == 0 })
	backup.leave()
	assert.Empty(t, store.New(backup.dir).List().Unfinished)
}

func TestAGuestDoesNotJoinAgainAtAHostThatHasLostItsJoin(t *testing.T) {
	t.Parallel()
	d := beginDuel(t)
	d.trade("A1")
	d.leave()
	rollBackTo(t, d.host, 2)
	require.NoError(t, os.RemoveAll(filepath.Join(d.guest.dir, "secrets")))

	d.host.resume()
	var err error
	d.guest.table, err = Join(d.guest.config(), d.host.address(), person)
	require.NoError(t, err)
	d.guest.awaitEnd(table.ErrOtherMatch)
	assert.Equal(t, 2, d.host.now().update.Log.Len())
}

// rollBackTo cuts the log of a machine's one match.
func rollBackTo(t *testing.T, m *machine, entries int) {
	t.Helper()
	saves, log := store.New(m.dir), m.now().update.Log
	kept := strings.TrimSuffix(log.Text(0), log.Text(entries))
	require.NoError(t, os.WriteFile(saves.Path(storetest.Files(t, saves)[0].Name), []byte(kept), 0o600))
}

func TestOfTwoCopiesOfAGuestTheOlderStopsAndSaysWhy(t *testing.T) {
	t.Parallel()
	d := beginDuel(t)
	older := d.guest
	d.guest = older.snapshot()
	d.guest.resume()
	older.awaitEnd(ErrReplaced)
	d.awaitEntries(5)
	d.trade("A1 A2")
	older.leave()

	// Whichever is opened last is the newer.
	older.resume()
	d.guest.awaitEnd(ErrReplaced)
	d.guest = older
	d.awaitEntries(9)
}

func TestALateHelloFromAKilledGuestDoesNotStopTheOneThatRuns(t *testing.T) {
	t.Parallel()
	d := beginDuel(t)
	late := hello(table.MatchID(d.guest.now().State), 2)
	late.N, late.Copy = 5, "an earlier run"
	conn := connectAs(t, d.host.address(), d.guest.key(), late)
	var err error
	for err == nil { // until the guest has taken its seat back
		_, err = conn.Read()
	}
	d.awaitEntries(5)
	d.trade("A1 A2")
}

func TestEveryMachineIsToldWhoseDiskIsAwaited(t *testing.T) {
	t.Parallel()
	d := beginDuel(t)
	both := []*machine{d.host, d.guest}
	for seat := range game.Seat(2) {
		full, other := both[seat], both[1-seat]
		full.disk.Full.Store(true)
		full.now().match.Assist(seat)
		assert.Empty(t, other.await("the reason", obstacle(seat, table.Unsaved)).Awaited())
		full.disk.Full.Store(false)
		other.await("the entry", func(s seen) bool { return s.Sides[seat].Assisted && len(s.Having(table.Unsaved)) == 0 })
	}
}

// sleeper is a network whose system completes connections while the program sleeps.
type sleeper struct {
	*simRun
	awake *time.Time // guarded by the sim's mu
}

type sleepingListener struct {
	net.Listener
	sleeper
}

func (s sleeper) listen(address string) (net.Listener, error) {
	listener, err := s.simRun.listen(address)
	s.listener.arrivals = make(chan net.Conn, 128)
	return sleepingListener{listener, s}, err
}

func (l sleepingListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	var left time.Duration
	l.event(func() { left = time.Until(*l.awake) })
	pause(context.Background(), left)
	return conn, err
}

func TestAHostThatHasSleptPlaysOnWithNoNote(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, guest := calmTable(t)
		var notes []error
		on, config := sleeper{h, new(time.Time)}, h.config()
		config.network, config.Listen = on, ":0"
		config.Heard = func(heard Heard) { h.event(func() { notes = append(notes, heard.Note) }) }
		hosted, err := NewHost(config, table.Host, h.rules, h.players)
		require.NoError(t, err)
		defer hosted.Leave(ForNow)
		guest.mustSit()
		time.Sleep(time.Second)
		require.NoError(t, <-hosted.Do(table.Start{}))
		time.Sleep(time.Second)

		h.event(func() {
			*on.awake = time.Now().Add(3 * time.Minute)
			h.eachConn((*simConn).reset)
		})
		time.Sleep(2 * time.Minute)
		require.Equal(t, []game.Seat{0}, guest.look().status.Awaited())
		time.Sleep(time.Minute + 10*time.Second)
		assert.Empty(t, guest.look().status.Awaited())
		h.event(func() { assert.Empty(t, notes) })
	})
}
