package app_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/store/storetest"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/uitest"
)

func chatBox(p *uitest.Player) *control.Entry { return p.Box("Say something") }

func say(p *uitest.Player, typed string) {
	p.Ctrl(fyne.KeyT)
	p.Type(typed)
}

func TestTwoWindowsFromTheTableToARematch(t *testing.T) {
	host, guest := uitest.Online(t, "Zoë"), uitest.Online(t, "李雷")
	host.Look("the LAN screen")
	host.Host(game.Classic())
	host.Tap("Copy")
	guest.Dial(fyne.CurrentApp().Clipboard().Content())
	guest.Until("At the table of Zoë")
	guest.Sees("Classic The board game you know.")
	say(guest, "<b>**hi**</b>\n")
	guest.Press(input.Escape)
	host.Until("李雷 <b>**hi**</b>")
	host.Look("hosting")
	guest.Look("a guest's table")

	host.Enter()
	host.Until("李雷 is still placing")
	guest.Until("Zoë is still placing")
	guest.Press(input.Enter, input.Enter)
	host.Until("The other fleet is ready")
	host.Look("placing on the LAN")
	host.Press(input.Enter, input.Enter)
	host.Until("shot 1")
	host.Look("battle on the LAN")

	host.Tap("Mute")
	say(guest, "unheard\n")
	guest.Until("unheard")
	host.Wait()
	host.Tap("Unmute")
	assert.NotContains(t, host.Reads(), "unheard")

	guest.Press(input.Escape, input.Escape, input.Enter)
	host.Until("李雷 has left. The match is saved")
	host.Sees("Paused")
	host.Look("paused")
	guest.Until("On the LAN · ")
	guest.Enter()
	guest.Until("shot 1")
	host.Eventually("play to go on", func() bool { return !host.Session.Match().Paused() })

	guest.Resign()
	host.Until("Verified")
	guest.Until("Verified")
	guest.Tap("Rematch")
	host.Until("Accept the rematch")
	host.Look("a rematch is offered")
	host.Tap("Accept")
	guest.Until("Place your fleet")

	host.Until("Place your fleet")
	host.Press(input.Escape, input.Enter)
	guest.Until("Zoë has left")
	guest.Look("a lost host")
	guest.Fill("The host's new", "10.77.0.256\n")
	guest.Sees("“256” is too large")
}

func TestASecondLineOfChatIsChatToo(t *testing.T) {
	first, second := uitest.TwoInBattle(t, game.Classic())
	say(first, "wait\ngive me 5\n")
	second.Until("give me 5")
	second.Sees("wait")
	first.Press(input.Escape)
	first.On(route.Battle{})
	first.FireAt("B7")
	second.Until("Your turn")
	assert.Equal(t, "B7", second.Shots(first.View().Seat))
}

func TestALineOfChatOutlastsTheStartOfTheMatchAndALostLink(t *testing.T) {
	host, guest := uitest.TwoAtATable(t, game.Classic())
	say(guest, "are we ")
	host.Enter()
	guest.Until("Place your fleet")
	guest.Type("ready\n")
	host.Until("are we ready")

	guest.Type("where ")
	host.Close()
	guest.Until("Zoë has left")
	guest.Type("are you")
	assert.Equal(t, "where are you", chatBox(guest).Text)
	guest.Enter()
	guest.Sees("Place the rest")
}

func TestTheRestOfALineIsDroppedWithItsBox(t *testing.T) {
	host, guest := uitest.TwoAtATable(t, game.Classic())
	say(guest, "one mom")
	host.For("Ben", "Remove")
	guest.Until("turned you away")
	guest.Type("ent\n")
	guest.On(route.Finder{})
	guest.Enter()
	guest.On(route.Table{})
}

