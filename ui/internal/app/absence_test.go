package app_test

import (
	"crypto/ed25519"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/match"
	"flotilla/game/store"
	"flotilla/game/table"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/uitest"
)

// threeInBattle returns a host and its two guests, who play Lamp Battle.
func threeInBattle(t *testing.T) (host, ben, ana *uitest.Player) {
	t.Helper()
	host, ben = uitest.TwoAtATable(t, uitest.Preset("lamps"))
	ana = uitest.Online(t, "Ana")
	ana.Dial(host.Session.Table().Address())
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
		p.Eventually("play", func() bool { return !p.Session.Match().Paused() })
		assert.Equal(t, 5, p.Hulls(), "its own alone")
	}
	ben.Resign()
	host.Until("Verified")
}

func TestL12_TheHostGoesOnWithoutATeamThatIsAbsent(t *testing.T) {
	host, ben, ana := threeInBattle(t)
	ana.Press(input.Escape)
	ana.Tap("I will be back")
	host.Until("Ana has left")
	ben.Until("Ana has left")
	assert.NotContains(t, ben.Reads(), "Stop waiting")
	host.Look("an absent team")
	host.Tap("Stop waiting")
	host.Look("putting it out")
	host.Agree()
	ben.Until("The host went on without Ana.")
	ben.Eventually("play", func() bool { return !ben.Session.Match().Paused() })

	ana.Until("Continue")
	ana.Enter()
	ana.Until("went on without your team")
	assert.Equal(t, game.Battle, host.State().Phase)

	assert.NotContains(t, ana.Reads(), "Stop waiting", "the match waits for nobody")
	ana.Tap("Join the table")
	ana.Eventually("the match", func() bool { return len(ana.Session.Table().Mine) == 0 && ana.State().Phase == game.Battle })
	assert.Zero(t, ana.Hulls())
}

func TestL12_TheHostEndsAMatchThatWaitsForItsLastRival(t *testing.T) {
	host, ben, ana := threeInBattle(t)
	ben.Resign()
	ana.Until("Ben resigned")
	ana.Press(input.Escape, input.Enter)
	host.Until("Stop waiting")
	host.Tap("Stop waiting")
	host.Sees("The match then ends")
	host.Agree()
	for _, p := range []*uitest.Player{host, ben} {
		p.Eventually("a rematch on offer", func() bool { return p.Session.Table().May.Rematch })
		p.Do(func() { p.Session.Do(table.Rematch{}) })
	}
	ben.Until("Place your fleet")
	assert.Len(t, ben.State().Sides, 2)
}

func TestARematchNamesWhomItWaitsForAndDoesWithoutWhoeverHasGone(t *testing.T) {
	host, ben, ana := threeInBattle(t)
	ben.Resign()
	host.Until("Ben resigned")
	host.Resign()
	ana.Until("Verified")
	ana.Press(input.Escape, input.Enter)
	ben.Until("Away for now, and coming back: Ana")
	assert.True(t, ben.Button("Rematch").Off)

	ana.Until("Return")
	ana.Tap("Return")
	ana.Until("At the table of Zoë")
	ana.Tap("Leave")
	ana.Tap("Leave for good")
	ben.Eventually("a rematch on offer", func() bool {
		return ben.Session.Table().May.Rematch && ben.Session.Table().Seats[2].Presence == table.Gone
	})
}

func TestAHostWhoIsLeftClosesTheMatchAsAbandonedAndKeepsItsTable(t *testing.T) {
	for _, resigns := range []bool{false, true} {
		host, guest := uitest.TwoAtATable(t, game.Classic())
		host.Enter()
		host.PlaceAll(uitest.MyFleet)
		guest.PlaceAll(uitest.MyFleet)
		guest.Until("shot 1")
		guest.Press(input.Escape, input.Enter)
		host.Until("has left")
		if resigns { // and the match is over, but lacks a fleet
			host.Resign()
			host.Until("Defeat")
		}
		host.Look("left alone")
		host.Tap("Stop waiting")
		host.Agree()
		host.Until("Waiting for a second player")
		assert.Equal(t, session.Score{}, host.Session.Score())
		assert.Equal(t, store.Listing{}, host.Store.List())
		assert.Len(t, guest.Store.List().Unfinished, 1, "the mark is on one machine alone")

		guest.Until("Continue")
		guest.Enter()
		guest.Until("At the table of Zoë")
		guest.Until("The host ended your last match with no winner")
		guest.Look("a match that the host has given up")
		host.Until("Ben On another")
		assert.Empty(t, host.Session.Chat(), "the host is not told of the refusal")
		guest.Eventually("the match to be put away", func() bool { return len(guest.Store.List().Unfinished) == 0 })
	}
}

