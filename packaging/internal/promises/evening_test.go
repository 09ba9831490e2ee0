//go:build promises && linux

package promises

import (
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/lan"
	"flotilla/game/match"
	"flotilla/game/store"
)

// hostToday opens a table of today's in this process, and returns how it stands.
func hostToday(t *testing.T, rules game.Rules, players ...game.Player) (*lan.Host, func() lan.Status) {
	t.Helper()
	var latest atomic.Pointer[lan.Status]
	host, err := lan.NewHost(lan.Config{Store: store.New(t.TempDir()), Listen: anyLoopbackPort, Events: lan.Events{
		Status: func(status lan.Status) { latest.Store(&status) },
		Opened: func(*match.Match, match.Update) {},
		Update: func(match.Update) {},
		Chat:   func(game.Seat, string) {},
		Note:   func(err error) { t.Error("the host notes:", err) },
	}}, rules, players)
	require.NoError(t, err)
	t.Cleanup(host.Leave)
	return host, func() lan.Status { return *latest.Load() }
}

func TestAReleaseStaysAtTodaysTableUntilTheGameChanges(t *testing.T) {
	t.Parallel()
	for _, old := range released {
		source, err := filepath.Abs(filepath.Join("testdata", "guest", "main.go"))
		require.NoError(t, err)
		program := filepath.Join(t.TempDir(), "guest")
		_, err = runTool(old.source, "go", "build", "-o", program, source)
		require.NoError(t, err)

		rules := game.Classic()
		rules.Seats, rules.Round = 3, true
		host, status := hostToday(t, rules, game.Player{Level: ai.Easy}, game.Player{Level: ai.Easy})
		host.SetOptions(lan.Options{Clock: 15 * time.Second})
		guest := start(t, nil, program, status().Addresses[0], t.TempDir())
		waitFor(t, "the guest", func() bool { return status().Seats[2].Old })
		require.Zero(t, status().Options.Clock)
		host.SayPhrase(lan.GoodLuck, "Bonne chance")
		guest.await(`(chat)`)
		for range 2 {
			require.NoError(t, host.Start())
			require.False(t, status().Rules.Round)
			waitFor(t, "the end", func() bool { return status().Delivered })
			require.NoError(t, host.Regather())
		}
		lamps, _ := game.PresetNamed("lamps")
		require.NoError(t, host.SetRules(lamps))
		requireSuccess(t, guest)
		require.Equal(t, "chat: Bonne chance\nopened\nopened\nended: the other side has left\n", guest.output())

		start(t, nil, program, status().Addresses[0], t.TempDir())
		waitFor(t, "the guest to join afresh", func() bool { return status().Seats[2].Old })
		require.NoError(t, host.Start())
		waitFor(t, "the end", func() bool { return status().Delivered })
		require.Equal(t, 3, status().Played)
	}
}

func TestAReleaseAsHostSeatsNoWatcherOfToday(t *testing.T) {
	t.Parallel()
	for _, old := range released {
		hostData, guestData := newFolder(t), newFolder(t)
		host, address := old.startHost(hostData)
		today.startBot(newFolder(t), "--watch", address).await(`(cannot be watched)`)
		requireSuccess(t, host, today.startGuest(guestData, address, "--matches", "2"))
		requireVerified(t, old, hostData, guestData)
	}
}
