package sea

import (
	"flotilla/game"
	"flotilla/ui/internal/play/shipyard"
	"flotilla/ui/internal/toolkit/paint"
)

// HullArt returns the picture of a ship.
func HullArt(ship game.Ship) paint.Art { return paint.Art(shipyard.Art(ship)) }

// Hull returns a ship that lies in a box of its cells, across or down.
func Hull(ship game.Ship, cells paint.Box, upright bool) paint.Stamp {
	pitch := min(cells.W, cells.H)
	stamp := paint.Stamp{Box: paint.Around(cells.Middle(), pitch*float32(ship.Length), pitch), Art: HullArt(ship)}
	if upright {
		stamp.Degrees = 90
	}
	return stamp
}

// Fleet draws small ships in a line, from the left of a box.
func Fleet(s *paint.Sheet, box paint.Box, ships []game.Ship) {
	const largest, space = 17, 0.15 // of a cell
	var cells float32
	for _, ship := range ships {
		cells += float32(ship.Length) + space
	}
	pitch := min(box.W/cells, box.H, largest)
	lane := paint.Around(box.Middle(), box.W, pitch)
	var stamps []paint.Stamp
	for _, ship := range ships {
		stamps = append(stamps, paint.Stamp{Box: lane.CutLeft(pitch * float32(ship.Length)), Art: HullArt(ship)})
		lane.CutLeft(pitch * space)
	}
	s.Stamps(stamps)
}

// Wrecked returns a hull that has gone some of the way down, and the slick around it.
func Wrecked(hull paint.Stamp, by float32) (slick, wreck paint.Stamp) {
	const list = 9 // degrees, for a ship of one cell; a longer one must stay in its lane
	slick = paint.Stamp{Box: hull.Box.Inset(-hull.Box.H*0.3, -hull.Box.H*0.12), Art: "effects/slick", Degrees: hull.Degrees, Fade: 1 - by}
	wreck = hull
	wreck.Dark = true
	wreck.Degrees += by * list * hull.Box.H / hull.Box.W
	return slick, wreck
}
