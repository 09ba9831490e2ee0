package hunts

import (
	"strconv"
	"strings"

	"flotilla/game"
	"flotilla/ui/internal/play/daily"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

// drawMonth has a row for each week, from Monday on.
func (c *Screen) drawMonth(s *paint.Sheet, box paint.Box) {
	const space, nameWidth = 6, 190
	first, today := c.month(0), daily.Today(c.host)
	name := text.T("hunt.month", "Month", strings.Fields(text.T("hunt.months"))[first.Month-1], "Year", strconv.Itoa(first.Year))
	top := box.CutTop(form.LowRow)
	c.later.Off = c.shown(today)
	s.Put(c.earlier, top.CutLeft(form.LowRow))
	s.Text(top.CutLeft(max(nameWidth, s.Width(name, paint.Heading))), name, paint.Heading.Centred())
	s.Put(c.later, top.CutLeft(form.LowRow))
	for i, column := range box.CutTop(form.ListRow).Columns(week, space) {
		s.Text(column, strings.Fields(text.T("hunt.weekdays"))[i], paint.Caption.Centred())
	}

	blanks, days := (int(first.Time().Weekday())+week-1)%week, c.month(1).Plus(-1).Day
	pitch := (box.H + space) / float32((blanks+days+week-1)/week)
	columns := box.CutTop(pitch-space).Columns(week, space)
	for i := range days {
		day, button := first.Plus(i), c.days.At(i)
		button.Chosen, button.NoStop, button.Off = day == c.chosen, true, day.Time().After(today.Time())
		button.Spoken, button.OnDouble = func() string { return words.Hunt(day) }, c.huntChosen
		button.Face = func(s *paint.Sheet, box paint.Box) { c.drawDay(s, box.Inset(space, form.Tiny), day) }
		s.Put(button, columns[(blanks+i)%week].Shifted(0, pitch*float32((blanks+i)/week)))
	}
}

func (c *Screen) drawDay(s *paint.Sheet, box paint.Box, day game.Day) {
	small := paint.Caption
	small.Bold = false
	try, tried := c.mine().Hunt(day)
	top, bottom := box.CutTop(s.Line(small)), box.CutBottom(s.Line(small))
	s.Text(top, strconv.Itoa(day.Day), small)
	if tried && try.Late() {
		s.Text(top, text.T("hunt.late"), small.Right())
	}
	switch {
	case c.huntable(day):
		s.Text(box, text.Either(tried, "hunt.day.begun", "hunt.day.open"), small.Centred().In(paint.Brass))
	case try.Cleared:
		large := paint.Title
		if box.H < large.Size {
			large = paint.Strong
		}
		s.Text(box, strconv.Itoa(try.Shots), large.Centred())
		if par := c.par(day); par > 0 {
			if try.Shots < par {
				small.Color = paint.Green
			}
			s.Text(bottom, words.Signed(try.Shots-par), small.Centred())
		}
	case tried:
		s.Text(box, "×", paint.Heading.Centred().In(paint.Quiet))
	}
}
