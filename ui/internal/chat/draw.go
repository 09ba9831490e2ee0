package chat

import (
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/text"
)

const (
	barHeight = form.LowRow + 2*form.Tight
	boxWidth  = 240 // of a text box in the bar
)

// DrawPanel draws the chat as a panel that fills a box.
func (c *Chat) DrawPanel(s *paint.Sheet, box paint.Box) {
	box = form.Frame(s, box)
	form.Caption(s, &box, text.T("chat.title"))
	controls := form.Bottom(&box, form.LowRow)
	c.drawLines(s, box)
	c.drawControls(s, controls)
}

// Height implements [shell.Footer]. Trouble adds a strip, and leaves the text box
// where it is.
func (c *Chat) Height(s *paint.Sheet, width float32) float32 {
	if !c.hasBar() {
		return 0
	}
	return barHeight + s.Measure(width, c.drawTrouble)
}

// Draw implements [shell.Footer].
func (c *Chat) Draw(s *paint.Sheet, bar paint.Box) {
	c.drawTrouble(s, &bar)
	s.Fill(bar, paint.PanelFill)
	bar = bar.Inset(form.Margin, form.Tiny)
	controls := form.Low(bar.CutRight(boxWidth + c.mute.WidthOn(s) + form.Tight))
	bar.CutRight(form.Wide)
	if calling := c.calling(); calling != "" {
		bar.CutLeft(s.Text(bar, calling, paint.Strong.In(paint.Brass)) + form.Wide)
	}
	c.drawLines(s, bar)
	c.drawControls(s, controls)
}

func (c *Chat) drawTrouble(s *paint.Sheet, area *paint.Box) {
	trouble := c.trouble()
	if trouble == "" {
		return
	}
	row := area.Inset(form.Margin, 0)
	leave, address := form.Right(s, &row, c.leave.Saying("link.leave")), paint.Box{}
	var goOn paint.Box
	if len(c.unheard()) > 0 {
		goOn = form.Right(s, &row, c.goOn.Saying("link.go-on"))
	}
	if c.redirectable() {
		address = row.CutRight(boxWidth)
		row.CutRight(form.Gap)
	}
	note := func(s *paint.Sheet, box *paint.Box) { form.Note(s, box, "marks/warning", trouble, paint.Small) }
	height := s.Measure(row.W, note)
	strip := area.CutTop(max(height, form.LowRow) + form.Tight)
	level := func(box paint.Box) paint.Box { return paint.Box{X: box.X, Y: strip.Y, W: box.W, H: strip.H} }

	s.Fill(strip, paint.Wine)
	row = paint.Around(level(row).Middle(), row.W, height)
	note(s, &row)
	if c.redirectable() {
		s.Put(c.address, form.Low(level(address)))
	}
	if goOn.W > 0 {
		s.Put(c.goOn, form.Low(level(goOn)))
	}
	s.Put(c.leave, form.Low(level(leave)))
}

func (c *Chat) drawControls(s *paint.Sheet, row paint.Box) {
	c.mute.Label = text.Either(c.settings.Muted, "chat.unmute", "chat.mute")
	mute := form.Right(s, &row, c.mute)
	if !c.settings.Muted {
		s.Put(c.say, row)
	}
	s.Put(c.mute, mute)
}

// drawLines fills a box from the bottom.
func (c *Chat) drawLines(s *paint.Sheet, box paint.Box) {
	if c.settings.Muted {
		s.Label(box, text.T("chat.muted"), paint.Aside)
		return
	}
	lines := c.session.Chat()
	heights, total := make([]float32, len(lines)), float32(0)
	for i, line := range lines {
		heights[i] = s.Measure(box.W, func(s *paint.Sheet, box *paint.Box) { drawLine(s, box, line) })
		total += heights[i]
	}
	c.lines.Draw(s, box, total, func(s *paint.Sheet, content paint.Box) {
		content.CutTop(content.H - total)
		for i, line := range lines {
			if place := content.CutTop(heights[i]); !place.Clip(s.Bounds.Inset(0, form.Tiny)).Empty() {
				drawLine(s, &place, line)
			}
		}
	})
}

func drawLine(s *paint.Sheet, box *paint.Box, line session.Line) {
	if line.Note != nil {
		s.Paragraph(box, text.Note(line.Note), paint.Aside)
		return
	}
	who, pen := text.Among(line.Players, line.From), paint.Small.Heavy().In(paint.Brass)
	said := *box
	name := said.CutLeft(min(s.Width(who, pen), box.W/2))
	said.CutLeft(form.Tight)
	s.Paragraph(&name, who, pen)
	s.Paragraph(&said, line.Text, paint.Small)
	box.CutTop(max(name.Y, said.Y) - box.Y)
}