func TestAGuestWhoIsLeftClosesTheMatchAsAbandoned(t *testing.T) {
	host, guest := uitest.TwoAtATable(t, game.Classic())
	host.Enter()
	guest.PlaceAll(uitest.MyFleet)
	host.Until("The other fleet is ready")
	host.Press(input.Escape, input.Enter)
	guest.Until("Stop waiting")
	guest.Tap("Stop waiting")
	guest.Agree()
	guest.On(route.Home{})
	assert.Equal(t, store.Listing{}, guest.Store.List())
	guest.Ctrl(fyne.KeyH)
	guest.Until("Abandoned")
}

func TestReturningToAHostWhoIsAwayShowsTheWait(t *testing.T) {
	host, guest := uitest.TwoAtATable(t, game.Classic())
	host.Enter()
	guest.PlaceAll(uitest.MyFleet)
	host.PlaceAll(uitest.MyFleet)
	guest.Until("shot 1")
	guest.Resign()
	host.Until("Verified")
	guest.Until("Verified")
	host.Close()
	guest = guest.Restart()
	guest.Until("Return")
	guest.Tap("Return")
	guest.Until("Waiting for the host")
	guest.Look("waiting for the host")
	guest.Tap("Cancel")
	assert.False(t, guest.Session.Table().OnLAN())
}

var ticking = regexp.MustCompile(` 1[1-5]\b`)

// timedAtATable returns two windows whose first turn is being timed, the one on turn first.
func timedAtATable(t *testing.T) [2]*uitest.Player {
	t.Helper()
	host, guest := uitest.TwoAtATable(t, game.Classic())
	host.Tap("15 s")
	guest.Eventually("the clock", func() bool { return guest.Button("15 s").Chosen })
	host.Enter()
	host.PlaceAll(uitest.MyFleet)
	guest.PlaceAll(uitest.MyFleet)
	players := []*uitest.Player{host, guest}
	first, second := players[host.State().First], players[1-host.State().First]
	first.Eventually("seconds", func() bool { return ticking.MatchString(first.Reads()) })
	second.Eventually("the battle", func() bool { return second.State().Phase == game.Battle })
	return [2]*uitest.Player{first, second}
}

func TestTheClockStopsDuringAPause(t *testing.T) {
	players := timedAtATable(t)
	first, second := players[0], players[1]
	second.Press(input.Escape, input.Enter)
	first.Until("Paused")
	assert.NotRegexp(t, ticking, first.Reads())
}

func TestNoClockRunsWhileAShotWaitsForEitherDisk(t *testing.T) {
	for full := range 2 {
		players := timedAtATable(t)
		players[1].Eventually("the other computer's clock", func() bool {
			players[0].Wait()
			return players[1].Session.Match().Clock().Running
		})
		matches := filepath.Join(players[full].Dir, "matches")
		require.NoError(t, os.Rename(matches, matches+"-aside"))
		require.NoError(t, os.WriteFile(matches, nil, 0o600))
		players[0].FireAt("J1")
		players[full].Until("The match waits until it can")
		for _, p := range players {
			p.Eventually("the clock to stand", func() bool { return !p.Session.Match().Clock().Running })
		}
		require.NoError(t, os.Remove(matches))
		require.NoError(t, os.Rename(matches+"-aside", matches))
		players[1].Eventually("the disk, and then the clock", func() bool {
			return players[1].Session.Match().Clock().Turn == 2 && players[1].Session.Match().Clock().Running
		})
		assert.Equal(t, table.Clock{Turn: 2, Left: 15 * time.Second, Running: true}, players[1].Session.Match().Clock())
	}
}

