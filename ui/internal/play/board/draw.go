package board

import (
	"slices"
	"strconv"

	"flotilla/game"
	"flotilla/ui/internal/play/sea"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/paint"
)

// Draw paints the scene on a grid. A [Board] does this for itself; a screen
// calls it for a board that takes no gestures of its own.
//
// All that is at rest is one texture, which a frame of an animation only has to copy.
func (sc Scene) Draw(s *paint.Sheet, g Grid) {
	still, moving := sc.sortPegs()
	nudge := sc.shake() * g.Pitch
	sea.Water{Columns: g.Size, Rows: g.Size, Dark: sc.Dark}.Draw(s, g.Box, sc.stamps(g, still), nudge)
	sc.drawLabels(s, g)
	g.Box = g.Shifted(nudge, 0)
	sc.lightAim(s, g)
	sc.drawFigures(s, g)
	for _, peg := range still {
		peg.drawLetter(s, g.Cell(peg.Cell), g.Cell(peg.Cell))
	}
	for _, hull := range sc.Hulls {
		if hull.moving() {
			hull.drawMoving(s, g)
		}
	}
	sc.drawBursts(s, g)
	for _, peg := range moving {
		peg.draw(s, g.Cell(peg.Cell))
	}
	sc.drawMarkers(s, g)
}

// sortPegs sets apart the pegs that move, or that lie on something that does.
func (sc Scene) sortPegs() (still, moving []Peg) {
	for _, peg := range sc.Pegs {
		onHull := slices.ContainsFunc(sc.Hulls, func(h Hull) bool { return h.moving() && h.Place.Covers(h.Ship.Length, peg.Cell) })
		inBurst := slices.ContainsFunc(sc.Bursts, func(b Burst) bool { return b.Cell == peg.Cell })
		if peg.Effect != AtRest || onHull || inBurst {
			moving = append(moving, peg)
		} else if peg.Mark != NoMark {
			still = append(still, peg)
		}
	}
	return still, moving
}

// shake is how far aside the board is, in cells.
func (sc Scene) shake() float32 {
	for _, peg := range sc.Pegs {
		if peg.Effect == Landing && peg.Mark == Hit {
			return motion.Shake(peg.T) * 0.06
		}
	}
	return sc.Shake
}

func (sc Scene) stamps(g Grid, pegs []Peg) (all []paint.Stamp) {
	for _, heat := range sc.Heat {
		all = append(all, paint.Stamp{Box: g.Cell(heat.Cell), Fill: heat.tint()})
	}
	for _, c := range sc.Shaded {
		all = append(all, paint.Stamp{Box: g.Cell(c), Fill: paint.Fade(paint.Night, 0.38)})
	}
	for _, hull := range sc.Hulls {
		if !hull.moving() {
			all = append(all, hull.stamps(g)...)
		}
	}
	for _, peg := range sc.Pegs {
		if peg.glows() && !sc.Dark {
			all = append(all, sea.Glow(g.Cell(peg.Cell)))
		}
	}
	for _, peg := range pegs {
		all = append(all, peg.stamp(g.Cell(peg.Cell)))
	}
	return all
}

func (sc Scene) drawFigures(s *paint.Sheet, g Grid) {
	const leastPitch, bright = 21, 0.78
	if g.Pitch < leastPitch {
		return
	}
	for _, heat := range sc.Heat {
		if slices.Contains(sc.Called, heat.Cell) {
			continue
		}
		pen := paint.Strong.Sized(floor(min(max(g.Pitch*0.28, 11), 15))).Centred()
		if heat.Level > bright {
			pen.Color = paint.Night
		}
		cell := g.Cell(heat.Cell)
		s.Text(cell.CutTop(pen.Size*1.35).Inset(-g.Pitch/2, 0), heat.Figure, pen)
	}
}

func (sc Scene) drawBursts(s *paint.Sheet, g Grid) {
	for _, burst := range sc.Bursts {
		if burst.Hit {
			sea.Blast(s, g.Cell(burst.Cell), burst.T)
		} else {
			sea.Splash(s, g.Cell(burst.Cell), burst.T)
		}
	}
	for _, peg := range sc.Pegs {
		if peg.Effect == Pulsing && peg.T > 0 && peg.T < 1 && !sc.Dark {
			sea.Blast(s, g.Cell(peg.Cell), peg.T)
		}
	}
}

// drawMarkers adds what points at cells.
func (sc Scene) drawMarkers(s *paint.Sheet, g Grid) {
	for _, c := range sc.Best {
		s.Draw(g.Cell(c), paint.Shape{Edge: paint.Ink, EdgeWidth: 2.5, Radius: 6})
	}
	for _, c := range sc.Last {
		s.Ring(g.Cell(c).Scaled(0.86), paint.Brass, max(g.Pitch/28, 1.5))
	}
	for i, c := range sc.Called {
		disc := g.Cell(c).Scaled(0.62)
		s.Draw(disc, paint.Shape{Fill: paint.Brass, Radius: paint.Round})
		s.Text(g.Cell(c), strconv.Itoa(i+1), paint.Strong.Sized(floor(max(disc.H*0.55, leastLetter))).Centred().In(paint.Night))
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

// lightAim lights the row and the column that are aimed at.
func (sc Scene) lightAim(s *paint.Sheet, g Grid) {
	if len(sc.Heat) > 0 { // a lit row would pass for odds
		return
	}
	for _, c := range sc.aimed() {
		light, cell := paint.Fade(paint.Ink, 0.05), g.Cell(c)
		s.Fill(paint.Box{X: g.X, Y: cell.Y, W: g.W, H: cell.H}, light)
		s.Fill(paint.Box{X: cell.X, Y: g.Y, W: cell.W, H: g.H}, light)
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
		s.Text(paint.Box{X: g.X - margin - sea.Rim/2, Y: g.Y + offset, W: margin, H: g.Pitch}, string(rune('A'+i)),
			pen(slices.ContainsFunc(sc.aimed(), func(c game.Cell) bool { return c.Row == i })))
		if i%spacing == 0 {
			s.Text(paint.Box{X: g.X + offset, Y: g.Y - margin - sea.Rim/2, W: g.Pitch, H: margin}.Inset(-g.Pitch/2, 0), strconv.Itoa(i+1),
				pen(slices.ContainsFunc(sc.aimed(), func(c game.Cell) bool { return c.Col == i })))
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
