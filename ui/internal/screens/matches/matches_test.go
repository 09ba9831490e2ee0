package matches_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/game/store/storetest"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/uitest"
)

// threeMatches leaves, newest first, one unfinished, one lost and one won.
func threeMatches(p *uitest.Player) {
	p.ToBattle()
	p.Win()
	p.Press(input.Escape)
	p.Pause()
	p.ToBattle()
	p.FireAt("A1 A2")
	p.Resign()
	p.Press(input.Escape)
	p.Pause()
	p.ToBattle()
	p.FireAt("A1")
	p.Ctrl(fyne.KeyH)
}

func TestTheHistoryResumesReviewsAndAddsUp(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		threeMatches(p)
		assert.Regexp(t, "Unfinished +· 1 shot.*Lost +· 2 shots.*Won +· 14 shots.*3 saved matches", p.Reads())
		p.Press(input.Right)
		p.Sees("Classic · The Cadet 2 1 14 14.0")
		p.Sees("in 2 matches")

		p.Press(input.Left, input.End, input.Enter, input.Home) // the review may open on a question
		p.Sees(" of 14")
		p.Press(input.Escape, input.Home)
		p.Tap("Continue")
		assert.Equal(t, "A1", p.Shots(0))
	})
}

func TestDeletingAsksFirst(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		threeMatches(p)
		p.Press(input.Delete, input.Escape)
		p.Press(input.Delete, input.Tab, input.Enter) // on Cancel
		assert.Len(t, storetest.Files(t, p.Store), 3)
		p.Press(input.Delete)
		p.Agree()
		p.Press(input.End, input.Delete)
		p.Agree()
		assert.Len(t, storetest.Files(t, p.Store), 1)
		assert.Regexp(t, "Lost.*One saved match", p.Reads())
		p.Press(input.Right)
		p.Sees("Classic · The Cadet 1 0 – –")
		p.Press(input.Escape)
		assert.NotContains(t, p.Reads(), "Continue")
	})
}

func TestADamagedFileIsListedAsSuchAndHidesNoOther(t *testing.T) {
	folder := uitest.WithHome(t)
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		threeMatches(p)
		p.Pause()
		require.NoError(t, os.WriteFile(filepath.Join(p.Dir, "matches", "letter.flotilla"), []byte("Dear diary\n"), 0o600))
		p.Ctrl(fyne.KeyH)
		assert.Regexp(t, "letter.flotilla Damaged: this is not a Flotilla match.*Unfinished.*Lost.*Won", p.Reads())
		p.Tap("Save a copy")
		p.Answer("Save")
		kept, err := os.ReadFile(filepath.Join(folder, "letter.flotilla"))
		require.NoError(t, err)
		assert.Equal(t, "Dear diary\n", string(kept))
	})
}

func TestAMatchAtOneScreenIsInTheRecordOfWhoeverPlayedIt(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Gather(game.Classic(), uitest.MyFleet, "Ana", "Ben")
		p.Lift("Ana")
		p.Resign()
		p.Look("a shared result")
		p.Ctrl(fyne.KeyH)
		p.Sees("Classic against Ben Lost")
		p.Press(input.Right)
		p.Sees("You – Ben 1 0 – 1")
	})
}

func TestOnlyADoubleClickOnARowOpensIt(t *testing.T) {
	uitest.Fighting(t, motion.Off, func(p *uitest.Player) {
		p.FireAt("A1")
		p.Resign()
		p.Ctrl(fyne.KeyH)
		row := p.WhereReads("Classic against")
		p.Click(row)
		p.Pause()
		p.Click(row)
		p.On(route.Matches{})
		p.Click(row)
		p.On(route.Review{})
	})
}

func TestTheStatisticsChartSkillAndKeepARecordBetweenPeople(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		threeMatches(p)
		for _, names := range [][]string{{"Ana", "Ben"}, {"Ana", "Ben"}} {
			p.Pause()
			p.Gather(game.Classic(), uitest.MyFleet, names...)
			p.Lift(names[0])
			p.Resign()
		}
		p.Ctrl(fyne.KeyH)
		p.Press(input.Right)
		p.Sees("You – Ben (1) 1 0 – 1 You – Ben (2) 1 0 – 1") // each came with a key of his own
		assert.Regexp(t, "SKILL Classic 0% 50% 100% Captain Admiral Lieutenant Cadet one match Won Lost", p.Reads())
	})
}

func TestDeletingSaysThatAnotherPersonLosesTheMatchToo(t *testing.T) {
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		me := p.Store.Me()
		log, err := record.Log{}.Sign(game.Setup{Format: game.Format1, Rules: game.Classic(), Host: me.Key()}, me.Secret)
		require.NoError(t, err)
		for seat, person := range []store.Person{me, p.Store.AddPerson("Léo")} {
			log, err = log.Sign(game.Join{Seat: game.Seat(seat), Key: person.Key()}, person.Secret)
			require.NoError(t, err)
		}
		require.NoError(t, store.WriteFile(p.Store.Path("ours"), []byte(log.Text(0))))
		p.Ctrl(fyne.KeyH)
		p.Press(input.Delete)
		p.Sees("will lose it too")
	})
}
