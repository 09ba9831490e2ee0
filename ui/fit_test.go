package ui

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/paint"
)

// look checks the screen that is up: nothing is cut, outside the window or on
// top of other text, no message is missing, and one button at most is brass.
func (p *player) look(name string) {
	p.t.Helper()
	size := p.root.Size()
	name = fmt.Sprintf("%s at %v", name, size)
	assert.NotContains(p.t, p.reads(), paint.Ellipsis, name)
	assert.NotRegexp(p.t, `\{\{|<no value>|\b[a-z]+\.[a-z]+\b`, p.reads(), "%s shows a message id", name)
	brass, written := 0, map[paint.Box]string{}
	for _, o := range p.top().Objects() {
		box := paint.Box{X: o.Position().X, Y: o.Position().Y, W: o.Size().Width, H: o.Size().Height}
		words := fmt.Sprint(texts([]fyne.CanvasObject{o}))
		assert.Equal(p.t, box, box.Clip(paint.Box{W: size.Width, H: size.Height}), "%s: %T %s is outside", name, o, words)
		button, isButton := o.(*control.Button)
		if isButton && button.Style == control.Main {
			brass++
		}
		if _, isText := o.(*canvas.Text); isText || isButton && button.Face == nil {
			box = box.Inset(1, box.H/5)
			for other, its := range written {
				assert.True(p.t, box.Clip(other).Empty(), "%s: %s is on %s", name, words, its)
			}
			written[box] = words
		}
	}
	assert.LessOrEqual(p.t, brass, 1, name)
}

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
			p.tap("Settings")
			p.look("settings")
			p.press(fyne.KeyEscape, fyne.KeyF1)
			for range helpPages {
				p.look("help")
				p.press(fyne.KeyRight)
			}
			for _, rules := range games {
				p.press(fyne.KeyEscape)
				p.tour(rules)
			}
		})
	}
}

// tour goes from Home through a match, and leaves another one unfinished.
func (p *player) tour(rules game.Rules) {
	look := func(screen string) { p.look(gameName(rules) + ": " + screen) }
	p.settings.Rules = rules
	p.tap("House rules")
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
	for c := range game.Cells(3) {
		p.fireAt(c)
	}
	p.fireAt(p.cell("O15"))
	look("battle")
	p.ctrl(fyne.KeyR)
	look("resigning")
	p.enter()
	look("the result")
	p.press(fyne.KeyReturn, fyne.KeyReturn)
}
