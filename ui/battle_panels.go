package ui

import (
	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/ui/board"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// drawFleets lists both fleets side by side, with a pip for each cell of a ship.
func drawFleets(s *paint.Sheet, box paint.Box, v game.View) {
	s.Draw(box, paint.Panel)
	box = box.Inset(14, 10)
	longest := 0
	for _, ship := range v.Rules.Ships {
		longest = max(longest, ship.Length)
	}
	names := box.CutLeft(box.W * 0.39)
	s.Text(names.CutTop(26), text.T("battle.fleets"), paint.Caption)
	height := min(names.H/float32(len(v.Rules.Ships)), 36)
	for _, ship := range v.Rules.Ships {
		s.Text(names.CutTop(height), text.Ship(ship.Kind, text.Name), paint.Body.Sized(14))
	}
	box.CutLeft(4)
	for i, column := range box.Columns(2, 14) {
		seat, heading := enemyOf(v), text.T("battle.theirs")
		if i == 1 {
			seat, heading = v.Seat, text.T("battle.yours")
		}
		s.Text(column.CutTop(26), heading, paint.Caption)
		target := v.Sides[seat].Target
		for ship, kind := range v.Rules.Ships {
			drawPips(s, column.CutTop(height), column.W/float32(longest), kind.Length, target.Hits(ship), target.Sunk(ship))
		}
	}
}

// drawPips shows a ship's state by shape as well as by colour: an unhit cell is
// a square, a hit a peg, and a sunk ship is struck through.
func drawPips(s *paint.Sheet, row paint.Box, step float32, length, hits int, sunk bool) {
	step = min(step, 16)
	for i := range length {
		pip := paint.Around(fyne.NewPos(row.X+(float32(i)+0.5)*step, row.Middle().Y), step-2, step-2)
		if i < hits || sunk {
			s.Draw(pip, paint.Shape{Fill: paint.Red, Radius: paint.Round})
		} else {
			s.Draw(pip, paint.Shape{Fill: paint.Faint, Radius: 2})
		}
	}
	if sunk {
		s.Fill(paint.Box{X: row.X - 2, Y: row.Middle().Y - 1, W: step*float32(length) + 4, H: 2}, paint.Ink)
	}
}

// drawHistory lists the shots, newest first. The wheel turns it back.
func (b *battle) drawHistory(s *paint.Sheet, box paint.Box) {
	const rowHeight = 28.5
	v := b.playback.shown
	s.Draw(box, paint.Panel)
	s.Put(b.history, box)
	box = box.Inset(14, 10)
	s.Text(box.CutTop(26), text.T("battle.shots"), paint.Caption)

	rows := int(box.H / rowHeight)
	b.scrolled = max(min(b.scrolled, len(v.Shots)-rows), 0)
	if len(v.Shots) > rows {
		thumb := max(box.H*float32(rows)/float32(len(v.Shots)), 16)
		top := box.Y + (box.H-thumb)*float32(b.scrolled)/float32(len(v.Shots)-rows)
		s.Draw(paint.Box{X: box.Right() + 6, Y: top, W: 3, H: thumb}, paint.Shape{Fill: paint.Faint, Radius: paint.Round})
	}
	for i := range min(rows, len(v.Shots)) {
		shot, row := v.Shots[len(v.Shots)-1-b.scrolled-i], box.CutTop(rowHeight)
		word, _ := outcome(shot)
		mark := map[string]board.Mark{"miss": board.Miss, "hit": board.Hit, "sunk": board.Sunk}[word]
		if row.W > 130 {
			s.Text(row.CutRight(33), text.T("outcome."+word), paint.Aside.Sized(13))
		}
		s.Picture(paint.Around(row.CutRight(22).Middle(), 25, 25), paint.Art(mark), 1)
		s.Text(row.CutRight(31), shot.Fire.Cells[0].String(), paint.Strong.Sized(14))
		row.CutRight(3)
		s.Text(row, seatWords(v, shot.Fire.Seat), paint.Aside.Sized(13))
	}
}
