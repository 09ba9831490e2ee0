package review

import (
	"flotilla/game"
	"flotilla/game/ai"
)

// Judge compares a shot with the odds on its ocean in the position before it.
func Judge(before game.State, shot game.Shot, odds ai.Odds) Judgement {
	target := before.Sides[shot.Fire.Ocean].Target
	j := Judgement{Advice: Advise(before, shot.Fire.Ocean, odds), Hits: NewHits(before, shot)}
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
