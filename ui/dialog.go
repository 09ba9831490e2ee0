package ui

import (
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// question is what a dialog asks.
type question struct {
	title, detail string
	yes, no       string // the buttons; no is empty for a plain notice
	onYes         func()
	onNo          func() // may be nil; Escape does not call it
}

// dialog asks one question over the screen. It is a canvas overlay, which keeps
// the pointer and Tab away from what lies under it. Fyne's own dialogs take
// neither Enter nor Escape, and do not zoom.
type dialog struct {
	fewKeys
	question
	w       *window
	overlay *paint.Widget
	accept  *control.Button
	decline *control.Button
	open    bool
}

func newDialog(w *window) *dialog {
	d := &dialog{w: w}
	d.overlay = w.newOverlay(d)
	d.accept = w.kit.Button(control.Main, "", d.agree)
	d.decline = w.kit.Button(control.Plain, "", func() {
		if d.close(); d.onNo != nil {
			d.onNo()
		}
	})
	return d
}

func (d *dialog) ask(q question) {
	d.w.interrupt()
	d.question, d.open = q, true
	d.w.addOverlay(d.overlay)
}

// tell shows a notice with one button.
func (d *dialog) tell(title, detail string) {
	d.ask(question{title: title, detail: detail, yes: text.T("button.ok"), onYes: func() {}})
}

func (d *dialog) close() {
	if d.open {
		d.open = false
		d.w.removeOverlay(d.overlay)
	}
}

// enter says yes, unless the player has moved to the other answer: a question
// may be about something that cannot be undone.
func (d *dialog) enter() {
	if d.w.frame.Canvas().Focused() == d.decline {
		d.decline.Press()
	} else {
		d.agree()
	}
}

func (d *dialog) agree() {
	d.close()
	d.onYes()
	d.w.redraw()
}

func (d *dialog) escape() { d.close() }

func (d *dialog) draw(s *paint.Sheet, area paint.Box) {
	const width, padding = 460, 28
	pen := paint.Body.In(paint.Quiet)
	detail := s.Height(d.detail, width-2*padding, pen)
	card := paint.Around(area.Middle(), width, 2*padding+40+detail+22+buttonHeight)
	s.Fill(area, paint.Fade(paint.Night, 0.75))
	s.Draw(card, paint.Shape{Fill: paint.PanelFill, Edge: paint.GridLine, EdgeWidth: 1, Radius: 14})

	card = card.Inset(padding, padding)
	s.Text(card.CutTop(40).Shifted(0, -6), d.title, paint.Title.Sized(20))
	s.Paragraph(&card, d.detail, pen)
	buttons := card.CutBottom(buttonHeight).Columns(2, gap)
	d.accept.Label, d.decline.Label = d.yes, d.no
	if d.no != "" {
		s.Put(d.decline, buttons[0])
	}
	s.Put(d.accept, buttons[1])
}
