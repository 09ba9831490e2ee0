package review

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/review"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
)

// curve is one seat's chance to win, before each shot of a match and after the last.
type curve struct {
	chances []float64
	upper   game.Seat // whose it is
}

// Paint implements [paint.Backdrop]. Each side of the middle has its leader's colour.
func (c *curve) Paint(bitmap *image.RGBA) {
	const wash = 0.22
	w, h := bitmap.Rect.Dx(), bitmap.Rect.Dy()
	half := max(float64(w)/400, 1) // of the line's thickness
	height := func(x int) float64 {
		at, part := math.Modf(float64(x) / float64(w) * float64(len(c.chances)-1))
		chance := c.chances[int(at)]*(1-part) + c.chances[min(int(at)+1, len(c.chances)-1)]*part
		return half + (1-chance)*(float64(h)-2*half)
	}
	for x := range w {
		from, to := height(x), height(x+1)
		for row := range h {
			y, middle, leader := float64(row)+0.5, float64(h)/2, c.upper
			if (from+to)/2 > middle {
				leader = 1 - c.upper
			}
			cover := half + 0.5 - max(min(from, to)-y, y-max(from, to), 0)
			if (y-middle)*(y-from) < 0 {
				cover = max(cover, wash)
			}
			if cover > 0 {
				bitmap.Set(x, row, paint.Fade(paint.Seats[leader], float32(cover)))
			}
		}
	}
}

func (r *Screen) drawChances(s *paint.Sheet, box paint.Box) {
	heading, chances := box.CutTop(s.Line(paint.Aside)), r.chances.chances
	chance := chances[r.shot()]
	if r.seat != r.chances.upper {
		chance = 1 - chance
	}
	heading.CutRight(s.Text(heading, text.Percent(chance), paint.Small.Heavy().Right().In(paint.Seats[r.seat])))
	s.Text(heading, text.T("review.chances"), paint.Caption)
	s.Rule(paint.Box{X: box.X, Y: box.Middle().Y, W: box.W}, paint.PanelEdge)
	s.Layer(box, r.chances, nil, 0)
	s.Rule(paint.Box{X: box.X + box.W*float32(r.shot())/float32(len(chances)-1), Y: box.Y, H: box.H}, paint.Quiet)
	s.Put(r.plot, box)
}

// drawRace charts each seat's hits, shot by shot, where there is no chance to win.
// The chosen seat's line is the thick one.
func (r *Screen) drawRace(s *paint.Sheet, box paint.Box) {
	form.Caption(s, &box, text.T("review.race"))
	races, longest, most := r.races()
	axis := box.CutLeft(form.Icon)
	s.Text(axis.CutTop(form.Tight), strconv.Itoa(most), paint.Aside)
	s.Rule(paint.Box{X: box.X, Y: box.Y, H: box.H}, paint.GridLine)
	s.Rule(paint.Box{X: box.X, Y: box.Bottom(), W: box.W}, paint.GridLine)
	across, up := box.W/float32(longest), box.H/float32(max(most, 1))
	s.Rule(paint.Box{X: box.X + (float32(r.at)+0.5)*across, Y: box.Y, H: box.H}, paint.Quiet)
	for i := range races {
		seat, thickness := (int(r.seat)+1+i)%len(races), float32(1.5) // the chosen one last, on top
		if seat == int(r.seat) {
			thickness = 3.5
		}
		drawSteps(s, fyne.NewPos(box.X, box.Bottom()), fyne.NewSize(across, up), races[seat], paint.Seats[seat], thickness)
	}
	s.Put(r.plot, box.CutLeft(across*float32(len(r.hunt().shots))))
}

// races returns the new hits of each shot of each seat, the most shots and the most hits.
func (r *Screen) races() (races [][]int, longest, most int) {
	state, positions := r.log.State(), r.judge.Positions()
	for _, own := range r.hunts[:state.Rules.Seats] {
		race, total := make([]int, len(own.shots)), 0
		for i, n := range own.shots {
			race[i] = review.NewHits(positions[n], state.Shots[n])
			total += race[i]
		}
		races, longest, most = append(races, race), max(longest, len(race)), max(most, total)
	}
	return races, longest, most
}

// drawSteps draws a running total as stairs, with a rise in the middle of each
// shot that hit.
func drawSteps(s *paint.Sheet, from fyne.Position, step fyne.Size, hits []int, colour color.NRGBA, thickness float32) {
	at := from
	stroke := func(to fyne.Position) {
		s.Fill(paint.Box{X: at.X, Y: to.Y, W: to.X - at.X, H: at.Y - to.Y}.Inset(-thickness/2, -thickness/2), colour)
		at = to
	}
	for i, n := range hits {
		if n > 0 {
			stroke(fyne.NewPos(from.X+(float32(i)+0.5)*step.Width, at.Y))
			stroke(at.AddXY(0, -float32(n)*step.Height))
		}
	}
	stroke(fyne.NewPos(from.X+float32(len(hits))*step.Width, at.Y))
}
