package table

import (
	"slices"

	"flotilla/game"
)

// The commands that a guest's connection gives, under the guest's key.
type (
	// Arrive finds a guest its seat, an open one, or a place in the line.
	Arrive struct {
		Player game.Player
		// Resumes means that the guest has the open match, in that seat.
		Resumes bool
		Seat    game.Seat
	}
	// Depart notes that a guest has no link. Only a seat in a match is kept for it.
	Depart struct{ Presence Presence }
)

func (c Arrive) apply(t *Table, by Key) error {
	switch known := t.Person(by); {
	case by == t.Host || known.Local:
		return ErrStranger
	case t.wasPutOut(by):
		return ErrPutOut
	case t.hasPlace(by):
		if known.Presence != Here && t.Free() == 0 && len(t.Line) > 0 {
			t.dismiss(t.Line[len(t.Line)-1], ErrFull) // the seat was not free after all
		}
	default:
		if err := c.findPlace(t, by); err != nil {
			return err
		}
	}
	if t.Joined(by) {
		c.Player = t.Person(by).Player
	}
	p := t.welcome(by, c.Player)
	if t.Stage == Between && !c.Resumes {
		p.Rematch = true // it has no result on its screen, and has come to play
	}
	return nil
}

func (c Arrive) findPlace(t *Table, by Key) error {
	open := slices.DeleteFunc(t.openSeats(), func(seat game.Seat) bool { return c.Resumes && seat != c.Seat })
	switch {
	case len(open) > 0 && t.Resumed: // seats join in order, so the last is the least likely to be in a longer log
		t.Seats[open[len(open)-1]] = by
	case len(open) > 0:
		t.Seats[open[0]] = by
	case c.Resumes:
		return ErrStranger
	case t.Free() == 0:
		return ErrFull
	case t.Stage == Gathering:
		t.Seats = append(t.Seats, by)
	default:
		t.Line = append(t.Line, by)
	}
	return nil
}

// welcome marks someone as here.
func (t *Table) welcome(key Key, player game.Player) *Person {
	if t.Person(key).Key == "" {
		t.People = append(t.People, Person{Key: key})
	}
	p := t.person(key)
	p.Player, p.Presence = CleanPlayer(player), Here
	t.inherit(key)
	return p
}

// inherit gives a new key the results of an absentee of the same name, since a guest that
// leaves for good does not keep its key. One who is in the open match keeps them for now.
func (t *Table) inherit(key Key) {
	p := t.person(key)
	i := slices.IndexFunc(t.People, func(other Person) bool {
		return other.Player == p.Player && other.Presence != Here && !t.Joined(other.Key) && other.hasPlayed()
	})
	if i >= 0 && p.Player != (game.Player{}) && !p.hasPlayed() {
		absentee := &t.People[i]
		p.Wins, p.Played, absentee.Wins, absentee.Played = absentee.Wins, absentee.Played, 0, 0
	}
}

func (p Person) hasPlayed() bool { return p.Played > 0 || p.Wins > 0 }

func (c Depart) apply(t *Table, by Key) error {
	t.depart(by, c.Presence)
	return refuseIf(t.Person(by).Local, ErrStranger)
}

func (t *Table) depart(key Key, presence Presence) {
	p := t.person(key)
	p.Presence, p.Rematch = presence, false
	t.Line = without(t.Line, key)
	if t.Stage == Gathering {
		t.Seats = without(t.Seats, key)
	}
}

// dismiss sends someone away who is here.
func (t *Table) dismiss(key Key, reason error) {
	if t.Person(key).Presence == Here {
		t.depart(key, Left)
		t.Dismissed = append(t.Dismissed, Dismissal{key, reason})
	}
}

func (t Table) wasPutOut(key Key) bool { return t.Joined(key) && t.State.Sides[t.SeatOf(key)].PutOut }

// forgetAbsentees keeps the rows of those who have a place or have played.
func (t *Table) forgetAbsentees() {
	t.People = slices.DeleteFunc(t.People, func(p Person) bool { return !t.hasPlace(p.Key) && !p.hasPlayed() })
	for len(t.People) > MaxRemembered {
		i := slices.IndexFunc(t.People, func(p Person) bool { return !t.hasPlace(p.Key) })
		t.People = slices.Delete(t.People, i, i+1)
	}
}
