// Package model holds the fitted estimates of a review: what a shot costs, and the
// chance to win. Each is a small net over figures that are read off a
// [hunter.Survey]. The command in ../fit makes the weights.
package model

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"sync"

	"flotilla/game"
)

// Model is the nets.
type Model struct {
	Waste     Net // of a cell: the share of what is at stake that is lost
	Remaining Net // of an ocean: the shots still to fire, in tens
	Race      Net // of two hunts: what speaks for the first
}

//go:generate go run ../fit -out weights.json costs
//go:generate go run ../fit -out weights.json race
//go:embed weights.json
var weightsFile []byte

// Fitted returns the model that the window uses. It must not be changed.
var Fitted = sync.OnceValue(func() *Model { return decode[*Model](weightsFile) })

func decode[T *Model | Skills](file []byte) (value T) {
	if err := json.Unmarshal(file, &value); err != nil {
		panic(fmt.Errorf("embedded constants: %w", err))
	}
	return value
}

// Checksum changes when the weights do.
func Checksum() uint32 { return crc32.ChecksumIEEE(weightsFile) }

// The grids and fleets that the nets are fitted on, beside Sea Battle's.
const (
	MinSize     = 8
	MaxSize     = 12
	MinShips    = 3
	MaxShips    = 6
	MinLength   = 2
	MaxLength   = 5
	maxCrowding = 0.3 // the share of the grid that is ships
)

// Covers reports whether the rules are of the kind that the nets are fitted on.
func Covers(r game.Rules) bool {
	if r.Seats != game.MinSeats || r.Firing != game.Single && r.Firing != game.Salvo {
		return false
	}
	if seaBattle, _ := game.PresetNamed("sea-battle"); SameOcean(r, seaBattle) {
		return true
	}
	lengths := lengthsOf(r)
	return MinSize <= r.Size && r.Size <= MaxSize && MinShips <= len(lengths) && len(lengths) <= MaxShips &&
		MinLength <= slices.Min(lengths) && slices.Max(lengths) <= MaxLength &&
		float64(shipCells(r)) <= maxCrowding*float64(r.Size*r.Size)
}

// SameOcean reports whether one shot after another gets the same answers in two games.
func SameOcean(a, b game.Rules) bool {
	return a.Size == b.Size && a.Touch == b.Touch && a.MarkWater == b.MarkWater && a.Naming == b.Naming &&
		slices.Equal(lengthsOf(a), lengthsOf(b))
}

func lengthsOf(r game.Rules) (sorted []int) {
	for _, ship := range r.Ships {
		sorted = append(sorted, ship.Length)
	}
	slices.Sort(sorted)
	return sorted
}

func shipCells(r game.Rules) (cells int) {
	for _, ship := range r.Ships {
		cells += ship.Length
	}
	return cells
}

func oneIf(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}
