// Package aim is a shot in the making, as two state machines with no widgets. Sights
// know where the pointer, the arrows and typing have put the aim, and which of them
// has the last word. A Trigger knows which gestures fire, and when.
package aim

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

// driftCells is how many cells the pointer must cross to take the aim from the
// keys, so that a nudge of the mouse does not.
const driftCells = 3

var tripleSteps = game.TripleSteps()

// Sights is one seat's aim.
type Sights struct {
	seat  game.Seat
	shown func() game.State

	ocean game.Seat
	aimed
	direction int // of a triple, among game.TripleSteps
	drift     int // cells that the pointer has yet to cross

	typing      typing
	beforeTyped aimed // what the aim returns to while the typing names no cell

	called []game.Cell // of a volley, so far
}

type aimed struct {
	cell  game.Cell // the middle of a triple
	taken bool      // the player has aimed
}

// New returns sights that rest where the seat last fired, or else in the middle.
func New(seat game.Seat, shown func() game.State) Sights {
	state := shown()
	middle := (state.Rules.Size - 1) / 2
	s := Sights{seat: seat, shown: shown, aimed: aimed{cell: game.Cell{Row: middle, Col: middle}}}
	s.ocean = s.Rivals()[0]
	for _, shot := range state.Shots {
		if cells := shot.Fire.Cells; shot.Fire.Seat == seat {
			s.ocean, s.cell = shot.Fire.Ocean, cells[len(cells)/2]
		}
	}
	return s
}

// gone reports whether a team has left a match that goes on.
func (s *Sights) gone(seat game.Seat) bool {
	state := s.shown()
	return state.Phase != game.Over && int(seat) < len(state.Sides) && state.Sides[seat].Out()
}

// Rivals lists the other seats that can be fired at.
func (s *Sights) Rivals() (rivals []game.Seat) {
	for seat := range game.Seat(s.shown().Rules.Seats) {
		if seat != s.seat && !s.gone(seat) {
			rivals = append(rivals, seat)
		}
	}
	return rivals
}

// Taken reports whether the player has aimed since the sights were made.
func (s *Sights) Taken() bool { return s.taken }

// Ocean is the one aimed at. All shots of one turn go to the same.
func (s *Sights) Ocean() game.Seat {
	if state := s.shown(); state.Turn == s.seat && state.Engaged != game.NoSeat {
		return state.Engaged
	}
	return s.ocean
}

func (s *Sights) bound() bool {
	state := s.shown()
	return len(s.called) > 0 || state.Turn == s.seat && state.Engaged != game.NoSeat
}

// Cell is the one aimed at, or the middle of a triple.
func (s *Sights) Cell() game.Cell {
	cells := s.Cells()
	return cells[len(cells)/2]
}

// Cells returns the cells under the aim. A triple never hangs off the grid.
func (s *Sights) Cells() []game.Cell {
	rules := s.shown().Rules
	if rules.Firing != game.Triple {
		return []game.Cell{s.cell}
	}
	step := tripleSteps[s.direction]
	within := func(at, reach int) int { return min(max(at, reach*reach), rules.Size-1-reach*reach) }
	middle := game.Cell{Row: within(s.cell.Row, step.Row), Col: within(s.cell.Col, step.Col)}
	return []game.Cell{middle.Minus(step), middle, middle.Plus(step)}
}

// Point aims at a cell, as a click does, and reports whether it may be aimed at.
func (s *Sights) Point(ocean game.Seat, c game.Cell) bool {
	if ocean == s.seat || s.gone(ocean) || s.bound() && ocean != s.Ocean() || !c.In(s.shown().Rules.Size) {
		return false
	}
	s.ocean, s.cell, s.taken, s.typing, s.drift = ocean, c, true, nil, 0
	return true
}

// Hover is Point for a pointer that only passes. It never takes the aim from a
// cell that is being typed.
func (s *Sights) Hover(ocean game.Seat, c game.Cell) bool {
	s.drift = max(s.drift-1, 0)
	return len(s.typing) == 0 && s.drift == 0 && s.Point(ocean, c)
}

// steer is Point for the keys.
func (s *Sights) steer(c game.Cell) {
	s.Point(s.Ocean(), c)
	s.drift = driftCells
}

// Step moves the aim by some cells.
func (s *Sights) Step(down, right int) {
	s.steer(s.Cell())
	s.steer(s.cell.Plus(game.Cell{Row: down, Col: right}))
}

