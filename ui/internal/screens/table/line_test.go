package table_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/uitest"
)

func TestE2SixAtOneComputerTakeTurnsWithOnePress(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Evening(game.Classic(), "Ana", "Ben", "Cleo", "Dario", "Eva", "Eva")
		p.Tap("Open the big screen")
		p.For("Dario", "Move up")
		p.Tap("Start: Ana against Ben")
		for i, next := range []string{"Ben against Dario", "Ben against Cleo", "Eva (5) against Eva (6)"} {
			p.PlaceAll(uitest.MyFleet)
			p.Do(func() { p.Session.Match().Resign(1 - p.Session.Table().SeatOf(named(p, "Ben"))) })
			p.Sees("Next: " + next)
			p.Look("a result with a line")
			p.Audience().Look("the standings after a match")
			if i > 0 {
				p.Audience().Sees("WON PLAYED Ben")
			}
			p.Tap("Next match")
			p.On(route.Placement{})
		}
		p.Sees("Over to Eva (5)")
		p.Do(func() { assert.NoError(t, p.Session.Abandon()) })
		p = p.Restart()
		p.Tap("Return")
		p.Tap("Open the big screen")
		p.Look("six people")
		p.Audience().Sees("Ben 3 3")
		p.Audience().Look("the standings at the table")
	})
}

func named(p *uitest.Player, name string) table.Key {
	return p.Session.Table().People.Where(func(who table.Person) bool { return who.Name == name })[0].Key
}

func TestE3ANameThatHasWonCannotBeTypedOver(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Evening(game.Classic(), "Ana", "Ben")
		p.Fill("Player 2", "Benoît")
		p.Tap("Start")
		p.PlaceAll(uitest.MyFleet)
		p.Do(func() { p.Session.Match().Resign(0) })
		p.Do(func() { p.Session.Do(table.Gather{}) })
		p.Sees("Benoît At this computer")
		p.Tap("Add a visitor")
		p.Fill("Player 3", "Cleo")
		assert.Zero(t, p.Session.Table().People.Person(named(p, "Cleo")).Wins)
		assert.Equal(t, 1, p.Session.Table().People.Person(named(p, "Benoît")).Wins)
	})
}

func TestL14AHostWhoDoesNotPlaySeesNoFleetAndStopsTheMatch(t *testing.T) {
	host, guest := uitest.TwoAtATable(t, uitest.Preset("lamps"))
	guest.Tap("Add a team")
	host.Tap("Add the computer")
	host.For("Zoë", "Sit out")
	host.Eventually("all three teams", func() bool { return len(host.Session.Table().People) == 4 && host.Session.Table().Taken() == 3 })
	guest.Until("Runs the table")
	host.Enter()
	guest.PlaceAll(uitest.TeamFleet)
	host.Until("Stop the match")
	host.Look("a host who does not play")
	assert.Zero(t, host.Hulls())
	host.Tap("Stop the match")
	host.Tap("Stop it now")
	for _, p := range []*uitest.Player{host, guest} {
		p.Until("The host stopped the match")
		p.Look("a stopped match")
	}
	assert.Zero(t, host.Hulls())
	host.Eventually("the next match", func() bool { return host.Session.Table().May.Rematch })
	host.Tap("Next match")
	guest.PlaceAll(uitest.TeamFleet)
}

func TestOneInLineWatchesChatsAndMaySitOut(t *testing.T) {
	host, guest := uitest.TwoAtATable(t, game.Classic())
	ana := uitest.Online(t, "Ana")
	ana.Dial(host.Session.Table().Address())
	host.Until("Start: Zoë against Ben")
	host.Enter()
	ana.Until("First in line: Ana")
	ana.Fill("Say something", "me next\n")
	guest.Until("Ana me next")
	guest.Press(input.Escape)
	guest.Sees("you resign")
	guest.Look("leaving")
	guest.Tap("Leave for good")
	ana.Until("Next: Zoë against Ana")
	ana.Look("a result seen from the line")
	host.Until("Next: Zoë against Ana")
	ana.Tap("Sit out")
	host.Eventually("nobody to play", func() bool { return !host.Session.Table().May.Rematch })
	host.Sees(text.T("result.line"))
	ana.Until("Play again")
	ana.Tap("Play again")
	host.Until("Next: Zoë against Ana")
}

func TestASecondWindowOfTheHostsPersonIsAskedWhoIsPlaying(t *testing.T) {
	host := uitest.Online(t, "Zoë")
	address := host.Host(game.Classic())
	host.Store.AddPerson("Ben")
	assert.Empty(t, host.Store.Flush())
	second := uitest.Sit(t, uitest.Options{Live: true, Dir: host.Dir, Join: address})
	second.Until("Who is playing in this one?")
	second.Tap("Ben")
	host.Until("Ben On another")
}

func TestAWatcherWhoSitsDownIsAskedForAName(t *testing.T) {
	host, watcher := uitest.Online(t, "Zoë"), uitest.Online(t, "")
	address := host.Host(game.Classic())
	watcher.Do(func() { assert.NoError(t, watcher.Session.Watch(address, "")) })
	watcher.Until("You are watching")
	watcher.Tap(text.T("join.table"))
	watcher.On(route.Name{})
}

