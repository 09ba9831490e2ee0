package lan

import (
	"crypto/ed25519"
	"errors"
	"io"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/internal/gametest"
	"flotilla/game/match"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/game/table"
)

// Everything here stays on loopback, where nothing is announced or browsed for.
// Discovery is tested in network namespaces, by package e2e.

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var (
	person = game.Player{Name: "Ana"}
	robot  = game.Player{Name: "Bot", Level: ai.Hard}
)

// seen is all that a machine has been told.
type seen struct {
	table.View
	game.State
	match   *match.Match // of its first seat
	moves   [game.MaxSeats]*match.Match
	update  match.Update
	opened  int
	phones  map[table.Key]Snapshot
	chat    []string
	notes   []error
	refused error
	watched []record.Log // the newest of each match
}

// machine is one copy of the program.
type machine struct {
	t        testing.TB
	dir      string
	disk     gametest.Disk
	table    Table
	pace     time.Duration
	name     string // of the person who is playing, or "" in a program that knows no people
	patience time.Duration

	mu   sync.Mutex
	seen seen
}

func newMachine(t testing.TB) *machine {
	t.Helper()
	m := &machine{t: t, dir: t.TempDir()}
	t.Cleanup(m.leave)
	return m
}

func (m *machine) leave() {
	if m.table != nil {
		m.table.Leave(ForNow)
		m.table = nil
	}
}

func (m *machine) set(change func(*seen)) {
	m.mu.Lock()
	defer m.mu.Unlock()
	change(&m.seen)
}

func (m *machine) config() Config {
	m.set(func(s *seen) { *s = seen{} })
	saves := store.NewOn(&m.disk, m.dir)
	if m.name != "" {
		require.NoError(m.t, saves.LoadPeople(m.name))
		require.Empty(m.t, saves.Flush())
	}
	return Config{
		Config: match.Config{Store: saves, Pace: m.pace}, Patience: m.patience, Listen: "127.0.0.1:0",
		Changed: func(now Snapshot) { m.set(func(s *seen) { s.follow(now) }) },
		Heard:   func(heard Heard) { m.set(func(s *seen) { s.hear(heard) }) },
	}
}

// follow keeps the last match while the table is gathering.
func (s *seen) follow(now Snapshot) {
	s.View, s.moves, s.phones = now.View, now.Moves, now.Phones
	log := now.Match.Log
	if log.Len() == 0 {
		return
	}
	if log.State().ID != s.ID {
		s.opened++
	}
	s.update, s.State, s.match = now.Match, log.State(), now.Moves[max(now.You(), 0)]
	s.refused = errors.Join(s.refused, now.Match.Refused)
	s.watched = append(slices.DeleteFunc(slices.Clone(s.watched), log.Extends), log)
}

func (s *seen) hear(heard Heard) {
	switch from := string(rune('0' + heard.From.Number)); {
	case heard.Note != nil:
		s.notes = append(s.notes, heard.Note)
	case heard.Phrase != "":
		s.chat = append(s.chat, from+"["+string(heard.Phrase)+"]"+heard.Text)
	default:
		s.chat = append(s.chat, from+heard.Text)
	}
}

// do gives a command, and waits for what comes of it.
func (m *machine) do(command table.Command) error { return <-m.table.Do(command) }

func (m *machine) must(command table.Command) {
	m.t.Helper()
	require.NoError(m.t, m.do(command))
}

// key returns the key that the machine's connection proves.
func (m *machine) key() (key ed25519.PrivateKey) {
	if h, hosts := m.table.(*Host); hosts {
		return h.key
	}
	g := m.table.(*Guest)
	g.look(func() { key = g.members[0].key })
	return key
}

// bring adds a person to a guest, who dials an address of their own.
func (m *machine) bring(address, name string) {
	g := m.table.(*Guest)
	g.change(func() { g.add(address, "", game.Player{Name: name}) })
}

func (m *machine) now() (now seen) {
	m.set(func(s *seen) { now = *s })
	return now
}

func (m *machine) await(what string, done func(seen) bool) seen {
	m.t.Helper()
	for start := time.Now(); ; time.Sleep(2 * time.Millisecond) {
		now := m.now()
		if done(now) {
			return now
		}
		require.Less(m.t, time.Since(start), 30*time.Second, "waiting for %s: %+v, %v", what, now.View, now.notes)
	}
}

