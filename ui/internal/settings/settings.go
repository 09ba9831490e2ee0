// Package settings keeps the player's choices in the data folder. Fyne's
// preferences are not used: they ignore --data-dir and are overwritten in place.
package settings

import (
	"slices"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/ui/internal/toolkit/motion"
)

const format = 1

// Settings is what the player has chosen. A field that a file lacks keeps its
// default, so adding one needs no new format.
type Settings struct {
	Format  int                   `json:"format"`
	Level   game.Level            `json:"level"`
	Motion  motion.Speed          `json:"motion"`
	Ripples bool                  `json:"ripples"` // incoming misses leave a ripple (K4)
	Rules   game.Rules            `json:"rules"`   // the game last chosen
	Sets    []Set                 `json:"sets,omitempty"`
	Names   [game.MaxSeats]string `json:"names"` // of the people at this machine
	Muted   bool                  `json:"chatMuted"`

	Language  string      `json:"language"` // empty for the system's
	Larger    bool        `json:"largerText"`
	Volume    int         `json:"volume"` // in percent
	Silent    bool        `json:"soundMuted"`
	Learning  bool        `json:"admiralLearns"`
	Confirm   bool        `json:"confirmShots"`         // the first click aims, and the second fires
	Cover     bool        `json:"coverBetweenTurns"`    // two at one screen do not play side by side
	House     *game.Rules `json:"houseRules,omitempty"` // the house rules last used, saved or not
	Window    Size        `json:"window,omitzero"`      // its last size when it was not maximized
	Maximized bool        `json:"maximized"`
}

// Size is a window's, in Fyne's units.
type Size struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

// Set is house rules that the player has saved under a name.
type Set struct {
	Name  string     `json:"name"`
	Rules game.Rules `json:"rules"`
}

func defaults() Settings {
	return Settings{Format: format, Level: ai.Normal, Motion: motion.Full, Ripples: true, Rules: game.Classic(), Volume: 50, Learning: true}
}

func (s Settings) valid() bool {
	unplayable := func(set Set) bool { return set.Rules.Validate() != nil }
	return s.Format == format && s.Rules.Validate() == nil && (s.House == nil || s.House.Validate() == nil) && !slices.ContainsFunc(s.Sets, unplayable) &&
		slices.Contains(ai.Levels(), s.Level) && slices.Contains(motion.Speeds(), s.Motion) && s.Volume >= 0 && s.Volume <= 100
}
