package table

import (
	"cmp"
	"slices"

	"flotilla/game"
)

// MaxStreak is how many matches in a row a winner stays on for (E2).
const MaxStreak = 3

// Line is everyone at a table, in the order in which they get a seat. It also has the rows
// of those who have gone for good.
type Line []Person

func (l Line) index(key Key) int {
	return slices.IndexFunc(l, func(p Person) bool { return p.Key == key })
}

// Person returns the person with a key, or the zero value.
func (l Line) Person(key Key) Person {
	if i := l.index(key); i >= 0 {
		return l[i]
	}
	return Person{}
}

// Where returns those for whom something holds, in order.
func (l Line) Where(holds func(Person) bool) Line {
	return slices.DeleteFunc(slices.Clone(l), func(p Person) bool { return !holds(p) })
}

// Owner returns the one who opened the table, and who need not play (E1).
func (l Line) Owner() Person {
	return append(l.Where(func(p Person) bool { return p.Number == 1 }), Person{})[0]
}

// Next lists those who would be seated if a match began now.
func (l Line) Next() Line { return l.Where(func(p Person) bool { return p.Next }) }

// Full reports whether there is no place for one more (E1).
func (l Line) Full() bool { return len(l.Where(Person.HasPlace)) >= MaxPeople }

// Standings lists everyone who has played: most wins first, and then fewest matches.
func (l Line) Standings() Line {
	played := l.Where(Person.hasPlayed)
	slices.SortFunc(played, func(a, b Person) int { return cmp.Or(b.Wins-a.Wins, a.Played-b.Played, a.Number-b.Number) })
	return played
}

// HasPlace reports whether the person is in the line, here or not.
func (p Person) HasPlace() bool { return p.Key != "" && p.Presence != Gone }

// StaysOn reports whether the person has won the last match, and keeps their seat for that.
func (p Person) StaysOn() bool { return p.Streak > 0 && p.Streak < MaxStreak }

func (p Person) wantsSeat() bool { return p.Presence == Here && !p.Resting }
func (p Person) hasPlayed() bool { return p.Played > 0 || p.Wins > 0 }

// The commands that change the line, at any stage.
type (
	// Move puts a person just before another, or with none at the end.
	Move struct{ Key, Before Key }
	// SitOut has a person passed over from the next match on, or ends that.
	SitOut struct {
		Key Key
		Out bool
	}
)

func (c Move) apply(t *Table, by Key) error {
	err := cmp.Or(refuseIf(by != t.Host, ErrHostOnly), refuseIf(!t.Person(c.Key).HasPlace() || c.Key == c.Before, ErrNotNow))
	if err == nil {
		t.move(c.Key, c.Before)
	}
	return err
}

func (t *Table) move(key, before Key) {
	p := t.Person(key)
	t.People = t.People.Where(func(other Person) bool { return other.Key != key })
	i := t.People.index(before)
	if i < 0 {
		i = len(t.People)
	}
	t.People = slices.Insert(t.People, i, p)
}

func (c SitOut) apply(t *Table, by Key) error {
	t.person(c.Key).Resting = c.Out
	return refuseIf(!t.Person(c.Key).HasPlace() || by != t.Host && by != c.Key, ErrStranger)
}

// rotate follows a match: winners who stay on are at the head of the line, and the others who
// played at its end, a winner last (E2).
func (t *Table) rotate() {
	rank := func(p Person) int {
		switch {
		case p.StaysOn():
			return 0
		case t.SeatOf(p.Key) == game.NoSeat:
			return 1
		}
		return 2 + min(p.Streak, 1)
	}
	slices.SortStableFunc(t.People, func(a, b Person) int { return rank(a) - rank(b) })
}

// settle works out who plays next, and follows every change.
func (t *Table) settle() {
	t.markNext()
	for t.dismissUnseated() {
		t.markNext()
	}
	if t.Stage == Gathering {
		t.Seats = t.nextSeats()
	}
	unneeded := func(p Person) bool { return !p.HasPlace() && t.SeatOf(p.Key) == game.NoSeat }
	t.People = slices.DeleteFunc(t.People, func(p Person) bool { return unneeded(p) && !p.hasPlayed() })
	for len(t.People) > MaxRemembered {
		i := t.People.index(slices.MinFunc(t.People.Where(unneeded), func(a, b Person) int { return cmp.Or(a.Wins-b.Wins, a.Played-b.Played) }).Key)
		t.People = slices.Delete(t.People, i, i+1)
	}
}

// markNext passes over those who are absent or sit out.
func (t *Table) markNext() {
	free := t.Rules.Seats
	for i, p := range t.People {
		t.People[i].Next = free > 0 && p.wantsSeat()
		if t.People[i].Next {
			free--
		}
	}
}

// nextSeats has the local people first, and else an order that a rematch does not change.
func (t Table) nextSeats() (seats []Key) {
	next := t.People.Next()
	slices.SortFunc(next, func(a, b Person) int { return a.Number - b.Number })
	for _, p := range slices.Concat(next.Where(func(p Person) bool { return p.Local }), next.Where(func(p Person) bool { return !p.Local })) {
		seats = append(seats, p.Key)
	}
	return seats
}

// dismissUnseated is the one check for guests that need a seat. It sends the last of them away
// that cannot be shown the table, and reports whether there was one.
func (t *Table) dismissUnseated() bool {
	for _, p := range slices.Backward(t.People) {
		if !p.NeedsSeat || !p.HasPlace() {
			continue
		}
		if reason := t.cannotSeat(p); reason != nil {
			t.dismiss(p.Key, reason)
			t.person(p.Key).Presence = Gone
			return true
		}
	}
	return false
}

func (t Table) cannotSeat(p Person) error {
	switch seated := t.Stage != Gathering && t.SeatOf(p.Key) != game.NoSeat; {
	case seated && t.State.Stopped:
		return ErrStopped
	case seated:
		return refuseIf(len(t.LocalPlayers()) == 0, ErrFull)
	}
	return refuseIf(t.Stage == Playing || !p.Next || !t.Person(t.nextSeats()[0]).Local, ErrFull)
}
