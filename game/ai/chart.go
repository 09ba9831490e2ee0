package ai

import (
	"slices"

	"flotilla/game"
)

var steps = [...]game.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}}

// grid holds a value for each cell. Off the grid it reads as zero.
type grid[T bool | float64] [game.MaxSize][game.MaxSize]T

func (g *grid[T]) at(c game.Cell) (value T) {
	if c.In(game.MaxSize) {
		value = g[c.Row][c.Col]
	}
	return value
}

func (g *grid[T]) set(c game.Cell, value T) {
	if c.In(game.MaxSize) {
		g[c.Row][c.Col] = value
	}
}

// chart is what every level reads off the public record of an ocean.
type chart struct {
	rules  game.Rules
	target game.Target
	unshot []game.Cell // and not yet called in this volley
	colour int         // which colour of the checkerboard to sweep

	// wounds are hits on ships that may still be afloat. They are judged one by
	// one, so sinking one of two touching ships does not end the other's chase.
	wounds *grid[bool]
	empty  *grid[bool]    // where no ship afloat can be, by the rules or a wreck
	called *grid[bool]    // in this volley, with no answer yet
	places [][]game.Place // for each ship that may be afloat
}

func newChart(v game.View, ocean game.Seat) chart {
	ch := chart{
		rules: v.Rules, target: v.Sides[ocean].Target,
		wounds: new(grid[bool]), empty: new(grid[bool]), called: new(grid[bool]),
		places: make([][]game.Place, len(v.Rules.Ships)),
		// Taken from the seat's own hidden fleet, the colour holds for a whole
		// match, and the other side cannot know it while placing.
		colour: (v.Fleet[0].At.Row + v.Fleet[len(v.Fleet)-1].At.Col) % 2,
	}
	hulls := ch.target.Hulls()
	for _, hull := range hulls {
		for c := range hull.Place.Cells(v.Rules.Ships[hull.Ship].Length) {
			ch.markWreck(c)
		}
	}
	var coverable grid[bool]
	for ship, s := range v.Rules.Ships {
		if slices.ContainsFunc(hulls, func(h game.Hull) bool { return h.Ship == ship }) {
			continue
		}
		for _, p := range ch.target.Places(ship) {
			if ch.mayFloatOn(p, s.Length) {
				ch.places[ship] = append(ch.places[ship], p)
				for c := range p.Cells(s.Length) {
					coverable.set(c, true)
				}
			}
		}
	}
	for c := range game.Cells(v.Rules.Size) {
		switch ch.target.At(c).Peg {
		case game.Unshot:
			ch.unshot = append(ch.unshot, c)
		case game.Hit:
			ch.markHit(c, coverable.at(c))
		case game.Miss, game.Water:
		}
	}
	return ch
}

func (ch chart) markWreck(c game.Cell) {
	ch.empty.set(c, true)
	if !ch.rules.Touch {
		for _, step := range steps {
			ch.empty.set(c.Plus(step), true)
		}
	}
}

func (ch chart) markHit(c game.Cell, mayFloat bool) {
	ch.wounds.set(c, mayFloat)
	if !ch.rules.Touch {
		for i := range 4 {
			ch.empty.set(c.Plus(steps[i/2]).Plus(steps[2+i%2]), true)
		}
	}
}

// mayFloatOn reports whether a place is clear of wrecks and not yet all hit.
func (ch chart) mayFloatOn(p game.Place, length int) bool {
	floats := false
	for c := range p.Cells(length) {
		if ch.empty.at(c) {
			return false
		}
		floats = floats || ch.target.At(c).Peg == game.Unshot
	}
	return floats
}

// call notes a cell of the volley being made up.
func (ch *chart) call(c game.Cell) {
	ch.called.set(c, true)
	ch.unshot = slices.DeleteFunc(ch.unshot, func(u game.Cell) bool { return u == c })
}

// open lists the cells worth a shot: not those that the rules show to be water.
func (ch chart) open() []game.Cell {
	return prefer(ch.unshot, func(c game.Cell) bool { return !ch.empty.at(c) })
}

func beside(g *grid[bool], c game.Cell) bool {
	return slices.ContainsFunc(steps[:], func(step game.Cell) bool { return g.at(c.Plus(step)) })
}

func (ch chart) besideWound(c game.Cell) bool { return beside(ch.wounds, c) }

func (ch chart) hasWound() bool { return slices.ContainsFunc(ch.open(), ch.besideWound) }

// extendsLine reports whether c continues two hits that may be one ship's.
func (ch chart) extendsLine(c game.Cell) bool {
	for _, step := range steps {
		near, far := c.Plus(step), c.Plus(step).Plus(step)
		if ch.wounds.at(near) && ch.wounds.at(far) && ch.target.At(near) == ch.target.At(far) {
			return true
		}
	}
	return false
}

func (ch chart) onCheckerboard(c game.Cell) bool { return (c.Row+c.Col)%2 == ch.colour }

// spread reports whether c keeps clear of the volley's other cells.
func (ch chart) spread(c game.Cell) bool { return !beside(ch.called, c) }
