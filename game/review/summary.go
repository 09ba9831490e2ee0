package review

import (
	"cmp"
	"context"
	"math"
	"slices"

	"flotilla/game"
)

// worstShown is how many mistakes a review asks about.
const worstShown = 3

// Summary is one seat's hunt.
type Summary struct {
	Shots    int
	Good     int     // how many of them an expert might have chosen
	Wasted   int     // how many were mistakes; like Good, it counts each cell of a volley
	Lost     float64 // the cost of all of them; 0 under rules that offer no costs
	Mistakes []Shot  // the worst first
	Costly   Fault   // the fault whose mistakes weigh the most together, or Unjudged
	// Best is the best shot, or nil: of those that were well chosen and hit away from all
	// earlier hits, the one where a blind shot would have cost the most.
	Best *Shot
}

// Worst returns the few mistakes that are worth a second look.
func (s Summary) Worst() []Shot { return s.Mistakes[:min(len(s.Mistakes), worstShown)] }

// Summarize adds up the shots of one seat, given in any order.
func Summarize(shots []Shot) Summary {
	sum, weights := Summary{Shots: len(shots)}, map[Fault]float64{}
	for _, shot := range slices.SortedFunc(slices.Values(shots), func(a, b Shot) int { return a.Number - b.Number }) {
		sum.Lost += shot.Cost
		switch fault := shot.Reason.Fault; {
		case shot.Wrong != nil:
			sum.Mistakes, sum.Wasted = append(sum.Mistakes, shot), sum.Wasted+shot.count(shot.Wrong)
			if weights[fault] += shot.weight(); weights[fault] > weights[sum.Costly] {
				sum.Costly = fault
			}
		case shot.Position.IsExpert(shot.Fire.Cells...):
			sum.Good += shot.count(shot.Fire.Cells)
			if shot.discovers() && (sum.Best == nil || shot.Position.blind >= sum.Best.Position.blind) {
				sum.Best = &shot
			}
		}
	}
	slices.SortStableFunc(sum.Mistakes, func(a, b Shot) int { return cmp.Compare(b.weight(), a.weight()) })
	return sum
}

// count is how many shots some of its cells are, as [game.State.ShotsBy] has it.
func (s Shot) count(cells []game.Cell) int {
	if s.Position.target.Rules().Firing == game.Triple {
		return 1
	}
	return len(cells)
}

// weight ranks a mistake: by its cost, or where there is none, by the cells that it wasted.
func (s Shot) weight() float64 { return cmp.Or(s.Cost, float64(len(s.Wrong))) }

// discovers reports whether a shot hit a new cell with no earlier hit beside it.
func (s Shot) discovers() bool {
	for i, c := range s.Fire.Cells {
		if s.Answer.Replies[i].Hit && s.Position.isOpen(c) && s.Position.pegsBeside(c, game.Hit) == 0 {
			return true
		}
	}
	return false
}

// Sum accounts for a hunt that sank a whole fleet, in whole shots. Expert, Mistakes and
// Luck add up to Shots exactly, since Luck is what the other two leave unexplained.
type Sum struct {
	Expert, Mistakes int
	Luck             int // below 0 for good luck
	Shots            int
}

// Sum sets a finished hunt against the [Par] of the fleet that it sank.
func (s Summary) Sum(par float64) Sum {
	expert, mistakes := int(math.Round(par)), int(math.Round(s.Lost))
	return Sum{expert, mistakes, s.Shots - expert - mistakes, s.Shots}
}

// Sank returns the fleet that a seat has sunk whole, if its hunt has a [Sum]: the rules
// offer costs, and the fleet is revealed and has answered truly. Otherwise it is nil.
func Sank(match game.State, seat game.Seat) game.Fleet {
	if !Offers(match.Rules).Costs || seat == game.NoSeat {
		return nil
	}
	if rival := match.Sides[1-seat]; rival.Target.Afloat() == 0 && rival.Lie == nil {
		return rival.Fleet
	}
	return nil
}

// SumUp judges one seat's shots alone, on all cores. The error is the context's.
func SumUp(ctx context.Context, match game.State, seat game.Seat) (Summary, error) {
	r := NewReview(match, seat)
	for n, shot := range match.Shots {
		r.taken[n] = shot.Fire.Seat != seat
	}
	judged := make([]Shot, len(match.Shots))
	r.Run(ctx, func(shot Shot) { judged[shot.Number] = shot })
	if err := ctx.Err(); err != nil {
		return Summary{}, err
	}
	return Summarize(slices.DeleteFunc(judged, func(shot Shot) bool { return shot.Position == nil })), nil
}
