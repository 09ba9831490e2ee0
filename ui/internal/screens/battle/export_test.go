package battle

import "flotilla/ui/internal/play/playback"

// Shells spells the shells: | is loaded, . spent, and x lost with its ship.
func (b *Screen) Shells() string { return string(b.shells()) }

func (b *Screen) Playback() *playback.Playback { return &b.playback }
