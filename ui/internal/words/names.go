package words

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/ui/internal/text"
)

// Form is a way to mention a ship. Each is a message of its own, because
// articles and possessives follow the ship's gender in other languages.
type Form string

// The forms.
const (
	Name   Form = "name"   // Carrier
	The    Form = "the"    // the carrier
	Your   Form = "your"   // your carrier
	Their  Form = "their"  // their carrier
	Letter Form = "letter" // C
)

// Ship mentions a kind of ship.
func (v Voice) Ship(kind game.Kind, form Form) string {
	return v.T("ship." + string(kind) + "." + string(form))
}

// Level names a level of the computer, also one that a newer Flotilla plays.
func (v Voice) Level(level game.Level) string {
	if !slices.Contains(ai.Levels(), level) {
		return v.T("player.computer")
	}
	return v.T("level." + string(level))
}

// Rank names the computer of a level on its card: Captain.
func Rank(level game.Level) string { return text.T("level." + string(level) + ".rank") }

// Officer names the computer of a level as a player: The Captain.
func (v Voice) Officer(level game.Level) string {
	if !slices.Contains(ai.Levels(), level) {
		return v.Level(level)
	}
	return v.WithArticle("level." + string(level) + ".officer")
}

// Ocean is the title of a seat's grid.
func Ocean(state game.State, seat game.Seat) string {
	if state.Rules.Hunt {
		return text.T("hunt.ocean")
	}
	name, level := Player(state, seat), state.Sides[seat].Level
	if slices.Contains(ai.Levels(), level) && name == Officer(level) {
		return text.T("level." + string(level) + ".ocean")
	}
	return text.T("battle.ocean", "Name", name)
}

// AboutLevel says how a level plays.
func AboutLevel(level game.Level) string { return text.T("level." + string(level) + ".about") }

// PresetName names a preset, or with no name house rules.
func (v Voice) PresetName(preset string) string { return v.T("game." + cmp.Or(preset, "house")) }

// AboutGame says in a line what sets a game apart.
func (v Voice) AboutGame(preset string) string {
	return v.T("game." + cmp.Or(preset, "house") + ".about")
}

// Variant tells a preset from the others of its family. See [Families].
func Variant(preset string) string { return text.T("game." + preset + ".variant") }

// volley is house rules that the window offers under a name, since so many play Salvo that way.
func volley() game.Preset {
	rules := game.Classic()
	rules.Firing = game.Volley
	return game.Preset{Name: "salvo-volley", Rules: rules}
}

// Families groups the named games. One whose name is another's with a hyphen and
// more, as in "salvo-blind", is a variant of that one.
func Families() (families [][]game.Preset) {
	for _, preset := range append(game.Presets(), volley()) {
		i := slices.IndexFunc(families, func(family []game.Preset) bool { return strings.HasPrefix(preset.Name, family[0].Name+"-") })
		if i < 0 {
			i, families = len(families), append(families, nil)
		}
		families[i] = append(families[i], preset)
	}
	return families
}

// Player names whoever sits in a seat of a match. See [Among].
func (v Voice) Player(state game.State, seat game.Seat) string {
	return v.Among(Players(state, seat), seat)
}

// Players lists who sits in each seat of a match, at least as far as one of them.
func Players(state game.State, last game.Seat) []game.Player {
	players := make([]game.Player, max(len(state.Sides), int(last)+1))
	for i, side := range state.Sides {
		players[i] = side.Player
	}
	return players
}

// Among names one of the players at a table: by name, else by rank, else by
// seat. Where two would read the same, each gets its seat's number.
func (v Voice) Among(players []game.Player, seat game.Seat) string {
	return v.among(players, seat, v.Officer)
}

// ByLevel is [Among] for the command line, whose flags know levels and no ranks.
func ByLevel(players []game.Player, seat game.Seat) string { return own.among(players, seat, Level) }

func (v Voice) among(players []game.Player, seat game.Seat, computer func(game.Level) string) string {
	plain := func(seat int) string {
		name := game.CleanName(players[seat].Name)
		switch number, err := strconv.ParseUint(strings.TrimPrefix(name, "#"), 10, 8); {
		case err == nil && number > 0 && name[0] == '#' && players[seat].Level == "": // as a table puts someone with no name into a log
			seat = int(number) - 1
		case name != "":
			return name
		case players[seat].Level != "":
			return computer(players[seat].Level)
		}
		return v.T("player.unnamed", "Seat", strconv.Itoa(seat+1))
	}
	name := plain(int(seat))
	for other := range players {
		if other != int(seat) && strings.EqualFold(text.Plain(plain(other)), text.Plain(name)) {
			return v.T("player.namesake", "Name", name, "Seat", strconv.Itoa(int(seat)+1))
		}
	}
	return name
}
