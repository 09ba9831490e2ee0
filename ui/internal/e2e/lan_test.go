//go:build linux

package e2e

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/match"
)

// listed reports whether the LAN screen has a table to join, whose Watch is then brass too.
func (a *app) listed() bool {
	list := image.Rect(600, 140, 780, 500)
	screen := a.capture(list)
	join := topmost(screen, list, image.Pt(28, 30), isBrass)
	return !join.Empty() && count(screen, image.Rect(list.Min.X, join.Max.Y+2, list.Max.X, join.Max.Y+28), isBrass) > 0
}

// pair has one window host and the other join from its list, and starts.
func pair(host, guest *app) {
	host.t.Helper()
	guest.keys("ctrl+l")
	host.keys("ctrl+l", "Return")
	eventually(host.t, "the table to be listed", guest.listed)
	guest.keys("Return")
	host.clickMain() // brass only once the guest is there
	for _, a := range []*app{host, guest} {
		a.largeGrid()
		a.keys("Return", "Return")
	}
}

func TestTwoWindowsFindEachOtherAndPlayToAVerifiedEnd(t *testing.T) {
	t.Parallel()
	network := newNetwork(t, 2)
	network[0].bot("--host", "--name", "on the default port") // with no free seat, so Enter passes it by
	squatter := network[0].bot("--join", "localhost", "--pace", "1h")
	eventually(t, "the port to be taken", func() bool { return stateIn(squatter.dir).Phase == game.Battle })

	apps := []*app{
		network[0].window(t.TempDir(), "--motion", "off", "--person", "Ana"), network[1].window(t.TempDir(), "--motion", "off", "--person", "Ben"),
	}
	pair(apps[0], apps[1])
	adviser, err := ai.New(ai.Hard, match.NewRand())
	require.NoError(t, err)
	eventually(t, "the battle", func() bool { return stateIn(apps[0].dir).Phase == game.Battle })
	apps[1].hurried = true
	grids := []grid{apps[0].largeGrid(), apps[1].largeGrid()}
	for state := stateIn(apps[0].dir); state.Phase == game.Battle; state = stateIn(apps[0].dir) {
		a := apps[state.Turn]
		a.clickShot(grids[state.Turn], adviser, state.Turn, a.awaitTurn(state.Turn, len(state.Shots)))
		eventually(t, "the host to have it", func() bool { return len(stateIn(apps[0].dir).Shots) > len(state.Shots) })
	}
	eventually(t, "one verified log", func() bool { return agreed(t, apps[0].dir, apps[1].dir) })
}

func expectVerified(t *testing.T, bots ...*bot) {
	t.Helper()
	var dirs []string
	for _, b := range bots {
		status, output := b.result(t)
		assert.Zero(t, status, output)
		assert.Regexp(t, `(?m)^verified .*\n\z`, output)
		dirs = append(dirs, b.dir)
	}
	assert.True(t, agreed(t, dirs...))
}

func TestTwoBotsSurviveKillsACutAndAHostThatMoves(t *testing.T) {
	t.Parallel()
	network := newNetwork(t, 2)
	guest := network[1].bot("--join", "auto", "--pace", "100ms", "--level", "easy")
	host := network[0].bot("--host", "--listen", ":0", "--pace", "100ms", "--level", "easy")

	guest.awaitShots(2)
	guest.crash()
	guest.awaitShots(6)
	host.crash()
	guest.awaitShots(10)
	network[1].unplug()
	time.Sleep(5 * time.Second)
	require.Equal(t, game.Battle, stateIn(host.dir).Phase)
	network[1].plug()

	guest.awaitShots(len(stateIn(host.dir).Shots) + 2)
	host.kill()
	network[0].renumber("10.77.0.99")
	host.args = append(host.args, "--listen", ":5000", "--pace", "0")
	host.start()
	expectVerified(t, host, guest)
}

func TestFourBotsFinishALampBattle(t *testing.T) {
	t.Parallel()
	for _, rules := range []string{"lamps", "lamps-triple"} {
		network := newNetwork(t, 4)
		bots := []*bot{network[0].bot("--host", "--rules", rules, "--level", "hard")}
		for i, address := range []string{"auto", "10,77,0,1", " http://10.77.0.1:47474/"} {
			bots = append(bots, network[i+1].bot("--join", address, "--name", "Twin"))
		}
		expectVerified(t, bots...)
		assert.Len(t, stateIn(bots[0].dir).Sides, 4)
	}
}

func TestSilenceIsBlamedOnAFirewallAndNoRouteIsNot(t *testing.T) {
	t.Parallel()
	network := newNetwork(t, 2)
	// Packets for the second station go to a card that does not exist.
	network[0].ip("neighbour add 10.77.0.2 lladdr 02:00:00:00:00:99 dev eth0")
	dropped := network[0].bot("--join", "10.77.0.2")
	network[1].unplug()
	unplugged := network[1].bot("--join", "10.77.0.1")
	for b, want := range map[*bot]string{dropped: "A firewall is the likely cause", unplugged: "cannot be reached"} {
		eventually(t, want, func() bool { return b.output.contains(want) })
	}
}

func TestAWindowPlaysALampBattleToItsStandings(t *testing.T) {
	t.Parallel()
	a := newDesk(t, laptop).open(t.TempDir(), "--motion", "off")
	a.keys("Down", "Down", "Down", "Down", "Return", "Return", "Return")
	adviser, err := ai.New(ai.Hard, match.NewRand())
	require.NoError(t, err)
	aimedAt := game.Seat(1)
	for state := a.awaitTurn(0, 0); !state.Closed(); state = a.awaitTurn(0, len(state.Shots)+1) {
		shot := adviser.Fire(game.View{State: state, Fleet: fleet(t, a.savedFleet())})
		var keys []string
		for ; aimedAt != shot.Ocean; aimedAt = aimedAt%3 + 1 {
			keys = append(keys, "Page_Down")
		}
		for _, r := range shot.Cells[0].String() {
			keys = append(keys, string(r))
		}
		a.keys(keys...)
		var pressed time.Time
		eventually(t, "the shot", func() bool {
			if time.Since(pressed) > time.Second { // the file is ahead of the screen
				a.keys("Return")
				pressed = time.Now()
			}
			return len(stateIn(a.dir).Shots) > len(state.Shots)
		})
		require.Equal(t, shot, stateIn(a.dir).Shots[len(state.Shots)].Fire)
	}
	assert.True(t, agreed(t, a.dir))
	assert.Len(t, stateIn(a.dir).Standings(), 4)
	a.mainButton() // Rematch, beside the standings
}
