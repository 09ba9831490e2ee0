package lan

import (
	"errors"
	"fmt"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/store"
	"flotilla/game/table"
)

func TestTwoToFourSeatsEndWithOneLog(t *testing.T) {
	t.Parallel()
	for name, guests := range map[string]int{"classic": 1, "sea-battle": 1, "lamps": 3, "lamps-triple": 2} {
		t.Run(name, func(t *testing.T) {
			rules, _ := game.PresetNamed(name)
			rules.Size = 8
			here := []game.Player{robot, robot}[:rules.Seats-guests]
			h := host(t, rules, here...)
			var others []*machine
			for range guests {
				others = append(others, join(t, h.address(), robot))
			}
			h.start()
			log := h.awaitVerified().update.Log.Text(0)
			for _, g := range others {
				assert.Equal(t, log, g.awaitVerified().update.Log.Text(0))
				g.leave()
				assert.Empty(t, store.New(g.dir).List().Unfinished)
			}
		})
	}
}

func TestTheLobbyShowsWhoCameAndTheHostDecides(t *testing.T) {
	t.Parallel()
	rules, _ := game.PresetNamed("lamps")
	h := host(t, rules, game.Player{Name: "Zoë\x1b\n"})
	first := join(t, h.address(), game.Player{Name: "李雷"})
	assert.Equal(t, rules, first.await("the lobby", func(s seen) bool { return s.You() == 1 }).Rules)
	second := join(t, h.address(), game.Player{Name: strings.Repeat("x", 10_000)})
	lobby := second.await("the lobby", func(s seen) bool { return s.You() == 2 })
	assert.Equal(t, []game.Player{{Name: "Zoë"}, {Name: "李雷"}, {Name: strings.Repeat("x", game.MaxNameLength)}, {}}, lobby.Players())
	assert.Equal(t, []game.Seat{3}, lobby.Awaited())

	h.must(table.Add{Player: robot})
	h.must(table.Remove{Key: h.now().Seats[2].Key})
	first.awaitEnd(table.ErrTurnedAway)
	require.NoError(t, h.do(table.Start{}))
	now := second.awaitPhase(game.Placing)
	assert.Equal(t, 3, now.State.Rules.Seats, "the open seat is taken away")
	assert.Equal(t, game.Seat(2), now.You())
}

func TestAGuestJoinsByNameOrByIPv6(t *testing.T) {
	t.Parallel()
	for typed, listen := range map[string]string{"localhost:%s/": "127.0.0.1:0", "[::1]:%s": "[::1]:0"} {
		t.Run(listen, func(t *testing.T) {
			probe, err := net.Listen("tcp", listen)
			if err != nil {
				t.Skip("this machine lacks that loopback address:", err)
			}
			require.NoError(t, probe.Close())
			h := newMachine(t)
			config := h.config()
			config.Listen = listen
			hosted, err := NewHost(config, table.Host, game.Classic(), []game.Player{person})
			require.NoError(t, err)
			h.table = hosted
			_, port, _ := net.SplitHostPort(h.address())
			g := join(t, fmt.Sprintf(typed, port), robot)
			assert.Equal(t, person, g.await("the lobby", presence(0, table.Here)).Seats[0].Player)
		})
	}
}

func TestANameIsSavedAsTypedOrCleaned(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"李雷": "李雷", "Zoë 🚢": "Zoë 🚢", "<b>**x**</b>": "<b>**x**</b>", "": "",
		"a\nb\x1b": "a b", strings.Repeat("é", 10_000): strings.Repeat("é", game.MaxNameLength),
	} {
		h := host(t, game.Classic(), game.Player{Name: typed})
		g := join(t, h.address(), game.Player{Name: typed})
		h.start()
		g.awaitPhase(game.Placing)
		g.leave()
		sides := store.New(g.dir).List().Unfinished[0].State.Sides
		assert.Equal(t, []string{want, want}, []string{sides[0].Name, sides[1].Name})
	}
}

