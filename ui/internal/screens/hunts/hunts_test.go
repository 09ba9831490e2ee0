package hunts_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/match"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/uitest"
)

// A bubble begins on 1 January 2000.

func calendar(p *uitest.Player) {
	p.Do(func() { p.Go(route.Home{}) })
	p.Tap("Calendar")
	p.On(route.Hunts{})
}

func huntToday(p *uitest.Player, misses int) {
	p.Do(func() { p.Go(route.Home{}) })
	p.Ctrl(fyne.KeyD)
	p.FinishHunt(misses)
}

func TestADaysParCopyAndReviewStayInTheCalendar(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		huntToday(p, 3)
		p.Tap("Copy")
		fresh := fyne.CurrentApp().Clipboard().Content()
		fyne.CurrentApp().Clipboard().SetContent("")
		require.NoError(t, os.Remove(filepath.Join(p.Dir, "par.index")))
		p.Do(func() { p.Store.AddPerson("Ben") })

		p = p.Restart()
		p.Frame.Resize(shell.SmallestSize)
		p.Ctrl(fyne.KeyD)
		p.On(route.Hunts{})
		assert.Regexp(t, `Today: 17 shots \d\d under par\. Day one`, p.Reads())
		assert.Regexp(t, `17 shots .*Player 1 not yet .*Ben`, p.Reads())
		p.Look("the calendar")
		p.Tap("Copy")
		assert.Equal(t, fresh, fyne.CurrentApp().Clipboard().Content())
		p.Ctrl(fyne.KeyR)
		p.On(route.Review{})
		p.Press(input.Escape, input.Right, input.Down, input.PageDown)
		p.Sees("Today: 17 shots")
		p.Press(input.Left)
		p.Sees("December 1999")
		p.Look("a missed day")
	})
}

func TestH3_AMissedDayIsHuntedLateAndKeepsItsDayWhenContinued(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		huntToday(p, 0)
		p.Sleep(48 * time.Hour)
		calendar(p)
		p.Press(input.Left, input.Enter)
		p.FinishHunt(0)
		p.Sees("You played this day late")
		huntToday(p, 0)
		p.Sees("Day one of a streak")

		calendar(p)
		p.Press(input.Up, input.Enter)
		assert.Equal(t, "2000-01-03", game.DayOf(p.State().Date).String())
		p.FireAt("A1")
		p.Sleep(24 * time.Hour)
		p = p.Restart()
		p.Sees("The hunt of 27 Dec 1999")
		p.Enter()
		assert.Regexp(t, `The hunt of 27 Dec 1999 · par \d\d`, p.Reads())
		calendar(p)
		p.Sees("2 late 14")
		p.Press(input.Up, input.Left, input.Enter)
		assert.Len(t, p.State().Shots, 1, "the same try goes on")
	})
}

func TestDeletingAHuntSaysWhatItCostsAndGivesNoSecondTry(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		huntToday(p, 1)
		p.Sleep(time.Minute)
		// Earlier releases allowed a second try.
		p.Do(func() {
			require.NoError(t, p.Session.Start(match.Hunt(game.Player{}, game.DayOf(time.Now()), time.Now())))
		})
		p.Win()
		p.Ctrl(fyne.KeyH)
		p.Press(input.Delete)
		assert.NotContains(t, p.Reads(), "days in a row")
		p.Press(input.Escape, input.Down, input.Delete)
		p.Sees("days in a row")
		p.Agree()
		p.Press(input.Right)
		assert.NotContains(t, p.Reads(), "The daily hunt")

		p = p.Restart()
		assert.NotContains(t, p.Reads(), "14 shots")
		p.Ctrl(fyne.KeyD)
		p.On(route.Hunts{})
		p.Sees("each day has only one try")
	})
}

func TestTheCopyOfAHuntOffersItsDayFirst(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		keep := func() route.Review {
			path := filepath.Join(t.TempDir(), "copy.flotilla")
			require.NoError(t, os.WriteFile(path, []byte(p.Session.Match().Log().Text(0)), 0o600))
			return route.Review{Path: path, You: game.NoSeat}
		}
		open := func(file route.Review) { p.Do(func() { p.Visit(file) }) }
		huntToday(p, 0)
		today := keep()
		p.Do(func() {
			require.NoError(t, p.Session.Start(match.Hunt(game.Player{}, game.DayOf(time.Now()).Plus(1), time.Now().Add(24*time.Hour))))
		})
		p.Win()
		tomorrow := keep()
		p.Press(input.Escape)
		p.Do(func() { p.Store.Become(p.Store.AddPerson("Ben").Key()) })

		open(tomorrow)
		p.Sees("You have not hunted this fleet yet")
		assert.NotContains(t, p.Reads(), "Hunt it first")
		p.Enter()
		p.On(route.Home{})
		open(today)
		p.Tap("Show the fleet")
		p.On(route.Review{})
		open(today)
		p.Enter()
		p.On(route.Battle{})
		p.Win()
		open(today)
		p.On(route.Review{})
	})
}

func TestNobodyGoesOnWithTheHuntOfAPersonWhoWasRemoved(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Ctrl(fyne.KeyD)
		p.FireAt("A1")
		gone := p.Store.Me().Key()
		p.Do(func() { p.Go(route.Home{}) })
		p.Do(func() { p.Store.Become(p.Store.AddPerson("Ben").Key()) })
		p.Do(func() { p.Store.RemovePerson(gone) })
		p = p.Restart()
		assert.NotContains(t, p.Reads(), "Continue")
		p.Ctrl(fyne.KeyH)
		p.Enter()
		assert.False(t, p.Session.InMatch())
	})
}

func TestADoubleClickOnADayThatHasNotComeStartsNoHunt(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		calendar(p)
		p.Pause()
		tomorrow := p.WhereReads("18")
		for range 2 {
			p.Down(tomorrow)
			p.Up(tomorrow)
		}
		p.On(route.Hunts{})
	})
}
