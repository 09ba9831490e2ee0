package home

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/play/sea"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
)

const (
	leastColumns, mostColumns = 6, 10
	// leastRows leaves a row above and below the hit, which its blast reaches into.
	leastRows = 3
	mostRows  = 7
	// stillBlast is the moment of a hit that the picture keeps.
	stillBlast = 0.2
)

var (
	pictured = []board.Hull{
		{Ship: game.Ship{Kind: game.Battleship, Length: 4}, Place: game.Place{At: game.Cell{Row: 1, Col: 1}}},
		{Ship: game.Ship{Kind: game.PatrolBoat, Length: 2}, Place: game.Place{At: game.Cell{Row: 3, Col: 3}}},
		{Ship: game.Ship{Kind: game.Submarine, Length: 3}, Place: game.Place{At: game.Cell{Row: 5, Col: 0}}},
	}
	picturedHit    = game.Cell{Row: 1, Col: 3}
	picturedMisses = []game.Cell{{Row: 0, Col: 0}, {Row: 2, Col: 5}, {Row: 0, Col: 6}, {Row: 3, Col: 1}, {Row: 5, Col: 4}, {Row: 6, Col: 2}}
)

// drawPicture cuts a corner of a battle off the top of a box, with as many rows as fit.
// A low picture has smaller cells.
func drawPicture(s *paint.Sheet, box *paint.Box, height float32) {
	var pitch float32
	columns, rows := leastColumns-1, 0
	for rows < leastRows {
		if columns++; columns > mostColumns {
			return
		}
		pitch = (box.W - 2*sea.Rim) / float32(columns)
		rows = min(int((height-2*sea.Rim)/pitch), mostRows)
	}
	g := board.Grid{Box: box.CutTop(pitch*float32(rows)+2*sea.Rim).Inset(sea.Rim, sea.Rim), Pitch: pitch}
	box.CutTop(form.Pad)
	var stamps []paint.Stamp
	for _, hull := range pictured {
		stamps = append(stamps, sea.Hull(hull.Ship, g.Span(hull.Place, hull.Ship.Length), false))
	}
	for _, c := range picturedMisses {
		stamps = append(stamps, paint.Stamp{Box: g.Cell(c), Art: paint.Art(board.Miss)})
	}
	stamps = slices.DeleteFunc(stamps, func(stamp paint.Stamp) bool { return !g.Has(stamp.Box.Middle()) })
	sea.Water{Columns: columns, Rows: rows}.Draw(s, g.Box, stamps, 0)
	sea.Blast(s, g.Cell(picturedHit).Scaled(0.85), stillBlast)
	s.Picture(g.Cell(picturedHit), paint.Art(board.Hit), 1)
}
