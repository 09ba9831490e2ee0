package census

import "flotilla/game/internal/bitboard"

// Table holds a number for each spot.
type Table [Spots]float64

// Heat holds a number for each cell, by index.
type Heat [bitboard.Cells]float64

// Add adds to every cell of a spot.
func (h *Heat) Add(s Spot, amount float64) {
	for i := range s.Cells() {
		h[i] += amount
	}
}

// Sum adds up the cells of a spot.
func (h *Heat) Sum(s Spot) (sum float64) {
	for i := range s.Cells() {
		sum += h[i]
	}
	return sum
}

// Tally is a number of fleets, and how many of them have a ship on each spot.
type Tally struct {
	Fleets float64
	On     Table
}

// add counts the placed ships of a partial fleet that stands for so many whole ones.
func (t *Tally) add(p *partial, fleets float64) {
	for _, spot := range p.spots[:p.placed] {
		t.On[spot] += fleets
	}
	t.Fleets += fleets
}

// Chances returns the share of the fleets that have a ship on each cell.
func (t *Tally) Chances() (chances Heat) {
	for spot, fleets := range t.On {
		if fleets > 0 {
			chances.Add(Spot(spot), fleets/t.Fleets)
		}
	}
	return chances
}
