package playback

import (
	"time"

	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/toolkit/motion"
)

const (
	burstTime = 700 * time.Millisecond
	// mostBursts keeps the frames short when many shots are skipped at once.
	mostBursts = 4
)

// burst is spray or smoke. It lingers while the next shot is aimed, and holds
// nothing up.
type burst struct {
	ocean game.Seat
	cell  game.Cell
	hit   bool
	tween motion.Tween
}

func (p *Playback) burst(shot game.Shot, cell int) {
	b := &burst{ocean: shot.Fire.Ocean, cell: shot.Fire.Cells[cell], hit: shot.Answer.Replies[cell].Hit}
	p.bursts = append(p.bursts[max(len(p.bursts)-mostBursts+1, 0):], b)
	p.Clock.Run(&b.tween, burstTime, nil)
}

func (p *Playback) burstsOn(ocean game.Seat) (shown []board.Burst) {
	for _, b := range p.bursts {
		if b.ocean == ocean && b.tween.Running() {
			shown = append(shown, board.Burst{Cell: b.cell, Hit: b.hit, T: b.tween.Progress()})
		}
	}
	return shown
}
