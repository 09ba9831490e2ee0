package battle

import (
	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/play/panels"
	"flotilla/ui/internal/play/sea"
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
	if b.playback.Over() {
		form.Page{Header: b.ending.Header(), Back: b.back}.Draw(s, area, func(body paint.Box) { b.drawEnd(s, body) })
		return
	}
	page := form.Page{Header: b.header(), Back: b.back}
	page.Links = b.leavingButtons()
	if width := b.badgeWidth(); width > 0 {
		page.Badge, page.BadgeWidth = b.drawBadge, width
	}
	layout := b.drawOneSide
	switch {
	case b.sideBySide:
		layout = b.drawBothSides
	case b.rules().Hunt:
		layout = b.drawHunt
	}
	page.Draw(s, area, func(body paint.Box) { layout(s, body) })
}

// drawOneSide has a large target, and beside it the player's ocean and a list.
func (b *Screen) drawOneSide(s *paint.Sheet, body paint.Box) {
	square, column := b.split(s, body)
	b.putTitled(s, b.sights.Ocean(), square)
	tools := form.Bottom(&column, form.Row)
	list := form.Bottom(&column, max(leastList, min(b.fleets.Height(s, b.rules())+2*form.Gap, column.H*mostList)))
	b.putTitled(s, b.seat, form.Centred(column, column.H-s.Line(paint.Caption)))
	b.drawList(s, form.Frame(s, list), b.fleet(b.sights.Ocean(), text.T("battle.theirs")), b.fleet(b.seat, text.T("battle.yours")))
	buttons := b.tools()
	for _, button := range buttons {
		button.Small = s.Larger
	}
	form.Buttons(s, tools, buttons...)
}

// drawHunt has room for both lists, since the player has no ocean.
func (b *Screen) drawHunt(s *paint.Sheet, body paint.Box) {
	square, column := b.split(s, body)
	b.putTitled(s, game.Quarry, square)
	column.CutTop(b.grids[game.Quarry].Y - sea.Rim - column.Y)
	tools := form.Bottom(&column, form.Row)
	b.fleets.Draw(s, form.Frame(s, column.CutTop(leastList)), b.rules(), b.fleet(game.Quarry, text.T("house.fleet")))
	column.CutTop(form.Gap)
	b.shots.Draw(s, form.Frame(s, column), b.teller())
	form.Buttons(s, tools, b.tools()...)
}

// drawBothSides has the two oceans alike, each always in its own place.
func (b *Screen) drawBothSides(s *paint.Sheet, body paint.Box) {
	const shipsInSight = 5
	rules, title := b.rules(), s.Line(paint.Caption)
	rules.Ships = rules.Ships[:min(len(rules.Ships), shipsInSight)]
	below := max(b.fleets.Height(s, rules)+2*form.Gap, 3*form.LowRow+2*form.Tiny)
	side := min(body.H-below-form.Gap-title, (body.W-form.Margin)/2)
	body = form.Centred(body, max(2*side+2*form.Margin, 2*form.Column))
	var fleets []panels.Fleet
	for seat, half := range body.CutTop(side+title).Columns(2, form.Margin) {
		b.putTitled(s, game.Seat(seat), form.Centred(half, side))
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
	grid, title := board.Fit(box, b.rules().Size), words.Ocean(b.playback.Shown, ocean)
	if ocean == b.teller().You {
		title = text.T("battle.your-ocean")
	}
	line.X, line.W = grid.X, line.Right()-grid.X
	if !s.Fits(title, line.W, paint.Caption) {
		title = words.Player(b.playback.Shown, ocean)
	}
	line.CutLeft(s.Text(line, title, paint.Caption))
	return line
}

func (b *Screen) fleet(seat game.Seat, heading string) panels.Fleet {
	return panels.Fleet{Heading: heading, Ships: b.playback.Chart(seat).Ships, Afloat: b.playback.Shown.Sides[seat].Target.Afloat()}
}

func (b *Screen) drawList(s *paint.Sheet, box paint.Box, fleets ...panels.Fleet) {
	if b.listing {
		b.shots.Draw(s, box, b.teller())
		return
	}
	b.fleets.Draw(s, box, b.rules(), fleets...)
}

// drawEnd has the result beside one ocean, and a link to the other.
func (b *Screen) drawEnd(s *paint.Sheet, body paint.Box) {
	square, column := b.split(s, body)
	shown, label := b.sights.Ocean(), "result.show-yours"
	if b.flipped && !b.rules().Hunt {
		shown, label = b.seat, "result.show-theirs"
	}
	if b.teller().You == game.NoSeat {
		label = "result.show-other"
	}
	line := b.putTitled(s, shown, square)
	b.ending.Draw(s, column)
	if b.rules().Hunt {
		return
	}
	b.flip.Saying(label).Small = true
	s.Put(b.flip, line.CutRight(b.flip.WidthOn(s)).Inset(0, -form.Tiny))
}
