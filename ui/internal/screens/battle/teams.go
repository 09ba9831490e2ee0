package battle

import (
	"slices"
	"strings"

	"flotilla/ui/internal/play/room"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
)

// drawTeams lays a table of teams out as the room has it, with this machine's words
// and buttons under the call.
func (b *Screen) drawTeams(s *paint.Sheet, area paint.Box) {
	r := room.Lay(s, area, &b.playback, b.teller())
	r.Steady = b.projected()
	b.oceans.PutAll(s, area, r)
	b.drawStage(s, r)
	s.Put(b.back, form.BackCorner(area))
}

func (b *Screen) drawStage(s *paint.Sheet, r room.Room) {
	const adviceLines = 3
	stage, header := r.Stage, b.header()
	links := stage.CutBottom(form.LowRow)
	for _, button := range b.backButtons() {
		s.Put(button, stage.CutBottom(button.HeightIn(s, stage.W, form.ListRow)))
	}
	buttons := b.tools()
	for _, button := range buttons {
		button.Small = true
	}
	rows := [][]*control.Button{buttons}
	if form.ButtonsWidth(s, buttons...) > stage.W {
		rows = slices.Collect(slices.Chunk(buttons, 2))
	}
	tools := stage.CutBottom((form.LowRow + form.Tiny) * float32(len(rows)))
	stage.CutBottom(form.Tiny)
	advice, pen := strings.Join(header.Line, " "), paint.Aside.Centred()
	if header.Refusal != "" {
		advice, pen = header.Refusal, pen.In(paint.Rose)
	}
	lines := stage.CutBottom(max(adviceLines*s.Line(pen), s.Height(advice, stage.W, pen)))
	s.Paragraph(&lines, advice, pen)
	b.drawTurn(s, stage.CutBottom(2*s.Line(paint.Strong)), header)
	if width := b.badgeWidth(); width > 0 {
		b.drawBadge(s, form.Centred(stage.CutBottom(form.LowRow), width))
	}
	if b.listing {
		b.shots.DrawCalls(s, form.Frame(s, stage), b.teller())
	} else {
		r.DrawCall(s, stage)
	}
	for _, row := range rows {
		tools.CutTop(form.Tiny)
		form.Buttons(s, tools.CutTop(form.LowRow), row...)
	}
	form.Buttons(s, links, append(b.peekButton(), b.leavingButtons()...)...)
}

func (b *Screen) drawTurn(s *paint.Sheet, box paint.Box, header form.Header) {
	pen := paint.Heading.Centred()
	if !s.Fits(header.Title, box.W, pen) {
		pen = paint.Strong.Centred()
	}
	if header.Lit {
		pen.Color = paint.Brass
	}
	s.Label(box, header.Title, pen)
}
