package table

import (
	"slices"

	"flotilla/game"
)

// Stored returns the table as a later run of the program is to find it, with no guest here.
func (t Table) Stored() Table {
	t = t.clone()
	t.Live = Live{}
	for _, p := range slices.Clone(t.People) {
		if !p.Local && p.Presence != Gone {
			t.depart(p.Key, Lost)
		}
		t.person(p.Key).Rematch = false
	}
	t.forgetAbsentees()
	return t
}

// Sound reports whether a table that was read from a file can be played at.
func (t Table) Sound() bool {
	seen := map[Key]bool{t.Host: true}
	for _, p := range t.People {
		known := slices.Contains([]Presence{Here, Lost, Left, Gone}, p.Presence)
		if !known || !p.Key.Valid() || seen[p.Key] || p.Player != CleanPlayer(p.Player) || p.Wins < 0 || p.Played < 0 {
			return false
		}
		seen[p.Key] = true
	}
	places := without(slices.Concat(t.Seats, t.Line), "")
	slices.Sort(places)
	return t.Host.Valid() && Playable(t.Rules) == nil && t.Options == t.Options.Clean() && t.Played >= 0 &&
		slices.Contains([]Stage{Gathering, Playing, Between}, t.Stage) && len(t.Seats) <= t.Rules.Seats && len(places) <= MaxPeople &&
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
// players have. It need not be the match that the table was stored with.
func (t Table) Resuming(state game.State, local []game.Player) Table {
	t = t.clone()
	if t.Match != MatchID(state) {
		t.Rules, t.Line = state.Rules, nil
		t.seatAgain(local)
	}
	t.Stage, t.Match, t.Live = Playing, MatchID(state), Live{Resumed: true}
	return t
}

// seatAgain seats local players alone. Those whom the table knows keep their keys.
func (t *Table) seatAgain(local []game.Player) {
	for _, key := range t.Seats {
		t.person(key).Presence = Left
	}
	t.Seats = nil
	for _, player := range local {
		key := t.newKey()
		if i := slices.IndexFunc(t.People, func(p Person) bool { return p.Local && p.Player == player && p.Presence != Here }); i >= 0 {
			key = t.People[i].Key
		}
		t.Seats = append(t.Seats, key)
		t.welcome(key, player).Local = true
	}
}
