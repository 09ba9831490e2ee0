package game

import (
	"crypto/sha256"
	"fmt"
	"time"
)

// Seat is a place at the table, counted from 0. Files and people count from 1.
type Seat int

// NoSeat stands where no seat is meant.
const NoSeat Seat = -1

// MatchID tells one match from every other.
type MatchID [16]byte

// Key is a seat's public Ed25519 key.
type Key [32]byte

// Salt keeps a fleet from being guessed from its commitment.
type Salt [32]byte

// Commitment binds a seat to a fleet without showing it.
type Commitment [sha256.Size]byte

// CommitTo returns the commitment of a seat to a fleet in one match.
func CommitTo(id MatchID, seat Seat, salt Salt, fleet Fleet) Commitment {
	return sha256.Sum256(fmt.Appendf(nil, "flotilla commit %x %d %x %s", id, seat+1, salt, fleet))
}

// Level names a computer player's strength. A person has none.
type Level string

// Player is who sits in a seat.
type Player struct {
	Name  string // may be empty
	Level Level
}

// Event is one thing that everybody at the table heard: a [Setup], [Join],
// [Commit], [Fire], [Answer], [Assisted], [Resign], [PutOut] or [Reveal].
type Event interface {
	// By returns the seat that speaks, or NoSeat where the host does.
	By() Seat
}

// Setup opens a match.
type Setup struct {
	ID     MatchID
	Date   time.Time
	Host   Key
	Rules  Rules
	First  Seat // who fires first
	Format Format
}

// Format fixes which events a match may have, and what they mean.
type Format int

// The formats.
const (
	Format1 Format = iota // a resignation ends the match
	Format2               // teams go out (L11 to L13), turns may go round, and there is the hunt
)

// Join seats a player. Seats are filled in order.
type Join struct {
	Seat   Seat
	Player Player
	Key    Key
}

// Commit says that a seat has placed its fleet.
type Commit struct {
	Seat       Seat
	Commitment Commitment
}

// Fire calls cells on another seat's ocean.
type Fire struct {
	Seat  Seat
	Ocean Seat
	Cells []Cell
}

// Answer replies to the last [Fire].
type Answer struct {
	Seat    Seat
	Replies []Reply // one for each cell, in the order called
	Sunk    []Sinking
}

// Reply is the answer for one cell.
type Reply struct {
	Hit  bool
	Ship int // NoShip unless the rules name it
}

// Sinking announces that a ship went down.
type Sinking struct {
	Ship int  // NoShip unless the rules name it
	Cell Cell // NoCell unless the rules give it
}

// Assisted marks a seat's first use of the coach.
type Assisted struct{ Seat Seat }

// Resign gives the match up (L11).
type Resign struct{ Seat Seat }

// PutOut is the host's word that the match goes on without an absent team (L12).
type PutOut struct{ Seat Seat }

// Reveal opens a seat's commitment, once the match is over or the seat has resigned.
type Reveal struct {
	Seat  Seat
	Salt  Salt
	Fleet Fleet
}

// By implements [Event].
func (Setup) By() Seat { return NoSeat }

// By implements [Event].
func (e Join) By() Seat { return e.Seat }

// By implements [Event].
func (e Commit) By() Seat { return e.Seat }

// By implements [Event].
func (e Fire) By() Seat { return e.Seat }

// By implements [Event].
func (e Answer) By() Seat { return e.Seat }

// By implements [Event].
func (e Assisted) By() Seat { return e.Seat }

// By implements [Event].
func (e Resign) By() Seat { return e.Seat }

// By implements [Event].
func (PutOut) By() Seat { return NoSeat }

// By implements [Event].
func (e Reveal) By() Seat { return e.Seat }
