package table_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/store"
	"flotilla/game/table"
	"flotilla/ui/internal/route"
	screen "flotilla/ui/internal/screens/table"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/uitest"
)

func TestATableOnOneComputerKeepsItsScoreThroughChangesAndRestarts(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Frame.Resize(shell.SmallestSize)
		p.Evening(game.Classic(), "Ana", "Ben")
		p.Tap("30 s")
		p.Tap("Start")
		p.PlaceAll(uitest.MyFleet)
		p.Do(func() { p.Session.Match().Resign(0) })
		p.Look("a result at a table")

		for _, click := range []string{"Change game", "Lamp Battle", "Done", "Start with 2"} {
			p.Tap(click)
		}
		p.On(route.Placement{})
		assert.Equal(t, uitest.Preset("lamps").Ships, p.State().Rules.Ships, "four clicks from a result")
		p.PlaceAll(uitest.TeamFleet)

		p = p.Restart()
		assert.NotContains(t, p.Reads(), "Our table", "it comes back with its match")
		p.Enter()
		p.Do(func() { p.Session.Match().Resign(0) })
		assert.Equal(t, session.Score{Wins: [game.MaxSeats]int{0, 2}, Matches: 2}, p.Session.Score())

		p = p.Restart()
		p.Frame.Resize(shell.SmallestSize)
		p.Sees("Our table Ana and Ben 2 matches played")
		p.Look("a table that was left open")
		p.Tap("Return")
		p.Sees("After match 2")
		assert.True(t, p.Button("30 s").Chosen)
		p.Tap("Add the computer")
		p.Look("between matches")
		p.Tap("Change")
		p.Look("the games")
		p.Press(input.Escape)

		p.For("Ben", "Remove")
		p.Agree()
		assert.Equal(t, session.Score{Matches: 2}, p.Session.Score(), "Ben takes his wins with him")
		p.Sees("Ben Has left")
		p.Tap("Leave")
		p.Evening(game.Classic(), "Zoë", "Léa")
		p.Tap("Start")
		p.Press(input.Escape)
		p.Sees("Our table Ana and ") // a table at which nothing has happened does not take its place
		p.Tap("Leave")
		p.Sees("its score will be lost")
		p.Look("closing a table")
		p.Press(input.Escape)
		p.Sees("Our table Ana and ")
		p.Tap("Leave")
		p.Tap("Leave for good")
		assert.NotContains(t, p.Restart().Reads(), "Our table")
	})
}

func TestATableOnTheLANChangesItsGameAndKeepsScoreNamesAndChat(t *testing.T) {
	host, guest := uitest.TwoAtATable(t, game.Classic())
	host.Enter()
	host.PlaceAll(uitest.MyFleet)
	guest.PlaceAll(uitest.MyFleet)
	host.Until("shot 1")
	host.Resign()
	guest.Until("Verified")
	guest.Do(func() { guest.Settings.Language = "fr" })
	guest.Tap("Phrases")
	guest.Look("the phrases")
	guest.Tap("Une autre")
	guest.Do(func() { guest.Settings.Language = "en" })
	host.Until("Ben Another?")

	host.Eventually("the end", func() bool { return host.Session.Table().May.Gather })
	host.Tap("Change game")
	host.Tap("Done")
	guest.Until("After match 1")
	guest.For("Ben", "Change the name")
	guest.Fill("Player 2", "Benoît")
	host.Until("1 Benoît")
	host.Sees("Match 1 went to Ben.")
	host.Look("a host between matches")
	guest.Look("a guest between matches")

	guest = guest.Restart()
	guest.Until("Return")
	guest.Tap("Return")
	guest.Until("Ben Another?")
	host.Tap("Change")
	host.Tap("Salvo")
	host.Tap("Done")
	host.Until("Start match 2")
	host.Until("On another")
	host.Enter()
	guest.Until("Place your fleet")
	assert.True(t, guest.State().Rules.Equal(uitest.Preset("salvo")))
	assert.Equal(t, "Benoît", guest.State().Sides[1].Name)
	assert.Equal(t, session.Score{Wins: [game.MaxSeats]int{0, 1}, Matches: 1}, guest.Session.Score())
}

