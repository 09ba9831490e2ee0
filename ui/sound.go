package ui

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/sound"
)

// byWeight orders the sounds from the least to the most important.
var byWeight = []sound.Effect{sound.Drop, sound.YourTurn, sound.Splash, sound.Hit, sound.Sinking, sound.Loss, sound.Win}

// cue asks for a sound with the next redraw. A game by lamplight is silent (L8).
func (w *window) cue(effect sound.Effect) {
	if w.session == nil || w.session.state.Rules.Signals != game.Lamps {
		w.cues = append(w.cues, effect)
	}
}

// playCue plays the weightiest of the cues, since skipping an animation passes
// many at once.
func (w *window) playCue() {
	if len(w.cues) > 0 && !w.settings.Silent {
		weightiest := slices.MaxFunc(w.cues, func(a, b sound.Effect) int { return slices.Index(byWeight, a) - slices.Index(byWeight, b) })
		w.play(weightiest, float64(w.settings.Volume)/100)
	}
	w.cues = w.cues[:0]
}

func (w *window) toggleSound() {
	w.settings.Silent = !w.settings.Silent
	w.cue(sound.Drop)
	w.saveSettings()
}
