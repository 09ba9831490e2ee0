package shell

import (
	"time"

	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/paint"
)

// misaim is how long after a question has appeared a hand may still be busy with
// what was there before.
const misaim = 400 * time.Millisecond

// Question is asked over the screen. Enter and Escape answer no, so a stray or
// repeated key destroys nothing: yes takes a click, or Tab and then Enter.
type Question struct {
	Title, Detail text.Message
	Yes, No       string // the ids of the buttons' messages; No is empty for a notice
	OnYes, OnNo   func() // either may be nil; Escape calls neither
	// Harmless lets Enter answer yes, where that loses nothing.
	Harmless bool
	// Other, unless empty, is a third answer.
	Other   string
	OnOther func()
	// While, unless nil, takes the question back once it reports false.
	While func() bool
}

// Notice is a question with one answer. The title is a message's id.
func Notice(title string, detail text.Message) Question {
	return Question{Title: text.Later(title), Detail: detail, Yes: "button.ok"}
}

// dialog asks one question. Fyne's own dialogs take neither Enter nor Escape, and
// do not zoom.
type dialog struct {
	overlay
	Question
	accept, decline, other *control.Button
	door                   *input.Door
	asked                  time.Time
}

func newDialog(sh *Shell) *dialog {
	d := &dialog{door: sh.kit.Door}
	d.overlay = newOverlay(sh, d.draw)
	d.accept = sh.kit.Button(control.Main, func() { d.answer(d.accept, d.OnYes) })
	d.decline = sh.kit.Button(control.Plain, func() { d.answer(d.decline, d.OnNo) })
	d.other = sh.kit.Button(control.Plain, func() { d.answer(d.other, d.OnOther) })
	return d
}

// Ask implements [Host].
func (sh *Shell) Ask(q Question) {
	sh.interrupt()
	d := sh.dialog
	d.Question, d.asked = q, d.door.Now()
	d.accept.Style, d.decline.Style = control.Plain, control.Plain
	d.safe().Style = control.Main
	d.show()
}

// safe returns the answer that loses nothing.
func (d *dialog) safe() *control.Button {
	if d.Harmless || d.No == "" {
		return d.accept
	}
	return d.decline
}

func (d *dialog) answer(by *control.Button, then func()) {
	if by != d.safe() && d.door.Began().Sub(d.asked) < misaim {
		return
	}
	d.close()
	if then != nil {
		then()
	}
}

func (d *dialog) follow() {
	if d.open && d.While != nil && !d.While() {
		d.close()
	}
	d.refresh()
}

func (d *dialog) commands() []Command {
	return []Command{On(input.Enter, "", d.safe().Press), On(input.Escape, "", d.close)}
}

func (d *dialog) draw(s *paint.Sheet) {
	const width = form.Column + form.Margin
	inside := paint.Around(s.Bounds.Middle(), width, s.Measure(width, d.drawInside))
	s.Fill(s.Bounds, paint.Fade(paint.Night, 0.75))
	s.Draw(inside.Inset(-form.Wide, -form.Wide), floating)
	d.drawInside(s, &inside)
}

func (d *dialog) drawInside(s *paint.Sheet, box *paint.Box) {
	s.Paragraph(box, d.Title.String(), paint.Heading)
	box.CutTop(form.Tight)
	s.Paragraph(box, d.Detail.String(), paint.Body.In(paint.Quiet))
	box.CutTop(form.Wide)
	row := box.CutTop(form.Row)
	d.accept.Saying(d.Yes)
	if d.No == "" {
		s.Put(d.accept, form.Right(s, &row, d.accept))
	} else {
		form.Buttons(s, row, d.decline.Saying(d.No), d.accept)
	}
	if d.Other != "" {
		box.CutTop(form.Gap)
		s.Put(d.other.Saying(d.Other), box.CutTop(form.Row))
	}
}
