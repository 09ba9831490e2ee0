package review

import (
	"cmp"
	"context"
	"slices"

	"flotilla/game"
)

// dearestShown is how many mistakes a review opens on.
const dearestShown = 3

// Summary is one seat's hunt.
type Summary struct {
	Shots int
	Luck  float64 // hits beyond those that its shots promised; below 0 for bad luck
	Exact bool    // none of the odds was an estimate

	// The rest is zero under rules that offer no costs.
	Skill    float64 // from 0 to 1
	HasSkill bool    // false also where there are too few shots to tell
	Lost     float64 // the cost of all its shots
	Dear     int     // how many cost [Dear] or more
	Dearest  []int   // the numbers of up to three of those, in the order of the match
}

// Sum adds up the shots of one seat, given in any order.
func Sum(shots []Shot) Summary {
	shots = slices.SortedFunc(slices.Values(shots), func(a, b Shot) int { return a.Number - b.Number })
	sum := Summary{Shots: len(shots), Exact: true}
	var (
		dear  []Shot
		grade grade
	)
	for _, shot := range shots {
		sum.Luck += float64(shot.Judgement.Hits) - shot.Judgement.Expected
		sum.Exact = sum.Exact && shot.Judgement.Odds.Exact
		sum.Lost += shot.Cost
		if shot.Cost >= Dear {
			dear = append(dear, shot)
		}
		if p := shot.Position; p.Costed {
			grade.add(p.costs.At(shot.cell), p.blind)
		}
	}
	sum.Skill, sum.HasSkill = grade.skill()
	sum.Dear, sum.Dearest = len(dear), dearest(dear)
	return sum
}

func dearest(dear []Shot) (numbers []int) {
	slices.SortStableFunc(dear, func(a, b Shot) int { return cmp.Compare(b.Cost, a.Cost) })
	for _, shot := range dear[:min(len(dear), dearestShown)] {
		numbers = append(numbers, shot.Number)
	}
	slices.Sort(numbers)
	return numbers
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
	return Sum(slices.DeleteFunc(judged, func(shot Shot) bool { return shot.Position == nil })), nil
}
