package ui

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/ui/internal/text"
)

// These windows listen on loopback, so they neither announce nor browse.

func online(t *testing.T, name string) *player {
	t.Helper()
	p := sit(t, t.TempDir(), "off")
	p.live, p.settings.Names[0] = true, name
	p.frame.Resize(smallestSize)
	p.ctrl(fyne.KeyL)
	return p
}

// until waits for some words to be on the screen.
func (p *player) until(words string) {
	p.t.Helper()
	p.await(words, func() bool { return strings.Contains(p.reads(), words) })
}

func (p *player) await(what string, done func() bool) {
	p.t.Helper()
	for start := time.Now(); !done(); time.Sleep(2 * time.Millisecond) {
		require.Less(p.t, time.Since(start), 20*time.Second, "waiting for %q in: %s", what, p.reads())
		p.wait()
	}
}

func (p *player) dial(address string) {
	p.finder.address.SetText(address)
	p.finder.join.Press()
}

func TestTwoWindowsFromTheLobbyToARematch(t *testing.T) {
	host, guest := online(t, "Zoë"), online(t, "李雷")
	host.look("the LAN screen")
	host.enter()
	host.until("127.0.0.1:")
	host.tap("Copy")
	guest.dial(fyne.CurrentApp().Clipboard().Content())
	guest.until("At the table of Zoë")
	assert.Contains(t, guest.reads(), "Classic. One shot a turn.")
	guest.chat.say.OnSubmitted("<b>**hi**</b>")
	host.until("李雷 <b>**hi**</b>")
	host.look("hosting")
	guest.look("a guest's lobby")

	host.enter()
	host.until("李雷 is still placing")
	guest.until("Zoë is still placing")
	guest.press(fyne.KeyReturn, fyne.KeyReturn)
	host.until("The other fleet is ready")
	host.look("placing on the LAN")
	host.press(fyne.KeyReturn, fyne.KeyReturn)
	host.until("shot 1")
	host.look("battle on the LAN")

	host.tap("Mute")
	guest.chat.say.OnSubmitted("unheard")
	guest.until("unheard")
	host.wait()
	host.tap("Unmute")
	assert.NotContains(t, host.reads(), "unheard")

	guest.press(fyne.KeyEscape)
	host.until("李雷 has left. The match is saved")
	assert.Contains(t, host.reads(), "Paused")
	assert.False(t, host.battle.myTurn())
	host.look("paused")
	assert.Contains(t, guest.reads(), "On the LAN · ")
	guest.enter()
	guest.until("shot 1")
	host.until("Mute")

	guest.ctrl(fyne.KeyR)
	guest.enter()
	host.until("Verified")
	guest.until("Verified")
	guest.enter()
	host.until("Accept the rematch")
	host.enter()
	guest.until("Place your fleet")

	host.until("Place your fleet")
	host.press(fyne.KeyEscape)
	guest.until("Zoë has left")
	guest.chat.address.OnSubmitted("10.77.0.256")
	assert.Contains(t, guest.reads(), "“256” is too large")
	guest.look("a lost host")
}

func TestTheHostTurnsAGuestAwayAndSeatsTheComputer(t *testing.T) {
	host, guest := online(t, "Zoë"), online(t, "Ben")
	host.settings.Rules = largestRules()
	host.enter()
	host.until("127.0.0.1:")
	guest.dial(host.session.status.Addresses[0])
	guest.until("except: The grid is 15 × 15.")
	guest.look("house rules in a lobby")
	host.until("Start with 2 teams")
	host.look("four seats")
	host.tap("Turn away")
	guest.until("the host turned you away")

	host.until("Waiting for a second player")
	host.tap("Add the computer")
	host.until("Start with 2 teams")
	host.enter()
	assert.Contains(t, host.reads(), "Place your fleet")
	assert.Nil(t, host.session.table)
}

func TestAWrongAddressIsNamedAndStaysForEditing(t *testing.T) {
	p := online(t, "")
	for typed, want := range map[string]string{
		"10.77.0": "has four numbers", "10.77.0.256": "“256” is too large", "10.77.0.1:99999": "“99999” is not a port",
		"": "Type the host's address first", "127.0.0.1:1": "refused the connection",
	} {
		p.dial(typed)
		p.until(want)
		assert.Equal(t, typed, p.finder.address.Text)
		p.look(typed)
	}
}

