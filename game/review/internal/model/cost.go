package model

import (
	"math"

	"flotilla/game"
	"flotilla/game/review/internal/hunter"
)

// Traits describes a cell as the next shot, and then the position.
type Traits [26]float64

// Scales compares the cells of one position.
type Scales struct {
	Survey  *hunter.Survey
	Outlook Outlook

	says     []float64 // by hidden class: its say in how long the search lasts
	slowest  *hunter.Class
	hardest  float64 // the greatest chance of hitting a wounded ship
	searched use     // of the cell that is best for the search
}

// use is what a shot does for the search, with each class given its say.
type use struct{ warmth, lattice, solitude float64 }

// ScalesOf prepares for the cells of a survey.
func ScalesOf(s *hunter.Survey) *Scales {
	sc := &Scales{Survey: s, Outlook: OutlookOf(s)}
	var total, most float64
	for _, q := range s.Hidden {
		say := q.Ships * q.Sweep * q.Sweep
		sc.says = append(sc.says, say)
		total += say
		if say > most {
			most, sc.slowest = say, q
		}
	}
	for i := range sc.says {
		sc.says[i] *= min(s.HiddenShips(), 1) / total
	}
	best := s.Top
	for _, c := range s.Open {
		sc.hardest = max(sc.hardest, s.Chase.At(c))
		if s.Search.At(c) > s.Search.At(best) {
			best = c
		}
	}
	if best != game.NoCell {
		sc.searched = sc.useOf(best)
	}
	return sc
}

func (sc *Scales) useOf(c game.Cell) (u use) {
	for i, q := range sc.Survey.Hidden {
		warmth := sc.says[i] * q.Warmth(c)
		u.warmth += warmth
		u.lattice += warmth * q.Favour(c)
		u.solitude += warmth * q.Solitude(c)
	}
	return u
}

// TraitsOf describes an open cell, in a position that has a best one.
func (sc *Scales) TraitsOf(c game.Cell) Traits {
	s, u, top := sc.Survey, sc.useOf(c), sc.searched
	var chase, slowWarmth, slowFavour float64
	if sc.hardest > 0 {
		chase = s.Chase.At(c) / sc.hardest
	}
	if sc.slowest != nil {
		slowWarmth = min(sc.slowest.Ships, 1) * sc.slowest.Warmth(c)
		slowFavour = slowWarmth * sc.slowest.Favour(c)
	}
	o := &sc.Outlook
	return Traits{
		s.Chance(c), s.Chase.At(c), chase, s.Finish.At(c), s.Search.At(c), s.Worth.At(c) / s.Worth.At(s.Top),
		u.warmth, u.lattice, u.solitude, slowWarmth, slowFavour,
		top.warmth, top.lattice, top.solitude, sc.hardest, s.Chance(s.Top), s.Search.At(s.Top),
		o[0], o[2], o[3], o[4], o[5], o[6], o[7], o[12], o[13],
	}
}

// AtStake is the scale of an open cell's cost. A hit had to be made some time, and a
// miss is at worst one shot lost. Towards the hunter's own cells it falls to nothing,
// so that cells which look alike cost alike.
func (sc *Scales) AtStake(c game.Cell) float64 {
	const farOff = 0.3
	s := sc.Survey
	if s.Chance(c) == 0 {
		return 1
	}
	shortfall := hunter.Near - s.Worth.At(c)/s.Worth.At(s.Top)
	return (1 - s.Chance(c)) * math.Sqrt(min(max(shortfall, 0)/farOff, 1))
}

// IsSettled reports whether a cell costs just what is at stake, with no need of a net.
func (sc *Scales) IsSettled(c game.Cell) bool { return sc.Survey.Chance(c) == 0 || sc.AtStake(c) == 0 }

// Cost estimates the shots that an open cell adds to the hunt.
func (m *Model) Cost(sc *Scales, c game.Cell) float64 {
	if sc.IsSettled(c) {
		return sc.AtStake(c)
	}
	traits := sc.TraitsOf(c)
	return min(max(sc.AtStake(c)*m.Waste.Of(traits[:]), 0), 1-sc.Survey.Chance(c))
}
