package session

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/words"
)

// teamNames are the ones that the rules of Lamp Battle offer (L1). They are
// names, and go into the log as they are.
var teamNames = [game.MaxSeats]string{"Royal Navy", "US Navy", "Les Marines", "Amphibious Corps"}

// WithPlayer seats one more: a computer of a level, or with none a person, who
// gets the name that was last used in that seat.
func WithPlayer(seated []game.Player, level game.Level, rules game.Rules, lastNames [game.MaxSeats]string) []game.Player {
	player := game.Player{Level: level}
	if level == "" {
		player.Name = lastNames[len(seated)]
	}
	for _, team := range teamNames {
		taken := slices.ContainsFunc(seated, func(p game.Player) bool { return p.Name == team })
		if player.Name == "" && !taken && words.Teams(rules) {
			player.Name = team
		}
	}
	return append(slices.Clip(seated), player)
}
