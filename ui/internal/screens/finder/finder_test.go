package finder_test

import (
	"net"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/table"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/screens/finder"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/uitest"
)

func TestAWrongAddressIsNamedAndStaysForEditing(t *testing.T) {
	p := uitest.Online(t, "Ben")
	for typed, want := range map[string]string{
		"10.77.0": "has four numbers", "10.77.0.256": "“256” is too large", "10.77.0.1:99999": "“99999” is not a port",
		"": "Type the host's address first", "127.0.0.1:1": "refused the connection",
	} {
		p.Dial(typed)
		p.Until(want)
		assert.Equal(t, typed, p.Box("The host's address").Text)
		p.Look(typed)
	}
}

func TestCancelEndsAConnectionThatHangs(t *testing.T) {
	mute, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer func() { _ = mute.Close() }()
	p := uitest.Online(t, "Ben")
	p.Dial(mute.Addr().String())
	p.Until("Connecting to")
	p.Tap("Cancel")
	assert.False(t, p.Session.Table().OnLAN())
	assert.NotContains(t, p.Reads(), "said nothing", "it did not wait for the time-out")
	p.On(route.Finder{})
}

func TestJoinGoesStraightToTheTable(t *testing.T) {
	host := uitest.Online(t, "Zoë")
	guest := uitest.Sit(t, uitest.Options{Live: true, Join: host.Host(game.Classic())})
	guest.Until("At the table of Zoë")
	guest.On(route.Table{})

	lost := uitest.Sit(t, uitest.Options{Live: true, Join: "127.0.0.1:1"})
	lost.Until("refused the connection")
	assert.Equal(t, "127.0.0.1:1", lost.Box("The host's address").Text)
}

func TestTheListShowsEveryTableAndAfterTenSecondsAdvice(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Ctrl(fyne.KeyL)
		front, _ := p.Front()
		found := func(all ...table.Listing) { p.Do(func() { front.(*finder.Screen).Found(all...) }) }
		found()
		p.Sleep(9 * time.Second)
		assert.NotContains(t, p.Reads(), "same network")
		p.Sleep(time.Second)
		assert.Regexp(t, "same network.*guest Wi-Fi.*Type the address", p.Reads())
		p.Frame.Resize(shell.SmallestSize)
		p.Look("advice")

		assert.Equal(t, control.Main, p.Button("Host").Style)
		listings := []table.Listing{
			{Address: "192.0.2.3", Host: "Ben", Rules: game.Classic(), Stage: table.Playing, Way: table.WatchIt},
			{Address: "192.0.2.1", Host: "Ana", Rules: uitest.Preset("salvo-blind"), Free: 1, Watchable: true, Way: table.JoinIt},
			{Address: "192.0.2.2", Host: "Ana", Rules: uitest.LargestRules(), Way: table.RejoinIt},
		}
		found(listings[0])
		assert.Equal(t, control.Main, p.Button("Host").Style, "there is nothing to join")
		found(listings[:2]...)
		assert.Regexp(t, "Ben In a match · 192.0.2.3.* Watch Ana 1 seat free · 192.0.2.1 Blind Salvo.* Join Watch", p.Reads())
		assert.Equal(t, control.Main, p.Button("Join").Style)
		p.TabTo("Join")
		found(listings[0], listings[2])
		assert.Nil(t, p.Frame.Canvas().Focused(), "the button is another table's now")
		found(append(slices.Repeat(listings, 5), table.Listing{Address: "192.0.2.4", Host: "Newer", Problem: lan.ErrVersion})...)
		assert.Equal(t, control.Main, p.Button("Rejoin").Style)
		p.Look("the list")
		p.Press(input.End)
		p.Sees("another version")
	})
}
