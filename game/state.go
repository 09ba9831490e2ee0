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
	Shots []Shot // answered, oldest first; a void shot is not among them (L13)
	Exits []Exit // the teams that have gone out, oldest first
	Turns int    // how many have begun, which tells one turn from the next
	// Day is a hunt's. Until the reveal only the secret tells it, and it is taken to be that of the date (H3).
	Day Day
	// Stopped marks a state that [State.Stop] has made. No log leads to one.
	Stopped bool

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
	PutOut     bool // by the host (L12)
	Revealed   bool
	Fleet      Fleet // nil until the match is over and a legal fleet is revealed (C3)
	Lie        *Lie  // the first falsehood proved against the seat, or nil

	sealed Fleet // revealed by a team that is out, and kept from everyone until the end (L11)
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
// play: it stands as evidence of a [Lie], and ends the match unless its seat is
// out. So check a move of your own first. An error means that the event has no
// place in the log at all.
func (s State) Apply(e Event) (State, error) {
	refusal := s.Check(e)
	if refusal != nil && !s.takesAsEvidence(e) {
		return s, refusal
	}
	s.Sides = slices.Clone(s.Sides)
	if refusal != nil {
		s.recordLie(e.By(), len(s.Shots)+1, refusal)
		if !s.Sides[e.By()].Out() {
			s.end()
		}
		return s, nil
	}
	switch e := e.(type) {
	case Setup:
		s.Setup, s.Phase, s.Turn, s.Engaged = e, Joining, NoSeat, NoSeat
		if e.Rules.Hunt {
			s.Day = DayOf(e.Date)
		}
	case Join:
		s.Sides = append(s.Sides, Side{Player: e.Player, Key: e.Key, Target: NewTarget(s.Rules)})
		if len(s.Sides) == s.Rules.Seats {
			s.Phase = Placing
		}
	case Commit:
		s.Sides[e.Seat].Committed, s.Sides[e.Seat].Commitment = true, e.Commitment
		s.beginBattleIfPlaced()
	case Fire:
		s.Called, s.Engaged = &e, e.Ocean
	case Answer:
		s.answer(e)
	case Assisted:
		s.Sides[e.Seat].Assisted = true
	case Resign:
		s.Sides[e.Seat].Resigned = true
		s.goOut(e.Seat)
	case PutOut:
		s.Sides[e.Seat].PutOut = true
		s.goOut(e.Seat)
	case Reveal:
		s.audit(e)
	}
	return s, nil
}

// takesAsEvidence reports whether a refused event still has a place in the log. One
// lie is enough against a team that is out, and nothing accuses one that was put out.
func (s State) takesAsEvidence(e Event) bool {
	return s.inPlay() && isMove(e) && s.seated(e.By()) && s.Sides[e.By()].Lie == nil && !s.Sides[e.By()].PutOut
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

// awaitsFleet reports whether the battle cannot begin before a seat has committed.
func (s State) awaitsFleet(seat Seat) bool {
	return !s.Sides[seat].Committed && !s.Sides[seat].Out() && (!s.Rules.Hunt || seat != Hunter)
}

func (s *State) beginBattleIfPlaced() {
	for seat := range Seat(len(s.Sides)) {
		if s.awaitsFleet(seat) {
			return
		}
	}
	s.Phase = Battle
	s.beginTurn(s.nextIn(s.First - 1))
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
	case s.Rules.Hunt: // nobody fires back (H1)
		s.beginTurn(Hunter)
	case s.Rules.Round:
		s.beginTurn(s.nextIn(s.Turn))
	default: // the turn passes to the seat that was shot at (K2, L7)
		s.beginTurn(a.Seat)
	}
}

func (s *State) beginTurn(seat Seat) {
	s.Turn, s.Engaged, s.ShotsLeft = seat, NoSeat, 1
	s.Turns++
	if s.Rules.Firing == Salvo || s.Rules.Firing == Volley { // each ship afloat fires once (S1, S2)
		s.ShotsLeft = s.Sides[seat].Target.Afloat()
	}
}

func (s *State) end() {
	s.Phase, s.Turn, s.Engaged, s.ShotsLeft, s.Called = Over, NoSeat, NoSeat, 0, nil
	for seat := range s.Sides {
		s.Sides[seat].Fleet = s.Sides[seat].sealed
	}
}

// NextFirst returns the seat that starts the rematch (C6).
func (s State) NextFirst() Seat { return (s.First + 1) % Seat(s.Rules.Seats) }
