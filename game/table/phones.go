package table

import "cmp"

// Hand moves a person whose phone is dead to the phone of another, who leaves the table. That
// one must have no seat in the match in play, or the phone would know two fleets.
type Hand struct{ From, To Key }

func (c Hand) apply(t *Table, by Key) error {
	from, to := t.person(c.From), t.person(c.To)
	fits := from.OnPhone() && to.OnPhone() && from != to && !t.inPlay(c.To)
	from.Moved++
	to.Presence = Gone
	return cmp.Or(refuseIf(by != t.Host, ErrHostOnly), refuseIf(!fits, ErrNotNow))
}

// Moves counts the hand-overs in this match.
func (l Line) Moves() (moves int) {
	for _, p := range l {
		moves += p.Moved
	}
	return moves
}

// OnPhone reports whether the person is at the table by a phone.
func (p Person) OnPhone() bool { return p.Phone && p.HasPlace() }

// followPhoneSwitch has everyone on a phone leave a table that offers none. A match in play
// cannot do without them.
func (t *Table) followPhoneSwitch() error {
	for _, p := range t.People.Where(func(p Person) bool { return p.OnPhone() && t.Options.NoPhones }) {
		if t.inPlay(p.Key) {
			return ErrNotNow
		}
		t.person(p.Key).Presence = Gone
	}
	return nil
}
