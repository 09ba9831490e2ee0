package uitest

import (
	"fmt"
	"image/color"
	"math"
	"regexp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"

	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/uitest/hand"
)

// Look checks the screen that is up. In the smallest window it does so in every
// language and both sizes of text, which also shows that nothing on it keeps the
// language that it was made in, and it tries every button.
func (p *Player) Look(name string) {
	p.T.Helper()
	if p.Frame.Content().Size() != shell.SmallestSize {
		p.lookOnce(name)
		return
	}
	p.tryButtons(name)
	before := *p.Settings
	for _, language := range text.Languages() {
		for _, larger := range []bool{true, false} {
			p.Act(func() { p.Settings.Language, p.Settings.Larger = language.Code, larger })
			p.lookOnce(fmt.Sprintf("%s in %s, larger: %v,", name, language.Name, larger))
		}
	}
	p.Act(func() { p.Settings.Language, p.Settings.Larger = before.Language, before.Larger })
}

// tryButtons clicks each button in sight that this player has not tried yet, and
// requires it to act. Its action is put aside meanwhile.
func (p *Player) tryButtons(screen string) {
	p.T.Helper()
	focused := p.Frame.Canvas().Focused()
	for _, c := range p.Controls() {
		b, ok := c.(*control.Button)
		if !ok || b.Off || p.tried[b] || !p.InSight(b) {
			continue
		}
		action, repeats, acted := b.Action, b.Repeats, 0
		b.Action, b.Repeats, p.tried[b] = func() { acted++ }, true, true
		at := p.Where(b).Middle()
		p.Down(at)
		p.mouse.move(shifted(at, p.hand.Slip(hand.MostSlip)))
		p.Release()
		p.Move(fyne.NewPos(-1, -1))
		b.Action, b.Repeats = action, repeats
		assert.Equal(p.T, 1, acted, "%s: a click on %q", screen, b.Name())
	}
	if focused != nil {
		p.Frame.Canvas().Focus(focused)
	}
}

var (
	messageID = regexp.MustCompile(`\{\{|<no value>|(^|\s)[a-z]+\.[a-z]+\b`)
	wordy     = regexp.MustCompile(`\pL\pL`)
	// Only a path may be broken.
	broken = regexp.MustCompile(`(^|\s)[^\s/\\\d]*` + paint.Broken + `|…` + paint.Broken)
)

func showsID(s string) bool { return strings.ContainsAny(s, "{<.") && messageID.MatchString(s) }

// lookOnce checks that no text is cut, outside the window, across the edge of its
// panel or button, or on top of other text or a button, that no message is missing,
// that all text stands out from what is behind it, that one button at most is brass,
// and that every control has a name.
func (p *Player) lookOnce(name string) {
	p.T.Helper()
	all := p.everything()
	name = fmt.Sprintf("%s at %v", name, all[0].object.Size())
	var brass int
	var written, panels []*drawn
	for i, d := range all {
		p.checkName(name, d)
		switch o := d.object.(type) {
		case *canvas.Rectangle:
			if o.FillColor == paint.PanelFill {
				panels = append(panels, d)
			}
			if o.FillColor == paint.Night { // the words at a cell, which hide a peg's letter for a moment
				written = slices.DeleteFunc(written, func(w *drawn) bool { return w.parent != d.parent && !w.box.Clip(d.box).Empty() })
			}
		case *control.Button:
			if o.Style == control.Main {
				brass++
			}
			p.checkPlace(name, d, written, panels)
			if o.Face == nil {
				written = append(written, d)
			}
		case *canvas.Text:
			if strings.Contains(o.Text, paint.Broken) && broken.MatchString(o.Text) || showsID(o.Text) {
				p.T.Errorf("%s: %q is cut, or shows a message id", name, o.Text)
			}
			p.checkPlace(name, d, written, panels)
			p.checkContrast(name, d, all[:i])
			written = append(written, d)
		}
	}
	assert.LessOrEqual(p.T, brass, 1, name)
}

// checkName requires whatever takes the keys or a press to have a name in words.
func (p *Player) checkName(screen string, d *drawn) {
	target, ok := d.object.(input.Target)
	if c, named := d.object.(control.Control); named {
		if name := c.Name(); !wordy.MatchString(name) || showsID(name) {
			p.T.Errorf("%s: the %T at %v needs a name, and has %q", screen, c, d.box, name)
		}
	} else if ok && target.Gestures().Press != nil || is[fyne.Focusable](d.object) && !is[desktop.Hoverable](d.object) { // which the background is
		p.T.Errorf("%s: %T has no name", screen, d.object)
	}
}

// ink is a text's box without the room above and below its letters.
func ink(d *drawn) paint.Box { return d.box.Inset(1, float32(int(d.box.H/5))) }

func within(inner, outer paint.Box) bool {
	return inner.X >= outer.X && inner.Y >= outer.Y && inner.Right() <= outer.Right() && inner.Bottom() <= outer.Bottom()
}

func (p *Player) checkPlace(name string, d *drawn, written, panels []*drawn) {
	box, words := ink(d), texts(d.object)
	if is[fyne.Scrollable](d.parent.object) { // which may hide what is above and below
		box = box.Clip(paint.Box{X: box.X, Y: d.clip.Y, W: box.W, H: d.clip.H})
	}
	if box.Empty() {
		return
	}
	if !within(box, d.parent.box) {
		p.T.Errorf("%s: %q is outside its %T", name, words, d.parent.object)
	}
	for _, other := range written {
		if other != d.parent && !box.Clip(d.clip).Clip(ink(other).Clip(other.clip)).Empty() {
			p.T.Errorf("%s: %q is on %q", name, words, texts(other.object))
		}
	}
	for _, panel := range panels {
		if panel.parent == d.parent && !box.Clip(panel.box).Empty() && !within(box, panel.box) {
			p.T.Errorf("%s: %q runs out of its panel", name, words)
		}
	}
}

// checkContrast holds a text to WCAG's 4.5:1 against the rectangles under its
// middle. WCAG exempts a control that is switched off.
func (p *Player) checkContrast(name string, d *drawn, under []*drawn) {
	if button, ok := d.parent.object.(*control.Button); ok && button.Off || !d.clip.Has(d.box.Middle()) {
		return
	}
	behind := testTheme.Color(theme.ColorNameBackground, 0).(color.NRGBA)
	for _, u := range under {
		if r, ok := u.object.(*canvas.Rectangle); ok && r.FillColor != nil && u.seen().Has(d.box.Middle()) {
			behind = paint.Blend(r.FillColor.(color.NRGBA), behind)
		}
		if is[*canvas.Raster](u.object) && u.seen().Has(d.box.Middle()) && d.object.(*canvas.Text).Color == paint.Night {
			return // on a hot cell of a board, which is not read here
		}
	}
	words := d.object.(*canvas.Text)
	light, dark := luminance(words.Color.(color.NRGBA))+0.05, luminance(behind)+0.05
	if contrast := max(light/dark, dark/light); contrast < 4.5 {
		p.T.Errorf("%s: %q has a contrast of %.1f", name, words.Text, contrast)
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
