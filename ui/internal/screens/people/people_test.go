package people_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/store"
	"flotilla/game/table"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/uitest"
)

func TestMain(m *testing.M) { uitest.Main(m) }

func goHome(p *uitest.Player) {
	p.Do(func() { p.Go(route.Home{}) })
	p.Pause()
}

func add(p *uitest.Player, name string) {
	p.Tap("Who is playing?")
	p.Tap("Add a person")
	p.Type(name + "\n")
	p.On(route.Home{})
}

func become(p *uitest.Player, name string) {
	p.Tap("Who is playing?")
	p.Tap(name)
	p.On(route.Home{})
}

func TestAParentAndAChildEachHaveAFirstTryAtTheHunt(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Ctrl(fyne.KeyD)
		p.FireAt("A1")
		parents := p.State().ID
		goHome(p)
		add(p, "Léo")
		assert.NotContains(t, p.Reads(), "Continue")
		p.Ctrl(fyne.KeyD)
		assert.NotEqual(t, parents, p.State().ID)
		p.Win()

		p = p.Restart()
		p.Sees("Léo")
		p.Sees("14 shots")
		become(p, "Player 1")
		assert.NotContains(t, p.Reads(), "14 shots")
		p.Ctrl(fyne.KeyH)
		p.Sees("One saved match") // the child's would give the fleet away
		goHome(p)
		p.Enter()
		assert.Equal(t, parents, p.State().ID)
		p.Resign()
		goHome(p)
		p.Sees("Given up")
		become(p, "Léo")
		p.Sees("14 shots")
	})
}

func TestEachPersonHasTheirOwnRecordFleetAndAdmiral(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Place(game.Classic(), uitest.MyFleet)
		p.Enter()
		p.Win()
		p.Pause()
		p.Sleep(2 * time.Second)
		p.Tap("Rematch")
		p.Tap("Same as last time")
		p.Enter()
		p.Resign()
		goHome(p)
		add(p, "Léo")
		for name, known := range map[string]bool{"Player 1": true, "Léo": false} {
			become(p, name)
			assert.Equal(t, known, strings.Contains(p.Reads(), "1 of 2"), p.Reads())
			p.Start(game.Classic(), game.Player{}, game.Player{Level: ai.Admiral})
			assert.Equal(t, known, strings.Contains(p.Reads(), "Same as last time"), name)
			assert.Equal(t, known, p.Session.Match().Habits().Matches > 0, name)
			goHome(p)
		}
	})
}

func TestRenamingKeepsARecordAndRemovingDeletesNoMatch(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Win()
		goHome(p)
		p.Frame.Resize(shell.SmallestSize)
		add(p, "Ana")
		p.Tap("Who is playing?")
		p.Tap("Rename")
		p.Look("a name")
		p.Type("Ana\n")
		p.Look("two of one name")
		p.Tap("Ana (1)")
		p.Sees("1 of 1")
		p.Look("Home with a namesake")

		p.Tap("Who is playing?")
		p.Tap("Remove")
		p.Sees("Remove Ana (1)?")
		p.Sees("Their matches stay under Matches")
		p.Agree()
		p.Press(input.Escape)
		assert.NotContains(t, p.Reads(), "1 of 1")
		p = p.Restart()
		assert.Len(t, p.Store.People(), 1)
		p.Ctrl(fyne.KeyH)
		p.Sees("One saved match")
		p.Press(input.Right)
		assert.NotContains(t, p.Reads(), "Classic")
	})
}

func TestWithTheFileOfPeopleDeletedOrDamagedEveryMatchGoesOn(t *testing.T) {
	for _, damaged := range []bool{false, true} {
		uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
			p.FireAt("A1")
			p.Resign()
			p.Pause()
			p.ToBattle()
			p.FireAt("A1")
			p.Close()
			require.NoError(t, os.Remove(p.Store.PeoplePath()))
			if damaged {
				require.NoError(t, os.WriteFile(p.Store.PeoplePath(), []byte("Dear diary"), 0o600))
			}
			p = p.Restart()
			assert.Equal(t, damaged, strings.Contains(p.Reads(), "people.json"))
			p.Enter()
			p.FireAt("A2")
			assert.Equal(t, "A1 A2", p.Shots(0))
			p.Ctrl(fyne.KeyH)
			p.Press(input.Down, input.Enter)
			p.On(route.Review{})
			kept, _ := os.ReadFile(filepath.Join(p.Dir, "people.kept-1.json"))
			assert.Equal(t, damaged, string(kept) == "Dear diary")
		})
	}
}

func TestANameIsAskedForOnce(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		var named []string
		ask := func() {
			p.Visit(route.Name{Person: p.Store.Me().Key(), Then: func(person store.Person) { named = append(named, person.Name) }})
		}
		p.Do(ask)
		p.Type("  \n")
		p.On(route.Name{})
		p.Type("Zoë\n")
		p.Do(ask)
		p.On(route.Home{})
		assert.Equal(t, []string{"Zoë", "Zoë"}, named)
	})
}

func TestAnAbandonedMatchIsListedAsThatAndIsInNoStatistic(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.Resign()
		require.NoError(t, p.Store.MarkAbandoned(p.State().Setup))
		p.Ctrl(fyne.KeyH)
		p.Sees("Abandoned")
		p.Press(input.Right)
		assert.NotContains(t, p.Reads(), "Classic")
	})
}

func TestAnotherPersonsSeatIsNotTypedOverAndNoVisitorHasTheirName(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Settings.Change(func(s *settings.Settings) { s.Names[1], s.Names[2] = "leo", "Mia" })
		p.Do(func() { p.Store.AddPerson("Leo") })
		p.Tap("Friends, here")
		p.Tap("Play")
		p.Tap("Add a visitor")
		people := p.Session.Table().People
		require.Len(t, people, 3)
		assert.Equal(t, []string{"Leo", "Mia"}, []string{people[1].Name, people[2].Name})
		assert.False(t, slices.ContainsFunc(p.Controls(), func(c control.Control) bool { return c.Name() == "Player 2" }))
		p.For("Leo", "Change the name")
		assert.Equal(t, "Leo", p.Box("Player 2").Text)
		p.Sees("Change the name")
	})
}

func TestAResultAtATableOffersNoSoloMatchInAnotherPersonsName(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Evening(game.Classic(), "Ana", "Leo")
		p.Do(func() { p.Session.Do(table.Add{Player: game.Player{Level: ai.Easy}}) })
		p.For("Ana", "Sit out")
		p.Tap("Start")
		p.PlaceAll(uitest.MyFleet)
		p.Win()
		p.On(route.Result{})
		assert.NotContains(t, p.Reads(), "Try the")
	})
}

func TestTheRematchOfARemovedPersonsMatchCountsForWhoeverPlaysIt(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.FireAt("A1")
		saved := p.Saved()
		p.Press(input.Escape)
		p.Do(func() { p.Store.RemovePerson(p.Store.Me().Key()) })
		p.Do(func() { require.NoError(t, p.Session.Resume(saved)) })
		p.Resign()
		p.Do(func() { p.Session.Do(table.Rematch{}) })
		assert.Equal(t, p.Store.Me().Key(), p.State().Sides[0].Key)
	})
}
