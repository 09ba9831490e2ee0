package review

import (
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"

	"flotilla/game/review"
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// drawRace charts each seat's hits, shot by shot. The chosen seat's line is the
// thick one.
func (r *Screen) drawRace(s *paint.Sheet, box paint.Box) {
	form.Caption(s, &box, text.T("review.race"))
	races, most := r.races()
	legend := box.CutBottom(s.Line(paint.Aside))
	form.Aside(s, &legend, strconv.Itoa(r.longestRace()))
	for _, key := range []struct {
		name   string
		chosen bool
	}{{r.teller().Name(r.seat), true}, {r.othersName(), false}} {
		colour, thickness := raceLine(key.chosen)
		s.Fill(paint.Around(legend.CutLeft(form.Sign).Middle(), form.Sign, thickness), colour)
		legend.CutLeft(form.Tiny)
		legend.CutLeft(s.Text(legend, key.name, paint.Caption.In(colour)) + form.Gap)
	}
	box.CutBottom(form.Tiny)
	axis := box.CutLeft(form.Icon)
	s.Text(axis.CutTop(form.Tight), strconv.Itoa(most), paint.Aside)
	s.Rule(paint.Box{X: box.X, Y: box.Y, H: box.H}, paint.GridLine)
	s.Rule(paint.Box{X: box.X, Y: box.Bottom(), W: box.W}, paint.GridLine)
	across, up := box.W/float32(r.longestRace()), box.H/float32(max(most, 1))
	s.Rule(paint.Box{X: box.X + (float32(r.at)+0.5)*across, Y: box.Y, H: box.H}, paint.Quiet)
	for i := range races {
		seat := (int(r.seat) + 1 + i) % len(races) // the chosen one last, on top
		drawSteps(s, fyne.NewPos(box.X, box.Bottom()), across, up, races[seat], seat == int(r.seat))
	}
	s.Put(r.plot, box)
}

func (r *Screen) othersName() string {
	if r.log.State().Rules.Seats > 2 {
		return text.T("review.others")
	}
	return r.teller().Name(1 - r.seat)
}

// races returns the new hits of each shot of each seat, and the greatest total.
func (r *Screen) races() (races [][]int, most int) {
	state := r.log.State()
	for _, own := range r.shots[:state.Rules.Seats] {
		race, total := make([]int, len(own)), 0
		for i, n := range own {
			race[i] = review.NewHits(r.positions[n], state.Shots[n])
			total += race[i]
		}
		races, most = append(races, race), max(most, total)
	}
	return races, most
}

func raceLine(chosen bool) (colour color.NRGBA, thickness float32) {
	if chosen {
		return paint.Brass, 3.5
	}
	return paint.Sky, 1.5
}

// drawSteps draws a running total as stairs, with a rise in the middle of each
// shot that hit.
func drawSteps(s *paint.Sheet, from fyne.Position, across, up float32, hits []int, chosen bool) {
	colour, thickness := raceLine(chosen)
	at := from
	stroke := func(to fyne.Position) {
		s.Fill(paint.Box{X: at.X, Y: to.Y, W: to.X - at.X, H: at.Y - to.Y}.Inset(-thickness/2, -thickness/2), colour)
		at = to
	}
	for i, n := range hits {
		if n > 0 {
			stroke(fyne.NewPos(from.X+(float32(i)+0.5)*across, at.Y))
			stroke(at.AddXY(0, -float32(n)*up))
		}
	}
	stroke(fyne.NewPos(from.X+float32(len(hits))*across, at.Y))
}
