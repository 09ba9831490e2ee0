package history

import (
	"cmp"
	"slices"
	"strings"

	"flotilla/game"
	"flotilla/game/store"
)

// Rivalry is the record between two people.
type Rivalry struct {
	Names  [2]string // as in their latest match; the first is empty for the player
	Wins   [2]int    // in which one won and the other did not
	Played int

	between [2]rival
}

// rival is someone by their key, or by their name in a match from before there were people.
type rival struct {
	key  game.Key
	name string
}

// Rivalries lists the player's record against each named person, and from before there were
// people that between those who shared this computer. The most played come first.
func Rivalries(matches []Match) (all []Rivalry) {
	for _, m := range matches {
		if !m.Over() || len(m.Winners) == 0 || !m.Claim.Own() {
			continue
		}
		for _, pair := range pairs(m) {
			between := [2]rival{rivalIn(m, pair[0]), rivalIn(m, pair[1])}
			i := slices.IndexFunc(all, func(r Rivalry) bool { return r.between == between })
			if i < 0 {
				i, all = len(all), append(all, Rivalry{Names: [2]string{nameIn(m, pair[0]), nameIn(m, pair[1])}, between: between})
			}
			all[i].Played++
			for side, seat := range pair {
				if slices.Contains(m.Winners, seat) && !slices.Contains(m.Winners, pair[1-side]) {
					all[i].Wins[side]++
				}
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Rivalry) int { return cmp.Compare(b.Played, a.Played) })
	return all
}

// Opponent returns the key of the second of the two, or zero if only the name is known.
func (r Rivalry) Opponent() game.Key { return r.between[1].key }

func rivalIn(m Match, seat game.Seat) rival {
	if m.Claim == store.Signed && seat != m.Seat {
		return rival{key: m.Keys[seat]}
	}
	return rival{name: strings.ToLower(nameIn(m, seat))}
}

func nameIn(m Match, seat game.Seat) string {
	if seat == m.Seat {
		return ""
	}
	return game.CleanName(m.Players[seat].Name)
}

// pairs lists the seats whose record a match adds to, each pair in a fixed order.
func pairs(m Match) (all [][2]game.Seat) {
	named := func(seat game.Seat) bool { return m.Players[seat].Level == "" && nameIn(m, seat) != "" }
	for first := range game.Seat(len(m.Players)) {
		for second := range game.Seat(len(m.Players)) {
			between := m.Seat == game.NoSeat && named(first) && strings.ToLower(nameIn(m, first)) < strings.ToLower(nameIn(m, second))
			if named(second) && (first == m.Seat || between) {
				all = append(all, [2]game.Seat{first, second})
			}
		}
	}
	return all
}
