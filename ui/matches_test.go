package ui

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
)

// threeMatches leaves, newest first, one unfinished, one lost and one won.
func (p *player) threeMatches() {
	p.toBattle()
	p.win()
	p.goHome()
	p.age()
	p.toBattle()
	p.resignAfter("A1 A2")
	p.goHome()
	p.age()
	p.toBattle()
	p.fireAt(game.Cell{})
	p.ctrl(fyne.KeyH)
}

func TestTheHistoryResumesReviewsAndAddsUp(t *testing.T) {
	play(t, "off", func(p *player) {
		p.threeMatches()
		assert.Regexp(t, "3 saved matches.*Unfinished +· 1 shot.*Lost +· 2 shots.*Won +· 14 shots", p.reads())
		p.press(fyne.KeyRight)
		assert.Contains(t, p.reads(), "Classic · Easy 2 1 14 14.0")
		assert.Contains(t, p.reads(), "in 2 matches")

		p.press(fyne.KeyLeft, fyne.KeyEnd, fyne.KeyReturn)
		assert.Contains(t, p.reads(), "Shot 1 of 14")
		p.press(fyne.KeyEscape, fyne.KeyHome)
		p.tap("Continue")
		assert.Equal(t, "A1", p.myShots())
	})
}

func TestDeletingAsksFirst(t *testing.T) {
	play(t, "off", func(p *player) {
		p.threeMatches()
		p.press(fyne.KeyDelete, fyne.KeyEscape)
		p.press(fyne.KeyDelete, fyne.KeyTab, fyne.KeyReturn) // on Cancel
		assert.Len(t, p.store.Files(), 3)
		p.press(fyne.KeyDelete, fyne.KeyReturn, fyne.KeyEnd, fyne.KeyDelete, fyne.KeyReturn)
		assert.Len(t, p.store.Files(), 1)
		assert.Regexp(t, "One saved match.*Lost", p.reads())
		p.press(fyne.KeyRight)
		assert.Contains(t, p.reads(), "Classic · Easy 1 0 – –")
		p.press(fyne.KeyEscape)
		assert.NotContains(t, p.reads(), "Continue")
	})
}

func TestADamagedFileIsListedAsSuchAndHidesNoOther(t *testing.T) {
	folder := withDownloads(t)
	play(t, "off", func(p *player) {
		p.threeMatches()
		p.age()
		require.NoError(t, os.WriteFile(filepath.Join(p.dir, "matches", "letter.flotilla"), []byte("Dear diary\n"), 0o600))
		p.ctrl(fyne.KeyH)
		assert.Regexp(t, "letter.flotilla Damaged: this is not a Flotilla match.*Unfinished.*Lost.*Won", p.reads())
		p.tap("Save a copy")
		kept, err := os.ReadFile(filepath.Join(folder, "letter.flotilla"))
		require.NoError(t, err)
		assert.Equal(t, "Dear diary\n", string(kept))
	})
}

func TestOnlyADoubleClickOnARowOpensIt(t *testing.T) {
	fighting(t, "off", func(p *player) {
		p.resignAfter("A1")
		p.goHome()
		p.tap("Matches")
		test.Tap(p.matches.list.rows[0]) // the rest of a double click on Home's link
		p.pause()
		test.Tap(p.matches.list.rows[0])
		assert.Same(t, p.matches, p.front())
		test.Tap(p.matches.list.rows[0])
		assert.Same(t, p.review, p.front())
	})
}

func TestAMatchThatPeopleSharedIsNobodysOwn(t *testing.T) {
	play(t, "off", func(p *player) {
		p.gather(game.Classic(), myFleet, "Ana", "Ben")
		p.enter()
		p.resignAfter("")
		p.look("a shared result")
		p.ctrl(fyne.KeyH)
		assert.Contains(t, p.reads(), "Ben won")
		p.press(fyne.KeyRight)
		assert.Contains(t, p.reads(), "Finish a match")
	})
}
