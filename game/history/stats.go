package history

import (
	"cmp"
	"slices"

	"flotilla/game"
	"flotilla/game/ai"
)

// Stats is what the player's finished matches add up to. A coached match counts
// among the results, and towards no best or mean.
type Stats struct {
	Results []Result  // the most played first, then the game played last, then by level
	Size    int       // the grid that was played on most
	Habits  ai.Habits // on that grid
}

// Result is the record in one game against one kind of opponent.
type Result struct {
	Rules       game.Rules // different rules never share a result
	Level       game.Level // of the strongest computer at the table, or empty against people alone
	Played, Won int
	// Of the matches in which the player sank a whole fleet; 0 with none:
	Best int
	Mean float64

	cleared int
	age     int // the matches since its rules were last played
}

// Tally adds up matches, given newest first.
func Tally(matches []Match) (stats Stats) {
	var played [game.MaxSize + 1]int
	for _, m := range slices.Backward(matches) {
		if !m.counts() {
			continue
		}
		played[m.Rules.Size]++
		if played[m.Rules.Size] >= played[stats.Size] {
			stats.Size = m.Rules.Size
		}
	}
	stats.Habits = habitsOf(matches, stats.Size)
	stats.Results = resultsOf(matches)
	return stats
}

// resultsOf has the hunts as one result, after any other that was played as often.
func resultsOf(matches []Match) (results []Result) {
	for _, m := range CareerOf(matches) {
		level := m.strongest()
		i := slices.IndexFunc(results, func(r Result) bool { return r.Level == level && r.Rules.Equal(m.Rules) })
		if i < 0 {
			age := slices.IndexFunc(matches, func(other Match) bool { return other.Over() && other.Rules.Equal(m.Rules) })
			if m.Rules.Hunt {
				age = len(matches)
			}
			i, results = len(results), append(results, Result{Rules: m.Rules, Level: level, age: age})
		}
		results[i].add(m)
	}
	slices.SortFunc(results, func(a, b Result) int {
		return cmp.Or(cmp.Compare(b.Played, a.Played), cmp.Compare(a.age, b.age), cmp.Compare(strength(a.Level), strength(b.Level)))
	})
	return results
}

func strength(level game.Level) int { return slices.Index(ai.Levels(), level) }

// strongest returns the best level at the table. A hunt has no opponent.
func (m Match) strongest() (level game.Level) {
	for _, player := range m.Players {
		if !m.Rules.Hunt && (level == "" || strength(player.Level) > strength(level)) {
			level = player.Level
		}
	}
	return level
}

func (r *Result) add(m Match) {
	r.Played++
	if m.Rules.Hunt && m.Cleared || !m.Rules.Hunt && m.Won() {
		r.Won++
	}
	if !m.Cleared || m.Assisted && !m.Rules.Hunt {
		return
	}
	r.cleared++
	if r.cleared == 1 || m.Shots < r.Best {
		r.Best = m.Shots
	}
	r.Mean += (float64(m.Shots) - r.Mean) / float64(r.cleared)
}
