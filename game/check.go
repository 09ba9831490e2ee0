package game

import (
	"errors"
	"slices"
)

// The reasons for which [State.Check] refuses an event.
var (
	ErrOutOfOrder  = errors.New("the event does not belong at this point of a match")
	ErrNoSuchSeat  = errors.New("there is no such seat")
	ErrBadPlayer   = errors.New("the player's name, level or key is not allowed")
	ErrNotYourTurn = errors.New("it is not this seat's turn")
	ErrWrongOcean  = errors.New("that ocean cannot be fired at now")
	ErrBadShot     = errors.New("the cells do not make a shot under these rules")
	ErrOffGrid     = errors.New("the cell is off the grid")
	ErrAlreadyShot = errors.New("the cell has already been shot")
	ErrImpossible  = errors.New("no fleet could give that answer")
	ErrOut         = errors.New("the team is out of the match")
)

// Check returns nil if the event is legal now, and otherwise the reason. A
// refusal costs nothing (C5).
func (s State) Check(e Event) error {
	switch e := e.(type) {
	case Setup:
		return s.checkSetup(e)
	case Join:
		return s.checkJoin(e)
	case PutOut:
		return s.checkPutOut(e)
	}
	if !isMove(e) {
		return ErrOutOfOrder
	}
	if !s.seated(e.By()) {
		return ErrNoSuchSeat
	}
	side := s.Sides[e.By()]
	if _, reveals := e.(Reveal); side.PutOut || side.Resigned && s.inPlay() && !reveals {
		return ErrOut
	}
	allowed := false
	switch e := e.(type) {
	case Fire:
		return s.checkFire(e)
	case Answer:
		if s.Called == nil || s.Called.Ocean != e.Seat {
			return ErrOutOfOrder
		}
		return side.Target.checkAnswer(s.Called.Cells, e)
	case Commit: // a seat commits only once, since ships never move (C3)
		allowed = s.Phase == Placing && s.awaitsFleet(e.Seat)
	case Assisted:
		allowed = s.inPlay() && !side.Assisted && !s.Rules.Hunt
	case Resign:
		allowed = s.inPlay()
	case Reveal:
		allowed = (s.Phase == Over || side.Resigned) && side.owesFleet()
	}
	if !allowed {
		return ErrOutOfOrder
	}
	return nil
}

func (s State) checkSetup(e Setup) error {
	if s.Phase != Unopened {
		return ErrOutOfOrder
	}
	if err := e.Rules.Validate(); err != nil {
		return err
	}
	if e.Format != Format2 && (e.Format != Format1 || e.Rules.Round || e.Rules.Hunt) {
		return ErrOutOfOrder
	}
	if e.First < 0 || int(e.First) >= e.Rules.Seats || e.Rules.Hunt && e.First != Hunter {
		return ErrNoSuchSeat
	}
	return nil
}

func (s State) checkJoin(e Join) error {
	if s.Phase != Joining || int(e.Seat) != len(s.Sides) {
		return ErrOutOfOrder
	}
	keyTaken := slices.ContainsFunc(s.Sides, func(side Side) bool { return side.Key == e.Key })
	if keyTaken || !loggable(e.Player.Name) || !loggable(string(e.Player.Level)) {
		return ErrBadPlayer
	}
	return nil
}

func (s State) checkFire(e Fire) error {
	if s.Phase != Battle || s.Turn != e.Seat || s.Called != nil {
		return ErrNotYourTurn
	}
	if !s.mayFireAt(e.Ocean) {
		return ErrWrongOcean
	}
	if len(e.Cells) != s.CellsToCall(e.Ocean) {
		return ErrBadShot
	}
	for i, c := range e.Cells {
		switch {
		case !c.In(s.Rules.Size):
			return ErrOffGrid
		case slices.Contains(e.Cells[:i], c):
			return ErrBadShot
		}
	}
	target, triple := s.Sides[e.Ocean].Target, s.Rules.Firing == Triple
	alreadyShot := func(c Cell) bool { return !target.AnyUnshot(c) }
	switch {
	case triple && !inLine(e.Cells):
		return ErrBadShot
	case triple && !target.AnyUnshot(e.Cells...), !triple && slices.ContainsFunc(e.Cells, alreadyShot):
		return ErrAlreadyShot
	}
	return nil
}

// Oceans lists the seats that the seat on turn may fire at.
func (s State) Oceans() (oceans []Seat) {
	for seat := range Seat(len(s.Sides)) {
		if s.Phase == Battle && s.mayFireAt(seat) {
			oceans = append(oceans, seat)
		}
	}
	return oceans
}

func (s State) mayFireAt(ocean Seat) bool {
	return s.seated(ocean) && ocean != s.Turn && !s.Sides[ocean].Out() && (s.Engaged == NoSeat || ocean == s.Engaged)
}

// CellsToCall returns how many cells the next Fire at that ocean must hold.
func (s State) CellsToCall(ocean Seat) int {
	switch s.Rules.Firing {
	case Triple:
		return tripleCells
	case Volley:
		return min(s.ShotsLeft, s.Sides[ocean].Target.unshotCount())
	default:
		return 1
	}
}
