package settings

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/words"
)

// SetOf returns the name that house rules are saved under, or nothing.
func (s *Settings) SetOf(rules game.Rules) string {
	if i := slices.IndexFunc(s.Sets, func(set Set) bool { return set.Rules.Equal(rules) }); i >= 0 && words.Preset(rules) == "" {
		return game.CleanName(s.Sets[i].Name)
	}
	return ""
}

// Game names a game: a preset, a saved set, or else plain house rules.
func (s *Settings) Game(rules game.Rules) string { return cmp.Or(s.SetOf(rules), words.Game(rules)) }

// Distinctly is Game, except that rules which have no name are described.
func (s *Settings) Distinctly(rules game.Rules) string {
	if preset, same := rules.Preset(); rules.Hunt || same && rules.Equal(preset.Rules) {
		return words.Game(rules)
	}
	return cmp.Or(s.SetOf(rules), words.Changes(rules))
}

// Match is [words.Match] with that name.
func (s *Settings) Match(state game.State, people ...game.Seat) string {
	return words.Match(s.Game(state.Rules), state, people...)
}

// Fleet is how the player last placed under some rules.
type Fleet struct {
	Rules  string `json:"rules"` // a preset's name, or a digest of house rules
	Places string `json:"places"`
}

// mostFleets keeps the file small for someone who tries many house rules.
const mostFleets = 50

func keyOf(rules game.Rules) string {
	data, _ := json.Marshal(rules) // they hold nothing that cannot be written
	digest := sha256.Sum256(data)
	return cmp.Or(words.Preset(rules), hex.EncodeToString(digest[:8]))
}

// LastFleet returns the fleet that was last placed under some rules, or nil.
func (s *Settings) LastFleet(rules game.Rules) game.Fleet {
	for _, last := range s.Fleets {
		if last.Rules != keyOf(rules) {
			continue
		}
		if fleet, err := game.ParseFleet(last.Places); err == nil && rules.CheckFleet(fleet) == nil {
			return fleet
		}
	}
	return nil
}

// KeepFleet makes a fleet the last one under some rules.
func (s *Settings) KeepFleet(rules game.Rules, fleet game.Fleet) {
	key := keyOf(rules)
	s.Fleets = slices.DeleteFunc(slices.Clone(s.Fleets), func(f Fleet) bool { return f.Rules == key })
	s.Fleets = append(s.Fleets[max(len(s.Fleets)-mostFleets+1, 0):], Fleet{key, fleet.String()})
}
