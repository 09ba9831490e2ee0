package engine

import "fmt"

// Reason is why a line was refused. It also names the message that says so.
type Reason string

// The reasons, with what [Refusal.Word] then holds.
const (
	EmptyLine      Reason = "empty-line"
	LongLine       Reason = "long-line"
	UnknownCommand Reason = "unknown-command" // the word
	WrongForm      Reason = "wrong-form"      // the command
	NoGame         Reason = "no-game"         // the command
	BadSize        Reason = "bad-size"        // the word, here and below
	BadShips       Reason = "bad-ships"
	BadNaming      Reason = "bad-naming"
	BadTouch       Reason = "bad-touch"
	BadCount       Reason = "bad-count"
	BadCell        Reason = "bad-cell"
	BadOutcome     Reason = "bad-outcome"
	BadShip        Reason = "bad-ship"
	BadFleet       Reason = "bad-fleet"    // all its words
	ShipMissing    Reason = "ship-missing" // the outcome
	ShipUnwanted   Reason = "ship-unwanted"
	NoRoom         Reason = "no-room"
	AllSunk        Reason = "all-sunk"
	TooFewCells    Reason = "too-few-cells" // how many are left
	Answered       Reason = "answered"      // the cell
	Impossible     Reason = "impossible"    // the cell
)

// Refusal is the error for a line that is wrong or impossible.
type Refusal struct {
	Reason Reason
	Word   string
}

func (r Refusal) Error() string { return fmt.Sprintf("%s %q", r.Reason, r.Word) }
