package review

import (
	"flotilla/game"
	"flotilla/game/ai"
)

// Judgement is how one shot compared with the likeliest.
type Judgement struct {
	Advice           // as it stood before the shot
	Expected float64 // the hits that its new cells promised
	Hits     int     // and the hits that they gave
	Open     int     // the cells not yet shot
	Better   int     // those of them that were likelier than any that it called
}

// Likeliest reports whether no shot promised more.
func (j Judgement) Likeliest() bool { return j.Expected >= j.Promise-rounding }

// NewHits counts a shot's hits, but for those on old cells that a triple covers (T4).
func NewHits(before game.State, shot game.Shot) (hits int) {
	for i, cell := range shot.Fire.Cells {
		if shot.Answer.Replies[i].Hit && before.Sides[shot.Fire.Ocean].Target.At(cell).Peg == game.Unshot {
			hits++
		}
	}
	return hits
}

// compare holds a shot with the odds on its ocean in the position before it.
func compare(before game.State, shot game.Shot, odds ai.Odds) Judgement {
	target := before.Sides[shot.Fire.Ocean].Target
	j := Judgement{Advice: advise(before, shot.Fire.Ocean, odds), Hits: NewHits(before, shot)}
	var likeliest float64
	for _, cell := range shot.Fire.Cells {
		if target.At(cell).Peg == game.Unshot {
			j.Expected += j.Odds.At(cell)
			likeliest = max(likeliest, j.Odds.At(cell))
		}
	}
	for _, cell := range unshot(before.Rules, target) {
		j.Open++
		if j.Odds.At(cell) > likeliest+rounding {
			j.Better++
		}
	}
	return j
}
