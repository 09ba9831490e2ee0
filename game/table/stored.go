package table

import (
	"cmp"
	"slices"

	"flotilla/game"
)

// Stored returns the table as a later run of the program is to find it, with no guest here.
func (t Table) Stored() Table {
	t = t.clone()
	for i, p := range t.People {
		if !p.Local && p.HasPlace() {
			t.People[i].Presence = Lost
		}
		t.People[i].Rematch = false
	}
	t.settle()
	t.Live = Live{}
	return t
}

// Sound reports whether a table that was read from a file can be played at.
func (t Table) Sound() bool {
	seen := map[Key]bool{t.Host: true}
	for _, p := range t.People {
		known := slices.Contains([]Presence{Here, Lost, Left, Gone}, p.Presence)
		if !known || !p.Key.Valid() || seen[p.Key] || p.Player != CleanPlayer(p.Player) || p.Wins < 0 || p.Played < 0 || p.Number < 0 || p.Number > MaxRemembered+1 {
			return false
		}
		seen[p.Key] = true
	}
	places := slices.DeleteFunc(slices.Clone(t.Seats), func(key Key) bool { return key == "" })
	slices.Sort(places)
	return t.Host.Valid() && Playable(t.Rules) == nil && t.Options == t.Options.Clean() && t.Played >= 0 &&
		slices.Contains([]Stage{Gathering, Playing, Between}, t.Stage) && len(t.Seats) <= t.Rules.Seats && len(t.People) <= MaxRemembered && len(t.People.Where(Person.HasPlace)) <= MaxPeople+game.MaxSeats &&
		!slices.ContainsFunc(places, func(key Key) bool { return !seen[key] }) && len(slices.Compact(places)) == len(places)
}

// Reopened returns a stored table gathering again. A match that it was left in is abandoned.
func (t Table) Reopened() Table {
	if t.Stage == Playing {
		t = t.clone()
		t.callOff()
	}
	return t.Next()
}

// Resuming returns a stored table ready to [Follow] a saved match, whose first seats those
// people have. It need not be the match that the table was stored with.
func (t Table) Resuming(state game.State, local []Add) Table {
	t = t.clone()
	if t.Match != MatchID(state) {
		t.Rules = state.Rules
		t.seatAgain(local)
	}
	t.Stage, t.Match, t.Live = Playing, MatchID(state), Live{Resumed: true}
	return t
}

// seatAgain seats local people alone. Where the table does not know a key, as in a match of
// Flotilla 0.2, it goes by the name.
func (t *Table) seatAgain(local []Add) {
	t.Seats = nil
	for _, each := range local {
		alike := t.People.Where(func(p Person) bool { return p.Local && p.Player == each.Player && t.SeatOf(p.Key) == game.NoSeat })
		key := cmp.Or(t.Person(each.Key).Key, append(alike, Person{})[0].Key, each.Key, t.newKey())
		t.Seats = append(t.Seats, key)
		p := t.welcome(key, each.Player, false)
		p.Local, p.Phone = true, each.Phone
	}
}