func TestL12_ATeamPlaysOnWhenItsFellowAtTheComputerIsPutOut(t *testing.T) {
	host, guest := uitest.TwoAtATable(t, uitest.Preset("lamps"))
	guest.Tap("Add a team")
	host.Tap("Add the computer")
	host.Eventually("four teams", func() bool { return host.Session.Table().Taken() == 4 })
	host.Enter()
	guest.Eventually("placing", func() bool { return len(guest.Session.Match().People()) == 2 && guest.State().Phase == game.Placing })
	guest.Do(func() { guest.Session.Match().Ready(3, guest.Fleet(uitest.TeamFleet)) })
	host.Eventually("the other team's fleet", func() bool { return len(host.State().Sides) == 4 && host.State().Sides[3].Committed })
	host.Do(func() { host.Session.Do(table.PutOut{Seat: 2}) })
	host.PlaceAll(uitest.TeamFleet)
	guest.Eventually("the battle", func() bool { return guest.State().Phase == game.Battle && len(guest.Session.Match().People()) == 1 })
	guest.Until("The host went on without Ben")
	assert.Zero(t, guest.Hulls(), "Ben is still at the screen")
	guest.Ctrl(fyne.KeyR)
	assert.Regexp(t, `Navy.*: will you be back`, guest.Reads())
	host.Eventually("the return", func() bool {
		return host.State().Sides[2].PutOut && host.Session.Table().Seats[2].Presence == table.Here
	})
}

func TestAHostWhoDoesNotPlayIsNotShownTheFleetOfATeamAtItsComputer(t *testing.T) {
	host, guest := uitest.TwoAtATable(t, uitest.Preset("lamps"))
	host.Tap("Add a team")
	host.For("Zoë", "Sit out")
	guest.Until("Runs the table")
	host.Until("Start with 2")
	host.Enter()
	host.Until("Over to")
	for _, p := range []*uitest.Player{host, guest} {
		p.PlaceAll(uitest.TeamFleet)
	}
	host.Until("Show my fleet")
	assert.Zero(t, host.Hulls())
	host.Do(host.Session.Leave)
	guest.Until(text.T("link.no-host"))
}

func TestAHostThatRestartsBeforeAllHaveJoinedIsOfferedAWayOn(t *testing.T) {
	host := uitest.Online(t, "Zoë")
	host.Host(game.Classic())
	host.Do(host.Session.Leave)
	config := match.Config{Store: host.Store, OnLAN: true, Notify: func(match.Update) {}}
	begun, _, err := match.Start(config, match.Plan{Rules: game.Classic(), Players: []game.Player{{Name: "Zoë"}}, Keys: []ed25519.PrivateKey{host.Store.Me().Secret}, HostKey: match.NewKey()})
	require.NoError(t, err)
	begun.Close(match.Paused)
	host.Do(func() { require.NoError(t, host.Session.Resume(host.Store.List().Unfinished[0].Name)) })
	host.Until("Stop waiting")
	host.Look("waiting before all have joined")
	host.Tap("Stop waiting")
	host.Tap(text.T("abandon.button"))
	host.Eventually("the gathering", func() bool { return host.Session.Table().May.Edit })
}

// refereedBattle has two at a guest's computer play, at a host who does not.
func refereedBattle(t *testing.T) (host, guest *uitest.Player) {
	t.Helper()
	host, guest = uitest.TwoAtATable(t, game.Classic())
	guest.Tap("Add a visitor")
	host.For("Zoë", "Sit out")
	host.Until("Start: Ben against")
	host.Enter()
	guest.PlaceAll(uitest.MyFleet)
	guest.Until("your turn")
	return host, guest
}

func TestPlayPausesWhileAHostWhoDoesNotPlayIsAway(t *testing.T) {
	host, guest := refereedBattle(t)
	host.Do(host.Session.Leave)
	guest.Until(text.T("battle.paused"))
}

func TestGuestsAreToldOfTheFullDiskOfAHostWhoDoesNotPlay(t *testing.T) {
	host, guest := refereedBattle(t)
	defer breakFolder(host)()
	guest.FireAt("A1")
	guest.Until("Zoë: that computer cannot save")
}
