package battle

import (
	"flotilla/game"
	"flotilla/ui/board"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/panels"
	"flotilla/ui/internal/text"
)

const (
	leastList = 164
	mostList  = 0.42 // of the column
)

// drawDuel lays two seats out: a large target, and beside it the ocean and a list,
// or at the end the result.
func (b *Screen) drawDuel(s *paint.Sheet, area paint.Box) {
	if b.playback.Over() {
		form.Page{Header: b.ending.Header(), Back: b.back}.Draw(s, area, func(body paint.Box) { b.drawEnd(s, body) })
		return
	}
	page := form.Page{Header: b.header(), Back: b.back}
	page.Links = []*control.Button{b.resign.Saying("resign.button")}
	if shells := b.shells(); len(shells) > 0 {
		page.Badge, page.BadgeWidth = shells.Draw, shells.Width()
	}
	page.Draw(s, area, func(body paint.Box) {
		square, column := b.split(s, body)
		b.putTitled(s, b.sights.Ocean(), square)
		tools := form.Bottom(&column, form.Row)
		list := form.Bottom(&column, max(leastList, min(b.fleets.Height(s, b.rules())+2*form.Gap, column.H*mostList)))
		b.putTitled(s, b.seat, form.Centred(column, column.H-s.Line(paint.Caption)))
		b.drawList(s, form.Frame(s, list))
		buttons := b.tools()
		for _, button := range buttons {
			button.Small = s.Larger
		}
		form.Buttons(s, tools, buttons...)
	})
}

// split is [form.Split] with room for a title over the board.
func (b *Screen) split(s *paint.Sheet, body paint.Box) (square, column paint.Box) {
	title := s.Line(paint.Caption)
	body.CutTop(title)
	square, column = form.Split(body, form.Column)
	square.CutTop(-title)
	column.CutTop(-title)
	return square, column
}

// putTitled puts a board under its title, and returns what is left of the title's line.
func (b *Screen) putTitled(s *paint.Sheet, ocean game.Seat, box paint.Box) paint.Box {
	line := box.CutTop(s.Line(paint.Caption))
	b.putBoard(s, ocean, box, b.scene(ocean))
	grid, title := board.Fit(box, b.rules().Size), text.Ocean(b.playback.Shown, ocean)
	if ocean == b.teller().You {
		title = text.T("battle.your-ocean")
	}
	line.X, line.W = grid.X, line.Right()-grid.X
	if !s.Fits(title, line.W, paint.Caption) {
		title = text.Player(b.playback.Shown, ocean)
	}
	line.CutLeft(s.Text(line, title, paint.Caption))
	return line
}

func (b *Screen) drawList(s *paint.Sheet, box paint.Box) {
	if b.listing {
		b.shots.Draw(s, box, b.teller())
		return
	}
	fleet := func(heading string, seat game.Seat) panels.Fleet {
		return panels.Fleet{Heading: text.T(heading), Ships: b.playback.Chart(seat).Ships, Afloat: b.playback.Shown.Sides[seat].Target.Afloat()}
	}
	b.fleets.Draw(s, box, b.rules(), fleet("battle.theirs", b.sights.Ocean()), fleet("battle.yours", b.seat))
}

// drawEnd has the result beside one ocean, and a link to the other.
func (b *Screen) drawEnd(s *paint.Sheet, body paint.Box) {
	square, column := b.split(s, body)
	shown, label := b.sights.Ocean(), "result.show-yours"
	if b.flipped {
		shown, label = b.seat, "result.show-theirs"
	}
	if b.teller().You == game.NoSeat {
		label = "result.show-other"
	}
	line := b.putTitled(s, shown, square)
	b.ending.Draw(s, column)
	b.flip.Saying(label).Small = true
	s.Put(b.flip, line.CutRight(b.flip.WidthOn(s)).Inset(0, -form.Tiny))
}
