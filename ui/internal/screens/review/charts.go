package review

import (
	"image"
	"math"

	"flotilla/game"
	"flotilla/ui/internal/text"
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
	heading, chances := box.CutTop(s.Line(paint.Aside)), r.hunt().curve.chances
	heading.CutRight(s.Text(heading, text.Percent(chances[r.shot()]), paint.Small.Heavy().Right().In(paint.Seats[r.seat])))
	s.Text(heading, text.T("review.chances"), paint.Caption)
	s.Rule(paint.Box{X: box.X, Y: box.Middle().Y, W: box.W}, paint.PanelEdge)
	s.Layer(box, r.hunt().curve, nil, 0)
	s.Rule(paint.Box{X: box.X + box.W*float32(r.shot())/float32(len(chances)-1), Y: box.Y, H: box.H}, paint.Quiet)
	s.Put(r.plot, box)
}
