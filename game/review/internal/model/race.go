package model

import (
	"math"
	"slices"

	"flotilla/game"
)

// Hunt is how far one seat has come.
type Hunt struct {
	Outlook Outlook // of the ocean that it fires at
	Shots   int
	Lost    float64 // the cost of those shots
}

// Lead describes a match as one seat sees it.
type Lead [2*len(Outlook{}) + 8]float64

// wasteOf is the mean cost of a shot. The players are taken to be equal, so all shots
// tell how well both play. The guess starts from a middling player.
func wasteOf(hunts [2]Hunt) float64 {
	const guessedShots, guessedCost = 6, 0.15
	shots := float64(hunts[0].Shots + hunts[1].Shots)
	return (hunts[0].Lost + hunts[1].Lost + guessedShots*guessedCost) / (shots + guessedShots)
}

// Leads describes a match of two, during its battle, from each seat.
func (m *Model) Leads(state game.State, hunts [2]Hunt) (leads [2]Lead) {
	shots, waste := float64(hunts[0].Shots+hunts[1].Shots), wasteOf(hunts)
	left := [2]float64{max(m.ShotsLeft(&hunts[0].Outlook), 1), max(m.ShotsLeft(&hunts[1].Outlook), 1)}
	for seat := range leads {
		turn := float64(state.ShotsLeft)
		if state.Turn != game.Seat(seat) {
			turn = -turn
		}
		mine, theirs := left[seat], left[1-seat]
		leads[seat] = Lead(slices.Concat(hunts[seat].Outlook[:], hunts[1-seat].Outlook[:], []float64{
			(theirs - mine) / math.Sqrt(mine+theirs) / 2, math.Log(theirs / mine), turn / 2, turn / math.Sqrt(mine+theirs),
			4 * waste, shots / 80, oneIf(state.Rules.Firing == game.Salvo), oneIf(state.Rules.HitAgain),
		}))
	}
	return leads
}

// Chance is the net's own estimate of the first seat's chance to win, as it is fitted.
func (m *Model) Chance(leads *[2]Lead) float64 { return logistic(m.edge(leads)) }

// TemperedChance is the first seat's chance to win. The seats' two chances add up to 1.
// The net is too sure of a lead between wasteful players, and not sure enough between good ones.
func (m *Model) TemperedChance(state game.State, hunts [2]Hunt) float64 {
	const (
		boldness = 1.08 // set by Admiral's matches
		caution  = 3.35 // leaves four fifths of a lead between two of Easy, whose matches it is set by
	)
	leads, waste := m.Leads(state, hunts), wasteOf(hunts)
	return logistic(boldness * m.edge(&leads) / (1 + caution*waste*waste))
}

func (m *Model) edge(leads *[2]Lead) float64 { return m.Race.Of(leads[0][:]) - m.Race.Of(leads[1][:]) }

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
