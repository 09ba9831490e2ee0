package game

import "errors"

// What the audit can prove against a seat.
var (
	ErrFalseAnswer  = errors.New("the answer is not true of the revealed fleet")
	ErrOtherFleet   = errors.New("the revealed fleet is not the one committed to")
	ErrIllegalFleet = errors.New("the revealed fleet is not legal")
)

// Lie is a falsehood that a seat has signed.
type Lie struct {
	Move  int   // counted from 1; a false fleet carries the match's last move
	Cause error // what the audit found, or why [State.Check] refused the move
}

// recordLie keeps the earliest lie of a seat.
func (s *State) recordLie(seat Seat, move int, cause error) {
	if old := s.Sides[seat].Lie; old == nil || move < old.Move {
		s.Sides[seat].Lie = &Lie{move, cause}
	}
}

// audit opens a commitment and replays the seat's answers against its fleet.
func (s *State) audit(e Reveal) {
	side := &s.Sides[e.Seat]
	side.Revealed = true
	if CommitTo(s.ID, e.Seat, e.Salt, e.Fleet) != side.Commitment {
		s.recordLie(e.Seat, len(s.Shots), ErrOtherFleet)
		return
	}
	if s.Rules.CheckFleet(e.Fleet) != nil {
		s.recordLie(e.Seat, len(s.Shots), ErrIllegalFleet)
		return
	}
	side.sealed = e.Fleet
	if s.Rules.Hunt {
		s.Day = HuntDay(s.Date, e.Fleet)
	}
	if s.Phase == Over {
		side.Fleet = e.Fleet
	}
	target := Target{rules: s.Rules}
	for i, shot := range s.Shots {
		if shot.Fire.Ocean != e.Seat {
			continue
		}
		if !target.answer(e.Seat, e.Fleet, shot.Fire.Cells).equal(shot.Answer) {
			s.recordLie(e.Seat, i+1, ErrFalseAnswer)
			return
		}
		target = target.with(shot.Fire.Cells, shot.Answer)
	}
}

// Verdict is what a log proves about fair play.
type Verdict int

// The verdicts.
const (
	Unfinished Verdict = iota // sound so far
	Unrevealed                // over, but a seat has not shown its fleet
	False                     // a seat lied
	Verified                  // over, every fleet revealed, every answer true
)

// Verdict judges the match so far. The seat is the first to lie, or the first
// that owes its fleet, or the first that was put out, and otherwise NoSeat.
func (s State) Verdict() (Verdict, Seat) {
	if s.Phase != Over || s.Stopped {
		return Unfinished, NoSeat
	}
	liar := NoSeat
	for seat, side := range s.Sides {
		if side.Lie != nil && (liar == NoSeat || side.Lie.Move < s.Sides[liar].Lie.Move) {
			liar = Seat(seat)
		}
	}
	if liar != NoSeat {
		return False, liar
	}
	for seat, side := range s.Sides {
		if side.owesFleet() {
			return Unrevealed, Seat(seat)
		}
	}
	for seat, side := range s.Sides {
		if side.PutOut {
			return Unrevealed, Seat(seat)
		}
	}
	return Verified, NoSeat
}

// Closed reports whether no event can follow: the match is over and no seat
// owes its fleet.
func (s State) Closed() bool {
	for _, side := range s.Sides {
		if side.owesFleet() && !s.Stopped {
			return false
		}
	}
	return s.Phase == Over
}

func (side Side) owesFleet() bool { return side.Committed && !side.Revealed && !side.PutOut }
