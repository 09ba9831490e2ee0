package board

import (
	"image/color"

	"flotilla/game"
	"flotilla/ui/internal/toolkit/paint"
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
	Shaded []game.Cell // known to be water, though not shot
	Bursts []Burst
	Shake  float32 // how far aside the board is, in cells
}

// Burst is spray or fire around a cell. It may outlast its peg's own motion.
type Burst struct {
	Cell game.Cell
	Hit  bool
	T    float32 // how far it has come, from 0 to 1
}

// Heat lights a cell of a heat map.
type Heat struct {
	Cell   game.Cell
	Level  float32 // from 0, plain sea, to 1
	Figure string  // written at the top of the cell, where there is room
}

// On returns the cell's colour on a sea. It grows in brightness, so that a heat
// map reads in grey too.
func (h Heat) On(sea color.NRGBA) color.NRGBA {
	return paint.Blend(h.tint(), sea)
}

func (h Heat) tint() color.NRGBA { return paint.Fade(paint.Brass, 0.72*h.Level*(0.15+0.85*h.Level)) }

// Hull is a ship on the board.
type Hull struct {
	Ship  game.Ship
	Place game.Place
	Alpha float32 // from 0, unseen, to 1
	Depth float32 // from 0, afloat, to 1: a deep hull is drawn smaller
	Wreck float32 // from 0, sound, to 1: it has listed, darkened and left a slick
}

// Mark is the shape in a cell. No two differ by colour alone.
type Mark paint.Art

// The marks.
const (
	Hit       Mark = "marks/hit"        // a large peg with a cross, which glows
	Sunk      Mark = "marks/sunk"       // the same with a pale rim, and no glow
	Miss      Mark = "marks/miss"       // a small plain peg
	Ripple    Mark = "marks/ripple"     // an incoming miss, which leaves no peg
	Water     Mark = "marks/water"      // beside a sunk ship: waves on a dark tile
	Bubble    Mark = "marks/bubble"     // a miss, by lamplight
	Cross     Mark = "marks/cross"      // a hit, by lamplight, on a dark disc that sets it off from a deck
	LastCross Mark = "marks/last-cross" // the one that sank a ship, in a frame
	RuledOut  Mark = "marks/ruled-out"  // a stroke of the pencil
	Suspect   Mark = "marks/suspect"    // a question mark in pencil
	NoMark    Mark = ""                 // a splash that leaves nothing
)

// Peg is a mark in a cell, and whatever is happening to it.
type Peg struct {
	Cell   game.Cell
	Mark   Mark
	Letter string // the ship that a hit named, in the place of the cross
	Effect Effect
	T      float32 // how far the effect has come, from 0 to 1
}

// Effect is a peg's animation.
type Effect int

// The effects.
const (
	AtRest  Effect = iota
	Falling        // it drops in
	Landing        // it bounces, and a hit shakes the board
	Pulsing        // its ship sinks
)

// Aim is the sight over a board.
type Aim struct {
	Cells []game.Cell
	From  game.Cell // where it glides in from
	Glide float32   // how much of the way is still to go, from 1 to 0
	Dim   bool      // it cannot fire now
}
