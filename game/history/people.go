package history

import (
	"cmp"
	"slices"
	"strings"

	"flotilla/game"
)

// Rivalry is the record between two people.
type Rivalry struct {
	Names  [2]string // the first is empty for the player
	Wins   [2]int    // in which one won and the other did not
	Played int
}

// Rivalries lists the player's record against each named person, and that between
// people who have shared this computer. The most played come first.
func Rivalries(matches []Match) (all []Rivalry) {
	for _, m := range matches {
		if !m.Over() || len(m.Winners) == 0 {
			continue
		}
		for _, pair := range pairs(m) {
			names := [2]string{nameIn(m, pair[0]), nameIn(m, pair[1])}
			i := slices.IndexFunc(all, func(r Rivalry) bool {
				return strings.EqualFold(r.Names[0], names[0]) && strings.EqualFold(r.Names[1], names[1])
			})
			if i < 0 {
				i, all = len(all), append(all, Rivalry{Names: names})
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
