package battle

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/play/panels"
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/play/room"
	"flotilla/ui/internal/play/viewpoint"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/paint"
)

// Draw implements [shell.Screen].
func (b *Screen) Draw(s *paint.Sheet, area paint.Box) {
	if b.cover.Down() {
		b.cover.Draw(s, area)
		return
	}
	s.Put(b.backdrop, s.Bounds)
	clear(b.oceans.Grids[:])
	if b.teams() {
		b.drawTeams(s, area)
	} else {
		b.drawDuel(s, area)
	}
	b.drawOverGrids(s)
	if t := b.foundering(); t > 0 {
		s.Fill(s.Bounds, paint.Fade(paint.Red, 0.24*motion.Swell(motion.EaseOut(t))))
	}
}

// drawOverGrids adds the words that stand at a cell, or in a grid's corner.
func (b *Screen) drawOverGrids(s *paint.Sheet) {
	for ocean, grid := range b.oceans.Grids {
		aimed := game.NoCell
		if game.Seat(ocean) == b.trigger.Ocean() {
			aimed = b.trigger.Cell()
		}
		if !grid.Empty() && (aimed == game.NoCell || !b.trigger.Reminded) {
			b.drawCallout(s, game.Seat(ocean), aimed)
		}
	}
	target := b.oceans.Grids[b.trigger.Ocean()]
	if b.trigger.Reminded {
		form.Bubble(s, target.Cell(b.trigger.Cell()), target.Inset(-form.Gap, -form.Gap), text.T("battle.repeat.short"))
	}
	if typed := b.trigger.Typed(); typed != "" {
		drawTyping(s, target, typed)
	}
}

// foundering is how far a ship of the player's own has gone down, or 0. That is felt
// on the whole screen.
func (b *Screen) foundering() float32 {
	if p := &b.playback; p.Act == playback.Sinking && p.Shot.Fire.Ocean == b.teller().You && b.rules().Signals == game.Pegs {
		return p.Progress()
	}
	return 0
}

func (b *Screen) shells() panels.Shells { return panels.ShellsOf(&b.playback, len(b.trigger.Called())) }

// badgeWidth is that of the turn's clock and its shells, side by side.
func (b *Screen) badgeWidth() (width float32) {
	if b.session.Match().TurnTime() > 0 {
		width = form.LowRow + form.Tight
	}
	if shells := b.shells(); len(shells) > 0 {
		width += shells.Width()
	}
	return width
}

func (b *Screen) drawBadge(s *paint.Sheet, box paint.Box) {
	if b.session.Match().TurnTime() > 0 {
		room.DrawClock(s, box.CutLeft(form.LowRow+form.Tight), b.session.Match().Clock(), &b.playback, paint.Strong)
	}
	if shells := b.shells(); len(shells) > 0 {
		shells.Draw(s, box)
	}
}

// scene is an ocean as the playback has it, with the pencil, the coach's light and the aim.
func (b *Screen) scene(ocean game.Seat) board.Scene {
	const tremor = 0.1
	p := &b.playback
	scene := p.Scene(ocean)
	if t := b.foundering(); t > 0 {
		scene.Shake = tremor * motion.Shake(t)
	}
	b.pencil.Draw(&scene, ocean)
	b.coach.light(&scene, ocean)
	if b.listing || b.rules().Hunt {
		scene.Best = slices.Concat(scene.Best, b.shots.Pointed(ocean))
	}
	if ocean != b.trigger.Ocean() || !b.session.Match().IsHere(b.chair.Seat) || p.Shown.Sides[b.chair.Seat].Out() {
		return scene
	}
	switch layout := b.view().Layout; {
	case layout == viewpoint.OneSide || layout == viewpoint.Hunt:
		scene.Last = nil // the player knows where they fired, and the ring is brass like the aim
	case b.myTurn():
		scene.Edge = paint.Fade(paint.Brass, 0.7)
	}
	scene.Called = b.trigger.Called()
	if b.trigger.Armed {
		scene.Best = b.trigger.Cells()
	}
	// The aim keeps clear of a shot that is landing under it, and of the peg that it left.
	spent := b.trigger.Taken() && !b.trigger.Open(b.trigger.Cells())
	if covered := p.UnderFire(ocean) && (scene.Aim != nil || slices.Contains(p.Shot.Fire.Cells, b.trigger.Cell())); !covered {
		scene.Aim = &board.Aim{Cells: b.trigger.Cells(), Dim: !b.myTurn() || !b.trigger.Taken() || spent || b.pencil.InHand}
	}
	return scene
}

// drawTyping shows the cell being typed, in the corner between letters and numbers.
func drawTyping(s *paint.Sheet, g board.Grid, typed string) {
	pen := paint.Strong.Centred().In(paint.Night)
	box := paint.Box{X: g.X - form.LowRow, Y: g.Y - form.Wide, W: max(s.Width(typed, pen)+form.Pad, form.Row), H: form.Wide}
	s.Draw(box, paint.Shape{Fill: paint.Brass, Radius: form.Tight})
	s.Text(box, typed, pen)
}
