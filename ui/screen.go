package ui

import (
	"strings"

	"fyne.io/fyne/v2"

	"flotilla/ui/internal/control"
	"flotilla/ui/internal/paint"
)

// screen is what the window shows. The window redraws after every key.
type screen interface {
	draw(s *paint.Sheet, area paint.Box)
	enter()               // presses the main button
	escape()              // cancels, or goes back
	key(fyne.KeyName)     // any other key; it repeats while held
	typed(rune)           // a character
	command(fyne.KeyName) // a key with Ctrl, or Cmd on macOS
}

// worker is a screen with work in the background, which ends when it is left.
type worker interface{ stop() }

// fewKeys is embedded by screens that have no use for some of the keys.
type fewKeys struct{}

func (fewKeys) key(fyne.KeyName)     {}
func (fewKeys) typed(rune)           {}
func (fewKeys) command(fyne.KeyName) {}

const (
	margin       = 32 // around a screen
	gap          = 12 // between panels and between buttons
	buttonHeight = 46
	headerHeight = 88
	menuRoom     = 26 // what the menu's button takes of a header
)

// header is the top of a screen: a title, a line under it, and a way back.
type header struct {
	title, line, context string
	shells               string   // after the title; see battle.shells
	news                 []string // sentences, in the place of the line
	lit                  bool     // the title calls for action
	refusal              bool     // the line says why something was refused
}

// draw puts the header at the top of an area, and returns the body under it.
// The right-hand side keeps room for a button of that width.
func (h header) draw(s *paint.Sheet, area paint.Box, buttonWidth float32) paint.Box {
	top := paint.Box{X: area.X, Y: area.Y, W: area.W, H: headerHeight}
	top.CutLeft(64)
	top.CutRight(margin)
	top.CutTop(18)
	first := top.CutTop(38)
	first.CutRight(menuRoom + buttonWidth)
	pen := paint.Title
	if h.lit {
		pen.Color = paint.Brass
	}
	first.CutLeft(s.Text(paint.Box{X: first.X, Y: first.Y, W: first.W - shellWidth*float32(len(h.shells)) - 20, H: first.H}, h.title, pen) + 20)
	drawShells(s, first.CutLeft(shellWidth*float32(len(h.shells))).Inset(0, 5), h.shells)
	if s.Fits(h.context, first.W, paint.Aside) { // it is the first to give way
		s.Text(first, h.context, paint.Aside.Right())
	}

	second := top.CutTop(22)
	pen = paint.Aside
	if h.refusal {
		pen.Color = paint.Rose
		s.Picture(paint.Around(second.CutLeft(22).Shifted(-3, 0).Middle(), 15, 15), "marks/warning", 1)
	}
	s.Text(second, h.line, pen)
	// Fyne keeps a texture of each text for a minute. Sentences recur; whole lines
	// of them do not.
	if s.Width(strings.Join(h.news, "    "), pen) > second.W {
		h.news = []string{strings.Join(h.news, "  ")}
	}
	for _, sentence := range h.news {
		second.CutLeft(s.Text(second, sentence, pen) + 14)
	}
	return bodyOf(area)
}

// bodyOf returns what is left of an area under the header and within the margins.
func bodyOf(area paint.Box) paint.Box {
	area.CutTop(headerHeight)
	area.CutBottom(24)
	return area.Inset(margin, 0)
}

func (w *window) newBackButton(action func()) *control.Button {
	b := w.kit.Button(control.Link, "", action)
	b.Face = func(s *paint.Sheet, box paint.Box) { s.Picture(box, "marks/back", 1) }
	return b
}

// putBack places the back button. Put it last, so that Tab reaches it last.
func putBack(s *paint.Sheet, area paint.Box, back *control.Button) {
	s.Put(back, paint.Box{X: area.X + 16, Y: area.Y + 17, W: 40, H: 40})
}

// bubble says something in a small box beside a spot, inside the bounds.
func bubble(s *paint.Sheet, spot, bounds paint.Box, message string) {
	pen := paint.Body.Sized(14).Centred()
	box := paint.Around(spot.Middle(), s.Width(message, pen)+26, 32)
	if box.Y = spot.Y - box.H - 8; box.Y < bounds.Y {
		box.Y = min(spot.Bottom()+8, bounds.Bottom()-box.H)
	}
	box.X = max(min(box.X, bounds.Right()-box.W), bounds.X)
	s.Draw(box, paint.Shape{Fill: paint.Wine, Edge: paint.Red, EdgeWidth: 1, Radius: 8})
	s.Text(box, message, pen)
}

// drawProgress is a bar that fills as long work is done.
func drawProgress(s *paint.Sheet, bar paint.Box, done, all int) {
	s.Draw(bar, paint.Shape{Fill: paint.PanelEdge, Radius: paint.Round})
	s.Draw(bar.CutLeft(bar.W*float32(done)/float32(max(all, 1))), paint.Shape{Fill: paint.Brass, Radius: paint.Round})
}
