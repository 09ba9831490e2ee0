package board

import (
	"image/color"

	"flotilla/game"
	"flotilla/ui/internal/paint"
)

// Scene is everything on a board at one instant.
type Scene struct {
	Size   int
	Heat   []Heat
	Best   []game.Cell // outlined
	Hulls  []Hull
	Pegs   []Peg
	Last   []game.Cell // ringed
	Aim    *Aim
	Called []game.Cell // chosen for a volley, and numbered
	Dark   bool        // seen by lamplight
	Edge   color.NRGBA // a frame, unless it is clear
}

// Heat lights a cell of a heat map.
type Heat struct {
	Cell  game.Cell
	Level float32 // from 0, plain sea, to 1
}

// On returns the cell's colour on a sea. It grows in brightness, so that a heat
// map reads in grey too.
func (h Heat) On(sea color.NRGBA) color.NRGBA {
	return paint.Blend(paint.Fade(paint.Brass, 0.72*h.Level*(0.15+0.85*h.Level)), sea)
}

// Hull is a ship on the board.
type Hull struct {
	Ship  game.Ship
	Place game.Place
	Alpha float32 // from 0, unseen, to 1
	Depth float32 // from 0, afloat, to 1: a deep hull is drawn smaller
}

// Mark is the shape in a cell. No two differ by colour alone.
type Mark paint.Art

// The marks.
const (
	Hit    Mark = "marks/hit"    // a large peg with a cross
	Sunk   Mark = "marks/sunk"   // a diamond with a cross
	Miss   Mark = "marks/miss"   // a small peg with a ring
	Ripple Mark = "marks/ripple" // an incoming miss, which leaves no peg
	Water  Mark = "marks/water"  // beside a sunk ship
	Bubble Mark = "marks/bubble" // a miss, by lamplight
	Cross  Mark = "marks/cross"  // a hit, by lamplight
	NoMark Mark = ""             // a splash that leaves nothing
)

// Peg is a mark in a cell, and whatever is happening to it.
type Peg struct {
	Cell   game.Cell
	Mark   Mark
	Letter string // the ship that a hit named
	Effect Effect
	T      float32 // how far the effect has come, from 0 to 1
}

// Effect is a peg's animation.
type Effect int

// The effects.
const (
	AtRest  Effect = iota
	Falling        // it drops in
	Landing        // ripples for a miss; a flash and a shake for a hit
	Pulsing        // its ship sinks
)

// Aim is the sight over a board.
type Aim struct {
	Cells []game.Cell
	From  game.Cell // where it glides in from
	Glide float32   // how much of the way is still to go, from 1 to 0
	Dim   bool      // it cannot fire now
}