// NextOcean picks the rival that many places on.
func (s *Sights) NextOcean(steps int) {
	if rivals := s.Rivals(); !s.bound() {
		s.ocean = rivals[(slices.Index(rivals, s.ocean)+steps+len(rivals))%len(rivals)]
		s.drift = driftCells
	}
}

// Turn turns a triple.
func (s *Sights) Turn() {
	s.direction = (s.direction + 1) % len(tripleSteps)
}

// Show moves the aim onto a shot: a cell, a triple, or the next cell of a volley.
func (s *Sights) Show(cells []game.Cell) {
	if middle, direction, ok := asTriple(cells); ok && s.shown().Rules.Firing == game.Triple {
		s.direction = direction
		s.steer(middle)
	} else if i := slices.IndexFunc(cells, func(c game.Cell) bool { return !slices.Contains(s.called, c) }); i >= 0 {
		s.steer(cells[i])
	}
}

// asTriple finds the middle and the direction of three cells in a line.
func asTriple(cells []game.Cell) (middle game.Cell, direction int, ok bool) {
	for _, middle := range cells {
		for direction, step := range tripleSteps {
			if len(cells) == 3 && slices.Contains(cells, middle.Minus(step)) && slices.Contains(cells, middle.Plus(step)) {
				return middle, direction, true
			}
		}
	}
	return game.NoCell, 0, false
}

// Typed returns what is being typed.
func (s *Sights) Typed() string { return s.typing.String() }

// Type adds a character. A triple or a volley may be typed whole.
func (s *Sights) Type(char Char) {
	state, most := s.shown(), 1
	switch state.Rules.Firing {
	case game.Triple:
		most = state.CellsToCall(s.Ocean())
	case game.Volley:
		most = max(state.Sides[s.seat].Target.Afloat()-len(s.called), 1)
	default:
	}
	if t := s.typing.with(char, most); len(t) > 0 {
		s.retype(t)
	}
}

// Backspace takes the last character back.
func (s *Sights) Backspace() {
	if n := len(s.typing); n > 0 {
		s.retype(s.typing[:n-1])
	}
}

// retype changes the typed text. The aim follows it while it names a cell.
func (s *Sights) retype(t typing) {
	if len(s.typing) == 0 {
		s.beforeTyped = s.aimed
	}
	cells, _ := t.cells(s.shown().Rules.Size)
	if _, _, ok := asTriple(cells); !ok || s.shown().Rules.Firing != game.Triple {
		cells = cells[max(len(cells)-1, 0):]
	}
	s.aimed = s.beforeTyped
	if len(cells) > 0 {
		s.Show(cells)
	}
	s.typing = t
}

// Enter ends the typing. It returns the cells that are meant, typed or aimed at,
// or says why there are none.
func (s *Sights) Enter() ([]game.Cell, text.Message) {
	rules, typed := s.shown().Rules, s.typing
	s.typing = nil
	cells, err := typed.cells(rules.Size)
	_, _, inLine := asTriple(cells)
	switch {
	case err != nil:
		s.aimed = s.beforeTyped
		last := game.Cell{Row: rules.Size - 1, Col: rules.Size - 1}.String()
		return nil, text.Later("battle.not-a-cell", "Typed", typed.String(), "Letter", last[:1], "Number", last[1:])
	case len(cells) == 0 && !s.taken:
		return nil, text.Later("battle.aim-first")
	case len(cells) == 0, len(cells) == 1 && rules.Firing == game.Triple:
		return s.Cells(), nil
	case rules.Firing == game.Triple && !inLine:
		s.aimed = aimed{cell: s.beforeTyped.cell}
		return nil, text.Later("battle.not-in-line", "Cells", words.Cells(cells))
	}
	return cells, nil
}

// Cancel takes back the typing, or else the volley, and reports whether there was
// either.
func (s *Sights) Cancel() bool {
	switch {
	case len(s.typing) > 0:
		s.retype(nil)
	case len(s.called) > 0:
		s.called = nil
	default:
		return false
	}
	return true
}

// Called returns the cells of the volley so far.
func (s *Sights) Called() []game.Cell { return s.called }

// call adds a cell to the volley, or takes it out again. Once the volley has that
// many cells, it returns them and begins another.
func (s *Sights) call(c game.Cell, whole int) (volley []game.Cell) {
	if i := slices.Index(s.called, c); i >= 0 {
		s.called = slices.Delete(slices.Clone(s.called), i, i+1)
		return nil
	}
	s.called = append(s.called, c)
	if len(s.called) >= whole {
		volley, s.called = s.called, nil
	}
	return volley
}
