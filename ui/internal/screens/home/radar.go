package home

import "flotilla/ui/internal/paint"

// drawRadar is Home's picture: a few ships under a range finder.
func drawRadar(s *paint.Sheet, box paint.Box) {
	for _, scale := range []float32{0.3, 0.63, 0.96} {
		s.Ring(box.Scaled(scale), paint.PanelEdge, 1)
	}
	middle := box.Middle()
	s.Rule(paint.Box{X: box.X, Y: middle.Y, W: box.W}, paint.PanelEdge)
	s.Rule(paint.Box{X: middle.X, Y: box.Y, H: box.H}, paint.PanelEdge)
	for _, thing := range []struct {
		art                 paint.Art
		x, y, w, h, degrees float32
	}{
		{"ships/carrier", 0.01, 0, 0.8, 0.16, -17},
		{"ships/patrol", 0.16, -0.29, 0.27, 0.135, -17},
		{"ships/submarine", -0.15, 0.29, 0.39, 0.13, -17},
		{"marks/hit", 0.01, 0, 0.16, 0.16, 0},
		{"marks/miss", -0.25, -0.26, 0.16, 0.16, 0},
		{"marks/miss", 0.28, 0.24, 0.16, 0.16, 0},
	} {
		s.Turned(paint.Around(middle.AddXY(thing.x*box.W, thing.y*box.H), thing.w*box.W, thing.h*box.H), thing.art, 1, thing.degrees)
	}
}
