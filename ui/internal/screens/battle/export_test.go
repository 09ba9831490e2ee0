package battle

import "flotilla/ui/internal/playback"

// Shells spells the shells: | is loaded, . spent, and x lost with its ship.
func (b *Screen) Shells() (spelled string) {
	for _, state := range b.shells() {
		spelled += "|.x"[state : state+1]
	}
	return spelled
}

func (b *Screen) Playback() *playback.Playback { return &b.playback }