func TestTheBigScreenListsAllSixteenAfterAMatch(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		names := strings.Fields("Ana Ben Cleo Dario Eva Finn Gus Hana Ivo Jo Kim Lea Max Noa Ole Pia")
		p.Evening(uitest.Preset("lamps"), names...)
		p.Tap("Open the big screen")
		for i := range 5 {
			p.Tap([]string{"Start", "Next match"}[min(i, 1)])
			p.PlaceAll(uitest.TeamFleet)
			for seat := range game.Seat(3) {
				p.Do(func() { p.Session.Match().Resign(seat) })
			}
		}
		p.Audience().Look("the standings of sixteen")
		for _, name := range names {
			assert.Regexp(t, name+` \d \d`, p.Audience().Reads())
		}
	})
}

func TestChangeGameKeepsTheSeatsThatAMatchDidWithout(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Evening(uitest.Preset("lamps"), "Ana", "Ben")
		p.Tap("Start")
		p.PlaceAll(uitest.TeamFleet)
		p.Do(func() { p.Session.Match().Resign(0) })
		p.Tap("Change game")
		assert.True(t, p.Button("Lamp Battle").Chosen)
		p.Tap("Done")
		assert.Equal(t, uitest.Preset("lamps"), p.Session.Table().Rules)
	})
}

func TestEnterTwiceOnSitOutUndoesItAndRemovesNobody(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Evening(game.Classic(), "Ana", "Ben", "Cleo")
		p.Tap("More for Cleo")
		p.TabTo("Sit out")
		for _, resting := range []bool{true, false} {
			p.Pause()
			p.Enter()
			assert.Equal(t, resting, p.Session.Table().People.Person(named(p, "Cleo")).Resting)
		}
	})
}

func TestL14AStoppedMatchIsReviewedFromTheHistory(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Evening(uitest.Preset("lamps"), "Ana", "Ben", "Cleo")
		p.Tap("Start")
		p.PlaceAll(uitest.TeamFleet)
		p.FireAt("B2")
		p.Tap("Stop the match")
		p.Tap("Stop it now")
		p.Ctrl(fyne.KeyH)
		p.Enter()
		p.On(route.Review{})
	})
}

func TestStopStaysUntilTheLastShotHasBeenShown(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		rules := uitest.Preset("lamps")
		rules.Ships = rules.Ships[len(rules.Ships)-1:]
		p.Evening(rules, "Ana", "Ben", "Cleo")
		p.Tap("Start")
		p.PlaceAll("A1h")
		p.Settings.ForThisRun.Motion = motion.Full
		for p.State().Phase == game.Battle {
			p.TickUntil("your turn")
			state := p.State()
			fire := game.Fire{Seat: state.Turn, Ocean: state.Oceans()[0], Cells: []game.Cell{{}}}
			for state.Check(fire) != nil {
				fire.Cells[0].Col++
			}
			p.Do(func() { p.Session.Match().Fire(fire) })
			p.Sees("Stop the match")
		}
	})
}

func TestRemovingSomeoneWhoHasPlayedAsksFirst(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Evening(game.Classic(), "Ana", "Ben")
		p.Tap("Start")
		p.PlaceAll(uitest.MyFleet)
		p.Do(func() { p.Session.Match().Resign(0) })
		p.Do(func() { p.Session.Do(table.Gather{}) })
		p.For("Ben", "Remove")
		p.Look("removing someone")
		assert.Equal(t, 2, p.Session.Table().Taken())
		p.Agree()
		assert.Equal(t, 1, p.Session.Table().Taken())
	})
}

func TestE2EachPersonAtAGuestsComputerMaySitOutFromAResult(t *testing.T) {
	host, guest := uitest.TwoAtATable(t, game.Classic())
	guest.Tap("Add a visitor")
	guest.Eventually("the visitor", func() bool { return len(guest.Session.Table().Waiting()) == 1 })
	host.Enter()
	host.PlaceAll(uitest.MyFleet)
	guest.PlaceAll(uitest.MyFleet)
	host.Until("shot 1")
	host.Resign()
	guest.Until("Player 3: Sit out")
	guest.Eventually("the verdict", func() bool { return guest.State().Closed() })
	guest.Look("a result for two at a guest's computer")
	guest.Tap("Ben: Sit out")
	guest.Until("Ben: Play again")
	guest.Sees("Player 3: Sit out")
	host.Until("Next: Player 3 against Zoë")
	host.Tap("Next match")
	host.PlaceAll(uitest.MyFleet)
	host.Until("Player 3")
	assert.NotContains(t, host.Reads(), "#3")
}

func TestANewcomerIsShownNoScoreAgainstSomeoneTheyHaveNotPlayed(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Evening(game.Classic(), "Ana", "Ben", "Cleo")
		p.Tap("More for Cleo")
		p.Press(input.Escape) // which only closes that row
		p.Tap("Start")
		p.PlaceAll(uitest.MyFleet)
		p.Do(func() { p.Session.Match().Resign(1) })
		p.Tap("Next match")
		p.PlaceAll(uitest.MyFleet)
		p.Sees("Cleo")
		assert.NotRegexp(t, `1\D?–\D?0`, p.Reads())
	})
}