func TestASeventeenthWatchesUnlessTheHostForbidsIt(t *testing.T) {
	host, guest := uitest.TwoAtATable(t, game.Classic())
	watcher, address := uitest.Online(t, "Ana"), host.Session.Table().Address()
	for range table.MaxPeople - 2 {
		host.Do(func() { host.Session.Do(table.Add{Phone: true}) })
	}
	host.Eventually("a full table", func() bool { return host.Session.Table().People.Full() })
	host.Look("sixteen")
	watcher.Dial(address)
	watcher.Until("You are watching")
	watcher.Look("a watcher at the table")
	host.Eventually("a watcher", func() bool { return len(host.Session.Table().Watchers) == 1 })
	host.Sees("One watcher · Ana")
	host.Tap("Turn watching off")
	watcher.Until("cannot be watched")
	watcher.Dial(address)
	watcher.Until("is full")
	host.Until("Allow watching")
	host.Tap("Allow watching")

	host.Tap("Start")
	host.PlaceAll(uitest.MyFleet)
	guest.PlaceAll(uitest.MyFleet)
	first := []*uitest.Player{host, guest}[host.State().First]
	first.Until("Your turn")
	first.FireAt("A1")
	first.Do(func() { first.Session.Do(table.Say{Text: "a secret"}) })
	watcher.Dial(address)
	watcher.Until("hit the carrier at A1")
	watcher.Look("a watcher in battle")
	assert.Zero(t, watcher.Hulls())
	assert.NotContains(t, watcher.Reads(), "secret")
	first.Resign()
	watcher.Until("Verified")
	assert.Equal(t, 4, watcher.Hulls())
	watcher.Look("a watcher at the end")

	guest.Until("Verified")
	guest.Press(input.Escape)
	guest.Tap("Leave for good")
	host.Eventually("the goodbye", func() bool { return !host.Session.Table().People.Full() })
	host.Tap("The line")
	watcher.Until("Join the table")
	watcher.Tap("Join the table")
	host.Eventually("Ana's place", func() bool { return host.Session.Table().People.Full() })
}

func TestTwoWhoBothHostAreOfferedEachOthersTable(t *testing.T) {
	zoe, ben := uitest.Online(t, "Zoë"), uitest.Online(t, "Ben")
	var all []table.Listing
	for _, p := range []*uitest.Player{zoe, ben} {
		address := p.Host(game.Classic())
		listing := table.Listing{Address: address, Host: p.Store.Me().Name, Rules: game.Classic(), Table: p.Session.Table().Table, Free: 1, Way: table.JoinIt}
		all = append(all, listing)
	}
	front, _ := ben.Front()
	ben.Do(func() { front.(*screen.Screen).Found(all) })
	assert.NotContains(t, ben.Reads(), "Ben has a table")
	ben.Sees("Zoë has a table open too")
	ben.Look("another's table")
	ben.Tap("Join that one")
	ben.Until("At the table of Zoë")
}

func TestASoloLampBattleHasNoLobbyAndLeavesOtherTablesAlone(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Evening(game.Classic(), "Ana", "Ben")
		p.Tap("Start")
		p.PlaceAll(uitest.MyFleet)
		p.Do(func() { p.Session.Match().Resign(0) })
		p.Do(func() { p.Session.Do(table.Rematch{}) })
		p.PlaceAll(uitest.MyFleet)
		p.Do(func() { p.Session.Match().Resign(1) })

		p = p.Restart()
		p.Tap("Lamp Battle")
		p.Enter()
		p.On(route.Placement{})
		p.PlaceAll(uitest.TeamFleet)
		p.Do(func() { p.Session.Match().Resign(0) })
		p.Eventually("the end", func() bool { return p.State().Closed() })

		p = p.Restart()
		assert.Equal(t, 1, strings.Count(p.Reads(), "Our table"))
		p.Tap("Return")
		assert.Equal(t, session.Score{Wins: [game.MaxSeats]int{1, 1}, Matches: 2}, p.Session.Score())
	})
}

func TestAStoredTableThatCannotBeReadIsNamedOnHome(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		require.NoError(t, store.WriteFile(filepath.Join(p.Store.Dir(), "tables", "torn.json"), []byte(`{"format":1,`)))
		p = p.Restart()
		p.Sees("torn.json")
		p.Sees("This table cannot be opened: the file is damaged.")
		p.Look("a damaged table")
	})
}
