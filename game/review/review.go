// Package review judges the shots of a match against the odds as they stood. It
// works from the public answers alone, so it judges each seat by what that seat
// could know, and never by where the ships turned out to be.
package review

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"flotilla/game"
	"flotilla/game/ai"
)

// Positions returns the state before each shot of a match.
func Positions(match game.State) []game.State {
	var state game.State
	play := func(e game.Event) { state, _ = state.Apply(e) } // each has been applied once already
	play(match.Setup)
	for seat, side := range match.Sides {
		play(game.Join{Seat: game.Seat(seat), Player: side.Player, Key: side.Key})
	}
	for seat := range match.Sides {
		if commit := (game.Commit{Seat: game.Seat(seat)}); state.Check(commit) == nil {
			play(commit)
		}
	}
	positions := make([]game.State, len(match.Shots))
	for i, shot := range match.Shots {
		for _, exit := range match.Exits {
			switch {
			case exit.Shots != i:
			case match.Sides[exit.Seat].Resigned:
				play(game.Resign{Seat: exit.Seat})
			default:
				play(game.PutOut{Seat: exit.Seat})
			}
		}
		positions[i] = state
		play(shot.Fire)
		play(shot.Answer)
	}
	return positions
}

// Judgement is how one shot compared with the likeliest.
type Judgement struct {
	Advice           // as it stood before the shot
	Expected float64 // the hits that its new cells promised
	Hits     int     // and the hits that they gave
	Open     int     // the cells not yet shot
	Better   int     // those of them that were likelier than any that it called
}

// NewHits counts a shot's hits, but for those on old cells that a triple covers (T4).
func NewHits(before game.State, shot game.Shot) (hits int) {
	for i, cell := range shot.Fire.Cells {
		if shot.Answer.Replies[i].Hit && before.Sides[shot.Fire.Ocean].Target.At(cell).Peg == game.Unshot {
			hits++
		}
	}
	return hits
}

// Likeliest reports whether no shot promised more.
func (j Judgement) Likeliest() bool { return j.Expected >= j.Promise-rounding }

// Skill is what the shot promised, as a share of what the likeliest did.
func (j Judgement) Skill() float64 {
	if j.Likeliest() {
		return 1
	}
	return j.Expected / j.Promise
}

// JudgeAll judges every shot of a match on all cores, one seat's before the
// others'. It calls report from several goroutines, and returns when it is done
// or cancelled.
func JudgeAll(ctx context.Context, match game.State, positions []game.State, first game.Seat, report func(shot int, j Judgement)) {
	shots := make(chan int, len(positions))
	for _, own := range []bool{true, false} {
		for i, shot := range match.Shots {
			if (shot.Fire.Seat == first) == own {
				shots <- i
			}
		}
	}
	close(shots)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := range shots {
				if ctx.Err() == nil {
					before, shot := positions[i], match.Shots[i]
					report(i, Judge(before, shot, ai.OddsOf(before.Sides[shot.Fire.Ocean].Target)))
				}
			}
		})
	}
	workers.Wait()
}

// Summary tells a seat's luck from its skill.
type Summary struct {
	Shots     int
	Likeliest int     // shots that no other bettered
	Skill     float64 // the mean of the shots' skill, from 0 to 1
	Luck      float64 // hits beyond those that its shots promised; below 0 for bad luck
	Exact     bool    // none of the odds was an estimate
}

// Sum adds up one seat's shots.
func Sum(judgements []Judgement) Summary {
	sum := Summary{Shots: len(judgements), Exact: !slices.ContainsFunc(judgements, func(j Judgement) bool { return !j.Odds.Exact })}
	for _, j := range judgements {
		sum.Skill += j.Skill() / float64(len(judgements))
		sum.Luck += float64(j.Hits) - j.Expected
		if j.Likeliest() {
			sum.Likeliest++
		}
	}
	return sum
}
