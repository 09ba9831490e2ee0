package ui

import (
	"fmt"
	"image/color"
	"math"
	"regexp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"

	"flotilla/ui/internal/control"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// look checks the screen that is up. In the smallest window it does so in every
// language and both sizes of text, unless the test has chosen a language.
func (p *player) look(name string) {
	p.t.Helper()
	if p.root.Size() != smallestSize || p.language != "" || p.dialog.open {
		p.lookOnce(name)
		return
	}
	for _, language := range text.Languages() {
		for _, p.settings.Larger = range []bool{true, false} {
			text.Use(language.Code)
			p.top().Refresh()
			p.lookOnce(fmt.Sprintf("%s in %s, larger: %v,", name, language.Name, p.settings.Larger))
		}
	}
	text.Use("")
	p.top().Refresh()
}

func boxOf(o fyne.CanvasObject) paint.Box {
	return paint.Box{X: o.Position().X, Y: o.Position().Y, W: o.Size().Width, H: o.Size().Height}
}

var messageID = regexp.MustCompile(`\{\{|<no value>|(^|\s)[a-z]+\.[a-z]+\b`)

// lookOnce checks that nothing is cut, outside the window, across a panel's edge
// or on top of other text, that no message is missing, that all text stands out
// from what is behind it, and that one button at most is brass.
func (p *player) lookOnce(name string) {
	p.t.Helper()
	size := p.root.Size()
	name = fmt.Sprintf("%s at %v", name, size)
	for _, line := range texts(p.top().Objects()) {
		assert.False(p.t, strings.Contains(line, paint.Ellipsis), "%s: %q is cut", name, line)
		assert.False(p.t, messageID.MatchString(line), "%s: %q shows a message id", name, line)
	}
	brass, written := 0, map[paint.Box]string{}
	var panels []paint.Box
	for _, o := range p.top().Objects() {
		box, words := boxOf(o), fmt.Sprint(texts([]fyne.CanvasObject{o}))
		assert.True(p.t, box == box.Clip(paint.Box{W: size.Width, H: size.Height}), "%s: %T %s is outside", name, o, words)
		if r, ok := o.(*canvas.Rectangle); ok && r.FillColor == paint.PanelFill {
			panels = append(panels, box)
		}
		button, isButton := o.(*control.Button)
		if isButton && button.Style == control.Main {
			brass++
		}
		if _, isText := o.(*canvas.Text); !isText && (!isButton || button.Face != nil) {
			continue
		}
		box = box.Inset(1, float32(int(box.H/5)))
		for other, its := range written {
			assert.True(p.t, box.Clip(other).Empty(), "%s: %s is on %s", name, words, its)
		}
		for _, panel := range panels {
			assert.True(p.t, box.Clip(panel).Empty() || box.Clip(panel) == box, "%s: %s runs out of its panel", name, words)
		}
		written[box] = words
	}
	assert.LessOrEqual(p.t, brass, 1, name)
	p.checkContrast(name, p.top().Objects(), testTheme.Color(theme.ColorNameBackground, 0).(color.NRGBA))
}

// checkContrast holds each text to WCAG's 4.5:1 against the rectangles under its
// middle. WCAG exempts a control that is switched off.
func (p *player) checkContrast(name string, objects []fyne.CanvasObject, ground color.NRGBA) {
	p.t.Helper()
	for i, o := range objects {
		words, isText := o.(*canvas.Text)
		parent, isParent := o.(interface{ Objects() []fyne.CanvasObject })
		if button, ok := o.(*control.Button); ok && button.Off || !isText && !isParent {
			continue
		}
		behind := ground
		for _, under := range objects[:i] {
			if r, ok := under.(*canvas.Rectangle); ok && r.FillColor != nil && boxOf(r).Has(boxOf(o).Middle()) {
				behind = paint.Blend(r.FillColor.(color.NRGBA), behind)
			}
		}
		if isParent {
			p.checkContrast(name, parent.Objects(), behind)
			continue
		}
		light, dark := luminance(words.Color.(color.NRGBA))+0.05, luminance(behind)+0.05
		assert.GreaterOrEqual(p.t, max(light/dark, dark/light), 4.5, "%s: %q", name, words.Text)
	}
}

func luminance(c color.NRGBA) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 0xFF
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}
