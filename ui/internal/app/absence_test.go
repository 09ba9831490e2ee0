package app_test

import (
	"regexp"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/store"
	"flotilla/ui/internal/input"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/uitest"
)

// threeInBattle returns a host and its two guests, who play Lamp Battle.
func threeInBattle(t *testing.T) (host, ben, ana *uitest.Player) {
	t.Helper()
	host, ben = uitest.TwoAtATable(t, uitest.Preset("lamps"))
	ana = uitest.Online(t, "Ana")
	ana.Dial(host.Session.Link().Addresses[0])
	host.Until("Start with 3")
	host.Enter()
	all := []*uitest.Player{host, ben, ana}
	for _, p := range all {
		p.PlaceAll(uitest.TeamFleet)
	}
	for _, p := range all {
		p.Eventually("the battle", func() bool { return p.State().Phase == game.Battle })
	}
	return host, ben, ana
}

func TestL11_ATeamThatLeavesForGoodHoldsNobodyUp(t *testing.T) {
	host, ben, ana := threeInBattle(t)
	ana.Press(input.Escape)
	ana.Look("leaving a match of teams")
	ana.Tap("Leave for good")
	for _, p := range []*uitest.Player{host, ben} {
		p.Until("Ana resigned.")
		p.Eventually("play", func() bool { return !p.Session.Paused() })
		assert.Equal(t, 5, p.Hulls(), "its own alone")
	}
	ben.Resign()
	host.Until("Verified")
}

func TestL12_TheHostGoesOnWithoutATeamThatIsAbsent(t *testing.T) {
	host, ben, ana := threeInBattle(t)
	ana.Press(input.Escape)
	ana.Tap("Back later")
	host.Until("Ana has left")
	ben.Until("Ana has left")
	assert.NotContains(t, ben.Reads(), "Go on without")
	host.Look("an absent team")
	host.Tap("Go on without them")
	host.Look("putting it out")
	host.Enter()
	ben.Until("The host went on without Ana.")
	ben.Eventually("play", func() bool { return !ben.Session.Paused() })

	ana.Until("Continue")
	ana.Enter()
	ana.Until("went on without your team")
	assert.Equal(t, game.Battle, host.State().Phase)
}

func TestTheOneWhoIsLeftClosesTheMatchAsAbandoned(t *testing.T) {
	first, second := uitest.TwoInBattle(t, game.Classic())
	second.Press(input.Escape, input.Enter)
	first.Until("has left")
	first.Look("left alone")
	first.Tap("Close as abandoned")
	first.Enter()
	first.On(route.Home{})
	assert.Equal(t, store.Listing{}, first.Store.List())
	first.Ctrl(fyne.KeyH)
	first.Until("Abandoned")
	assert.Len(t, second.Store.List().Unfinished, 1, "the mark is on one machine alone")
}

func TestTheClockStopsDuringAPause(t *testing.T) {
	host, guest := uitest.TwoAtATable(t, game.Classic())
	host.Tap("15 s")
	guest.Eventually("the clock", func() bool { return guest.Button("15 s").Chosen })
	host.Enter()
	host.PlaceAll(uitest.MyFleet)
	guest.PlaceAll(uitest.MyFleet)
	players := []*uitest.Player{host, guest}
	first, second := players[host.State().First], players[1-host.State().First]
	ticking := regexp.MustCompile(` 1[1-5]\b`)
	first.Eventually("seconds", func() bool { return ticking.MatchString(first.Reads()) })
	second.Eventually("the battle", func() bool { return second.State().Phase == game.Battle })
	second.Press(input.Escape, input.Enter)
	first.Until("Paused")
	assert.NotRegexp(t, ticking, first.Reads())
}
