package board

import (
	"slices"
	"strconv"

	"flotilla/game"
	"flotilla/ui/internal/motion"
	"flotilla/ui/internal/paint"
)

// Draw paints the scene on a grid. A [Board] does this for itself; a screen
// calls it for a board that takes no gestures of its own.
func (sc Scene) Draw(s *paint.Sheet, g Grid) {
	sc.drawSea(s, g)
	sc.drawLabels(s, g)
	for _, c := range sc.Best {
		s.Draw(g.Cell(c), paint.Shape{Edge: paint.Ink, EdgeWidth: 2.5, Radius: 6})
	}
	for _, peg := range sc.Pegs {
		if peg.Effect == Landing && peg.Mark == Hit {
			g.Box = g.Shifted(motion.Shake(peg.T)*g.Pitch*0.06, 0)
			break
		}
	}
	for _, hull := range sc.Hulls {
		hull.draw(s, g)
	}
	sc.drawPegs(s, g)
	for _, c := range sc.Last {
		s.Ring(g.Cell(c).Scaled(0.84), paint.Brass, max(g.Pitch/28, 1.5))
	}
	for i, c := range sc.Called {
		disc := g.Cell(c).Scaled(0.62)
		s.Draw(disc, paint.Shape{Fill: paint.Brass, Radius: paint.Round})
		s.Text(g.Cell(c), strconv.Itoa(i+1), paint.Strong.Sized(floor(max(disc.H*0.55, 10))).Centred().In(paint.Night))
	}
	if sc.Edge.A > 0 {
		s.Frame(g.Inset(-1, -1), sc.Edge, 2)
	}
	if sc.Aim != nil {
		sc.Aim.draw(s, g, len(sc.Heat) > 0)
	}
}

func (sc Scene) aimed() []game.Cell {
	if sc.Aim == nil || sc.Aim.Dim || sc.Aim.Glide > 0 {
		return nil
	}
	return sc.Aim.Cells
}

func (sc Scene) drawSea(s *paint.Sheet, g Grid) {
	sea, lines := paint.Sea, paint.GridLine
	if sc.Dark {
		sea, lines = paint.DarkSea, paint.DarkLine
	}
	// Software OpenGL shades a rounded rectangle many times slower than a plain
	// one, so only the corners of the sea are rounded ones.
	const radius = 6
	corner := paint.Box{X: g.X, Y: g.Y, W: 2 * radius, H: 2 * radius}
	for i := range 4 {
		s.Draw(corner.Shifted(float32(i%2)*(g.W-corner.W), float32(i/2)*(g.H-corner.H)), paint.Shape{Fill: sea, Radius: radius})
	}
	ends := g.Inset(radius, 0)
	s.Fill(ends.CutTop(2*radius), sea)
	s.Fill(ends.CutBottom(2*radius), sea)
	s.Fill(g.Inset(0, radius), sea)

	for _, heat := range sc.Heat {
		cell := g.Cell(heat.Cell)
		cell.W, cell.H = cell.W+1, cell.H+1 // so that rounding leaves no seam
		s.Fill(cell.Clip(g.Box), heat.On(sea))
	}
	for _, c := range sc.aimed() {
		if len(sc.Heat) > 0 {
			break // a lit row would pass for odds
		}
		light, cell := paint.Fade(paint.Ink, 0.06), g.Cell(c)
		s.Fill(paint.Box{X: g.X, Y: cell.Y, W: g.W, H: cell.H}, light)
		s.Fill(paint.Box{X: cell.X, Y: g.Y, W: cell.W, H: g.H}, light)
	}
	for i := 1; i < g.Size; i++ {
		offset := float32(i) * g.Pitch
		s.Rule(paint.Box{X: g.X + offset, Y: g.Y, H: g.H}, lines)
		s.Rule(paint.Box{X: g.X, Y: g.Y + offset, W: g.W}, lines)
	}
}

