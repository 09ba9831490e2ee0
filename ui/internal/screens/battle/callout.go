package battle

import (
	"image/color"
	"time"

	"flotilla/game"
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// The times for which words stay. They do not move, so motion does not hurry them.
const (
	stay        = 1300 * time.Millisecond
	sinkingStay = 2200 * time.Millisecond
)

// callout says the answer to a shot at its cell, where the eyes are.
type callout struct {
	shot game.Shot
	// The words keep clear of a cell, or of a wreck that is shown.
	place  game.Place
	length int
}

// callOut takes each step of the playback as it begins. Lamps answer for themselves.
func (b *Screen) callOut() {
	p := &b.playback
	if !p.ShowingShot() || p.Shown.Rules.Signals == game.Lamps {
		return
	}
	shot, ocean := p.Shot, p.Shot.Fire.Ocean
	switch p.Act {
	case playback.Falling:
		b.callouts[ocean] = nil
	case playback.Landing:
		one := words.CellOf(shot, p.Cell)
		one.Answer.Sunk = nil // which is said as the ship goes down
		if len(shot.Answer.Sunk) == 0 || len(shot.Fire.Cells) > 1 {
			b.say(callout{shot: one, place: game.Place{At: one.Fire.Cells[0]}, length: 1}, stay)
		}
	case playback.Sinking:
		cell := shot.Answer.Sunk[0].Cell
		if cell == game.NoCell {
			cell = shot.Fire.Cells[len(shot.Fire.Cells)/2]
		}
		sinking := callout{shot: shot, place: game.Place{At: cell}, length: 1}
		for _, hull := range p.Chart(ocean).Hulls {
			if hull.Wreck > 0 && hull.Place.Covers(hull.Ship.Length, cell) {
				sinking.place, sinking.length = hull.Place, hull.Ship.Length
			}
		}
		b.say(sinking, sinkingStay)
	default:
	}
}

// say puts words in the place of any others on their ocean.
func (b *Screen) say(what callout, d time.Duration) {
	up := &b.callouts[what.shot.Fire.Ocean]
	*up = &what
	shell.After(b.host, d, func() {
		if *up == &what {
			*up = nil
		}
	})
}

// drawCallout adds an ocean's words. They give way to an aim that comes under them.
func (b *Screen) drawCallout(s *paint.Sheet, ocean game.Seat, aimed game.Cell) {
	up, g := b.callouts[ocean], b.oceans.Grids[ocean]
	if up == nil {
		return
	}
	pen := paint.Strong.Centred()
	if g.W < form.Column {
		pen = paint.Caption.In(paint.Ink).Centred()
	}
	said, cell := b.teller().Cry(up.shot), g.Span(up.place, up.length)
	width := min(s.Width(said, pen), g.W-2*form.Pad)
	box := paint.Around(cell.Middle(), width+2*form.Pad, s.Height(said, width, pen)+form.Tight)
	down := cell.H/2 + g.Pitch/4 + box.H/2
	if box.Y-down >= g.Y {
		down = -down
	}
	box = box.Shifted(0, down)
	box.Y = min(box.Y, g.Bottom()-box.H)
	box.X = max(min(box.X, g.Right()-box.W), g.X)
	if aimed != game.NoCell && !up.place.Covers(up.length, aimed) && !g.Cell(aimed).Scaled(0.5).Clip(box).Empty() {
		return
	}
	outcome, _ := words.OutcomeOf(up.shot)
	edge := [...]color.NRGBA{words.Miss: paint.Quiet, words.Hit: paint.Red, words.Sunk: paint.Brass}[outcome]
	s.Draw(box, paint.Shape{Fill: paint.Night, Edge: edge, EdgeWidth: 2, Radius: form.Pad})
	s.Label(box.Inset(form.Pad-1, 0), said, pen)
}
