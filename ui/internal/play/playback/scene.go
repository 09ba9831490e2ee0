package playback

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/toolkit/motion"
)

// Scene is an ocean at this instant: its chart, and the act that is running.
func (p *Playback) Scene(ocean game.Seat) board.Scene {
	rules, now := p.Shown.Rules, p.Chart(ocean)
	scene := board.Scene{
		Size: rules.Size, Dark: rules.Signals == game.Lamps,
		Hulls: slices.Clone(now.Hulls), Pegs: slices.Clone(now.Pegs), Last: now.Last, Shaded: now.Shaded,
		Bursts: p.burstsOn(ocean),
	}
	before := func() Chart { return p.charts.Of(p.Before, ocean, p.Viewer()) }
	switch {
	case p.Act == Surfacing:
		surface(&scene, before(), p.Progress())
	case !p.UnderFire(ocean) || p.Act == Passing:
	case p.Act == Sinking:
		sink(&scene, before(), p.Shot.Answer.Sunk, p.Progress())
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
	scene.Hulls, scene.Pegs, scene.Shaded, scene.Last = before.Hulls, slices.Clone(before.Pegs), before.Shaded, nil
	if p.Before.Engaged == p.Shot.Fire.Ocean { // the turn's earlier shots stay ringed
		scene.Last = before.Last
	}
	if p.Act == Gliding || p.Act == Flashing {
		scene.Aim = &board.Aim{Cells: cells, From: game.Cell{Row: scene.Size / 2, Col: scene.Size / 2}}
		if before.Last != nil {
			scene.Aim.From = before.Last[len(before.Last)-1]
		}
		if p.Act == Gliding {
			scene.Aim.Glide = 1 - motion.EaseOut(t)
		}
		return
	}
	for i, cell := range cells {
		mark := game.Mark{Peg: game.Miss, Ship: p.Shot.Answer.Replies[i].Ship}
		if p.Shot.Answer.Replies[i].Hit {
			mark.Peg = game.Hit
		}
		peg := pegOf(cell, mark, p.Shown.Rules, p.Shot.Fire.Ocean == viewer.Seat, viewer.Ripples)
		peg.T = t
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

// sink runs blasts along each new wreck, from the cell that sank it, while the hull
// shows, lists and darkens. A wreck that the answers have not pinned down (C7) is
// not in the scene, so nothing but that cell stirs.
func sink(scene *board.Scene, before Chart, sinkings []game.Sinking, t float32) {
	const begun = 0.001 // a hull that is not quite sound is drawn as one that moves
	for h := range scene.Hulls {
		hull := &scene.Hulls[h]
		was := before.Find(*hull)
		if hull.Wreck == was.Wreck {
			continue
		}
		hull.Alpha = max(was.Alpha, motion.Part(t, 0.05, 0.35))
		hull.Wreck = max(motion.Part(t, 0.35, 1), begun)
		origin := hull.Place.At
		for _, sinking := range sinkings {
			if hull.Place.Covers(hull.Ship.Length, sinking.Cell) {
				origin = sinking.Cell
			}
		}
		for i := range scene.Pegs {
			if peg := &scene.Pegs[i]; hull.Place.Covers(hull.Ship.Length, peg.Cell) && peg.Cell != origin {
				way := peg.Cell.Minus(origin)
				start := 0.5 * float32(max(way.Row+way.Col, -way.Row-way.Col)-1) / float32(hull.Ship.Length-1)
				peg.Effect, peg.T = board.Pulsing, motion.Part(t, start, start+0.6)
			}
		}
	}
}

// surface raises the hulls that were hidden, one after another.
func surface(scene *board.Scene, before Chart, t float32) {
	for i := range scene.Hulls {
		if hull := &scene.Hulls[i]; before.Find(*hull).Alpha == 0 {
			start := 0.4 * float32(i) / float32(len(scene.Hulls))
			risen := motion.EaseOut(motion.Part(t, start, start+0.6))
			hull.Alpha, hull.Depth = hull.Alpha*risen, 1-risen
		}
	}
}
