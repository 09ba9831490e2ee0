package ui

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/board"
	"flotilla/ui/internal/motion"
	"flotilla/ui/internal/text"
)

// How plainly a hull is drawn.
const (
	afloatAlpha = 1
	sunkAlpha   = 0.5
)

func lastShotAt(v game.View, ocean game.Seat) (game.Shot, bool) {
	for _, shot := range slices.Backward(v.Shots) {
		if shot.Fire.Ocean == ocean {
			return shot, true
		}
	}
	return game.Shot{}, false
}

// knownHulls lists the ships that a view may show on an ocean: one's own, a
// revealed fleet, or else the wrecks that the answers have pinned down (C7).
func knownHulls(v game.View, ocean game.Seat) []game.Hull {
	fleet := v.Sides[ocean].Fleet
	if ocean == v.Seat {
		fleet = v.Fleet
	}
	if fleet == nil {
		return v.Sides[ocean].Target.Hulls()
	}
	hulls := make([]game.Hull, len(fleet))
	for ship, place := range fleet {
		hulls[ship] = game.Hull{Ship: ship, Place: place}
	}
	return hulls
}

// chart is an ocean as one view shows it, with nothing in motion.
type chart struct {
	hulls []board.Hull
	pegs  []board.Peg
	last  []game.Cell
}

func newChart(v game.View, ocean game.Seat, ripples bool) chart {
	var c chart
	target, wrecked := v.Sides[ocean].Target, map[game.Cell]bool{}
	for _, known := range knownHulls(v, ocean) {
		hull := board.Hull{Ship: v.Rules.Ships[known.Ship], Place: known.Place, Alpha: afloatAlpha}
		cells := slices.Collect(hull.Place.Cells(hull.Ship.Length))
		if !slices.ContainsFunc(cells, func(c game.Cell) bool { return target.At(c).Peg != game.Hit }) {
			hull.Alpha = sunkAlpha
			for _, cell := range cells {
				wrecked[cell] = true
			}
		}
		c.hulls = append(c.hulls, hull)
	}
	for _, shot := range v.Shots {
		if shot.Fire.Ocean != ocean {
			continue
		}
		c.last = shot.Fire.Cells
		for i, cell := range shot.Fire.Cells {
			reply := shot.Answer.Replies[i]
			peg := board.Peg{Cell: cell, Mark: markOf(reply, ocean == v.Seat, ripples)}
			if wrecked[cell] {
				peg.Mark = board.Sunk
			} else if reply.Ship != game.NoShip && ocean != v.Seat && v.Sides[ocean].Fleet == nil {
				peg.Letter = text.Ship(v.Rules.Ships[reply.Ship].Kind, text.Letter)
			}
			c.pegs = append(c.pegs, peg)
		}
	}
	return c
}

// markOf gives a reply its peg. One's own ocean takes red pegs only (K4).
func markOf(reply game.Reply, own, ripples bool) board.Mark {
	switch {
	case reply.Hit:
		return board.Hit
	case !own:
		return board.Miss
	case ripples:
		return board.Ripple
	}
	return board.NoMark
}

// scene is an ocean at this instant: its chart, and the act that is running.
func (b *battle) scene(ocean game.Seat) board.Scene {
	p, ripples := &b.playback, b.w.settings.Ripples
	v, t := p.shown, p.tween.Progress()
	now := newChart(v, ocean, ripples)
	scene := board.Scene{Size: v.Rules.Size, Hulls: now.hulls, Pegs: now.pegs, Last: now.last}
	if p.act == surfacing {
		surface(&scene, newChart(p.before, ocean, ripples), t)
	}
	if !p.showingShot() || p.shot.Fire.Ocean != ocean {
		return scene
	}

	before, cells := newChart(p.before, ocean, ripples), p.shot.Fire.Cells
	if p.act == sinking {
		sink(&scene, before, t)
		return scene
	}
	// Until it sinks, a ship looks as it did before the shot.
	scene.Hulls, scene.Pegs, scene.Last = before.hulls, before.pegs, nil
	if p.shot.Fire.Seat != v.Seat && p.act != landing {
		scene.Aim = &board.Aim{Cells: cells, From: game.Cell{Row: v.Rules.Size / 2, Col: v.Rules.Size / 2}}
		if before.last != nil {
			scene.Aim.From = before.last[0]
		}
	}
	if p.act == gliding {
		scene.Aim.Glide = 1 - motion.EaseOut(t)
		return scene
	}
	for i, cell := range cells {
		peg := board.Peg{Cell: cell, Mark: markOf(p.shot.Answer.Replies[i], ocean == v.Seat, ripples), Effect: board.Landing, T: t}
		if p.act == falling {
			if peg.Effect = board.Falling; peg.Mark == board.Ripple {
				peg.Mark = board.NoMark
			}
		}
		scene.Pegs = append(scene.Pegs, peg)
	}
	return scene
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
