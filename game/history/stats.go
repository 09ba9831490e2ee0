package history

import (
	"cmp"
	"slices"

	"flotilla/game"
	"flotilla/game/ai"
)

// Stats is what the player's finished matches add up to. A coached match counts
// among the results, and towards no best, mean or accuracy.
type Stats struct {
	Results  []Result  // the most played first, then by game and level
	Accuracy []float64 // hits over cells in each match, oldest first
	Size     int       // the grid that was played on most
	Habits   ai.Habits // on that grid
}

// Result is the record in one game against one kind of opponent.
type Result struct {
	Game        string     // a preset's name, or empty for house rules
	Level       game.Level // of the strongest computer at the table, or empty against people alone
	Played, Won int
	// Of the matches in which the player sank a whole fleet; 0 with none:
	Best int
	Mean float64

	cleared int
}

// Tally adds up matches, given newest first.
func Tally(matches []Match) (stats Stats) {
	var played [game.MaxSize + 1]int
	for _, m := range slices.Backward(matches) {
		if !m.counts() {
			continue
		}
		stats.result(m).add(m)
		if m.Cells > 0 && !m.Assisted {
			stats.Accuracy = append(stats.Accuracy, float64(m.Hits)/float64(m.Cells))
		}
		played[m.Rules.Size]++
		if played[m.Rules.Size] >= played[stats.Size] {
			stats.Size = m.Rules.Size
		}
	}
	stats.Habits = habitsOf(matches, stats.Size)
	slices.SortFunc(stats.Results, func(a, b Result) int {
		return cmp.Or(cmp.Compare(b.Played, a.Played), cmp.Compare(a.Game, b.Game), cmp.Compare(strength(a.Level), strength(b.Level)))
	})
	return stats
}

func strength(level game.Level) int { return slices.Index(ai.Levels(), level) }

// result returns the row that a match belongs in, and adds it if it is new.
func (s *Stats) result(m Match) *Result {
	var row Result
	if preset, same := m.Rules.Preset(); same {
		row.Game = preset.Name
	}
	for _, player := range m.Players {
		if row.Level == "" || strength(player.Level) > strength(row.Level) {
			row.Level = player.Level
		}
	}
	i := slices.IndexFunc(s.Results, func(r Result) bool { return r.Game == row.Game && r.Level == row.Level })
	if i < 0 {
		i = len(s.Results)
		s.Results = append(s.Results, row)
	}
	return &s.Results[i]
}

func (r *Result) add(m Match) {
	r.Played++
	if m.Won() {
		r.Won++
	}
	if !m.Cleared || m.Assisted {
		return
	}
	r.cleared++
	if r.cleared == 1 || m.Shots < r.Best {
		r.Best = m.Shots
	}
	r.Mean += (float64(m.Shots) - r.Mean) / float64(r.cleared)
}
