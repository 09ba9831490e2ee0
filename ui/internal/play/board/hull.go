package board

import (
	"flotilla/ui/internal/play/sea"
	"flotilla/ui/internal/toolkit/paint"
)

func (h Hull) moving() bool { return h.Depth > 0 || h.Wreck > 0 && h.Wreck < 1 }

// stamps returns the hull from the bottom up: a slick, the hull, and over it the
// wreck that it turns into.
func (h Hull) stamps(g Grid) []paint.Stamp {
	hull := sea.Hull(h.Ship, g.Span(h.Place, h.Ship.Length), h.Place.Vertical)
	hull.Box, hull.Fade = hull.Box.Scaled(1-0.15*h.Depth), 1-h.Alpha
	if h.Wreck == 0 {
		return []paint.Stamp{hull}
	}
	slick, wreck := sea.Wrecked(hull, h.Wreck)
	if h.Wreck == 1 {
		return []paint.Stamp{slick, wreck}
	}
	hull.Degrees, wreck.Fade = wreck.Degrees, 1-h.Alpha*h.Wreck
	return []paint.Stamp{slick, hull, wreck}
}

func (h Hull) drawMoving(s *paint.Sheet, g Grid) {
	for _, stamp := range h.stamps(g) {
		s.Sprite(stamp, g.Pitch)
	}
	if h.Wreck > 0 {
		sea.Bubbles(s, g.Span(h.Place, h.Ship.Length), h.Wreck)
	}
}
