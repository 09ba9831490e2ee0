package ui

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/board"
	"flotilla/ui/internal/motion"
)

// scene is an ocean at this instant: its chart, the act that is running, and
// the player's aim.
func (b *battle) scene(ocean game.Seat) board.Scene {
	p, rules := &b.playback, b.playback.shown.Rules
	now := b.chart(p.shown, ocean)
	scene := board.Scene{
		Size: rules.Size, Dark: rules.Signals == game.Lamps,
		Hulls: slices.Clone(now.hulls), Pegs: slices.Clone(now.pegs), Last: now.last,
	}
	underFire := p.showingShot() && p.shot.Fire.Ocean == ocean
	switch {
	case p.act == surfacing:
		surface(&scene, b.chart(p.before, ocean), p.tween.Progress())
	case !underFire || p.act == passing:
	case p.act == sinking:
		sink(&scene, b.chart(p.before, ocean), p.tween.Progress())
	default:
		b.incoming(&scene, b.chart(p.before, ocean))
	}
	if !p.over() {
		b.coach.light(&scene, ocean)
	}
	if ocean != b.target() || p.over() {
		return scene
	}
	// The aim keeps clear of a shot that is landing under it.
	covered := underFire && (scene.Aim != nil || slices.Contains(p.shot.Fire.Cells, b.aim))
	if scene.Called = b.volley.Cells; !covered {
		scene.Aim = &board.Aim{Cells: b.aimed(), Dim: !b.myTurn()}
	}
	return scene
}

// incoming shows a shot on its way. Until it sinks, a ship looks as it did before.
func (b *battle) incoming(scene *board.Scene, before chart) {
	p := &b.playback
	cells, t := p.shot.Fire.Cells, p.tween.Progress()
	scene.Hulls, scene.Pegs, scene.Last = before.hulls, slices.Clone(before.pegs), nil
	if p.act == gliding || p.act == flashing {
		scene.Aim = &board.Aim{Cells: cells, From: game.Cell{Row: scene.Size / 2, Col: scene.Size / 2}}
		if before.last != nil {
			scene.Aim.From = before.last[0]
		}
		if p.act == gliding {
			scene.Aim.Glide = 1 - motion.EaseOut(t)
		}
		return
	}
	for i, cell := range cells {
		answer := game.Miss
		if p.shot.Answer.Replies[i].Hit {
			answer = game.Hit
		}
		peg := board.Peg{Cell: cell, Mark: markOf(answer, p.shown.Rules, p.shot.Fire.Ocean == b.seat, b.w.settings.Ripples), T: t}
		switch {
		case p.cell != allCells && i > p.cell:
			if scene.Aim == nil {
				scene.Aim = &board.Aim{Cells: cells[i:], Dim: true}
			}
			continue
		case p.cell != allCells && i < p.cell:
		case p.act == landing:
			peg.Effect = board.Landing
		case peg.Mark == board.Ripple: // no peg falls on one's own water
			continue
		default:
			peg.Effect = board.Falling
		}
		scene.Pegs = append(scene.Pegs, peg)
	}
}

// alphaIn returns how plainly a chart shows a hull: 0 if it does not.
func (c chart) alphaIn(hull board.Hull) float32 {
	if i := slices.IndexFunc(c.hulls, func(h board.Hull) bool { return h.Place == hull.Place }); i >= 0 {
		return c.hulls[i].Alpha
	}
	return 0
}

// sink pulses the pegs of each new wreck in turn, and fades its hull.
func sink(scene *board.Scene, before chart, t float32) {
	for h := range scene.Hulls {
		hull := &scene.Hulls[h]
		was := before.alphaIn(*hull)
		if was == hull.Alpha {
			continue
		}
		hull.Alpha = motion.Mix(was, hull.Alpha, motion.Part(t, 0.2, 0.9))
		for i := range scene.Pegs {
			if peg := &scene.Pegs[i]; hull.Place.Covers(hull.Ship.Length, peg.Cell) {
				along := peg.Cell.Minus(hull.Place.At)
				start := 0.55 * float32(along.Row+along.Col) / float32(hull.Ship.Length)
				if peg.Effect, peg.T = board.Pulsing, motion.Part(t, start, start+0.4); peg.T < 0.5 {
					peg.Mark = board.Hit
				}
			}
		}
	}
}

// surface raises the hulls that were hidden, one after another.
func surface(scene *board.Scene, before chart, t float32) {
	for i := range scene.Hulls {
		if hull := &scene.Hulls[i]; before.alphaIn(*hull) == 0 {
			start := 0.4 * float32(i) / float32(len(scene.Hulls))
			risen := motion.EaseOut(motion.Part(t, start, start+0.6))
			hull.Alpha, hull.Depth = hull.Alpha*risen, 1-risen
		}
	}
}
