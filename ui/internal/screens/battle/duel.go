package battle

import (
	"flotilla/game"
	"flotilla/ui/internal/play/panels"
	"flotilla/ui/internal/play/room"
	"flotilla/ui/internal/play/sea"
	"flotilla/ui/internal/play/viewpoint"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

const (
	leastList = 164
	mostList  = 0.42 // of the column
)

// drawDuel lays two seats out.
func (b *Screen) drawDuel(s *paint.Sheet, area paint.Box) {
	page := form.Page{Header: b.header(), Back: b.back}
	page.Links = b.leavingButtons()
	if width := b.badgeWidth(); width > 0 {
		page.Badge, page.BadgeWidth = b.drawBadge, width
	}
	page.Draw(s, area, func(body paint.Box) {
		switch b.view().Layout {
		case viewpoint.BothSides:
			b.drawBothSides(s, body)
		case viewpoint.Hunt:
			b.drawHunt(s, body)
		default:
			b.drawOneSide(s, body)
		}
	})
}

// drawOneSide has a large target, and beside it the player's ocean and a list.
func (b *Screen) drawOneSide(s *paint.Sheet, body paint.Box) {
	square, column := room.Split(s, body)
	b.oceans.PutTitled(s, b.teller(), b.trigger.Ocean(), square)
	tools := form.Bottom(&column, form.Row)
	list := form.Bottom(&column, max(leastList, min(panels.FleetsHeight(s, b.rules())+2*form.Gap, column.H*mostList)))
	b.oceans.PutTitled(s, b.teller(), b.chair.Seat, form.Centred(column, column.H-s.Line(paint.Caption)))
	b.drawList(s, form.Frame(s, list), b.fleet(b.trigger.Ocean(), text.T("battle.theirs")), b.fleet(b.chair.Seat, text.T("battle.yours")))
	buttons := b.tools()
	for _, button := range buttons {
		button.Small = s.Larger
	}
	form.Buttons(s, tools, buttons...)
}

// drawHunt has room for both lists, since the player has no ocean.
func (b *Screen) drawHunt(s *paint.Sheet, body paint.Box) {
	square, column := room.Split(s, body)
	b.oceans.PutTitled(s, b.teller(), game.Quarry, square)
	column.CutTop(b.oceans.Grids[game.Quarry].Y - sea.Rim - column.Y)
	tools := form.Bottom(&column, form.Row)
	panels.DrawFleets(s, form.Frame(s, column.CutTop(leastList)), b.rules(), b.fleet(game.Quarry, text.T("house.fleet")))
	column.CutTop(form.Gap)
	b.shots.Draw(s, form.Frame(s, column), b.teller())
	form.Buttons(s, tools, b.tools()...)
}

// drawBothSides has the two oceans alike, each always in its own place.
func (b *Screen) drawBothSides(s *paint.Sheet, body paint.Box) {
	title := s.Line(paint.Caption)
	below := max(panels.FleetsHeight(s, b.rules())+2*form.Gap, 3*form.LowRow+2*form.Tiny)
	side := min(body.H-below-form.Gap-title, (body.W-form.Margin)/2)
	body = form.Centred(body, max(2*side+2*form.Margin, 2*form.Column))
	var fleets []panels.Fleet
	for seat, half := range body.CutTop(side+title).Columns(2, form.Margin) {
		b.oceans.PutTitled(s, b.teller(), game.Seat(seat), form.Centred(half, side))
		name := b.teller().Name(game.Seat(seat))
		if !s.Fits(name, form.ButtonWidth, paint.Caption) {
			name = words.Player(game.State{}, game.Seat(seat))
		}
		fleets = append(fleets, b.fleet(game.Seat(seat), name))
	}
	body.CutTop(form.Gap)
	body.H = min(body.H, below+form.Row)
	tools := body.CutRight(form.ButtonWidth)
	body.CutRight(form.Gap)
	b.drawList(s, form.Frame(s, body), fleets...)
	for _, button := range append(b.tools(), b.peekButton()...) {
		button.Small = true
		s.Put(button, tools.CutTop(form.LowRow))
		tools.CutTop(form.Tiny)
	}
}

func (b *Screen) fleet(seat game.Seat, heading string) panels.Fleet {
	return panels.Fleet{Heading: heading, Ships: b.playback.Chart(seat).Ships, Afloat: b.playback.Shown.Sides[seat].Target.Afloat()}
}

func (b *Screen) drawList(s *paint.Sheet, box paint.Box, fleets ...panels.Fleet) {
	if b.listing {
		b.shots.Draw(s, box, b.teller())
		return
	}
	panels.DrawFleets(s, box, b.rules(), fleets...)
}
