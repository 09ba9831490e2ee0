package table

import (
	"slices"
	"time"

	"flotilla/game"
)

// Follow tells the table how its match stands. One that is closed is counted, once.
type Follow struct {
	State game.State
	Held  bool // the disk lacks its end, so a crash could give it another
}

func (c Follow) apply(t *Table, by Key) error {
	if by != t.Host || t.Stage == Gathering || !t.Starting() && t.Match != MatchID(c.State) {
		return ErrNotNow
	}
	before := t.saved
	if !c.Held || before == nil {
		t.saved = c.State.Sides
	}
	t.Match, t.State, t.Held = MatchID(c.State), c.State, c.Held
	t.Seats = append(t.Seats, make([]Key, game.MaxSeats)...)[:c.State.Rules.Seats]
	for seat, side := range c.State.Sides {
		if !t.Person(t.Seats[seat]).Local {
			t.bind(seat, side)
		}
		if !c.Held && side.PutOut && before != nil && (seat >= len(before) || !before[seat].PutOut) {
			t.dismiss(t.Seats[seat], ErrPutOut)
		}
	}
	if c.State.Closed() && !c.Held {
		t.Stage = Between
		t.count()
	}
	return nil
}

// bind gives a seat to the key that the log has in it, which may be news to a host that
// has resumed.
func (t *Table) bind(seat int, side game.Side) {
	key := KeyOf(side.Key)
	if t.Seats[seat] != key {
		t.dismiss(t.Seats[seat], ErrStranger)
		if other := t.SeatOf(key); other != game.NoSeat {
			t.dismiss(key, ErrOtherMatch) // it comes back for the seat that it really has
			t.Seats[other] = ""
		}
		t.Seats[seat] = key
	}
	if p := t.enrol(key); t.Stage == Playing && side.Player != t.View("").Entrant(game.Seat(seat), p.Player) { // a new name may have crossed the start
		p.Player = CleanPlayer(side.Player)
	}
}

// count is the one place where a score changes by a match.
func (t *Table) count() {
	if slices.Contains(t.Counted, t.Match) {
		return
	}
	t.Played++
	t.Counted = withRecent(t.Counted, t.Match)
	for i := range t.People {
		p := &t.People[i]
		seat := t.SeatOf(p.Key)
		if seat != game.NoSeat {
			p.Played++
		}
		if slices.Contains(t.State.Winners(), seat) {
			p.Wins, p.Streak = p.Wins+1, p.Streak+1
		} else {
			p.Streak = 0
		}
	}
	t.rotate()
}

// rematchAgreed reports whether all whose word counts have asked for a match that can be played.
func (t Table) rematchAgreed() bool {
	if !t.Rematch || t.Held {
		return false
	}
	v := t.View(t.Host)
	undecided := func(p Person) bool { return !p.Local && !p.Rematch }
	return v.rematchPossible(t.State) && (v.TakesTurns() || !slices.ContainsFunc(t.People.Next(), undecided))
}

// start calls for a match. The first turn wraps round a table that has become smaller.
func (t *Table) start(first game.Seat) {
	t.gather()
	if len(t.Seats) < game.MinSeats { // a guest that needs a seat has just been sent away
		return
	}
	t.Stage, t.First = Playing, first
	if int(first) >= len(t.Seats) {
		t.First = 0
	}
}

// gather seats those who are here.
func (t *Table) gather() {
	t.Stage, t.Match, t.Live = Gathering, "", Live{Dismissed: t.Dismissed}
	for i := range t.People {
		t.People[i].Rematch, t.People[i].Moved = false, 0
	}
	t.settle()
}

func (t *Table) callOff() {
	if t.State.Phase == game.Joining {
		t.CalledOff = withRecent(t.CalledOff, t.Match)
	} else {
		t.Abandoned = withRecent(t.Abandoned, t.Match)
	}
	t.gather()
}

// Next returns the table as it would gather now. It is shown to those who come between matches.
func (t Table) Next() Table {
	t = t.clone()
	t.gather()
	return t
}

// Clock is how the clock of the seat on turn stands, or the zero value. Only that seat's
// computer can know, so as a command it is taken from no other.
type Clock struct {
	Turn    int // as [game.State.Turns] counts them
	Left    time.Duration
	Running bool
}

func (c Clock) apply(t *Table, by Key) error {
	if state := t.State; state.Phase != game.Battle || c.Turn != state.Turns || !t.speaksFor(by, t.Seats[state.Turn]) {
		return ErrNotNow
	}
	c.Left = max(min(c.Left, t.Options.Clock()), 0)
	t.Clock = c
	return nil
}
