package game

import (
	"cmp"
	"slices"
)

// Standing is one seat's line in the result.
type Standing struct {
	Seat     Seat
	Rank     int // from 1; tied seats share a rank
	Afloat   int
	ShipsHit int // sunk ones included; 0 until the fleet is revealed
	Hits     int // that its ships have taken
}

// Standings ranks the seats of a match that is over, best first (K5, L10, L13, L14).
func (s State) Standings() []Standing {
	if s.Phase != Over {
		return nil
	}
	table := make([]Standing, len(s.Sides))
	for seat, side := range s.Sides {
		table[seat] = Standing{Seat: Seat(seat), Afloat: side.Target.Afloat(), Hits: side.Target.hits.Count()}
		for ship, p := range side.Fleet {
			if p.hull(s.Rules.Ships[ship].Length).Meets(side.Target.hits) {
				table[seat].ShipsHit++
			}
		}
	}
	slices.SortStableFunc(table, s.compare)
	for i := range table {
		table[i].Rank = i + 1
		if i > 0 && s.compare(table[i-1], table[i]) == 0 {
			table[i].Rank = table[i-1].Rank
		}
	}
	return table
}

func (s State) compare(a, b Standing) int {
	first, second := cmp.Compare(a.ShipsHit, b.ShipsHit), cmp.Compare(b.Afloat, a.Afloat)
	if s.Stopped {
		first = cmp.Compare(a.Hits, b.Hits)
	}
	if s.Rules.Ranking == MostAfloat || s.Stopped {
		first, second = second, first
	}
	return cmp.Or(cmp.Compare(s.penalty(a.Seat), s.penalty(b.Seat)), first, second)
}

// penalty orders the ways to rank last, which come before any figure (L13).
func (s State) penalty(seat Seat) int {
	const beaten, withheld, lied = 1, 2 + MaxSeats, 3 + MaxSeats
	switch side := s.Sides[seat]; {
	case side.Lie != nil:
		return lied
	case side.owesFleet() && s.Rules.Seats > 2 && !s.Stopped:
		return withheld
	case side.Out() && s.Format != Format1:
		return beaten + len(s.Exits) - s.exitOf(seat)
	case side.Resigned || side.Target.Afloat() == 0:
		return beaten
	}
	return 0
}

// Winners lists the seats that rank first: none before the end, and more than
// one only in a tie.
func (s State) Winners() []Seat {
	var winners []Seat
	for _, standing := range s.Standings() {
		if standing.Rank == 1 {
			winners = append(winners, standing.Seat)
		}
	}
	return winners
}

// Tally counts the cells that a seat has had answered, and the hits among them.
func (s State) Tally(seat Seat) (cells, hits int) {
	for _, shot := range s.Shots {
		if shot.Fire.Seat != seat {
			continue
		}
		for _, reply := range shot.Answer.Replies {
			cells++
			if reply.Hit {
				hits++
			}
		}
	}
	return cells, hits
}

// ShotsBy counts the shots that a seat has had answered. A triple counts as one,
// and each cell of a volley too.
func (s State) ShotsBy(seat Seat) int {
	cells, _ := s.Tally(seat)
	if s.Rules.Firing == Triple {
		return cells / tripleCells
	}
	return cells
}
