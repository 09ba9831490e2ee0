package lan

import (
	"context"
	"fmt"
	"net"
	"os"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/internal/gametest"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/match"
	"flotilla/game/table"
)

func watch(t testing.TB, address, name string) *machine {
	t.Helper()
	m := newMachine(t)
	w, err := Watch(m.config(), address, name)
	require.NoError(t, err)
	m.table = w
	return m
}

func watcherHello() wire.Message {
	return wire.Message{Type: wire.Hello, Version: wire.Version, Watch: true}
}

func TestAWatcherSeesEachMatchInTurnAndNoChatAndSavesNothing(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben")
	link := newCable(t, h.address())
	w, ben := watch(t, link.Addr().String(), "Wu\x1b"), guests[0]
	assert.Equal(t, game.NoSeat, w.await("the table", at(table.Gathering)).You())
	ben.await("the watcher", func(s seen) bool { return len(s.Watchers) == 1 && s.Watchers[0] == "Wu" })
	h.must(table.Say{Text: "hello"})
	h.start()
	w.placing(0)
	link.mend()
	concede(0, ben, h)
	w.await("the result", at(table.Between))
	first := h.now().update.Log
	require.NoError(t, h.do(table.Gather{}))
	h.start()
	concede(1, ben, h)
	h.leaveForGood()

	now := w.await("the table to close", func(s seen) bool { return s.Ended() })
	require.Len(t, now.watched, 2)
	assert.Equal(t, first.Text(0), now.watched[0].Text(0))
	assert.Equal(t, ben.now().update.Log.Text(0), now.watched[1].Text(0))
	assert.Equal(t, map[string]int{"Ana": 0, "Ben": 2}, tally(now))
	assert.Empty(t, now.chat)
	files, err := os.ReadDir(w.dir)
	require.NoError(t, err)
	assert.Empty(t, files)
}

func TestAWatcherIsSentNothingUnsavedAlsoWhereTheHostHasEverySeat(t *testing.T) {
	t.Parallel()
	h := host(t, game.Classic(), person, person)
	w := watch(t, h.address(), "Wu")
	h.start()
	w.placing(0)
	h.disk.Full.Store(true)
	h.now().match.Resign(0)
	h.await("the end", func(s seen) bool { return s.Closed() })
	assert.Equal(t, game.Placing, w.await("the reason", obstacle(0, table.Unsaved)).Phase)
	h.disk.Full.Store(false)
	w.awaitPhase(game.Over)
}

func TestTheSeventeenthWatcherIsRefusedAndAPrivateTableHasNone(t *testing.T) {
	t.Parallel()
	h, guests := gather(t, "Ben")
	var watchers []*machine
	for i := range maxWatchers {
		watchers = append(watchers, watch(t, h.address(), fmt.Sprint(i)))
		watchers[i].await("the table", at(table.Gathering))
	}
	watch(t, h.address(), "late").awaitEnd(ErrCrowded)
	assert.Len(t, h.now().Watchers, maxWatchers)

	h.must(table.SetOptions{Options: table.Options{Private: true}})
	for _, w := range append(watchers, watch(t, h.address(), "later")) {
		w.awaitEnd(ErrNoWatching)
	}
	assert.Empty(t, h.now().Watchers)
	assert.Empty(t, h.now().notes)
	assert.Empty(t, guests[0].now().Awaited())
}

func TestAWatcherThatProposesAMoveIsRefusedAndDisturbsNobody(t *testing.T) {
	t.Parallel()
	d := beginDuel(t)
	before := d.host.now()
	move := wire.Message{Type: wire.Propose, Match: table.MatchID(before.State), Line: before.update.Log.Line(1)}
	conn := connectAs(t, d.host.address(), match.NewKey(), watcherHello(), wire.Message{Type: wire.Chat, Text: "psst"}, move)
	var err error
	for err == nil {
		_, err = conn.Read()
	}
	assert.Equal(t, errNoSeat, err)
	d.finish()
	assert.Empty(t, d.host.now().chat)
	assert.Empty(t, d.host.now().notes)
}

