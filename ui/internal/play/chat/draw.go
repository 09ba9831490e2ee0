package chat

import (
	"cmp"
	"slices"
	"strconv"

	"flotilla/game/table"
	"flotilla/ui/internal/play/room"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

const (
	barHeight = form.LowRow + 2*form.Tight
	boxWidth  = 240 // of a text box in the bar
)

// DrawPanel draws the chat as a panel that fills a box.
func (c *Chat) DrawPanel(s *paint.Sheet, box paint.Box) {
	form.Caption(s, &box, text.T("chat.title"))
	c.drawControls(s, form.Bottom(&box, form.LowRow))
	box = form.Frame(s, box)
	if !c.settings.Muted {
		buttons := c.phraseButtons()
		abreast := len(buttons)
		if form.ButtonsWidth(s, buttons...) > box.W {
			abreast = 2
		}
		for _, row := range slices.Backward(slices.Collect(slices.Chunk(buttons, abreast))) {
			form.Buttons(s, box.CutBottom(form.ListRow), row...)
			box.CutBottom(form.Tight)
		}
	}
	c.drawLines(s, box)
}

// Height implements [shell.Footer]. Trouble adds a strip, and leaves the text box
// where it is.
func (c *Chat) Height(s *paint.Sheet, width float32) float32 {
	switch {
	case !c.hasBar() && len(c.session.Table().May.GoOn) == 0: // a host may be kept waiting before all have joined
		return 0
	case c.stripAlone():
		return s.Measure(width, c.drawTrouble)
	}
	return barHeight + s.Measure(width, c.drawTrouble)
}

func (c *Chat) stripAlone() bool { return !c.hasBar() || c.session.Table().Role == table.Watcher }

// Draw implements [shell.Footer].
func (c *Chat) Draw(s *paint.Sheet, bar paint.Box) {
	c.drawTrouble(s, &bar)
	if c.stripAlone() {
		return
	}
	s.Fill(bar, paint.PanelFill)
	bar = bar.Inset(form.Margin, form.Tiny)
	controls := form.Low(bar.CutRight(boxWidth + c.mute.WidthOn(s) + form.Tight))
	c.choose.Label = text.Either(c.choosing, "button.cancel", "chat.phrases")
	var choose paint.Box
	if !c.settings.Muted {
		bar.CutRight(form.Tight)
		choose = form.Low(bar.CutRight(c.choose.WidthOn(s)))
	}
	bar.CutRight(form.Tight)
	if calling := c.calling(); calling != "" && !c.choosing {
		bar.CutLeft(s.Text(bar, calling, paint.Strong.In(paint.Brass)) + form.Wide)
	}
	if c.choosing && !c.settings.Muted {
		form.Buttons(s, form.Low(bar), c.phraseButtons()...)
	} else {
		c.drawLines(s, bar)
	}
	c.drawControls(s, controls)
	if !choose.Empty() {
		s.Put(c.choose, choose)
	}
}

func (c *Chat) drawTrouble(s *paint.Sheet, area *paint.Box) {
	trouble := c.trouble()
	if trouble == "" {
		return
	}
	var buttons []*control.Button
	if _, found := c.wayOn(); c.leftBehind() {
		buttons = append(buttons, c.join.Saying("join.table"))
	} else if found {
		buttons = append(buttons, c.remedy.Saying("link.stop-waiting"))
	}
	buttons = append(buttons, c.leave.Saying("leave.button"))
	var needed float32
	for _, button := range buttons {
		button.Small = true
		needed += button.WidthOn(s) + form.Gap
	}
	if c.redirectable() {
		needed += boxWidth + form.Gap
	}
	// The words stand beside the controls, or over them where they would be squeezed.
	note := func(s *paint.Sheet, box *paint.Box) { form.Note(s, box, "marks/warning", trouble, paint.Small) }
	width, under := area.W-2*form.Margin-needed, float32(0)
	if width < form.Column {
		width, under = width+needed, form.LowRow
	}
	height := s.Measure(width, note)
	strip := area.CutTop(max(height+under, form.LowRow) + form.Tight)
	s.Fill(strip, paint.Wine)
	strip = strip.Inset(form.Margin, form.Tiny)
	note(s, &paint.Box{X: strip.X, Y: strip.Y + (strip.H-under-height)/2, W: width, H: height})
	row := form.Low(strip.CutBottom(cmp.Or(under, strip.H)))
	row = row.CutRight(needed - form.Gap)
	if c.redirectable() {
		s.Put(c.address, row.CutLeft(boxWidth))
		row.CutLeft(form.Gap)
	}
	for _, button := range buttons {
		s.Put(button, row.CutLeft(button.WidthOn(s)))
		row.CutLeft(form.Gap)
	}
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
		heights[i] = s.Measure(box.W, func(s *paint.Sheet, box *paint.Box) { c.drawLine(s, box, line) })
		total += heights[i]
	}
	c.lines.Draw(s, box, total, func(s *paint.Sheet, content paint.Box) {
		content.CutTop(content.H - total)
		for i, line := range lines {
			if place := content.CutTop(heights[i]); !place.Clip(s.Bounds.Inset(0, form.Tiny)).Empty() {
				c.drawLine(s, &place, line)
			}
		}
	})
}

func (c *Chat) drawLine(s *paint.Sheet, box *paint.Box, line session.Line) {
	switch {
	case line.Note != nil:
		s.Paragraph(box, words.Note(line.Note), paint.Aside)
		return
	case line.Match > 0:
		s.Paragraph(box, text.T("chat.won", "Names", words.NamesAmong(line.Players, line.Winners), "Number", strconv.Itoa(line.Match)), paint.Aside)
		return
	case words.Voice{}.Phrase(line.Phrase) != "":
		line.Text = words.Voice{}.Phrase(line.Phrase)
	}
	who, pen := words.Among(line.Players, line.From), paint.Small.Heavy().In(paint.Seats[line.From])
	if line.Number > 0 && line.Number <= table.MaxRemembered+1 {
		speaker := table.Person{Player: line.Players[line.From], Number: line.Number}
		who, pen.Color = words.AtTable(c.session.Table().People, speaker), room.Colour(speaker)
	}
	said := *box
	name := said.CutLeft(min(s.Width(who, pen), box.W/2))
	said.CutLeft(form.Tight)
	s.Paragraph(&name, who, pen)
	s.Paragraph(&said, line.Text, paint.Small)
	box.CutTop(max(name.Y, said.Y) - box.Y)
}
