package ui

import (
	"slices"
	"time"

	"flotilla/game"
	"flotilla/ui/internal/motion"
)

// flashTime keeps the lamp countable, and at two flashes a second.
const flashTime = 500 * time.Millisecond

// script lists the steps that show a shot.
func (b *battle) script(shot game.Shot, after game.State) (steps []step) {
	const ms = time.Millisecond
	rules := after.Rules
	if !b.w.session.isHere(shot.Fire.Seat) {
		aiming := 300 * ms
		if teamPlay(rules) {
			aiming = 700 * ms // time to read who calls whom
		}
		steps = append(steps, step{act: gliding, duration: aiming})
	}
	if rules.Signals == game.Lamps {
		steps = append(steps, lampSteps(flashes(shot, rules), b.w.clock.Speed)...)
		steps = append(steps, step{act: landing, duration: 300 * ms, cell: allCells})
	} else {
		for cell := range shot.Fire.Cells {
			steps = append(steps, step{act: falling, duration: 150 * ms, cell: cell}, step{act: landing, duration: 230 * ms, cell: cell})
		}
	}
	steps[len(steps)-1].tells = true
	if len(shot.Answer.Sunk) > 0 {
		steps = append(steps, step{act: sinking, duration: 700 * ms})
	}
	handOver := len(b.w.session.views) > 1 && b.w.session.isHere(after.Turn)
	if after.Phase == game.Battle && after.Turn != shot.Fire.Seat && (teamPlay(rules) || handOver) {
		steps = append(steps, step{act: passing, duration: 500 * ms})
	}
	return steps
}

// flashes returns the lamp's answer, with true for red: one white, one red or
// two red for a cell (L5); for a triple one for each cell, and then five red for
// each ship sunk (T2, T3).
func flashes(shot game.Shot, rules game.Rules) (reds []bool) {
	for i, reply := range shot.Answer.Replies {
		reds = append(reds, reply.Hit)
		sank := slices.ContainsFunc(shot.Answer.Sunk, func(s game.Sinking) bool { return s.Cell == shot.Fire.Cells[i] })
		if sank && rules.Firing != game.Triple {
			reds = append(reds, true)
		}
	}
	if rules.Firing == game.Triple {
		reds = append(reds, slices.Repeat([]bool{true}, 5*len(shot.Answer.Sunk))...)
	}
	return reds
}

// lampSteps never flashes faster: with fast motion the lamp glows once instead.
func lampSteps(reds []bool, speed motion.Speed) (steps []step) {
	if speed == motion.Fast {
		return []step{{act: flashing, duration: 2 * flashTime, red: slices.Contains(reds, true)}}
	}
	for i, red := range reds {
		steps = append(steps, step{act: flashing, duration: flashTime, flash: i + 1, red: red})
	}
	return steps
}
