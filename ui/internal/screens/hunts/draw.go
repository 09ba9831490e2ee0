package hunts

import (
	"slices"
	"strconv"
	"strings"

	"flotilla/ui/internal/play/badge"
	"flotilla/ui/internal/play/daily"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

const columnShare = 0.4

// Draw implements [shell.Screen].
func (c *Screen) Draw(s *paint.Sheet, area paint.Box) {
	header := form.Header{Title: text.T("hunt.daily"), Line: []string{text.T("hunt.daily.about")}, Context: c.store.Me().Name}
	form.Page{Header: header, Back: c.back, Width: form.WidePage}.Draw(s, area, func(body paint.Box) {
		column := body.CutRight(body.W * columnShare)
		body.CutRight(form.Wide)
		home, practise := form.Bottom(&body, form.Row), form.Bottom(&column, form.Row)
		c.column.Flow(s, column, func(s *paint.Sheet, box *paint.Box) {
			form.Panel(s, box, c.drawChosen)
			if len(c.store.People()) > 1 {
				box.CutTop(form.Gap)
				form.Panel(s, box, c.drawPeople)
			}
			box.CutTop(form.Gap)
			form.Panel(s, box, c.drawSpread)
		})
		if c.practise.Style = control.Main; c.huntable(c.chosen) {
			c.practise.Style = control.Plain
		}
		s.Put(c.practise.Saying("hunt.practise"), practise)
		c.drawMonth(s, body)
		s.Put(c.home.Saying("result.home"), home.CutLeft(form.ButtonWidth))
	})
}

// drawChosen says how the chosen day went, and what can be done with it.
func (c *Screen) drawChosen(s *paint.Sheet, box *paint.Box) {
	title, today := words.Date(c.chosen), daily.Today(c.host)
	if c.chosen == today {
		title = text.T("hunt.today")
	}
	var about string
	var buttons []*control.Button
	pen := paint.Aside
	_, deleted := c.store.Me().DeletedHunt(c.chosen)
	switch try, tried := c.mine().Hunt(c.chosen); {
	case !c.read:
		about = text.T("matches.reading")
	case c.huntable(c.chosen):
		about = text.Either(c.chosen == today || tried && !try.Late(), "hunt.about", "hunt.missed")
		c.hunt.Label = text.Either(tried, "home.continue", "hunt.start")
		buttons = append(buttons, c.hunt)
	case tried:
		title = text.T("hunt.day.title", "Day", title, "Score", score(try.Shots, try.Cleared))
		if par := c.par(c.chosen); try.Cleared && par > 0 {
			if about = againstPar(try.Shots - par); try.Shots < par {
				pen.Color = paint.Green
			}
		}
		about = strings.TrimSpace(about + " " + daily.Standing(c.mine(), try.Day, try.Played, try.Cleared))
		c.share.Label = text.Either(c.copied == c.chosen, "hunt.copied", "hunt.copy")
		buttons = append(buttons, c.share, c.review.Saying("review.button"))
	default:
		about = text.Either(deleted, "hunt.deleted", "hunt.closed")
	}
	s.Paragraph(box, title, paint.Heading)
	s.Paragraph(box, about, pen)
	if len(buttons) > 0 {
		box.CutTop(form.Gap)
		form.Buttons(s, box.CutTop(form.Row), buttons...)
	}
}

func score(shots int, cleared bool) string {
	if cleared {
		return text.N("matches.shots", shots)
	}
	return text.T("hunt.given-up")
}

func againstPar(over int) string {
	switch {
	case over < 0:
		return text.T("hunt.under", "Shots", strconv.Itoa(-over))
	case over > 0:
		return text.T("hunt.over", "Shots", strconv.Itoa(over))
	}
	return text.T("hunt.level")
}

// drawPeople has how everyone here did today.
func (c *Screen) drawPeople(s *paint.Sheet, box *paint.Box) {
	form.Caption(s, box, text.T("hunt.people"))
	people := c.store.People()
	for i, name := range words.Persons(people) {
		row := box.CutTop(form.ListRow+form.Tiny).Inset(0, form.Tiny/2)
		tries, read := c.tries[people[i].Key()]
		said, pen := text.T("hunt.not-yet"), paint.Aside
		if try, tried := tries.Hunt(daily.Today(c.host)); tried && try.Over() {
			said, pen = score(try.Shots, try.Cleared), paint.Strong
		} else if !read {
			said = "…"
		}
		s.Text(row.CutRight(s.Width(said, pen)+form.Tight), said, pen.Right())
		badge.DrawPerson(s, &row, people, i)
		s.Text(row, name, paint.Small)
	}
}

// drawSpread counts the hunts by how far they were from par. The chosen day's bar is lit.
func (c *Screen) drawSpread(s *paint.Sheet, box *paint.Box) {
	const nameShare = 0.48
	tops := []int{-6, -1, 5, 10} // the most shots over par in each bar but the last
	counts, lit := make([]int, len(tops)+1), -1
	for _, try := range c.mine() {
		if par := c.par(try.Day); try.Cleared && par > 0 {
			bar, _ := slices.BinarySearch(tops, try.Shots-par)
			if counts[bar]++; try.Day == c.chosen {
				lit = bar
			}
		}
	}
	form.Caption(s, box, text.T("hunt.spread"))
	for i, id := range []string{"hunt.spread.far-under", "hunt.spread.under", "hunt.spread.par", "hunt.spread.over", "hunt.spread.far-over"} {
		width := box.W * nameShare
		row := box.CutTop(max(form.ListRow, s.Height(text.T(id), width, paint.Aside)))
		s.Label(row.CutLeft(width), text.T(id), paint.Aside)
		shape := paint.Shape{Fill: paint.RimLight, Radius: form.Tiny}
		if i == lit {
			shape.Fill = paint.Brass
		}
		if counts[i] > 0 {
			bar := row.CutLeft((row.W - form.Row) * float32(counts[i]) / float32(slices.Max(counts)))
			s.Draw(paint.Around(bar.Middle(), bar.W, form.ListRow-form.Gap), shape)
		}
		row.CutLeft(form.Tight)
		s.Text(row, strconv.Itoa(counts[i]), paint.Small)
	}
}
