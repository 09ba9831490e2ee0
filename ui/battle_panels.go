package ui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/ui/board"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// drawFleets lists both fleets side by side, with a pip for each cell of a ship.
// It says no more of the other fleet than the answers have.
func (b *battle) drawFleets(s *paint.Sheet, box paint.Box) {
	state := b.playback.shown
	ships := state.Rules.Ships
	s.Draw(box, paint.Panel)
	box = box.Inset(14, 10)
	longest := slices.MaxFunc(ships, func(a, b game.Ship) int { return a.Length - b.Length }).Length
	names := box.CutLeft(box.W * 0.39)
	s.Text(names.CutTop(26), text.T("battle.fleets"), paint.Caption)
	height := min(names.H/float32(len(ships)), 36)
	for _, ship := range ships {
		s.Text(names.CutTop(height), text.Ship(ship.Kind, text.Name), paint.Body.Sized(min(height*0.66, 14)))
	}
	box.CutLeft(4)
	for i, column := range box.Columns(2, 14) {
		seat, heading := b.rivals[0], text.T("battle.theirs")
		if i == 1 {
			seat, heading = b.seat, text.T("battle.yours")
		}
		if state.Rules.Naming == game.NameNever { // a sinking may be pinned on no ship
			heading += " " + strconv.Itoa(state.Sides[seat].Target.Afloat())
		}
		s.Text(column.CutTop(26), heading, paint.Caption)
		for ship, known := range b.chart(state, seat).ships {
			drawPips(s, column.CutTop(height), column.W/float32(longest), ships[ship].Length, known.hits, known.sunk)
		}
	}
}

// drawPips shows a ship's state by shape as well as by colour: an unhit cell is
// a hollow square, a hit a peg, and a sunk ship is struck through.
func drawPips(s *paint.Sheet, row paint.Box, step float32, length, hits int, sunk bool) {
	step = min(step, 16)
	for i := range length {
		pip := paint.Around(fyne.NewPos(row.X+(float32(i)+0.5)*step, row.Middle().Y), step-2, step-2)
		if i < hits || sunk {
			s.Draw(pip, paint.Shape{Fill: paint.Red, Radius: paint.Round})
		} else {
			s.Draw(pip, paint.Shape{Edge: paint.Steel, EdgeWidth: 1.2, Radius: 2})
		}
	}
	if sunk {
		s.Fill(paint.Box{X: row.X - 2, Y: row.Middle().Y - 1, W: step*float32(length) + 4, H: 2}, paint.Ink)
	}
}

// historyRows is a list with a function that draws a row, counted from the oldest.
type historyRows struct {
	count int
	draw  func(s *paint.Sheet, row paint.Box, i int)
}

// drawHistory lists the shots, newest first. The wheel turns it back.
func (b *battle) drawHistory(s *paint.Sheet, box paint.Box, all historyRows) {
	const rowHeight = 28.5
	s.Put(b.history, box)
	rows := int(box.H / rowHeight)
	b.scrolled = max(min(b.scrolled, all.count-rows), 0)
	drawScrollBar(s, box, b.scrolled, rows, all.count)
	for i := range min(rows, all.count) {
		all.draw(s, box.CutTop(rowHeight), all.count-1-b.scrolled-i)
	}
}

// cellByCell splits a shot into one for each of its cells.
func cellByCell(shot game.Shot) (single []game.Shot) {
	for i, cell := range shot.Fire.Cells {
		one := shot
		one.Fire.Cells, one.Answer.Replies = shot.Fire.Cells[i:i+1], shot.Answer.Replies[i:i+1]
		one.Answer.Sunk = slices.DeleteFunc(slices.Clone(shot.Answer.Sunk), func(s game.Sinking) bool { return s.Cell != cell })
		single = append(single, one)
	}
	return single
}

var outcomeMarks = map[string]board.Mark{"miss": board.Miss, "hit": board.Hit, "sunk": board.Sunk}

// cellRows is the history between two seats: a row for each cell.
func (b *battle) cellRows() historyRows {
	var all []game.Shot
	for _, shot := range b.playback.shown.Shots {
		all = append(all, cellByCell(shot)...)
	}
	// The answer's word gives way to the names, since its peg says the same.
	longest := func(s *paint.Sheet) float32 {
		return max(s.Width(b.teller().name(0), paint.Aside.Sized(13)), s.Width(b.teller().name(1), paint.Aside.Sized(13)))
	}
	return historyRows{len(all), func(s *paint.Sheet, row paint.Box, i int) {
		shot := all[i]
		word, _ := outcome(shot)
		if row.W > 90+longest(s) {
			s.Text(row.CutRight(33), text.T("outcome."+word), paint.Aside.Sized(13))
		}
		s.Picture(paint.Around(row.CutRight(22).Middle(), 25, 25), paint.Art(outcomeMarks[word]), 1)
		s.Text(row.CutRight(31), shot.Fire.Cells[0].String(), paint.Strong.Sized(14))
		row.CutRight(3)
		s.Text(row, b.teller().name(shot.Fire.Seat), paint.Aside.Sized(13))
	}}
}
