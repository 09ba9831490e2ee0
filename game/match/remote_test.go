package match_test

import (
	"crypto/ed25519"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/internal/gametest"
	"flotilla/game/match"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/game/store/storetest"
)

// pair is a host and a guest with no link: the test carries each line.
type pair struct {
	t                     *testing.T
	host, guest           *player
	hostStore, guestStore *store.Store
	key                   ed25519.PrivateKey
}

// invite returns a pair whose guest has the Setup alone.
func invite(t *testing.T, hosting game.Player) *pair {
	t.Helper()
	p := &pair{t: t, guest: &player{}, hostStore: store.New(t.TempDir()), guestStore: store.New(t.TempDir()), key: match.NewKey()}
	p.host = start(t, p.hostStore, match.Plan{Rules: game.Classic(), Players: []game.Player{hosting}})
	setup, err := record.Log{}.Add(p.host.now().Log.Line(0))
	require.NoError(t, err)
	p.guest.Match, p.guest.first, err = match.Join(match.Config{Store: p.guestStore, Notify: p.guest.notify}, match.Invitation{Log: setup, Seat: enemy, Key: p.key})
	require.NoError(t, err)
	t.Cleanup(func() { p.guest.Close(match.Paused) })
	return p
}

func (p *pair) offer(line string) error {
	return p.host.Offer(enemy, game.Key(p.key[ed25519.SeedSize:]), line)
}

// carry passes lines both ways until neither side has any.
func (p *pair) carry() *pair {
	p.t.Helper()
	for {
		switch log, guest := p.host.now().Log, p.guest.now(); {
		case guest.Log.Len() < log.Len():
			require.NoError(p.t, p.guest.Receive(guest.Log.Len(), log.Line(guest.Log.Len())))
		case guest.Proposal != "":
			require.NoError(p.t, p.offer(guest.Proposal))
		default:
			return p
		}
	}
}

func TestAnOvertakenProposalIsSignedAgainAndADuplicateDoesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := invite(t, game.Player{}).carry()
		p.guest.Ready(enemy, gametest.Fleet(t, gametest.BlueFleet))
		p.host.Ready(me, gametest.Fleet(t, gametest.RedFleet))
		overtaken := p.guest.now().Proposal
		require.NoError(t, p.offer(overtaken))
		require.Equal(t, game.Placing, p.host.now().Views[0].Phase)

		log := p.carry().host.now().Log
		require.Equal(t, game.Battle, log.State().Phase)
		last := log.Len() - 1
		assert.NotEqual(t, overtaken, log.Line(last))
		assert.NoError(t, p.offer(log.Line(last)))
		assert.NoError(t, p.guest.Receive(last, log.Line(last)))
		assert.Equal(t, log, p.host.now().Log)
		assert.Equal(t, log, p.guest.now().Log)
	})
}

func TestALineThatDoesNotBelongIsNamedAndChangesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := invite(t, game.Player{}).carry()
		log := p.host.now().Log
		assert.ErrorIs(t, p.offer("ahoy"), record.ErrMalformed)
		assert.ErrorIs(t, p.offer(log.Line(1)), match.ErrImpostor)
		assert.ErrorIs(t, p.guest.Receive(1, log.Line(2)), match.ErrRewritten)
		assert.ErrorIs(t, p.guest.Receive(log.Len(), log.Line(2)), match.ErrRewritten)
		assert.Equal(t, log, p.host.now().Log)
		assert.Equal(t, log, p.guest.now().Log)

		p.host.Close(match.Paused)
		assert.ErrorIs(t, p.offer(log.Line(2)), match.ErrClosed)
	})
}

func TestAGuestComesBackWithItsProposalAndTheHostsAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := invite(t, game.Player{}).carry()
		p.guest.Remember("192.0.2.1:5")
		p.guest.Ready(enemy, gametest.Fleet(t, gametest.BlueFleet))
		p.guest.Ready(enemy, gametest.Fleet(t, gametest.RedFleet))
		proposal := p.guest.now().Proposal
		require.ErrorIs(t, p.guest.now().Refused, game.ErrOutOfOrder, "the first fleet may be in the host's log already")
		p.guest.Close(match.Refused)

		assert.Equal(t, "192.0.2.1:5", p.guestStore.List().Unfinished[0].Link.Address)
		p.guest = resume(t, p.guestStore)
		assert.Equal(t, proposal, p.guest.first.Proposal)
		p.carry().guest.Close(match.Paused)
		assert.Empty(t, resume(t, p.guestStore).first.Proposal, "the host has taken it")
	})
}

func TestAGuestThatWasNeverSeatedLeavesNothingBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := invite(t, game.Player{})
		p.guest.Close(match.Refused)
		assert.Empty(t, storetest.Files(t, p.guestStore))
	})
}