func TestCancelEndsAConnectionThatHangs(t *testing.T) {
	mute, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer func() { _ = mute.Close() }()
	p := online(t, "")
	p.dial(mute.Addr().String())
	p.until("Connecting to")
	p.tap("Cancel")
	assert.Nil(t, p.session)
	assert.NotContains(t, p.reads(), "said nothing", "it did not wait for the time-out")
	assert.Same(t, p.finder, p.screen)
}

func TestTheListShowsOpenMatchesAndAfterTenSecondsAdvice(t *testing.T) {
	play(t, "off", func(p *player) {
		p.frame.Resize(smallestSize)
		p.ctrl(fyne.KeyL)
		p.listen = "" // the browsing has been skipped; draw as if it had not
		time.Sleep(9 * time.Second)
		p.wait()
		assert.NotContains(t, p.reads(), "firewall")
		time.Sleep(time.Second)
		p.wait()
		assert.Regexp(t, "same network.*firewall.*guest Wi-Fi.*Type the address", p.reads())
		p.look("advice")

		p.finder.found([]lan.Listing{
			{Address: "192.0.2.1", Host: "Ana", Rules: preset("salvo-blind"), Free: 1},
			{Address: "192.0.2.2", Host: "Ana", Rules: largestRules(), Free: 3},
			{Address: "192.0.2.3", Host: "Full", Rules: game.Classic()},
			{Address: "192.0.2.4", Host: "Newer", Free: 1, Problem: lan.ErrVersion},
		})
		p.redraw()
		assert.Regexp(t, "Ana 1 seat free · 192.0.2.1 Blind Salvo.*Ana 3 seats free · 192.0.2.2.*another version", p.reads())
		assert.NotContains(t, p.reads(), "Full")
		p.look("the list")
	})
}

func TestAFamilyOfFourPlaysOnTwoMachines(t *testing.T) {
	host, guest := online(t, "Zoë"), online(t, "Ben")
	host.settings.Rules = preset("lamps")
	host.enter()
	host.until("127.0.0.1:")
	host.tap("Add a person")
	guest.dial(host.session.status.Addresses[0])
	guest.until("Add a person")
	guest.look("a guest with a seat to fill")
	guest.lobby.companion.SetText("Ana")
	guest.tap("Add a person")
	guest.until("Ana")
	host.until("Ana")
	host.enter()
	for _, seat := range []struct {
		*player
		name string
	}{{host, "Zoë"}, {host, "Royal Navy"}, {guest, "Ben"}, {guest, "Ana"}} {
		seat.until("Over to " + seat.name)
		seat.press(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn)
	}

	// Each fires at the next seat, so that the turn goes round.
	host.until("shot 1")
	for shot := range 8 {
		turn := (host.view().First + game.Seat(shot)) % game.MaxSeats
		p := []*player{host, guest}[turn/2]
		if p == guest && shot >= 4 && turn == 3 {
			guest.press(fyne.KeyEscape)
			assert.Equal(t, 1, strings.Count(guest.reads(), "Continue"))
			guest.enter()
		}
		p.until(text.Player(host.view().State, turn) + ", your turn")
		assert.Zero(t, p.hullsInSight())
		p.battle.moveAim((turn+1)%game.MaxSeats, game.Cell{Row: shot})
		p.enter()
		host.until(fmt.Sprint("shot ", shot+2))
	}
	guest.ctrl(fyne.KeyR)
	guest.enter()
	host.until("Verified")
	guest.until("Verified")
}

func TestALANMatchSaysThatItWaitsForTheDiskUntilThatIsBack(t *testing.T) {
	host, _ := twoAtATable(t)
	matches := filepath.Join(host.dir, "matches")
	require.NoError(t, os.Rename(matches, matches+"-gone"))
	require.NoError(t, os.WriteFile(matches, nil, 0o600))
	host.press(fyne.KeyReturn, fyne.KeyReturn)
	host.until("The match waits until it can")
	require.NoError(t, os.Remove(matches))
	host.await("the warning to go", func() bool { return host.banner == "" })
	assert.Len(t, host.store.Files(), 1)
}

// twoAtATable returns a host and its guest, both about to place.
func twoAtATable(t *testing.T) (host, guest *player) {
	t.Helper()
	host, guest = online(t, "Zoë"), online(t, "Ben")
	host.enter()
	host.until("127.0.0.1:")
	guest.dial(host.session.status.Addresses[0])
	host.until("Ben")
	host.enter()
	host.until("Place your fleet")
	guest.until("Place your fleet")
	return host, guest
}
