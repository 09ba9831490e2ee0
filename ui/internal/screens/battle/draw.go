package battle

import (
	"slices"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/ui/board"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/motion"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/playback"
	"flotilla/ui/internal/text"
)

// Draw implements [shell.Screen].
func (b *Screen) Draw(s *paint.Sheet, area paint.Box) {
	if b.cover.Down() {
		b.cover.Draw(s, area)
		return
	}
	s.Put(b.backdrop, s.Bounds)
	page := form.Page{Header: b.header(), Back: b.back}
	page.Links = b.links()
	if shells := b.shells(); len(shells) > 0 {
		page.Badge, page.BadgeWidth = shells.draw, shells.width()
	}
	page.Draw(s, area, func(body paint.Box) {
		if b.teams() {
			b.drawTeams(s, body, area.Y)
		} else {
			b.drawDuel(s, body)
		}
	})

	p, target := &b.playback, b.grids[b.sights.Ocean()]
	if p.Act == playback.Sinking && b.rules().Signals == game.Pegs {
		b.drawSinking(s, b.grids[p.Shot.Fire.Ocean])
	} else if b.reminded {
		form.Bubble(s, target.Cell(b.sights.Cell()), target.Inset(-form.Gap, -form.Gap), text.T("battle.repeat.short"))
	}
	if typed := b.sights.Typed(); typed != "" && !p.Over() {
		drawTyping(s, target, typed)
	}
}

// links returns the header's buttons.
func (b *Screen) links() []*control.Button {
	if b.playback.Over() {
		return nil
	}
	return append(b.coach.buttons(), b.resign.Saying("resign.button"))
}

func (b *Screen) putBoard(s *paint.Sheet, seat game.Seat, box paint.Box) board.Grid {
	b.boards[seat].Scene, b.grids[seat] = b.scene(seat), board.Fit(box, b.rules().Size)
	s.Put(b.boards[seat], box)
	return b.grids[seat]
}

// scene is an ocean as the playback has it, with the coach's light and the aim.
func (b *Screen) scene(ocean game.Seat) board.Scene {
	p := &b.playback
	scene := p.Scene(ocean)
	scene.Edge = b.edge(ocean)
	if p.Over() {
		return scene
	}
	b.coach.light(&scene, ocean)
	if ocean != b.sights.Ocean() {
		return scene
	}
	scene.Called = b.sights.Called()
	if b.armed {
		scene.Best = b.sights.Cells()
	}
	// The aim keeps clear of a shot that is landing under it.
	if covered := p.UnderFire(ocean) && (scene.Aim != nil || slices.Contains(p.Shot.Fire.Cells, b.sights.Cell())); !covered {
		scene.Aim = &board.Aim{Cells: b.sights.Cells(), Dim: !b.myTurn() || !b.sights.Taken()}
	}
	return scene
}

const (
	leastPanels = 190
	mostPanels  = 0.5 // of the column
	fleetsShare = 0.6
)

// drawDuel lays two seats out: a large target, and beside it the ocean and lists.
func (b *Screen) drawDuel(s *paint.Sheet, body paint.Box) {
	square, column := form.Split(body, form.Column)
	b.putBoard(s, b.sights.Ocean(), square)
	height := max(leastPanels, min(b.fleetsHeight(s), column.H*mostPanels))
	if b.playback.Over() {
		height = max(height, form.PanelHeight(s, column.W, b.drawTally)+form.Gap+form.Row)
	}
	panels := form.Bottom(&column, height)

	caption := text.T("battle.your-ocean")
	if b.teller().You == game.NoSeat {
		caption = text.Player(b.playback.Shown, b.seat)
	}
	column = form.Centred(column, column.H-s.Line(paint.Caption))
	s.Paragraph(&column, caption, paint.Caption)
	b.putBoard(s, b.seat, column)

	if b.playback.Over() {
		buttons := form.Bottom(&panels, form.Row)
		b.drawTally(s, new(form.Frame(s, panels)))
		b.labelResultButtons()
		form.Buttons(s, buttons, b.toHome, b.review, b.rematch)
		return
	}
	b.drawFleets(s, form.Frame(s, panels.CutLeft(panels.W*fleetsShare)))
	panels.CutLeft(form.Tight)
	shots := form.Frame(s, panels)
	form.Caption(s, &shots, text.T("battle.shots"))
	b.drawShots(s, shots)
}

// drawSinking announces a sinking, in the half of the grid where the ship is not.
func (b *Screen) drawSinking(s *paint.Sheet, g board.Grid) {
	const fromEdge = 0.17
	shot := b.playback.Shot
	y := g.Y + g.H*fromEdge
	if shot.Fire.Cells[0].Row < g.Size/2 {
		y = g.Bottom() - g.H*fromEdge
	}
	y += form.Gap * (1 - motion.EaseOut(motion.Part(b.playback.Progress(), 0, 0.3)))
	said, pen := b.teller().Sinking(shot), paint.Heading.Centred()
	if g.W < form.Column {
		pen = paint.Small.Heavy().Centred()
	}
	width := min(s.Width(said, pen), g.W-form.Pad)
	box := paint.Around(fyne.NewPos(g.Middle().X, y), width, s.Height(said, width, pen))
	s.Draw(box.Inset(-form.Pad, -form.Tight), paint.Shape{Fill: paint.Fade(paint.Night, 0.92), Edge: paint.Red, EdgeWidth: 2, Radius: form.Gap})
	s.Label(box, said, pen)
}

// drawTyping shows the cell being typed, in the corner between letters and numbers.
func drawTyping(s *paint.Sheet, g board.Grid, typed string) {
	pen := paint.Strong.Centred().In(paint.Night)
	box := paint.Box{X: g.X - form.LowRow, Y: g.Y - form.Icon - 1, W: max(s.Width(typed, pen)+form.Pad, form.Row), H: form.Icon}
	s.Draw(box, paint.Shape{Fill: paint.Brass, Radius: form.Tight})
	s.Text(box, typed, pen)
}
