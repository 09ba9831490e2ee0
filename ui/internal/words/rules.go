// Package words puts rules, shots and results into the player's language. It
// knows no screen and no Fyne.
package words

import (
	"slices"
	"strconv"
	"strings"

	"flotilla/game"
)

// Teams reports whether the seats are spoken of, and shown, as teams that are
// all alike, and not as "you" and an enemy.
func Teams(rules game.Rules) bool { return rules.Seats > 2 || rules.Signals == game.Lamps }

// Preset returns the name of one of the games in [Families], or nothing for house rules.
func Preset(rules game.Rules) string {
	if preset, same := rules.Preset(); same {
		return preset.Name
	}
	if named := volley(); rules.Equal(named.Rules) {
		return named.Name
	}
	return ""
}

// Game names a preset, or else calls the rules house rules.
func (v Voice) Game(rules game.Rules) string {
	if rules.Hunt {
		return v.T("hunt.daily")
	}
	return v.PresetName(Preset(rules))
}

// The sentence for each value of a field of the rules.
var (
	firing = map[game.Firing]string{
		game.Single: "rules.firing.single", game.Salvo: "rules.firing.salvo",
		game.Volley: "rules.firing.volley", game.Triple: "rules.firing.triple",
	}
	naming = map[game.Naming]string{
		game.NameOnHit: "rules.naming.hit", game.NameWhenSunk: "rules.naming.sunk", game.NameNever: "rules.naming.never",
	}
	signals = map[game.Signals]string{game.Pegs: "rules.signals.pegs", game.Lamps: "rules.signals.lamps"}
	ranking = map[game.Ranking]string{game.FewestHit: "rules.ranking.fewest-hit", game.MostAfloat: "rules.ranking.most-afloat"}
)

// Rules says what sets some rules apart from the ordinary game, after their grid
// and their fleet.
func (v Voice) Rules(r game.Rules) []string {
	const always = 2
	all, ordinary := v.sentences(r), v.sentences(game.Classic())
	return append(all[:always:always], without(all[always:], ordinary)...)
}

func without(all, some []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(sentence string) bool { return slices.Contains(some, sentence) })
}

// sentences has one for each field that matters.
func (v Voice) sentences(r game.Rules) []string {
	var lengths []string
	for _, ship := range r.Ships {
		lengths = append(lengths, strconv.Itoa(ship.Length))
	}
	all := []string{
		v.T("rules.size", "Size", strconv.Itoa(r.Size)),
		v.N("rules.ships", len(r.Ships), "Lengths", strings.Join(lengths, ", ")),
		v.N("rules.seats", r.Seats),
		v.Either(r.Touch, "rules.touch.true", "rules.touch.false"),
		v.T(firing[r.Firing]),
		v.T(naming[r.Naming]),
		v.T(signals[r.Signals]),
	}
	if !r.Touch {
		all = append(all, v.Either(r.MarkWater, "rules.water.true", "rules.water.false"))
	}
	if r.Firing == game.Single {
		all = append(all, v.Either(r.HitAgain, "rules.again.true", "rules.again.false"))
	}
	if r.Seats > 2 {
		all = append(all, v.T(ranking[r.Ranking]), v.Either(r.Round, "rules.round.true", "rules.round.false"))
	}
	return all
}

// Brief describes a preset, or says how house rules differ from the nearest one.
func (v Voice) Brief(r game.Rules) string {
	if preset, same := r.Preset(); same {
		return v.T("rules.preset", "Game", v.PresetName(preset.Name), "About", v.AboutGame(preset.Name))
	}
	return v.Changes(r)
}

// About is [Brief] for under the game's name.
func About(r game.Rules) string {
	if preset := Preset(r); preset != "" {
		return AboutGame(preset)
	}
	return Changes(r)
}

// Changes says how some rules differ from the nearest preset.
func (v Voice) Changes(r game.Rules) string {
	preset, _ := r.Preset()
	changes := without(v.sentences(r), v.sentences(preset.Rules))
	if len(changes) == 0 {
		changes = []string{v.T("rules.other-ships")}
	}
	return v.T("rules.changed", "Game", v.PresetName(preset.Name), "Changes", strings.Join(changes, " "))
}