func (sc Scene) drawLabels(s *paint.Sheet, g Grid) {
	size := floor(min(max(g.Pitch*0.3, 11), 14, g.Pitch*0.75))
	pen := func(lit bool) paint.Pen {
		if lit {
			return paint.Strong.Sized(size).Centred().In(paint.Brass)
		}
		return paint.Aside.Sized(size).Centred()
	}
	margin := max(size*2-3, 16)
	// On a crowded grid there is room for every second number only.
	spacing := 1
	if s.Width(strconv.Itoa(g.Size), pen(true))+1 > g.Pitch*0.92 {
		spacing = 2
	}
	for i := range g.Size {
		offset := float32(i) * g.Pitch
		s.Text(paint.Box{X: g.X - margin, Y: g.Y + offset, W: margin, H: g.Pitch}, string(rune('A'+i)),
			pen(slices.ContainsFunc(sc.aimed(), func(c game.Cell) bool { return c.Row == i })))
		if i%spacing == 0 {
			s.Text(paint.Box{X: g.X + offset, Y: g.Y - margin, W: g.Pitch, H: margin}.Inset(-g.Pitch/2, 0), strconv.Itoa(i+1),
				pen(slices.ContainsFunc(sc.aimed(), func(c game.Cell) bool { return c.Col == i })))
		}
	}
}

func (h Hull) draw(s *paint.Sheet, g Grid) {
	box := paint.Around(g.Span(h.Place, h.Ship.Length).Middle(), float32(h.Ship.Length)*g.Pitch, g.Pitch)
	var degrees float32
	if h.Place.Vertical {
		degrees = 90
	}
	s.Turned(box.Scaled(1-0.15*h.Depth), HullArt(h.Ship), h.Alpha, degrees)
}

// drawPegs makes one texture of each row's pegs at rest.
func (sc Scene) drawPegs(s *paint.Sheet, g Grid) {
	var rows [game.MaxSize][]paint.Stamp
	for _, p := range sc.Pegs {
		if p.Effect == AtRest && p.Mark != NoMark {
			rows[p.Cell.Row] = append(rows[p.Cell.Row], paint.Stamp{Box: g.Cell(p.Cell), Art: paint.Art(p.Mark)})
		}
	}
	for _, row := range rows {
		s.Stamps(row)
	}
	for _, p := range sc.Pegs {
		p.draw(s, g.Cell(p.Cell))
	}
}

// draw adds a peg's letter, and the peg itself if it is in motion.
func (p Peg) draw(s *paint.Sheet, cell paint.Box) {
	box, alpha := cell, float32(1)
	switch p.Effect {
	case Falling:
		height := 1 - p.T*p.T*0.7 - p.T*0.3 // it gathers speed
		box, alpha = cell.Scaled(1+0.9*height).Shifted(0, -0.3*cell.H*height), motion.Mix(0.45, 1, p.T)
	case Landing:
		p.drawSplash(s, cell)
		if p.Mark == Ripple || p.Mark == Bubble || p.Mark == Cross {
			alpha = p.T
		}
	case Pulsing:
		box = cell.Scaled(1 + 0.4*motion.Swell(p.T))
	case AtRest:
	}
	if p.Mark != NoMark && p.Effect != AtRest {
		s.Picture(box, paint.Art(p.Mark), alpha)
	}
	if p.Letter != "" && cell.W >= 22 && p.Effect != Falling {
		size := floor(max(cell.W*0.21, 9))
		corner := paint.Box{X: cell.Right() - size*1.6 - 2, Y: cell.Y + 1, W: size * 1.6, H: size * 1.2}
		s.Text(corner, p.Letter, paint.Strong.Sized(size).Right())
	}
}

func (p Peg) drawSplash(s *paint.Sheet, cell paint.Box) {
	colour := paint.Ink
	if p.Mark == Hit || p.Mark == Cross {
		colour = paint.Rose
		flash := paint.Fade(paint.Brass, 0.85*(1-p.T)*(1-p.T))
		s.Draw(cell.Scaled(0.8+0.7*motion.EaseOut(p.T)), paint.Shape{Fill: flash, Radius: paint.Round})
	}
	for _, t := range []float32{p.T, motion.Part(p.T, 0.3, 1)} {
		if t > 0 && t < 1 {
			s.Ring(cell.Scaled(0.4+1.4*motion.EaseOut(t)), paint.Fade(colour, 0.7*(1-t)), 2)
		}
	}
}

func (a Aim) draw(s *paint.Sheet, g Grid, onHeat bool) {
	alpha := float32(1)
	if a.Dim {
		alpha = 0.3
	}
	for _, c := range a.Cells {
		away := a.From.Minus(a.Cells[0])
		box := g.Cell(c).Shifted(float32(away.Col)*g.Pitch*a.Glide, float32(away.Row)*g.Pitch*a.Glide)
		if onHeat { // which is brass too
			s.Ring(box.Scaled(0.76), paint.Fade(paint.Night, 0.8*alpha), g.Pitch*0.17)
		}
		s.Picture(box, "marks/aim", alpha)
	}
}
