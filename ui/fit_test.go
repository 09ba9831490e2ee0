package ui

import (
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/ui/internal/text"
)

func largestRules() game.Rules {
	rules := preset("lamps")
	rules.Size, rules.Firing, rules.Signals, rules.Touch, rules.MarkWater = game.MaxSize, game.Volley, game.Pegs, false, true
	rules.Ships = slices.Concat(rules.Ships, rules.Ships)
	return rules
}

func TestEveryScreenFits(t *testing.T) {
	wide := largestRules()
	wide.Seats = 2
	games := []game.Rules{largestRules(), wide}
	for _, preset := range game.Presets() {
		games = append(games, preset.Rules)
	}
	for _, size := range []fyne.Size{smallestSize, firstSize, fyne.NewSize(800, 1200), fyne.NewSize(3840, 2160)} {
		play(t, "off", func(p *player) {
			p.frame.Resize(size)
			p.tourAside()
			for _, rules := range games {
				p.press(fyne.KeyEscape)
				p.tour(rules)
			}
			p.tourHistory()
		})
	}
}

// What a dialog or a refusal says is worded as it opens, so these tours start in
// their language.
func TestEveryDialogAndRefusalFitsInEveryLanguage(t *testing.T) {
	for _, language := range text.Languages() {
		play(t, "off", func(p *player) {
			p.frame.Resize(smallestSize)
			p.language, p.settings.Larger, p.settings.Level = language.Code, true, ai.Admiral
			text.Use(language.Code)
			p.tourAside()
			p.tour(game.Classic())
			p.press(fyne.KeyEscape)
			p.tour(game.Classic())
			p.tourHistory()
		})
	}
}

// tourAside visits the screens that are about no match.
func (p *player) tourAside() {
	p.ctrl(fyne.KeyComma)
	p.look("settings")
	p.press(fyne.KeyEscape, fyne.KeyF10)
	p.look("the menu")
	p.showAbout()
	p.look("about")
	p.enter()
	p.ctrl(fyne.KeyH)
	p.look("no matches")
	p.press(fyne.KeyRight)
	p.look("no statistics")
	p.opener.folder = string(filepath.Separator) + "no such folder"
	p.ctrl(fyne.KeyO)
	p.look("opening a file")
	p.press(fyne.KeyEscape, fyne.KeyEscape, fyne.KeyF1)
	for range helpPages {
		p.look("help")
		p.press(fyne.KeyRight)
	}
}

func (p *player) tourHistory() {
	p.ctrl(fyne.KeyH)
	p.look("matches")
	p.press(fyne.KeyEnd, fyne.KeyDelete)
	p.look("deleting")
	p.press(fyne.KeyEscape, fyne.KeyRight)
	p.look("statistics")
}

// tour goes from Home through a match, and leaves another one unfinished.
func (p *player) tour(rules game.Rules) {
	look := func(screen string) { p.look(gameName(rules) + ": " + screen) }
	p.settings.Rules = rules
	p.home.house.Press()
	look("the editor")
	p.enter()
	look("home")
	p.ctrl(fyne.KeyN)
	if p.screen == p.lobby {
		look("the table")
		p.enter()
	}
	look("placement")
	p.press(fyne.KeyReturn, fyne.KeyReturn)
	look("the first turn")
	for c := range game.Cells(2) {
		p.fireAt(c.Plus(c))
	}
	for col := range len(rules.Ships) { // enough for a volley
		p.fireAt(game.Cell{Row: 5, Col: col})
	}
	p.fireAt(p.cell("O15"))
	look("battle")
	p.ctrl(fyne.KeyK)
	look("asking for the coach")
	p.enter()
	p.ctrl(fyne.KeyI)
	look("the coach")
	p.ctrl(fyne.KeyR)
	look("resigning")
	p.enter()
	look("the result")
	p.ctrl(fyne.KeyR)
	look("the review")
	p.press(fyne.KeyDown, fyne.KeyRight)
	look("the review of a computer")
	p.press(fyne.KeyEscape, fyne.KeyReturn, fyne.KeyReturn)
}
