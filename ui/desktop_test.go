package ui

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/ui/internal/sound"
)

func TestTheLanguageChangesAtOnceInTheMiddleOfAMatch(t *testing.T) {
	fighting(t, "off", func(p *player) {
		p.fireAt(p.peek()[0].At)
		p.ctrl(fyne.KeyComma)
		p.choose("language", "Español")
		assert.Contains(t, p.reads(), "Ajustes")
		p.enter()
		assert.Contains(t, p.reads(), "has tocado su portaaviones")
		assert.Equal(t, "Po", p.target().Scene.Pegs[0].Letter)

		p.locale = "fr-CA"
		p.ctrl(fyne.KeyComma)
		p.choose("language", "Sistema")
		assert.Contains(t, p.reads(), "Réglages")
		p.choose("language", "English")
		assert.Equal(t, "en", p.restart().settings.Language)
	})
}

func TestTheMenuWorksByKeyboardAndWaitsForAQuestion(t *testing.T) {
	fighting(t, "off", func(p *player) {
		p.press(fyne.KeyF10, fyne.KeyUp, fyne.KeyUp)
		if onMac { // which has no Quit here
			p.press(fyne.KeyDown)
		}
		p.enter()
		assert.Contains(t, p.reads(), "A game of hidden fleets")
		p.ctrl(fyne.KeyN)
		p.press(fyne.KeyEscape, fyne.KeyF10, fyne.KeyEscape)
		assert.True(t, p.battle.myTurn())
		assert.Empty(t, p.myShots())

		p.press(fyne.KeyF1, fyne.KeyEscape)
		assert.Same(t, p.battle, p.front())
	})
}

func TestTheSystemsBarHasTheSameCommands(t *testing.T) {
	play(t, "off", func(p *player) {
		view := p.menu.bar().Items[1]
		assert.Equal(t, "Full screen", view.Items[0].Label)
		view.Items[0].Action()
		assert.True(t, p.frame.FullScreen())
		assert.Equal(t, "Leave full screen", p.menu.bar().Items[1].Items[0].Label)
	})
}

func TestAFileIsFoundAndOpenedByKeyboard(t *testing.T) {
	folder := filepath.Join(withDownloads(t), "From Zoë")
	require.NoError(t, os.CopyFS(folder, os.DirFS("../game/record/testdata/format1")))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "notes.txt"), nil, 0o600))
	play(t, "off", func(p *player) {
		p.ctrl(fyne.KeyO)
		p.press(fyne.KeyDown, fyne.KeyReturn)
		assert.Contains(t, p.reads(), "The folder above classic.flotilla")
		assert.NotContains(t, p.reads(), "notes")
		p.enter()
		assert.Contains(t, p.reads(), "Shot 1 of")
		p.press(fyne.KeyEscape, fyne.KeyBackspace)
		assert.Contains(t, p.reads(), "The folder above From Zoë")
		p.press(fyne.KeyEscape)
		assert.Same(t, p.home, p.front())
	})
}

func TestTheWindowsSizeIsRememberedButNotFullScreen(t *testing.T) {
	play(t, "off", func(p *player) {
		p.frame.Resize(fyne.NewSize(900, 600))
		p.frame.SetFullScreen(true)
		p.frame.Resize(fyne.NewSize(1920, 1080))
		assert.Equal(t, fyne.NewSize(900, 600), p.restart().root.Size())
	})
}

func TestEachSoundComesWithItsMoment(t *testing.T) {
	play(t, "full", func(p *player) {
		p.place(game.Classic(), "A1h C1v B3h -")
		p.press(fyne.KeyReturn, fyne.KeyReturn)
		assert.Equal(t, []sound.Effect{sound.Drop, sound.YourTurn}, p.heard)

		p.heard = nil
		boat := p.peek()[3]
		p.fireAt(boat.At)
		assert.Empty(t, p.heard, "the peg is still in the air")
		p.tick(1)
		assert.Equal(t, []sound.Effect{sound.Hit}, p.heard)
		p.enter()

		p.heard = nil
		p.fireAt(boat.Cell(1))
		p.enter()
		assert.Equal(t, []sound.Effect{sound.Sinking}, p.heard, "skipping plays the weightiest sound alone")
		p.resignAfter("")
		assert.Equal(t, []sound.Effect{sound.Sinking, sound.Loss}, p.heard)
	})
}

func TestAWinSoundsAndMutingSilencesAll(t *testing.T) {
	fighting(t, "off", func(p *player) {
		p.win()
		assert.Contains(t, p.heard, sound.Win)
		assert.NotContains(t, p.heard, sound.Loss)
		p.heard = nil
		p.toggleSound()
		p.toBattle()
		p.win()
		assert.Empty(t, p.heard)
	})
}

func TestL8_ALampBattleMakesNoSound(t *testing.T) {
	play(t, "off", func(p *player) {
		p.choosePresetAndPlay("lamps")
		p.resignAfter("A1 B2")
		assert.NotEmpty(t, p.view().Shots)
		assert.Empty(t, p.heard)
	})
}

func (p *player) choosePresetAndPlay(name string) {
	p.home.choosePreset(name)
	p.press(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn)
}

func TestALANTurnNotifiesOnlyAWindowInTheBackground(t *testing.T) {
	host, guest := twoAtATable(t)
	players := []*player{host, guest}
	for _, p := range players {
		p.press(fyne.KeyReturn, fyne.KeyReturn)
	}
	first, second := players[host.view().First], players[1-host.view().First]
	second.unseen = true
	first.until("Your turn")
	first.ctrl(fyne.KeyH)
	assert.Contains(t, first.reads(), "Leave the table?")
	first.look("leaving")
	first.press(fyne.KeyEscape)
	second.ctrl(fyne.KeyComma)
	first.fireAt(game.Cell{})
	second.until("Your turn")
	assert.Same(t, second.choices, second.front())
	second.look("settings at a table")
	second.redraw()
	assert.Equal(t, []string{"Your turn"}, second.notified)
	assert.Empty(t, first.notified)
}
