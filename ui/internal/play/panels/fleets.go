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
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
)

// Fleets lists fleets side by side, as ships.
type Fleets struct{ scroll *form.Scroll }

// Fleet is one column of [Fleets].
type Fleet struct {
	Heading string
	Ships   []playback.ShipState
	Afloat  int
}

// NewFleets returns the list.
func NewFleets(kit *control.Kit) *Fleets { return &Fleets{form.NewScroll(kit)} }

// Height returns the least room in which the list need not scroll.
func (f *Fleets) Height(s *paint.Sheet, rules game.Rules) float32 {
	return s.Line(paint.Caption) + form.Tiny + s.Line(paint.Small)*float32(len(rules.Ships))
}

// Draw fills a box.
func (f *Fleets) Draw(s *paint.Sheet, box paint.Box, rules game.Rules, fleets ...Fleet) {
	longest := slices.MaxFunc(rules.Ships, func(a, b game.Ship) int { return a.Length - b.Length }).Length
	words := max(s.Width(text.T("outcome.sunk"), paint.Aside), s.Width(wounded(longest, longest), paint.Aside)) + form.Tiny
	for i, column := range box.CutTop(s.Line(paint.Caption)).Columns(len(fleets), form.Wide) {
		if rules.Naming == game.NameNever { // a sinking may be pinned on no ship
			column.CutRight(s.Text(column, strconv.Itoa(fleets[i].Afloat), paint.Caption.Right()) + form.Tight)
		}
		s.Text(column, fleets[i].Heading, paint.Caption)
	}
	box.CutTop(form.Tiny)
	height := max(min(box.H/float32(len(rules.Ships)), form.Row), s.Line(paint.Small))
	f.scroll.Rows(s, box, len(rules.Ships), height, 0, func(s *paint.Sheet, row paint.Box, ship int) {
		var stamps []paint.Stamp
		for i, column := range row.Columns(len(fleets), form.Wide) {
			known := fleets[i].Ships[ship]
			pitch := min((column.W-words)/float32(longest), row.H)
			column.W = min(column.W, pitch*float32(longest)+form.Gap+words)
			s.Text(column.CutRight(words), status(rules.Ships[ship], known), paint.Aside.Right())
			stamps = append(stamps, picture(rules.Ships[ship], known, paint.Around(column.Middle(), column.W, pitch))...)
		}
		s.Stamps(stamps)
	})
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
