package words

import (
	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/text"
)

// Voice words things in one language, such as a phone's. The zero value, and each function
// of the same name as one of its methods, speaks the program's own.
type Voice struct{ text.Voice }

var own Voice

// Ship is [Voice.Ship].
func Ship(kind game.Kind, form Form) string { return own.Ship(kind, form) }

// Level is [Voice.Level].
func Level(level game.Level) string { return own.Level(level) }

// Officer is [Voice.Officer].
func Officer(level game.Level) string { return own.Officer(level) }

// PresetName is [Voice.PresetName].
func PresetName(preset string) string { return own.PresetName(preset) }

// AboutGame is [Voice.AboutGame].
func AboutGame(preset string) string { return own.AboutGame(preset) }

// Player is [Voice.Player].
func Player(state game.State, seat game.Seat) string { return own.Player(state, seat) }

// Among is [Voice.Among].
func Among(players []game.Player, seat game.Seat) string { return own.Among(players, seat) }

// Names is [Voice.Names].
func Names(state game.State, seats []game.Seat) string { return own.Names(state, seats) }

// Placing is [Voice.Placing].
func Placing(state game.State, people []game.Seat) string { return own.Placing(state, people) }

// Cells is [Voice.Cells].
func Cells(cells []game.Cell) string { return own.Cells(cells) }

// Game is [Voice.Game].
func Game(rules game.Rules) string { return own.Game(rules) }

// Rules is [Voice.Rules].
func Rules(r game.Rules) []string { return own.Rules(r) }

// Brief is [Voice.Brief].
func Brief(r game.Rules) string { return own.Brief(r) }

// Changes is [Voice.Changes].
func Changes(r game.Rules) string { return own.Changes(r) }

// Verdict is [Voice.Verdict].
func Verdict(state game.State) string { return own.Verdict(state) }

// Cause is [Voice.Cause].
func Cause(err error) string { return own.Cause(err) }

// AtTable is [Voice.AtTable].
func AtTable(people table.Line, p table.Person) string { return own.AtTable(people, p) }
