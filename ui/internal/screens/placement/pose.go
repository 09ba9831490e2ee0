package placement

import (
	"math"
	"time"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/paint"
)

const (
	settleTime = 120 * time.Millisecond
	turnTime   = 150 * time.Millisecond
	shakeTime  = 250 * time.Millisecond
	wakeTime   = 350 * time.Millisecond
)

// pose is where a ship is drawn.
type pose struct {
	middle  fyne.Position
	pitch   float32 // the side of one of its cells
	degrees float32 // 0 lying, 90 upright
}

func degreesOf(vertical bool) float32 {
	if vertical {
		return 90
	}
	return 0
}

func rotate(p fyne.Position, degrees, scale float32) fyne.Position {
	sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
	x, y := float64(p.X*scale), float64(p.Y*scale)
	return fyne.NewPos(float32(x*cos-y*sin), float32(x*sin+y*cos))
}

// point returns where a spot on the ship is. The spot is in cells from the
// ship's middle, with x towards the bow, so it survives turning and scaling.
func (p pose) point(spot fyne.Position) fyne.Position {
	return p.middle.Add(rotate(spot, p.degrees, p.pitch))
}

// grip is the reverse of point.
func (p pose) grip(at fyne.Position) fyne.Position {
	return rotate(at.Subtract(p.middle), -p.degrees, 1/p.pitch)
}

// pinned returns the pose moved so that a spot on the ship is at a point.
func (p pose) pinned(spot, at fyne.Position) pose {
	p.middle = p.middle.Add(at.Subtract(p.point(spot)))
	return p
}

// box returns the cells of a ship that is lying or upright.
func (p pose) box(length float32) paint.Box {
	if p.degrees == 0 {
		return paint.Around(p.middle, length*p.pitch, p.pitch)
	}
	return paint.Around(p.middle, p.pitch, length*p.pitch)
}

// shipMotion is a ship's way from where it was drawn to where it belongs.
type shipMotion struct {
	from               pose
	pivot              fyne.Position // the spot that it turns about
	glide, shake, wake motion.Tween
}

func (p *Screen) length(ship int) float32 { return float32(p.view.Rules.Ships[ship].Length) }

func (p *Screen) lifted(ship int) bool {
	return p.hold != nil && p.hold.lifted && p.hold.ship == ship
}

// uprightRoom is how many of its own cells tall a ship may stand in the dock.
const uprightRoom = 2

// restPose is the ship on the grid or in the dock.
func (p *Screen) restPose(ship int) pose {
	place := p.draft.Fleet[ship]
	if place == game.Docked {
		slot := p.slots[ship]
		if ship == p.picked && p.upright { // it stands as tall as it lay thick, and a little more
			slot.pitch, slot.degrees = slot.pitch*min(uprightRoom/p.length(ship), 1), degreesOf(true)
		}
		return slot
	}
	return pose{p.grid.Span(place, p.view.Rules.Ships[ship].Length).Middle(), p.grid.Pitch, degreesOf(place.Vertical)}
}

func (p *Screen) heldPose() pose {
	return pose{pitch: p.grid.Pitch, degrees: degreesOf(p.hold.vertical)}.pinned(p.hold.grip, p.pointer)
}

func (p *Screen) goalPose(ship int) pose {
	if p.lifted(ship) {
		return p.heldPose()
	}
	return p.restPose(ship)
}

// pose is the ship at this instant. A held ship grows and turns, but its grip
// never lags behind the pointer.
func (p *Screen) pose(ship int) pose {
	m, goal := &p.moves[ship], p.goalPose(ship)
	if m.glide.Running() {
		t := motion.EaseOut(m.glide.Progress())
		from, to := m.from.point(m.pivot), goal.point(m.pivot)
		if p.lifted(ship) {
			from = to
		}
		goal = pose{pitch: motion.Mix(m.from.pitch, goal.pitch, t), degrees: motion.Mix(m.from.degrees, goal.degrees, t)}.
			pinned(m.pivot, fyne.NewPos(motion.Mix(from.X, to.X, t), motion.Mix(from.Y, to.Y, t)))
	}
	goal.middle.X += motion.Shake(m.shake.Progress()) * goal.pitch * 0.15
	return goal
}

// glide makes a change, and sends each ship that it moves on its way.
func (p *Screen) glide(change func()) {
	drawn, goals := make([]pose, len(p.moves)), make([]pose, len(p.moves))
	for ship := range p.moves {
		drawn[ship], goals[ship] = p.pose(ship), p.goalPose(ship)
	}
	change()
	for ship := range p.moves {
		if goal := p.goalPose(ship); goal != goals[ship] {
			p.moves[ship].from = drawn[ship]
			d := settleTime
			if goal.degrees != drawn[ship].degrees {
				d = turnTime
			}
			m, clock := &p.moves[ship], p.host.Clock()
			m.wake = motion.Tween{}
			var settle func()
			if !p.docked(ship) && !p.lifted(ship) {
				settle = func() { clock.Run(&m.wake, wakeTime, nil) }
			}
			clock.Run(&m.glide, d, settle)
		}
	}
}
