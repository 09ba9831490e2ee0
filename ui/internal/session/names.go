package session

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/words"
)

// teamNames are the ones that the rules of Lamp Battle offer (L1). They are
// names, and go into the log as they are.
var teamNames = [game.MaxSeats]string{"Royal Navy", "US Navy", "Les Marines", "Amphibious Corps"}

// NextPlayer returns who takes the next seat: a computer of a level, or with none a person,
// who gets the name that was last used in that seat, unless another has it now.
func NextPlayer(seated []game.Player, level game.Level, rules game.Rules, lastNames [game.MaxSeats]string) game.Player {
	player := game.Player{Level: level}
	taken := func(name string) bool {
		return slices.ContainsFunc(seated, func(p game.Player) bool { return p.Name == name })
	}
	if last := lastNames[len(seated)]; level == "" && !taken(last) {
		player.Name = last
	}
	for _, team := range teamNames {
		if player.Name == "" && !taken(team) && words.Teams(rules) {
			player.Name = team
		}
	}
	return player
}
