package game

import "slices"

// Phase is how far a match has come.
type Phase int

// The phases, in order.
const (
	Unopened Phase = iota // before the Setup
	Joining
	Placing
	Battle
	Over // only reveals may follow
)

// State is all that the events so far have made public. The zero value is the
// state before the first event. States share memory and are never changed, so
// any goroutine may read one; do not write to its slices.
type State struct {
	Setup
	Phase Phase
	Sides []Side // by seat
	Shots []Shot // answered, oldest first

	// During the battle:
	Turn      Seat
	ShotsLeft int   // cells still to fire this turn; a triple counts as one
	Engaged   Seat  // the ocean that the rest of this turn must go to, or NoSeat
	Called    *Fire // the shot that awaits its answer, or nil
}

// Side is what is public about one seat.
type Side struct {
	Player
	Key        Key
	Target     Target // the record of this seat's ocean
	Committed  bool
	Commitment Commitment
	Assisted   bool
	Resigned   bool
	Revealed   bool
	Fleet      Fleet // nil until a legal fleet is revealed (C3)
	Lie        *Lie  // the first falsehood proved against the seat, or nil
}

// Shot is one move: a [Fire] and its [Answer].
type Shot struct {
	Fire   Fire
	Answer Answer
}

// View is what one seat knows: everything public, and its own fleet. It is all
// that a screen or the computer is ever given.
type View struct {
	State
	Seat  Seat
	Fleet Fleet // may have ships in the dock until the seat commits
}

// Apply returns the state after an event that its seat has signed.
//
// A move that [State.Check] refuses is still accepted while the match is in
// play: it stands as evidence, and ends the match with a [Lie] against its
// seat. So check a move of your own first. An error means that the event has no
// place in the log at all.
func (s State) Apply(e Event) (State, error) {
	refusal := s.Check(e)
	if refusal != nil && (!s.inPlay() || !isMove(e) || !s.seated(e.By())) {
		return s, refusal
	}
	s.Sides = slices.Clone(s.Sides)
	if refusal != nil {
		s.recordLie(e.By(), len(s.Shots)+1, refusal)
		s.end()
		return s, nil
	}
	switch e := e.(type) {
	case Setup:
		s.Setup, s.Phase, s.Turn, s.Engaged = e, Joining, NoSeat, NoSeat
	case Join:
		s.Sides = append(s.Sides, Side{Player: e.Player, Key: e.Key, Target: NewTarget(s.Rules)})
		if len(s.Sides) == s.Rules.Seats {
			s.Phase = Placing
		}
	case Commit:
		s.commit(e)
	case Fire:
		s.Called, s.Engaged = &e, e.Ocean
	case Answer:
		s.answer(e)
	case Assisted:
		s.Sides[e.Seat].Assisted = true
	case Resign:
		s.Sides[e.Seat].Resigned = true
		s.end()
	case Reveal:
		s.audit(e)
	}
	return s, nil
}

// isMove reports whether a seated player can make such an event at all.
func isMove(e Event) bool {
	switch e.(type) {
	case Commit, Fire, Answer, Assisted, Resign, Reveal:
		return true
	}
	return false
}

func (s State) inPlay() bool { return s.Phase == Placing || s.Phase == Battle }

func (s State) seated(seat Seat) bool { return seat >= 0 && int(seat) < len(s.Sides) }

func (s *State) commit(e Commit) {
	s.Sides[e.Seat].Committed, s.Sides[e.Seat].Commitment = true, e.Commitment
	if !slices.ContainsFunc(s.Sides, func(side Side) bool { return !side.Committed }) {
		s.Phase = Battle
		s.beginTurn(s.First)
	}
}

func (s *State) answer(a Answer) {
	fire := *s.Called
	target := s.Sides[a.Seat].Target.with(fire.Cells, a)
	s.Sides[a.Seat].Target = target
	s.Shots = append(slices.Clip(s.Shots), Shot{fire, a})
	s.Called = nil
	switch {
	case target.Afloat() == 0: // the first fleet to sink ends the match, even in mid-salvo (K5, S4, L9)
		s.end()
	case s.Rules.HitAgain && a.Replies[0].Hit: // the turn goes on
	case s.Rules.Firing == Salvo && s.ShotsLeft > 1:
		s.ShotsLeft--
	default: // the turn passes to the seat that was shot at (K2, L7)
		s.beginTurn(a.Seat)
	}
}

func (s *State) beginTurn(seat Seat) {
	s.Turn, s.Engaged, s.ShotsLeft = seat, NoSeat, 1
	if s.Rules.Firing == Salvo || s.Rules.Firing == Volley { // each ship afloat fires once (S1, S2)
		s.ShotsLeft = s.Sides[seat].Target.Afloat()
	}
}

func (s *State) end() {
	s.Phase, s.Turn, s.Engaged, s.ShotsLeft, s.Called = Over, NoSeat, NoSeat, 0, nil
}

// NextFirst returns the seat that starts the rematch (C6).
func (s State) NextFirst() Seat { return (s.First + 1) % Seat(s.Rules.Seats) }
