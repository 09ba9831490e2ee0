package model

import (
	"math"

	"flotilla/game"
	"flotilla/game/review/internal/hunter"
)

// Outlook describes what is left to do on an ocean. Like all inputs of a net, each
// figure is scaled to about 1.
type Outlook [15]float64

// OutlookOf sums a survey up.
func OutlookOf(s *hunter.Survey) Outlook {
	var sweeps, squares, slowest, shortest float64
	for _, q := range s.Hidden {
		sweeps += q.Ships * q.Sweep
		squares += q.Ships * q.Sweep * q.Sweep
		slowest = max(slowest, min(q.Ships, 1)*q.Sweep)
		shortest = max(shortest, min(q.Ships, 1)/float64(q.Length))
	}
	var likeliest, finish float64
	for _, c := range s.Open {
		likeliest = max(likeliest, s.Chance(c))
		finish = max(finish, s.Finish.At(c))
	}
	rules, hidden := s.Target.Rules(), s.HiddenShips()
	return Outlook{
		sweeps / 30, math.Sqrt(squares) / 15, slowest / 15, 2 * shortest,
		hidden / 4, min(hidden, 1), (float64(s.Target.Afloat()) - hidden) / 2, doubt(s) / 3,
		likeliest, finish, float64(hitsToMake(s.Target)) / 14, float64(len(s.Open)) / 100,
		oneIf(rules.Naming == game.NameOnHit), oneIf(rules.Touch), float64(s.Target.Afloat()) / 4,
	}
}

// doubt is the entropy of where the wounded ships lie.
func doubt(s *hunter.Survey) (nats float64) {
	for _, b := range s.Wounded {
		nats -= b.Chance * math.Log(b.Chance)
	}
	return nats
}

func hitsToMake(t game.Target) int {
	hits := shipCells(t.Rules())
	for c := range game.Cells(t.Rules().Size) {
		if t.At(c).Peg == game.Hit {
			hits--
		}
	}
	return hits
}

// ShotsLeft estimates the shots that the hunter still needs.
func (m *Model) ShotsLeft(o *Outlook) float64 { return 10 * m.Remaining.Of(o[:]) }
