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
	t.Match, t.State, t.Held = MatchID(c.State), c.State, c.Held
	t.Seats = append(t.Seats, make([]Key, game.MaxSeats)...)[:c.State.Rules.Seats]
	for seat, side := range c.State.Sides {
		if !t.Person(t.Seats[seat]).Local {
			t.bind(seat, side)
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
	if t.Person(key).Key == "" {
		t.People = append(t.People, Person{Key: key, Presence: Lost})
	}
	if t.Stage == Playing { // a new name may have crossed the start
		t.person(key).Player = CleanPlayer(side.Player)
	}
	if side.PutOut {
		t.dismiss(key, ErrPutOut) // it came back just too late
	}
}

// count is the one place where a score changes by a match.
func (t *Table) count() {
	if slices.Contains(t.Counted, t.Match) {
		return
	}
	t.Played++
	t.Counted = withRecent(t.Counted, t.Match)
	for _, key := range t.Seats {
		t.person(key).Played++
	}
	for _, seat := range t.State.Winners() {
		t.person(t.Seats[seat]).Wins++
	}
}

// rematchAgreed reports whether everyone who is here has asked for a rematch that can be played.
func (t Table) rematchAgreed() bool {
	undecided := func(key Key) bool { return !t.Person(key).Local && !t.Person(key).Rematch }
	return t.Rematch && !t.Held && !slices.ContainsFunc(t.present(), undecided) && t.View(t.Host).rematchPossible(t.State)
}

// start calls for a match. The first turn wraps round a table that has become smaller.
func (t *Table) start(first game.Seat) {
	t.gather()
	t.Stage, t.First = Playing, first
	if int(first) >= len(t.Seats) {
		t.First = 0
	}
}

// gather seats those who are here.
func (t *Table) gather() {
	t.Seats, t.Line = t.present(), nil
	t.Stage, t.Match, t.Live = Gathering, "", Live{Dismissed: t.Dismissed}
	for i := range t.People {
		t.People[i].Rematch = false
	}
	for _, key := range t.Seats {
		t.inherit(key)
	}
}

func (t *Table) callOff() {
	if t.State.Phase == game.Joining {
		t.CalledOff = withRecent(t.CalledOff, t.Match)
	} else {
		t.Abandoned = withRecent(t.Abandoned, t.Match)
	}
	t.gather()
}

// Next returns the table as it would gather now. It is what those in the line are shown.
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
