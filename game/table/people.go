package table

import (
	"cmp"
	"slices"

	"flotilla/game"
)

// The commands that a guest's connection gives, under the guest's key.
type (
	// Arrive finds a guest its place in the line, and its seat or an open one.
	Arrive struct {
		Player    game.Player
		NeedsSeat bool // see [Person]
		// Resumes means that the guest has the open match, in that seat.
		Resumes bool
		Seat    game.Seat
	}
	// Depart notes that a guest has no link, or that a phone has gone. Only one who is [Gone]
	// loses their place.
	Depart struct{ Presence Presence }
)

func (c Arrive) apply(t *Table, by Key) error {
	known := t.Person(by)
	switch {
	case by == t.Host, known.Local && (c.NeedsSeat || c.Resumes):
		return ErrStranger
	case known.Local && (known.HasPlace() || t.SeatOf(by) != game.NoSeat):
		return ErrTaken
	case t.wasPutOut(by) && (c.Resumes || c.NeedsSeat):
		return ErrPutOut
	case !known.HasPlace() && t.People.Full():
		return ErrFull
	}
	if t.Stage == Playing && t.Joined(by) {
		c.Player = known.Player
	}
	p := t.welcome(by, c.Player, c.NeedsSeat)
	p.Local, p.Phone = false, false
	p.Rematch = t.Stage == Between && !c.Resumes // it has no result on its screen, and has come to play
	if t.SeatOf(by) == game.NoSeat {
		c.takeOpenSeat(t, by)
	}
	t.markNext()
	return cmp.Or(refuseIf(c.Resumes && t.SeatOf(by) == game.NoSeat, ErrStranger), refuseIf(c.NeedsSeat, t.cannotSeat(t.Person(by))))
}

// takeOpenSeat is for a match that has started, and lacks someone who went just then.
func (c Arrive) takeOpenSeat(t *Table, by Key) {
	open := slices.DeleteFunc(t.openSeats(), func(seat game.Seat) bool { return c.Resumes && seat != c.Seat })
	othersWait := slices.ContainsFunc(t.People[:t.People.index(by)], t.waits)
	switch {
	case t.Stage != Playing || len(open) == 0 || !c.Resumes && (othersWait || t.Person(by).Resting):
	case t.Resumed: // seats join in order, so the last is the least likely to be in a longer log
		t.Seats[open[len(open)-1]] = by
	default:
		t.Seats[open[0]] = by
	}
}

// welcome marks someone as here. A newcomer goes to the end of the line, but after a match
// ahead of anyone who would otherwise be seated again only because nobody was waiting.
func (t *Table) welcome(key Key, player game.Player, needsSeat bool) *Person {
	if !t.Person(key).HasPlace() {
		t.enrol(key).Resting = false
		again := t.People.Where(func(p Person) bool { return p.Next && !p.StaysOn() && p.Key != key && t.SeatOf(p.Key) != game.NoSeat })
		if t.Stage != Between || needsSeat || t.SeatOf(key) != game.NoSeat {
			again = nil
		}
		t.move(key, append(again, Person{})[0].Key)
	}
	p := t.person(key)
	p.Player, p.Presence, p.NeedsSeat = CleanPlayer(player), Here, needsSeat
	return p
}

// enrol gives a key a row, unless it has one.
func (t *Table) enrol(key Key) *Person {
	if t.Person(key).Key == "" {
		number := 1
		for slices.ContainsFunc(t.People, func(p Person) bool { return p.Number == number }) {
			number++
		}
		t.People = append(t.People, Person{Key: key, Number: number, Presence: Lost})
	}
	return t.person(key)
}

func (c Depart) apply(t *Table, by Key) error {
	p := t.person(by)
	if p.Local && (!p.Phone || c.Presence != Gone) {
		return ErrStranger
	}
	p.Presence, p.Rematch = c.Presence, false
	waiting := t.People.Where(t.waits)
	switch {
	case t.State.Phase != game.Joining || t.SeatOf(by) == game.NoSeat:
	case c.Presence == Gone: // nobody can resign yet
		t.callOff()
	case !t.Joined(by) && len(waiting) > 0: // the first in line comes back for the seat that is open
		t.dismiss(waiting[0].Key, ErrOtherMatch)
	}
	return nil
}

// dismiss sends a guest away who is here.
func (t *Table) dismiss(key Key, reason error) {
	if p := t.person(key); p.Presence == Here && !p.Local {
		p.Presence, p.Rematch = Left, false
		t.Dismissed = append(t.Dismissed, Dismissal{key, reason})
	}
}

func (t *Table) waits(p Person) bool { return p.wantsSeat() && t.SeatOf(p.Key) == game.NoSeat }

func (t Table) wasPutOut(key Key) bool {
	seat := t.SeatOf(key)
	return seat != game.NoSeat && int(seat) < len(t.saved) && t.saved[seat].PutOut
}
