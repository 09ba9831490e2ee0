package game

import (
	"fmt"
	"slices"
)

// The limits of house rules.
const (
	MinSize   = 6
	MaxSize   = 15
	MinSeats  = 2
	MaxSeats  = 4
	MaxShips  = 10
	MaxLength = 6
)

// Rules is one game: a preset, or a player's house rules. Its JSON form is
// part of the match file format.
type Rules struct {
	Size      int     `json:"size"`      // rows, and columns
	Ships     []Ship  `json:"ships"`     // each seat's fleet; a ship is known by its index here
	Seats     int     `json:"seats"`     // players or teams
	Touch     bool    `json:"touch"`     // ships may touch
	MarkWater bool    `json:"markWater"` // cells around a sunk ship count as shot
	Signals   Signals `json:"signals"`
	Naming    Naming  `json:"naming"`
	Firing    Firing  `json:"firing"`
	HitAgain  bool    `json:"hitAgain"` // a hit earns another shot
	Ranking   Ranking `json:"ranking"`
	// The rest needs [Format2].
	Round bool `json:"round,omitempty"` // turns go round the table, and not by L7
	Hunt  bool `json:"hunt,omitempty"`  // the first seat fires alone (H1)
}

// Ship is one member of a fleet.
type Ship struct {
	Kind   Kind `json:"kind"`
	Length int  `json:"length"`
}

// NoShip stands for a ship's index where the rules do not name the ship.
const NoShip = -1

// Kind gives a ship its name and its picture.
type Kind string

// The kinds of ship.
const (
	Carrier     Kind = "carrier"
	Battleship  Kind = "battleship"
	Cruiser     Kind = "cruiser"
	Submarine   Kind = "submarine"
	Destroyer   Kind = "destroyer"
	PatrolBoat  Kind = "patrol"
	Interceptor Kind = "interceptor"
)

// Kinds lists every kind of ship, largest first.
func Kinds() []Kind {
	return []Kind{Carrier, Battleship, Cruiser, Submarine, Destroyer, PatrolBoat, Interceptor}
}

// Signals is how answers are shown.
type Signals string

// The ways to show an answer.
const (
	Pegs  Signals = "pegs"
	Lamps Signals = "lamps" // in the dark and in silence
)

// Naming is when an answer names the ship.
type Naming string

// The moments at which a ship can be named.
const (
	NameOnHit    Naming = "hit"
	NameWhenSunk Naming = "sunk"
	NameNever    Naming = "never"
)

// Namings lists every moment at which a ship can be named, earliest first.
func Namings() []Naming { return []Naming{NameOnHit, NameWhenSunk, NameNever} }

// Firing is what a seat fires in one turn.
type Firing string

// The ways to fire.
const (
	Single Firing = "single" // one cell
	Salvo  Firing = "salvo"  // a cell for each ship afloat, answered one by one
	Volley Firing = "volley" // the same, all called before any answer
	Triple Firing = "triple" // three cells in a line
)

// Ranking decides the winner among more than two seats (L10).
type Ranking string

// The figure that counts first.
const (
	FewestHit  Ranking = "fewest-hit"
	MostAfloat Ranking = "most-afloat"
)

// Locks says which fields of a [Rules] value the other fields leave no choice in.
type Locks struct {
	MarkWater bool // a ship that may touch another has no sure water around it
	Naming    bool // lamps and triples answer with no words
	HitAgain  bool // only a single shot can earn another
	Ranking   bool // two seats are ranked by who is sunk
	Round     bool // two seats take turns either way
}

// Locks returns the fields that [Rules.Normalized] sets.
func (r Rules) Locks() Locks {
	return Locks{
		MarkWater: r.Touch,
		Naming:    r.Signals == Lamps || r.Firing == Triple,
		HitAgain:  r.Firing != Single,
		Ranking:   r.Seats == MinSeats,
		Round:     r.Seats == MinSeats,
	}
}

// Normalized returns the rules with each locked field at the value that the
// others call for. Either ranking and either order of turns is valid with two
// seats, since a larger table may start with only two (L1).
func (r Rules) Normalized() Rules {
	locks := r.Locks()
	if locks.MarkWater {
		r.MarkWater = false
	}
	if locks.Naming {
		r.Naming = NameNever
	}
	if locks.HitAgain {
		r.HitAgain = false
	}
	if locks.Ranking {
		r.Ranking = FewestHit
	}
	if locks.Round {
		r.Round = false
	}
	return r
}

// RulesError names the field that makes a [Rules] value unplayable.
type RulesError struct {
	Field string // as spelled in JSON
}

func (e RulesError) Error() string {
	return fmt.Sprintf("rules: %q is out of range or contradicts another field", e.Field)
}

// Validate returns a [RulesError] for a value or a combination that the rules
// do not define, and [ErrNoRoom] for a fleet that cannot fit.
func (r Rules) Validate() error {
	badShip := func(s Ship) bool {
		return s.Length < 1 || s.Length > MaxLength || !slices.Contains(Kinds(), s.Kind)
	}
	normal := r.Normalized()
	for _, field := range []struct {
		name  string
		sound bool
	}{
		{"size", r.Size >= MinSize && r.Size <= MaxSize},
		{"ships", len(r.Ships) >= 1 && len(r.Ships) <= MaxShips && !slices.ContainsFunc(r.Ships, badShip)},
		{"seats", r.Seats >= MinSeats && r.Seats <= MaxSeats},
		{"markWater", r.MarkWater == normal.MarkWater},
		{"signals", r.Signals == Pegs || r.Signals == Lamps},
		{"naming", r.Naming == normal.Naming && slices.Contains(Namings(), r.Naming)},
		{"firing", slices.Contains([]Firing{Single, Salvo, Volley, Triple}, r.Firing)},
		{"hitAgain", r.HitAgain == normal.HitAgain},
		{"ranking", r.Ranking == FewestHit || r.Ranking == MostAfloat},
		{"hunt", !r.Hunt || r.Equal(Hunt())},
	} {
		if !field.sound {
			return RulesError{field.name}
		}
	}
	_, err := r.pack(r.EmptyFleet(), nil)
	return err
}

// shipCells is the number of cells that a whole fleet covers.
func (r Rules) shipCells() int {
	n := 0
	for _, s := range r.Ships {
		n += s.Length
	}
	return n
}

// givesSinkingCell reports whether an answer says which cell sank a ship. A
// triple does not (T3), unless marked water would show the ship anyway.
func (r Rules) givesSinkingCell() bool { return r.Firing != Triple || r.MarkWater }