func TestBothPressingReadyAtOnceStartsTheBattleOnce(t *testing.T) {
	t.Parallel()
	h := host(t, game.Classic(), person)
	link := newCable(t, h.address())
	g := join(t, link.Addr().String(), person)
	h.start()
	g.awaitPhase(game.Placing)

	// Each signs on the same head, and the guest's is overtaken.
	link.toGuest.Store(true)
	h.ready()
	h.await("its own commit", func(s seen) bool { return s.Sides[0].Committed })
	g.ready()
	g.await("its proposal", func(s seen) bool { return s.update.Proposal != "" })
	link.mend()

	now := g.awaitPhase(game.Battle)
	assert.Equal(t, game.Battle, now.Phase)
	assert.Equal(t, 2, strings.Count(now.update.Log.Text(0), "\ncommit "))
}

func guestShots(s seen) int {
	shots, _ := s.Tally(1)
	return shots
}

func TestAGuestThatDropsLosesAndDoublesNothing(t *testing.T) {
	t.Parallel()
	for _, lost := range []string{"its move", "the reply"} {
		for _, comeback := range []string{"the link", "the program"} {
			t.Run(lost+", then "+comeback, func(t *testing.T) {
				t.Parallel()
				h := host(t, game.Classic(), robot)
				link := newCable(t, h.address())
				g := join(t, link.Addr().String(), person)
				h.start()
				drop := func(move func(), reachedHost func(seen) bool) {
					link.toGuest.Store(true)
					link.toHost.Store(lost == "its move")
					move()
					g.await("the proposal", func(s seen) bool { return s.update.Proposal != "" })
					if lost == "the reply" {
						h.await("the move", reachedHost)
					}
					if comeback == "the program" {
						g.leave()
						defer g.resume()
					}
					link.mend()
				}

				g.await("the host's fleet", func(s seen) bool { return s.Phase == game.Placing && s.Sides[0].Committed })
				drop(g.ready, func(s seen) bool { return s.Phase == game.Battle })

				g.await("a turn", func(s seen) bool { return s.Phase == game.Battle && s.Turn == 1 && s.Problem == nil })
				drop(func() { g.fire(game.Cell{}) }, func(s seen) bool { return guestShots(s) == 1 })

				now := g.await("a turn", func(s seen) bool { return guestShots(s) == 1 && s.Turn == 1 && s.Problem == nil })
				drop(func() { now.match.Resign(1) }, func(s seen) bool { return s.Phase == game.Over }) // before it has revealed

				end := g.awaitVerified()
				assert.Equal(t, 1, guestShots(end))
				assert.Equal(t, h.awaitVerified().update.Log.Text(0), end.update.Log.Text(0))
			})
		}
	}
}

func presence(seat game.Seat, want table.Presence) func(seen) bool {
	return func(s seen) bool { return len(s.Seats) > int(seat) && s.Seats[seat].Presence == want }
}

func TestASilentLinkPausesTheMatchOnBothSidesUntilItIsBack(t *testing.T) {
	t.Parallel()
	h := newMachine(t)
	h.pace = 20 * time.Millisecond
	hosted, err := NewHost(h.config(), table.Host, game.Classic(), []game.Player{robot})
	require.NoError(t, err)
	h.table = hosted
	link := newCable(t, h.address())
	g := join(t, link.Addr().String(), robot)
	h.start()
	g.awaitPhase(game.Battle)

	link.toGuest.Store(true)
	link.toHost.Store(true)
	assert.Equal(t, game.Battle, h.await("the silence", presence(1, table.Lost)).Phase)
	g.await("the silence", presence(0, table.Lost))
	link.mend()
	g.awaitVerified()
}

func TestOneGuestThatLeavesPausesTheTable(t *testing.T) {
	t.Parallel()
	rules, _ := game.PresetNamed("lamps")
	rules.Seats = 3
	h := newMachine(t)
	h.pace = 10 * time.Millisecond
	hosted, err := NewHost(h.config(), table.Host, rules, []game.Player{robot})
	require.NoError(t, err)
	h.table = hosted
	stays, goes := join(t, h.address(), robot), join(t, h.address(), robot)
	h.start()
	seat := goes.awaitPhase(game.Battle).You()
	goes.leave()

	assert.Equal(t, []game.Seat{seat}, stays.await("the news", presence(seat, table.Left)).Awaited(), "leaving is not dropping")
	before := len(h.now().Shots)
	time.Sleep(200 * time.Millisecond)
	assert.LessOrEqual(t, len(h.now().Shots), before+1, "only a shot that was on its way")
	goes.resume()
	h.await("more shots", func(s seen) bool { return len(s.Shots) > before+3 })
}

