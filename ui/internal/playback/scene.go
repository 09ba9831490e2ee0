package playback

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/board"
	"flotilla/ui/internal/motion"
)

// Scene is an ocean at this instant: its chart, and the act that is running.
func (p *Playback) Scene(ocean game.Seat) board.Scene {
	rules, now := p.Shown.Rules, p.Chart(ocean)
	scene := board.Scene{
		Size: rules.Size, Dark: rules.Signals == game.Lamps,
		Hulls: slices.Clone(now.Hulls), Pegs: slices.Clone(now.Pegs), Last: now.Last,
	}
	before := func() Chart { return p.charts.Of(p.Before, ocean, p.Viewer()) }
	switch {
	case p.Act == Surfacing:
		surface(&scene, before(), p.Progress())
	case !p.UnderFire(ocean) || p.Act == Passing:
	case p.Act == Sinking:
		sink(&scene, before(), p.Progress())
	default:
		p.incoming(&scene, before())
	}
	return scene
}

// Chart is an ocean in the state that is shown.
func (p *Playback) Chart(ocean game.Seat) Chart { return p.charts.Of(p.Shown, ocean, p.Viewer()) }

// incoming shows a shot on its way. Until it sinks, a ship looks as it did before.
func (p *Playback) incoming(scene *board.Scene, before Chart) {
	viewer := p.Viewer()
	cells, t := p.Shot.Fire.Cells, p.Progress()
	scene.Hulls, scene.Pegs, scene.Last = before.Hulls, slices.Clone(before.Pegs), nil
	if p.Act == Gliding || p.Act == Flashing {
		scene.Aim = &board.Aim{Cells: cells, From: game.Cell{Row: scene.Size / 2, Col: scene.Size / 2}}
		if before.Last != nil {
			scene.Aim.From = before.Last[0]
		}
		if p.Act == Gliding {
			scene.Aim.Glide = 1 - motion.EaseOut(t)
		}
		return
	}
	for i, cell := range cells {
		answer := game.Miss
		if p.Shot.Answer.Replies[i].Hit {
			answer = game.Hit
		}
		peg := board.Peg{Cell: cell, Mark: markOf(answer, p.Shown.Rules, p.Shot.Fire.Ocean == viewer.Seat, viewer.Ripples), T: t}
		switch {
		case p.Cell != AllCells && i > p.Cell:
			if scene.Aim == nil {
				scene.Aim = &board.Aim{Cells: cells[i:], Dim: true}
			}
			continue
		case p.Cell != AllCells && i < p.Cell:
		case p.Act == Landing:
			peg.Effect = board.Landing
		case peg.Mark == board.Ripple: // no peg falls on one's own water
			continue
		default:
			peg.Effect = board.Falling
		}
		scene.Pegs = append(scene.Pegs, peg)
	}
}

// sink pulses the pegs of each new wreck in turn, and fades its hull.
func sink(scene *board.Scene, before Chart, t float32) {
	for h := range scene.Hulls {
		hull := &scene.Hulls[h]
		was := before.Alpha(*hull)
		if was == hull.Alpha {
			continue
		}
		hull.Alpha = motion.Mix(was, hull.Alpha, motion.Part(t, 0.2, 0.9))
		for i := range scene.Pegs {
			if peg := &scene.Pegs[i]; hull.Place.Covers(hull.Ship.Length, peg.Cell) {
				along := peg.Cell.Minus(hull.Place.At)
				start := 0.55 * float32(along.Row+along.Col) / float32(hull.Ship.Length)
				peg.Effect, peg.T = board.Pulsing, motion.Part(t, start, start+0.4)
				if peg.T < 0.5 {
					peg.Mark = board.Hit
				}
			}
		}
	}
}

// surface raises the hulls that were hidden, one after another.
func surface(scene *board.Scene, before Chart, t float32) {
	for i := range scene.Hulls {
		if hull := &scene.Hulls[i]; before.Alpha(*hull) == 0 {
			start := 0.4 * float32(i) / float32(len(scene.Hulls))
			risen := motion.EaseOut(motion.Part(t, start, start+0.6))
			hull.Alpha, hull.Depth = hull.Alpha*risen, 1-risen
		}
	}
}
