// Package standings looks ahead to the end of a match of three or more teams. It
// plays the rest out many times in outline, where an ocean is only the number of
// shots until each ship is found and sunk. It knows no cells and no fleets.
package standings

import (
	"math/rand/v2"

	"flotilla/game"
)

// LongestWait is when a seat that has had no turn must be shot at, since that is what
// gives it one (L7). Two seats may reach it at once, and still neither waits more than
// 8 turns.
const LongestWait = 6

// Team is what the shooter knows of a team that is still in.
type Team struct {
	Afloat, Sunk int
	Hidden       [game.MaxLength + 1]Hidden // by length
	CellsToSink  float64                    // that the wounded ships have left
	Waited       int                        // turns since its last
}

// Unhit is how many of its ships have not been hit.
func (t *Team) Unhit() (ships float64) {
	for _, h := range t.Hidden {
		ships += h.Ships
	}
	return ships
}

// Hidden is the ships of one length that have not been hit.
type Hidden struct {
	Ships float64 // how many to expect
	Room  int     // the places left for one
}

// Score is higher for a team that would rank higher (L10), by its ships afloat and hit.
func Score(ranking game.Ranking, afloat, hit int) int {
	const first = game.MaxShips + 1
	if ranking == game.MostAfloat {
		return first*afloat - hit
	}
	return afloat - first*hit
}

// Move is a way to spend the next turns.
type Move struct {
	Team  int
	Scout bool // for a ship that is not hit yet, leaving the wounded to others
}

// playouts is how many times each move is played out.
const playouts = 200

// Best returns the move that wins most often for the first team. The others follow it
// round the table.
func Best(rules game.Rules, teams []Team, moves []Move, rng *rand.Rand) Move {
	wins := make([]float64, len(moves))
	for range playouts {
		start := table{rules: &rules, teams: len(teams)}
		for i := range teams {
			start.oceans[i], start.waited[i] = drawCourse(&teams[i], rng), teams[i].Waited
		}
		// Every move meets the same luck, so that a few playouts tell them apart.
		start.luck = *rand.NewPCG(rng.Uint64(), rng.Uint64())
		for i, move := range moves {
			t := start
			wins[i] += t.playOut(move)
		}
	}
	best := 0
	for i := range wins {
		if wins[i] > wins[best] {
			best = i
		}
	}
	return moves[best]
}