func TestNobodyIsLeftWithoutAQuestion(t *testing.T) {
	ways := map[string]func(p *uitest.Player){
		"Escape":    func(p *uitest.Player) { p.Press(input.Escape) },
		"Back":      func(p *uitest.Player) { p.Pause(); p.Click(fyne.NewPos(30, 27)) },
		"New match": func(p *uitest.Player) { p.Ctrl(fyne.KeyN) },
		"Matches":   func(p *uitest.Player) { p.Ctrl(fyne.KeyH) },
		"Quit":      func(p *uitest.Player) { p.Ctrl(fyne.KeyQ) },
	}
	host, guest := uitest.TwoAtATable(t, game.Classic())
	tryEachWay := func(words string, on shell.Route) {
		for _, p := range []*uitest.Player{host, guest} {
			p.Until(words)
			for name, leave := range ways {
				leave(p)
				require.Contains(t, p.Reads(), "Will you be back?", "%s on %T", name, on)
				p.Press(input.Escape)
				p.On(on)
			}
		}
	}
	tryEachWay("CHAT", route.Table{})
	host.Press(input.Escape, input.Enter)
	host.On(route.Table{}) // which a stray Enter would have closed for good
	host.Enter()
	tryEachWay("Place your fleet", route.Placement{})
	host.Press(input.Enter, input.Enter)
	guest.Press(input.Enter, input.Enter)
	tryEachWay("shot 1", route.Battle{})
	host.Resign()
	tryEachWay("Verified", route.Result{})

	guest.Tap("Leave")
	guest.Look("leaving")
	guest.Enter()
	host.Until("coming back: Ben")
	host.Press(input.Escape)
	host.On(route.Home{})
}

func TestAHostWhoIsAloneIsNotAsked(t *testing.T) {
	host := uitest.Online(t, "Zoë")
	host.Host(uitest.Preset("lamps"))
	host.Tap("Add the computer")
	host.Until("Start with 2")
	host.Press(input.Escape)
	host.On(route.Finder{})
}

func TestALANMatchSaysThatItWaitsForTheDiskUntilThatIsBack(t *testing.T) {
	host, _ := uitest.TwoAtATable(t, game.Classic())
	host.Enter()
	host.Until("Place your fleet")
	matches := filepath.Join(host.Dir, "matches")
	require.NoError(t, os.Rename(matches, matches+"-gone"))
	require.NoError(t, os.WriteFile(matches, nil, 0o600))
	host.Press(input.Enter, input.Enter)
	host.Until("The match waits until it can")
	require.NoError(t, os.Remove(matches))
	host.Eventually("the warning to go", func() bool { return !strings.Contains(host.Reads(), "cannot write") })
	assert.Len(t, storetest.Files(t, host.Store), 1)
}

func TestAResumedHostAsksBeforeItGoesOnUnheard(t *testing.T) {
	host, guest := uitest.TwoAtATable(t, game.Classic())
	host.Enter()
	guest.Until("Place your fleet")
	guest.Press(input.Enter, input.Enter)
	host.Until("The other fleet is ready")
	guest.Do(guest.Session.Leave)
	host.Until("has left")

	host = host.Restart()
	host.Frame.Resize(shell.SmallestSize)
	host.Until("Continue")
	host.Enter()
	host.Until("Stop waiting")
	host.Look("a resumed host")
	host.Tap("Stop waiting")
	host.Sees("There is no news from Ben.")
	host.Tap("Go on anyway")
	host.Eventually("the offer to go", func() bool { return len(host.Session.Table().May.GoOn) == 0 })
	host.Sees("Ben")
}

func TestQuittingAsksAboutEditedRulesAndThenAboutTheTable(t *testing.T) {
	host, guest := uitest.Online(t, "Ana"), uitest.Online(t, "Ben")
	guest.Dial(host.Host(game.Classic()))
	host.Until("Ben")
	host.Do(func() { host.Visit(route.Games{}) })
	host.Do(func() { host.Visit(route.HouseRules{From: game.Classic()}) })
	host.Choose("Players", "3")
	host.Ctrl(fyne.KeyQ)
	host.Sees("Throw your changes away?")
	host.Agree()
	host.Sees("Will you be back?")
	assert.False(t, host.Closed)
	host.Agree()
	assert.True(t, host.Closed)
}
