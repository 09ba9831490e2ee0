package ui

import (
	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/ui/board"
	"flotilla/ui/internal/motion"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

const panelsHeight = 190

func (b *battle) draw(s *paint.Sheet, area paint.Box) {
	v, over := b.playback.shown, b.playback.over()
	s.Put(b.backdrop, s.Bounds)

	var resignWidth float32
	if b.resign.Label = text.T("resign.button"); !over {
		resignWidth = b.resign.WidthOn(s)
	}
	square, column := splitBoard(b.header().draw(s, area, resignWidth), 376)

	b.target.Scene = b.scene(enemyOf(v))
	// The aim keeps clear of a peg that is landing under it.
	covered := b.playback.showingShot() && b.playback.shot.Fire.Cells[0] == b.aim && b.playback.shot.Fire.Seat == v.Seat
	if !over && !covered {
		b.target.Scene.Aim = &board.Aim{Cells: []game.Cell{b.aim}, Dim: !b.myTurn()}
	}
	s.Put(b.target, square)
	target := board.Fit(square, v.Rules.Size)

	column.H = max(target.Bottom()-column.Y, min(column.H, 520))
	panels := column.CutBottom(panelsHeight)
	column.CutBottom(14)
	column = column.Inset(max(column.W-(column.H-20), 0)/2, 0)
	s.Text(column.CutTop(20), text.T("battle.your-ocean"), paint.Caption)
	b.ocean.Scene = b.scene(v.Seat)
	s.Put(b.ocean, column)

	if over {
		b.drawResult(s, panels)
	} else {
		drawFleets(s, panels.CutLeft(panels.W*0.6), v)
		panels.CutLeft(10)
		b.drawHistory(s, panels)
		s.Put(b.resign, paint.Box{X: area.Right() - margin - resignWidth + 10, Y: area.Y + 20, W: resignWidth, H: 34})
	}
	putBack(s, area, b.back)

	switch {
	case b.playback.act == sinking && b.playback.shot.Fire.Ocean == v.Seat:
		b.drawSinking(s, board.Fit(column, v.Rules.Size), 15)
	case b.playback.act == sinking:
		b.drawSinking(s, target, 22)
	case b.reminder != game.NoCell:
		bubble(s, target.Cell(b.reminder), target.Inset(-12, -12), text.T("battle.repeat.short"))
	}
	if len(b.typing) > 0 {
		drawTyping(s, target, string(b.typing))
	}
}

// drawSinking announces a sinking, in the half of the grid where the ship is not.
func (b *battle) drawSinking(s *paint.Sheet, g board.Grid, size float32) {
	shot := b.playback.shot
	y := g.Y + g.H*0.17
	if shot.Fire.Cells[0].Row < g.Size/2 {
		y = g.Y + g.H*0.83
	}
	y += 14 * (1 - motion.EaseOut(motion.Part(b.playback.tween.Progress(), 0, 0.3)))
	words, pen := sinkingWords(b.playback.shown, shot), paint.Title.Sized(size).Centred()
	box := paint.Around(fyne.NewPos(g.Middle().X, y), min(s.Width(words, pen)+2*size, g.W+20), size*2.4)
	s.Draw(box, paint.Shape{Fill: paint.Fade(paint.Night, 0.92), Edge: paint.Red, EdgeWidth: 2, Radius: 12})
	s.Text(box.Inset(8, 0), words, pen)
}

// drawTyping shows the cell being typed, in the corner between letters and numbers.
func drawTyping(s *paint.Sheet, g board.Grid, typed string) {
	pen := paint.Strong.Centred().In(paint.Night)
	width := max(s.Width(typed, pen)+16, 44)
	box := paint.Box{X: g.X - 42, Y: g.Y - 31, W: width, H: 28}
	s.Draw(box, paint.Shape{Fill: paint.Brass, Radius: 7})
	s.Text(box, typed, pen)
}
