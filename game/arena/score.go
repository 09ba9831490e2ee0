package arena

import (
	"maps"
	"math"
	"slices"
	"time"
)

// Score is how an entrant has fared.
type Score struct {
	Games    int
	Shots    Mean // over the games in which it sank the whole fleet
	Wins     Mean
	Moves    Times
	Forfeits []Forfeit // in the order of the games
}

// Forfeit is a game that an entrant lost by failing to play it.
type Forfeit struct {
	Game  int // counted from 1
	Cause error
}

func (s *Score) add(o outcome) {
	s.Games++
	s.Wins.Add(o.win)
	for _, move := range o.moves {
		s.Moves.Add(move)
	}
	if o.forfeit != nil {
		at, _ := slices.BinarySearchFunc(s.Forfeits, o.game, func(f Forfeit, game int) int { return f.Game - game })
		s.Forfeits = slices.Insert(s.Forfeits, at, Forfeit{o.game, o.forfeit})
	} else if o.sankAll {
		s.Shots.Add(float64(o.shots))
	}
}

// Mean is a running average.
type Mean struct {
	N            int
	sum, squares float64
}

// Add takes in one more figure.
func (m *Mean) Add(x float64) {
	m.N++
	m.sum += x
	m.squares += x * x
}

// Value returns the average, or 0 for no figures.
func (m Mean) Value() float64 { return m.sum / float64(max(m.N, 1)) }

// StandardError returns that of the average, or 0 for fewer than two figures.
func (m Mean) StandardError() float64 {
	if m.N < 2 {
		return 0
	}
	return math.Sqrt(max(m.squares-m.sum*m.Value(), 0) / float64(m.N-1) / float64(m.N))
}

// Times is how long moves took. It counts them by their first three digits, so a
// long contest takes no more memory than a short one.
type Times struct {
	moves  int
	total  time.Duration
	counts map[time.Duration]int
}

// Add takes in one more move.
func (t *Times) Add(move time.Duration) {
	if t.counts == nil {
		t.counts = map[time.Duration]int{}
	}
	unit := time.Duration(1)
	for move >= 1000*unit {
		unit *= 10
	}
	t.moves++
	t.total += move
	t.counts[move.Round(unit)]++
}

// Mean returns the average time, or 0 for no moves.
func (t Times) Mean() time.Duration { return t.total / time.Duration(max(t.moves, 1)) }

// Percentile returns the time that so many moves in a hundred did not exceed.
func (t Times) Percentile(percent int) time.Duration {
	within := 0
	for _, move := range slices.Sorted(maps.Keys(t.counts)) {
		within += t.counts[move]
		if 100*within >= percent*t.moves {
			return move
		}
	}
	return 0
}