func TestAReturningGuestReplacesItsOldConnectionAtOnce(t *testing.T) {
	t.Parallel()
	h := host(t, game.Classic(), robot)
	link := newCable(t, h.address())
	g := join(t, link.Addr().String(), person)
	h.start()
	g.awaitPhase(game.Placing)
	var old *peer
	h.hosting().look(func() { old = h.hosting().peers[0] })

	link.toHost.Store(true) // the old connection looks alive for seconds yet
	_, err := connectAs(t, h.address(), g.key(), hello(table.MatchID(g.now().State), 2)).Greeting(wire.Welcome)
	require.NoError(t, err)
	assert.Error(t, old.ctx.Err())
}

func TestPlayGoesOnWhenTheHostIsBackOnAnotherPort(t *testing.T) {
	t.Parallel()
	h := host(t, game.Classic(), person)
	g := join(t, h.address(), person)
	h.start()
	g.ready()
	old := h.address()
	h.await("the guest's fleet", func(s seen) bool { return s.Phase == game.Placing && s.Sides[1].Committed })
	h.leave()
	g.await("the news", presence(0, table.Left))

	stranger := newMachine(t)
	config := stranger.config()
	config.Listen = old
	squatter, err := NewHost(config, table.Host, game.Classic(), []game.Player{person})
	require.NoError(t, err)
	stranger.table = squatter
	_, err = NewHost(config, table.Host, game.Classic(), []game.Player{person})
	assert.Equal(t, PortError{old}, err)
	g.await("the wrong host", func(s seen) bool { return errors.Is(s.Problem, table.ErrOtherMatch) })

	h.resume()
	require.NotEqual(t, old, h.address())
	require.NoError(t, g.do(table.Redirect{Address: h.address()}))
	h.ready()
	assert.Equal(t, game.Battle, g.awaitPhase(game.Battle).Phase)
}

func TestAHostKeepsAMatchUntilItsGuestHasTheEnd(t *testing.T) {
	t.Parallel()
	h := host(t, game.Classic(), person)
	g := join(t, h.address(), person)
	h.start()
	g.awaitPhase(game.Placing)
	g.leave()
	h.awaitPhase(game.Placing).match.Resign(0)
	h.await("the end", func(s seen) bool { return s.Closed() })
	h.leave()

	h.resume()
	g.resume()
	require.NoError(t, g.do(table.Redirect{Address: h.address()}))
	g.awaitVerified()
	h.awaitVerified()
	h.leave()
	assert.Empty(t, store.New(h.dir).List().Unfinished)
}

func TestARematchNeedsBothAndNoNewConnection(t *testing.T) {
	t.Parallel()
	h := host(t, game.Classic(), robot)
	link := newCable(t, h.address())
	g := join(t, link.Addr().String(), robot)
	h.start()
	first := g.awaitVerified()

	g.rematch()
	assert.Equal(t, 1, h.await("the wish", func(s seen) bool { return s.Seats[1].Rematch }).opened)
	h.rematch()
	second := g.await("the second match", func(s seen) bool { return s.opened == 2 && s.Closed() })
	assert.Equal(t, 1-first.First, second.First)
	link.mu.Lock()
	defer link.mu.Unlock()
	assert.Len(t, link.ends, 2)
}

func TestChatIsCleanedBoundedAndOutsideTheLog(t *testing.T) {
	t.Parallel()
	h := host(t, game.Classic(), person)
	g := join(t, h.address(), person)
	h.start()
	g.awaitPhase(game.Placing)

	g.must(table.Say{Text: "<b>hi</b>\x1b\u202e" + strings.Repeat("!", 999)})
	want := "2<b>hi</b>" + strings.Repeat("!", table.MaxChatLength-9)
	assert.Equal(t, []string{want}, h.await("chat", func(s seen) bool { return len(s.chat) > 0 }).chat)
	for i := range 100 {
		h.must(table.Say{Text: fmt.Sprint("flood ", i)})
	}
	h.awaitNote(ErrChatFlood)
	now := g.await("chat", func(s seen) bool { return len(s.chat) > chatBurst })
	assert.Equal(t, "1flood 0", now.chat[1])
	assert.Less(t, len(h.now().chat), 50)
	assert.NotContains(t, now.update.Log.Text(0), "flood")
}
