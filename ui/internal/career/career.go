// Package career is what the player's finished matches add up to: the record
// against each level, what a win has achieved, and the rows of the statistics. It
// knows no screen and no Fyne.
package career

import (
	"cmp"
	"context"
	"slices"

	"flotilla/game"
	"flotilla/game/history"
)

// Career is matches that are over and have the player in a seat, newest first. Of
// the hunts it has only each day's first.
type Career []history.Match

// Read reads a history, as far as it can be read.
func Read(ctx context.Context, from *history.History) (c Career) {
	_ = from.Scan(ctx, func(m history.Match, _ int) { // Home and Matches say if the folder cannot be read
		if counts(m) {
			m.Fleet, m.Opening = nil, nil // a long career is kept in memory
			c = append(c, m)
		}
	})
	return c.firstTries()
}

// Of picks a career out of matches of any kind.
func Of(matches []history.Match) Career { return Career(matches).where(counts).firstTries() }

// Before leaves one match out.
func (c Career) Before(match game.Setup) Career {
	return c.where(func(m history.Match) bool { return !m.IsOf(match) })
}

func counts(m history.Match) bool { return m.Over() && m.Seat != game.NoSeat && len(m.Winners) > 0 }

func (c Career) where(keep func(history.Match) bool) (kept Career) {
	for _, m := range c {
		if keep(m) {
			kept = append(kept, m)
		}
	}
	return kept
}

func unaided(m history.Match) bool { return !m.Assisted }

// against keeps the matches between the player and one computer of a level.
func (c Career) against(level game.Level) Career {
	return c.where(func(m history.Match) bool {
		return len(m.Players) == 2 && !m.Rules.Hunt && m.Players[1-m.Seat].Level == level
	})
}

// Record is how the player has fared against one level, in any game for two.
type Record struct {
	Played, Won int
	Beaten      bool // once at least, with no coach
}

// Against returns the record against a level.
func (c Career) Against(level game.Level) Record {
	all := c.against(level)
	won := all.where(history.Match.Won)
	return Record{len(all), len(won), slices.ContainsFunc(won, unaided)}
}

// Feats is what one match has added to a career. A coached one adds nothing.
type Feats struct {
	First   bool // the first win over its level
	Streak  int  // wins in a row over its level, this one included
	Losses  int  // the same for defeats
	Best    int  // the fewest shots that had sunk a fleet under its rules, or 0
	NewBest bool // this match took fewer
}

// Feats weighs a match that is over, for one seat, against all the others.
func (c Career) Feats(state game.State, seat game.Seat) (feats Feats) {
	if len(state.Sides) != 2 || state.Rules.Hunt {
		return feats
	}
	before := c.Before(state.Setup).where(unaided)
	for _, m := range before {
		if m.Cleared && m.Rules.Equal(state.Rules) && (feats.Best == 0 || m.Shots < feats.Best) {
			feats.Best = m.Shots
		}
	}
	rival, won := state.Sides[1-seat], slices.Contains(state.Winners(), seat)
	if state.Sides[seat].Assisted {
		return feats
	}
	feats.NewBest = won && rival.Target.Afloat() == 0 && state.ShotsBy(seat) < feats.Best
	if rival.Level == "" {
		return feats
	}
	before = before.against(rival.Level)
	run := 1
	for run <= len(before) && before[run-1].Won() == won {
		run++
	}
	if won {
		feats.First, feats.Streak = !slices.ContainsFunc(before, history.Match.Won), run
	} else {
		feats.Losses = run
	}
	return feats
}

// Row is the record under one set of rules against one kind of opponent.
type Row struct {
	Rules game.Rules
	history.Result
}

// Rows is the results of [history.Tally], except that different rules never share a row.
func Rows(matches []history.Match) (rows []Row) {
	var games [][]history.Match
	for _, m := range matches {
		if !m.Over() {
			continue
		}
		i := slices.IndexFunc(games, func(same []history.Match) bool { return same[0].Rules.Equal(m.Rules) })
		if i < 0 {
			i = len(games)
			games = append(games, nil)
		}
		games[i] = append(games[i], m)
	}
	for _, same := range games {
		for _, result := range history.Tally(same).Results {
			rows = append(rows, Row{same[0].Rules, result})
		}
	}
	if hunts := Of(matches).huntRow(); hunts.Played > 0 {
		rows = append(rows, hunts)
	}
	slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Compare(b.Played, a.Played) })
	return rows
}
