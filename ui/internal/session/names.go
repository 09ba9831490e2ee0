package session

import (
	"slices"
	"strings"

	"flotilla/game"
	"flotilla/game/store"
	"flotilla/ui/internal/words"
)

// teamNames are the ones that the rules of Lamp Battle offer (L1). They are
// names, and go into the log as they are.
var teamNames = [game.MaxSeats]string{"Royal Navy", "US Navy", "Les Marines", "Amphibious Corps"}

// VisitorNames leaves out those of this computer's people, for whom a visitor would be taken.
func VisitorNames(names []string, people []store.Person) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return slices.ContainsFunc(people, func(p store.Person) bool { return strings.EqualFold(p.Name, name) })
	})
}

// NextPlayer returns one more for a table: a computer of a level, or with none someone who gets
// the first of some names that nobody has yet. Among teams, the rules have more names.
func NextPlayer(others []game.Player, level game.Level, rules game.Rules, names []string) game.Player {
	if level != "" {
		names = nil
	}
	if words.Teams(rules) {
		names = slices.Concat(names, teamNames[:])
	}
	for _, name := range names {
		if name != "" && !slices.ContainsFunc(others, func(p game.Player) bool { return p.Name == name }) {
			return game.Player{Name: name, Level: level}
		}
	}
	return game.Player{Level: level}
}
