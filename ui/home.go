package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/match"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// who is whom a new match is against. It is part of a message's id.
type who string

const (
	theComputer who = "computer"
	onTheLAN    who = "lan"
	passAndPlay who = "pass"
)

// families are Home's cards: each is a preset and its variants. House rules
// have the last card.
var families = [][]string{{"classic"}, {"salvo", "salvo-blind"}, {"lamps", "lamps-triple"}, {"five-ships"}, {"sea-battle"}}

// home chooses a match: one to continue, or a new one.
type home struct {
	fewKeys
	w     *window
	who   who
	saves *saveList

	whos, levels                         *choiceRow
	cards                                []*control.Button // by family
	variants                             []*choiceRow      // by family
	house, play, matches, help, settings *control.Button
}

func newHome(w *window) *home {
	h := &home{w: w, who: theComputer, saves: newSaveList(w)}
	opponents := []who{theComputer, onTheLAN, passAndPlay}
	h.whos = newChoiceRow(w, opponents, func(who) string { return "" }, func() who { return h.who }, func(chosen who) { h.who = chosen; w.redraw() })
	for i, button := range h.whos.buttons {
		button.Face = cardFace("who." + string(opponents[i]))
	}
	h.levels = newChoiceRow(w, ai.Levels(), text.Level, func() game.Level { return w.settings.Level }, h.chooseLevel)
	for _, family := range families {
		h.cards = append(h.cards, w.kit.Button(control.Choice, "", func() {
			if !slices.Contains(family, h.preset()) {
				h.choosePreset(family[0])
			}
		}))
		h.variants = append(h.variants, newChoiceRow(w, family, func(name string) string { return text.T("game." + name + ".variant") }, h.preset, h.choosePreset))
	}
	h.house = w.kit.Button(control.Choice, "", func() { w.house.open(w.settings.Rules) })
	h.play = w.kit.Button(control.Main, "", h.startMatch)
	h.help = w.kit.Button(control.Link, "", w.showHelp)
	h.settings = w.kit.Button(control.Link, "", func() { w.visit(w.choices) })
	h.matches = w.kit.Button(control.Link, "", func() { w.matches.open() })
	return h
}

// cardFace draws a message, and under it the one with ".about" added.
func cardFace(id string) func(*paint.Sheet, paint.Box) {
	return func(s *paint.Sheet, box paint.Box) {
		box = box.Inset(16, 9)
		s.Text(box.CutTop(25), text.T(id), paint.Strong)
		s.Text(box.CutTop(20), text.T(id+".about"), paint.Aside.Sized(13))
	}
}

func (h *home) reload() { h.saves.reload() }

func (h *home) preset() string { return presetName(h.w.settings.Rules) }

func (h *home) choosePreset(name string) {
	h.w.settings.Rules, _ = game.PresetNamed(name)
	h.w.saveSettings()
}

func (h *home) chooseLevel(level game.Level) {
	h.w.settings.Level = level
	h.w.saveSettings()
}

func (h *home) startMatch() {
	switch w, chosen := h.w, h.w.settings; {
	case h.who == onTheLAN:
		w.finder.open()
	case h.who == passAndPlay:
		w.lobby.open(chosen.Rules, "")
	case teamPlay(chosen.Rules):
		w.lobby.open(chosen.Rules, chosen.Level)
	default:
		w.startMatch(match.Table{Rules: chosen.Rules, Players: []game.Player{{}, {Level: chosen.Level}}, First: game.NoSeat})
	}
}

func (h *home) enter() {
	if last, ok := h.saves.last(); ok {
		h.w.resumeMatch(last.Name)
	} else {
		h.startMatch()
	}
}

func (h *home) escape() {
	h.w.frame.Canvas().Unfocus()
	h.w.warn("")
}

// key lets Left and Right choose the level, and Up and Down the game.
func (h *home) key(name fyne.KeyName) {
	levels, step := ai.Levels(), arrows[name]
	switch next := slices.Index(levels, h.w.settings.Level) + step.Col; {
	case step.Row != 0:
		h.choosePreset(after(slices.Concat(families...), h.preset(), step.Row))
	case step.Col != 0 && next >= 0 && next < len(levels):
		h.chooseLevel(levels[next])
	}
}

func (h *home) command(name fyne.KeyName) {
	if name == fyne.KeyL {
		h.w.finder.open()
	}
}
