package ai

import "flotilla/game"

var steps = [...]game.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}}

// chart is what every level reads off the public record of an ocean.
type chart struct {
	rules  game.Rules
	target game.Target
	unshot []game.Cell
	wrecks map[game.Cell]bool // cells that certainly hold a sunk ship
	colour int                // which colour of the checkerboard to sweep
}

func newChart(v game.View, ocean game.Seat) chart {
	ch := chart{
		rules:  v.Rules,
		target: v.Sides[ocean].Target,
		wrecks: map[game.Cell]bool{},
		// Taken from the seat's own hidden fleet, the colour holds for a whole
		// match, and the other side cannot know it while placing.
		colour: (v.Fleet[0].At.Row + v.Fleet[len(v.Fleet)-1].At.Col) % 2,
	}
	for c := range game.Cells(v.Rules.Size) {
		if ch.target.At(c).Peg == game.Unshot {
			ch.unshot = append(ch.unshot, c)
		}
	}
	for _, hull := range ch.target.Hulls() {
		for c := range hull.Place.Cells(v.Rules.Ships[hull.Ship].Length) {
			ch.wrecks[c] = true
		}
	}
	return ch
}

// wounded reports whether c is a hit on a ship that may still be afloat. Hits
// are judged one by one, so sinking one of two touching ships does not end the
// chase of the other.
func (ch chart) wounded(c game.Cell) bool {
	mark := ch.target.At(c)
	return mark.Peg == game.Hit && !ch.wrecks[c] && !ch.target.Sunk(mark.Ship)
}

func (ch chart) besideWound(c game.Cell) bool {
	for _, step := range steps {
		if ch.wounded(c.Plus(step)) {
			return true
		}
	}
	return false
}

// extendsLine reports whether c continues two hits that may be one ship's.
func (ch chart) extendsLine(c game.Cell) bool {
	for _, step := range steps {
		near, far := c.Plus(step), c.Plus(step).Plus(step)
		if ch.wounded(near) && ch.wounded(far) && ch.target.At(near) == ch.target.At(far) {
			return true
		}
	}
	return false
}

func (ch chart) onCheckerboard(c game.Cell) bool { return (c.Row+c.Col)%2 == ch.colour }
