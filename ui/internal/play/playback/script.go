package playback

import (
	"slices"
	"time"

	"flotilla/game"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/words"
)

// flashTime keeps the lamp countable, and at two flashes a second.
const flashTime = 500 * time.Millisecond

// script lists the steps that show a shot.
func (p *Playback) script(shot game.Shot, after game.State) (steps []Step) {
	const ms = time.Millisecond
	rules := after.Rules
	if !p.Table.IsHere(shot.Fire.Seat) {
		aiming := 300 * ms
		if words.Teams(rules) {
			aiming = 700 * ms // time to read who calls whom
		}
		steps = append(steps, Step{Act: Gliding, duration: aiming})
	}
	if rules.Signals == game.Lamps {
		steps = append(steps, lampSteps(words.Flashes(shot, rules), p.Clock.Speed)...)
		steps = append(steps, Step{Act: Landing, duration: 300 * ms, Cell: AllCells})
	} else {
		for cell := range shot.Fire.Cells {
			steps = append(steps, Step{Act: Falling, duration: 150 * ms, Cell: cell}, Step{Act: Landing, duration: 250 * ms, Cell: cell})
		}
	}
	steps[len(steps)-1].tells = true
	if len(shot.Answer.Sunk) > 0 {
		steps[len(steps)-1].duration = 150 * ms // the next blast follows at once
		steps = append(steps, Step{Act: Sinking, duration: 750 * ms})
	}
	handOver := p.Table.Shared() && p.Table.IsHere(after.Turn)
	if after.Phase == game.Battle && after.Turn != shot.Fire.Seat && (words.Teams(rules) || handOver) {
		steps = append(steps, Step{Act: Passing, duration: 500 * ms})
	}
	return steps
}

// lampSteps never flashes faster: with fast motion the lamp glows once instead.
func lampSteps(reds []bool, speed motion.Speed) (steps []Step) {
	if speed == motion.Fast {
		return []Step{{Act: Flashing, duration: 2 * flashTime, Red: slices.Contains(reds, true)}}
	}
	for i, red := range reds {
		steps = append(steps, Step{Act: Flashing, duration: flashTime, Flash: i + 1, Red: red})
	}
	return steps
}