func TestAHostKeepsAClosedMatchUntilItsGuestHasAllOfIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := invite(t, game.Player{}).carry()
		p.host.Resign(me)
		entries := p.host.now().Log.Len()
		p.host.SetAcked([]int{entries - 1})
		p.host.Close(match.Paused)
		require.Equal(t, []int{entries - 1}, p.hostStore.List().Unfinished[0].Link.Acked)
		again := resume(t, p.hostStore)
		again.SetAcked([]int{entries})
		again.Close(match.Paused)
		assert.Empty(t, p.hostStore.List().Unfinished)
	})
}

func TestAComputerHoldsItsFireWhileTheMatchIsPaused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := invite(t, game.Player{Level: ai.Easy}).carry()
		p.guest.Ready(enemy, gametest.Fleet(t, gametest.BlueFleet))
		require.Empty(t, p.carry().host.now().Log.State().Shots)
		p.host.Pause(false)
		assert.Len(t, p.carry().host.now().Log.State().Shots, 1)
	})
}

func TestALANMatchIsHeldUntilItsDiskIsBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := invite(t, game.Player{}).carry()
		folder := filepath.Join(p.guestStore.Dir(), "matches")
		require.NoError(t, os.RemoveAll(folder))
		require.NoError(t, os.WriteFile(folder, nil, 0o600)) // a file is in the folder's way
		p.host.Resign(me)
		require.True(t, p.carry().guest.now().Held)

		require.NoError(t, os.Remove(folder))
		time.Sleep(time.Second)
		assert.False(t, p.guest.now().Held)
		assert.NoError(t, p.guest.now().Unsaved)
		assert.True(t, readLog(t, p.guestStore.Dir()).State().Closed())
	})
}

func TestAHostThatIsCatchingUpSignsAndOrdersNothingUntilItIsLetGo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := invite(t, game.Player{}).carry()
		entries := p.host.now().Log.Len()
		p.host.SetCatchingUp(true)
		p.host.Resign(me)
		require.ErrorIs(t, p.host.now().Refused, match.ErrCatchingUp)
		p.host.Ready(me, gametest.Fleet(t, gametest.RedFleet))
		p.guest.Ready(enemy, gametest.Fleet(t, gametest.BlueFleet))
		require.NoError(t, p.offer(p.guest.now().Proposal))
		require.Equal(t, entries, p.host.now().Log.Len())
		require.Equal(t, []game.Seat{me}, p.host.now().Ready)
		p.host.Arrange(me, gametest.Fleet(t, gametest.BlueFleet))
		require.ErrorIs(t, p.host.now().Refused, game.ErrOutOfOrder, "a guest may hand the fleet's commitment back")

		p.host.SetCatchingUp(false)
		assert.Equal(t, game.Battle, p.host.now().Log.State().Phase)
		assert.Empty(t, p.host.now().Ready)
	})
}

func TestAFleetThatWasReadyStaysSoWhenItsCommitmentIsLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := invite(t, game.Player{}).carry()
		older := p.guest.now().Log.Text(0)
		p.host.Ready(me, gametest.Fleet(t, gametest.RedFleet))
		committed := p.carry().host.now().Log
		p.host.Close(match.Paused)
		require.NoError(t, os.WriteFile(logPath(t, p.hostStore.Dir()), []byte(older), 0o600))

		p.host = resume(t, p.hostStore)
		assert.Equal(t, committed.Text(0), p.host.now().Log.Text(0))
	})
}

func TestOnlyASoundlySignedEntryIsAFork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := invite(t, game.Player{}).carry()
		common := p.host.now().Log
		p.host.Assist(me)
		p.carry()
		fork, err := common.Sign(game.Assisted{Seat: enemy}, p.key)
		require.NoError(t, err)
		fork, err = fork.Sign(game.Resign{Seat: enemy}, p.key)
		require.NoError(t, err)
		for n := common.Len(); n < fork.Len(); n++ {
			assert.ErrorIs(t, p.host.Receive(n, fork.Line(n)), match.ErrForked)
			forged := p.host.Receive(n, strings.Replace(fork.Line(n), `"seat":2`, `"seat":1`, 1))
			assert.ErrorIs(t, forged, match.ErrRewritten)
			assert.NotErrorIs(t, forged, match.ErrForked)
		}
	})
}

func TestAGuestWhoseLogIsTooShortToShowItsSeatKeepsItsSecret(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := invite(t, game.Player{}).carry()
		p.guest.Close(match.Paused)
		require.NoError(t, os.Remove(logPath(t, p.guestStore.Dir())))
		resume(t, p.guestStore).Close(match.Left)
		assert.Len(t, p.guestStore.List().Unfinished, 1)
	})
}
