// Package panels is the lists beside the boards: both fleets, the shots between
// two seats, the calls among teams, and the shells of a salvo. They say no more
// than the answers have.
package panels

import (
	"slices"
	"strconv"

	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/play/sea"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
)

// Fleet is one column of [DrawFleets].
type Fleet struct {
	Heading string
	Ships   []playback.ShipState
	Afloat  int
}

// FleetsHeight returns the room that [DrawFleets] asks for. A long fleet takes no
// more, since its ships share rows.
func FleetsHeight(s *paint.Sheet, rules game.Rules) float32 {
	const mostRows = 5
	return s.Line(paint.Caption) + form.Tiny + s.Line(paint.Small)*float32(min(len(rules.Ships), mostRows))
}

// DrawFleets lists fleets side by side, and shows every ship however small the box is.
func DrawFleets(s *paint.Sheet, box paint.Box, rules game.Rules, fleets ...Fleet) {
	for i, column := range box.Columns(len(fleets), form.Wide) {
		heading := column.CutTop(s.Line(paint.Caption))
		if rules.Naming == game.NameNever { // a sinking may be pinned on no ship
			heading.CutRight(s.Text(heading, strconv.Itoa(fleets[i].Afloat), paint.Caption.Right()) + form.Tight)
		}
		s.Text(heading, fleets[i].Heading, paint.Caption)
		column.CutTop(form.Tiny)

		var lanes []paint.Box
		if column.H+1 >= s.Line(paint.Small)*float32(len(rules.Ships)) {
			lanes = drawRows(s, column, rules.Ships, fleets[i].Ships)
		} else {
			lanes = pack(column, rules.Ships)
		}
		var stamps []paint.Stamp
		for ship, lane := range lanes {
			stamps = append(stamps, picture(rules.Ships[ship], fleets[i].Ships[ship], lane)...)
		}
		s.Stamps(stamps)
	}
}

// drawRows gives each ship a row with its state in words, and returns where the ships go.
func drawRows(s *paint.Sheet, box paint.Box, ships []game.Ship, known []playback.ShipState) (lanes []paint.Box) {
	longest := slices.MaxFunc(ships, func(a, b game.Ship) int { return a.Length - b.Length }).Length
	words := max(s.Width(text.T("outcome.sunk"), paint.Aside), s.Width(wounded(longest, longest), paint.Aside)) + form.Tiny
	height := min(box.H/float32(len(ships)), form.Row)
	pitch := min((box.W-words)/float32(longest), height)
	box.W = min(box.W, pitch*float32(longest)+form.Gap+words)
	for i, ship := range ships {
		row := box.CutTop(height)
		s.Text(row.CutRight(words), status(ship, known[i]), paint.Aside.Right())
		lanes = append(lanes, paint.Around(row.Middle(), row.W, pitch))
	}
	return lanes
}

// pack sets ships in a box as words are set in a paragraph, at the largest size at
// which all of them fit.
func pack(box paint.Box, ships []game.Ship) (lanes []paint.Box) {
	const space, leading = 0.4, 1.15 // of a cell
	for pitch := float32(form.LowRow); pitch > 0; pitch-- {
		lanes = nil
		lane, fits := paint.Box{X: box.X, Y: box.Y, H: pitch}, true
		for _, ship := range ships {
			lane.W = pitch * float32(ship.Length)
			if lane.Right() > box.Right() {
				lane.X, lane.Y = box.X, lane.Y+pitch*leading
			}
			fits = fits && lane.W <= box.W && lane.Bottom() <= box.Bottom()
			lanes = append(lanes, lane)
			lane.X += lane.W + pitch*space
		}
		if fits {
			break
		}
	}
	return lanes
}

func wounded(hits, length int) string {
	return text.T("fleet.wounded", "Hits", strconv.Itoa(hits), "Length", strconv.Itoa(length))
}

func status(ship game.Ship, known playback.ShipState) string {
	switch {
	case known.Sunk:
		return text.T("outcome.sunk")
	case len(known.Wounds) > 0:
		return wounded(len(known.Wounds), ship.Length)
	}
	return ""
}

// picture is a ship with its pegs, at the left of a lane that is one cell high.
func picture(ship game.Ship, known playback.ShipState, lane paint.Box) []paint.Stamp {
	hull := paint.Stamp{Box: lane.CutLeft(lane.H * float32(ship.Length)), Art: sea.HullArt(ship), Dark: known.Sunk}
	stamps := []paint.Stamp{hull}
	for i, cell := range hull.Box.Columns(ship.Length, 0) {
		if known.Sunk || slices.Contains(known.Wounds, i) {
			stamps = append(stamps, paint.Stamp{Box: cell, Art: paint.Art(board.Hit)})
		}
	}
	return stamps
}