func (m *machine) awaitPhase(phase game.Phase) seen {
	m.t.Helper()
	return m.await("a phase", func(s seen) bool { return s.Phase >= phase })
}

func (m *machine) awaitNote(want error) {
	m.t.Helper()
	m.await(want.Error(), func(s seen) bool {
		return slices.ContainsFunc(s.notes, func(e error) bool { return errors.Is(e, want) })
	})
}

func (m *machine) awaitEnd(want error) {
	m.t.Helper()
	require.ErrorIs(m.t, m.await("the guest to give up", func(s seen) bool { return s.Ended() }).Problem, want)
}

func (m *machine) awaitVerified() seen {
	m.t.Helper()
	now := m.await("the end", func(s seen) bool { return s.Closed() && s.Delivered })
	verdict, _ := now.Verdict()
	require.Equal(m.t, game.Verified, verdict)
	require.NoError(m.t, now.refused)
	return now
}

func host(t testing.TB, rules game.Rules, players ...game.Player) *machine {
	t.Helper()
	m := newMachine(t)
	h, err := NewHost(m.config(), table.Host, rules, players)
	require.NoError(t, err)
	m.table = h
	return m
}

func (m *machine) address() string { return m.now().Addresses[0] }

func join(t testing.TB, address string, player game.Player) *machine {
	t.Helper()
	m := newMachine(t)
	g, err := Join(m.config(), address, player)
	require.NoError(t, err)
	m.table = g
	return m
}

// start begins the match once the table is full.
func (m *machine) start() {
	m.t.Helper()
	m.await("a full table", func(s seen) bool { return len(s.Awaited()) == 0 })
	require.NoError(m.t, m.do(table.Start{}))
}

// resume opens the saved match again, as a new run of the program would.
func (m *machine) resume() {
	m.t.Helper()
	config := m.config()
	unfinished := config.Store.List().Unfinished
	require.Len(m.t, unfinished, 1)
	var err error
	m.table, err = Resume(config, unfinished[0].Name)
	require.NoError(m.t, err)
}

func (m *machine) ready() {
	now := m.awaitPhase(game.Placing)
	now.match.Ready(now.You(), gametest.Fleet(m.t, gametest.RedFleet))
}

// fire waits for the person's turn and fires at a cell of the other seat.
func (m *machine) fire(c game.Cell) {
	m.t.Helper()
	now := m.await("a turn", func(s seen) bool { return s.Turn == s.You() && s.Called == nil && s.update.Proposal == "" })
	now.match.Fire(game.Fire{Seat: now.You(), Ocean: 1 - now.You(), Cells: []game.Cell{c}})
}

// cable is a link that a test can jam or cut.
type cable struct {
	net.Listener
	toGuest, toHost atomic.Bool // true swallows what goes that way
	mu              sync.Mutex
	ends            []net.Conn
}

func newCable(t testing.TB, to string) *cable {
	t.Helper()
	c := &cable{}
	c.Listener = serve(t, func(guest net.Conn) {
		host, err := net.Dial("tcp", to)
		if err != nil {
			return
		}
		defer host.Close()
		c.mu.Lock()
		c.ends = append(c.ends, guest, host)
		c.mu.Unlock()
		go func() { _, _ = io.Copy(jammed{guest, &c.toGuest}, host) }()
		_, _ = io.Copy(jammed{host, &c.toHost}, guest)
	})
	return c
}

type jammed struct {
	io.Writer
	on *atomic.Bool
}

func (j jammed) Write(p []byte) (int, error) {
	if j.on.Load() {
		return len(p), nil
	}
	return j.Writer.Write(p)
}

// mend breaks the connections that there are, and lets new ones through.
func (c *cable) mend() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, end := range c.ends {
		_ = end.Close()
	}
	c.toGuest.Store(false)
	c.toHost.Store(false)
}

// serve runs a server of the test's own until the test ends.
func serve(t testing.TB, handle func(net.Conn)) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go func() {
				defer conn.Close()
				handle(conn)
			}()
		}
	}()
	return listener
}

// rematch waits until there is a result, and then asks for another match.
func (m *machine) rematch() {
	m.t.Helper()
	m.await("a result", func(s seen) bool { return s.Stage == table.Between || s.Stage == table.Gathering })
	m.must(table.Rematch{})
}