func TestAWatcherLeavesAHostThatKeepsNoTableOrForgesAnEntry(t *testing.T) {
	t.Parallel()
	identity, other := identityOf(t, match.NewKey()), beginDuel(t).host.now()
	for want, messages := range map[error][]wire.Message{
		ErrVersion: {{Type: wire.Welcome, Version: wire.Version}},
		ErrRewritten: {
			{Type: wire.Welcome, Version: wire.Version, Can: wire.Can},
			tableMessage(other.View, table.MatchID(other.State)),
			{Type: wire.Start, Match: table.MatchID(other.State)}, {Type: wire.Entry, N: 1, Line: other.update.Log.Line(0)},
		},
	} {
		server := serve(t, func(raw net.Conn) {
			conn, err := identity.Accept(context.Background(), raw)
			if err == nil {
				err = conn.Write(messages...)
			}
			for err == nil {
				_, err = conn.Read()
			}
		})
		w := watch(t, server.Addr().String(), "Wu")
		w.awaitEnd(want)
		assert.Empty(t, w.now().watched)
	}
}

func TestAWatcherIsSentNoUnshotCellBeforeTheEndButForTheRevealOfATeamThatIsOut(t *testing.T) {
	t.Parallel()
	lamps, _ := game.PresetNamed("lamps")
	lamps.Seats = 3
	h := host(t, lamps, robot)
	conn := connectAs(t, h.address(), match.NewKey(), watcherHello())
	keepAlive(t, conn)
	join(t, h.address(), robot)
	leaver := join(t, h.address(), person)
	h.start()
	fleet, err := lamps.PlaceRest(lamps.EmptyFleet(), gametest.Rand(1))
	require.NoError(t, err)
	now := leaver.placing(0)
	now.match.Ready(now.You(), fleet)
	leaver.awaitPhase(game.Battle)
	leaver.leaveForGood()
	end := h.awaitVerified()
	h.leaveForGood()

	var heard []wire.Message
	m, err := conn.Read()
	for ; err == nil; m, err = conn.Read() {
		heard = append(heard, m)
	}
	require.ErrorIs(t, err, wire.ErrGone)
	require.Len(t, end.Exits, 1)
	assert.GreaterOrEqual(t, requireNoUnshotCell(t, heard), len(end.Shots))
}

// keepAlive pings on a connection that is made by hand, until it or the test ends.
func keepAlive(t testing.TB, conn *wire.Conn) {
	t.Helper()
	var pinging sync.WaitGroup
	t.Cleanup(pinging.Wait)
	pinging.Go(func() {
		for pause(t.Context(), time.Second) {
			if conn.Write(wire.Message{Type: wire.Ping}) != nil {
				return
			}
		}
	})
}

// stalling is a host's network on which a connection can be made to take no more.
type stalling struct {
	sockets
	net.Listener
	newest atomic.Pointer[stallingConn]
}

type stallingConn struct {
	net.Conn
	stalled atomic.Bool
	closed  context.Context
	close   func()
}

func (s *stalling) listen(address string) (_ net.Listener, err error) {
	s.Listener, err = s.sockets.listen(address)
	return s, err
}

func (s *stalling) Accept() (net.Conn, error) {
	raw, err := s.Listener.Accept()
	if err != nil {
		return nil, err
	}
	conn := &stallingConn{Conn: raw}
	conn.closed, conn.close = context.WithCancel(context.Background())
	s.newest.Store(conn)
	return conn, nil
}

// Write heeds no deadline once it has stalled, so the host is never rid of it.
func (c *stallingConn) Write(p []byte) (int, error) {
	if c.stalled.Load() {
		<-c.closed.Done()
	}
	return c.Conn.Write(p)
}

func (c *stallingConn) Close() error {
	c.close()
	return c.Conn.Close()
}

// hostStalledWatcher opens a table at which every write to one watcher hangs.
func hostStalledWatcher(t testing.TB, player game.Player) *machine {
	t.Helper()
	h, network := newMachine(t), &stalling{}
	config := h.config()
	config.network = network
	hosted, err := NewHost(config, table.Host, game.Classic(), []game.Player{player})
	require.NoError(t, err)
	h.table = hosted
	conn := connectAs(t, h.address(), match.NewKey(), watcherHello())
	_, err = conn.Greeting(wire.Welcome)
	require.NoError(t, err)
	network.newest.Load().stalled.Store(true)
	keepAlive(t, conn)
	return h
}

func TestAWatcherThatStallsHoldsNobodyUp(t *testing.T) {
	t.Parallel()
	h := hostStalledWatcher(t, robot)
	w, g := watch(t, h.address(), "Wu"), join(t, h.address(), robot)
	h.start()
	g.awaitVerified()
	w.await("the end", func(s seen) bool { return s.Stage == table.Between && len(s.Watchers) == 2 })
}
