package settings

import (
	"cmp"
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/words"
)

// SetOf returns the name that house rules are saved under, or nothing.
func (s *Settings) SetOf(rules game.Rules) string {
	_, preset := rules.Preset()
	if i := slices.IndexFunc(s.Sets, func(set Set) bool { return set.Rules.Equal(rules) }); i >= 0 && !preset {
		return game.CleanName(s.Sets[i].Name)
	}
	return ""
}

// Game names a game: a preset, a saved set, or else plain house rules.
func (s *Settings) Game(rules game.Rules) string { return cmp.Or(s.SetOf(rules), words.Game(rules)) }

// Distinctly is Game, except that rules which have no name are described.
func (s *Settings) Distinctly(rules game.Rules) string {
	if preset, same := rules.Preset(); rules.Hunt || same && rules.Equal(preset.Rules) || !same && words.Preset(rules) != "" {
		return s.Game(rules)
	}
	return cmp.Or(s.SetOf(rules), words.Changes(rules))
}

// Match is [words.Match] with that name.
func (s *Settings) Match(state game.State, people ...game.Seat) string {
	return words.Match(s.Game(state.Rules), state, people...)
}
