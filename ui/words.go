package ui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"flotilla/game"
	"flotilla/ui/internal/text"
)

// presetName is the name by which the rules are known, or empty for house rules.
func presetName(rules game.Rules) string {
	if preset, same := rules.Preset(); same {
		return preset.Name
	}
	return ""
}

// gameName names a preset, or else calls the rules house rules.
func gameName(rules game.Rules) string { return presetInWords(presetName(rules)) }

func presetInWords(preset string) string { return text.T("game." + cmp.Or(preset, "house")) }

// matchName says what is being played and by whom, for the people at a machine.
func matchName(state game.State, people []game.Seat) string {
	name := gameName(state.Rules)
	switch {
	case state.Rules.Seats > 2:
		return name
	case len(people) == 1:
		return text.T("match.against", "Game", name, "Name", text.Player(state, 1-people[0]))
	}
	return text.T("match.between", "Game", name, "First", text.Player(state, 0), "Second", text.Player(state, 1))
}

// rulesInWords has a sentence for each field that matters.
func rulesInWords(r game.Rules) []string {
	var lengths []string
	for _, ship := range r.Ships {
		lengths = append(lengths, strconv.Itoa(ship.Length))
	}
	sentences := []string{
		text.T("rules.size", "Size", strconv.Itoa(r.Size)),
		text.N("rules.ships", len(r.Ships), "Lengths", strings.Join(lengths, ", ")),
		text.N("rules.seats", r.Seats),
		text.T("rules.touch." + strconv.FormatBool(r.Touch)),
		text.T("rules.firing." + string(r.Firing)),
		text.T("rules.naming." + string(r.Naming)),
		text.T("rules.signals." + string(r.Signals)),
	}
	if !r.Touch {
		sentences = append(sentences, text.T("rules.water."+strconv.FormatBool(r.MarkWater)))
	}
	if r.Firing == game.Single {
		sentences = append(sentences, text.T("rules.again."+strconv.FormatBool(r.HitAgain)))
	}
	if r.Seats > 2 {
		sentences = append(sentences, text.T("rules.ranking."+string(r.Ranking)))
	}
	return sentences
}

// rulesInBrief describes a preset, or says how house rules differ from the
// nearest one.
func rulesInBrief(r game.Rules) string {
	preset, same := r.Preset()
	name := text.T("game." + preset.Name)
	if same {
		return text.T("rules.preset", "Game", name, "About", text.T("game."+preset.Name+".about"))
	}
	usual := rulesInWords(preset.Rules)
	changes := slices.DeleteFunc(rulesInWords(r), func(sentence string) bool { return slices.Contains(usual, sentence) })
	if len(changes) == 0 {
		changes = []string{text.T("rules.other-ships")}
	}
	return text.T("rules.changed", "Game", name, "Changes", strings.Join(changes, " "))
}

// names lists some seats of a match.
func names(state game.State, seats []game.Seat) string {
	var all []string
	for _, seat := range seats {
		all = append(all, text.Player(state, seat))
	}
	if last := len(all) - 1; last > 0 {
		return text.T("list.and", "Some", strings.Join(all[:last], ", "), "Last", all[last])
	}
	return strings.Join(all, "")
}

// placingWords says who, of those elsewhere, is still placing.
func placingWords(state game.State, here func(game.Seat) bool) string {
	var placing []game.Seat
	for seat, side := range state.Sides {
		if !side.Committed && !here(game.Seat(seat)) {
			placing = append(placing, game.Seat(seat))
		}
	}
	if len(placing) == 0 {
		return text.N("place.others-ready", len(state.Sides)-1)
	}
	return text.N("place.others-placing", len(placing), "Names", names(state, placing))
}
