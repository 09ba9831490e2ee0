package house

import (
	"slices"
	"strings"

	"flotilla/game"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/shell"
)

func (h *Screen) load(from settings.Set) {
	h.origin, h.rules, h.problem = from, from.Rules, nil
	h.name.Fill(from.Name)
}

func (h *Screen) typedName() string { return game.CleanName(h.name.Text) }

func (h *Screen) edited() bool {
	return !h.rules.Equal(h.origin.Rules) || h.typedName() != "" && h.typedName() != h.origin.Name
}

// named returns the saved set of a name, or -1.
func (h *Screen) named(name string) int {
	return slices.IndexFunc(h.settings.Sets, func(set settings.Set) bool { return name != "" && strings.EqualFold(game.CleanName(set.Name), name) })
}

// saveAction is what saving would do. Each is the id of the button's message.
type saveAction string

const (
	nothingToSave saveAction = ""
	alreadySaved  saveAction = "house.saved"
	saveNew       saveAction = "house.save"
	rename        saveAction = "house.rename"
	replace       saveAction = "house.replace"
)

func (h *Screen) saveAction() saveAction {
	origin, named := h.named(h.origin.Name), h.named(h.typedName())
	unchanged := origin >= 0 && h.origin.Rules.Equal(h.rules)
	switch {
	case h.problem != nil || h.typedName() == "":
		return nothingToSave
	case unchanged && h.typedName() == h.origin.Name:
		return alreadySaved
	case unchanged && (named < 0 || named == origin):
		return rename
	case named >= 0:
		return replace
	}
	return saveNew
}

func (h *Screen) saveSet() { h.saveThen(func() {}) }

// saveThen saves the rules under the typed name. It asks before it overwrites any
// set but the one that is being edited.
func (h *Screen) saveThen(next func()) {
	at, origin := h.named(h.typedName()), h.named(h.origin.Name)
	if h.saveAction() == rename {
		at = origin
	}
	save := func() {
		h.store(at)
		next()
	}
	if at < 0 || at == origin {
		save()
		return
	}
	h.host.Ask(shell.Question{
		Title: text.Later("house.replace.title", "Name", h.settings.Sets[at].Name), Detail: text.Later("house.gone"),
		Yes: "house.replace", No: "button.cancel", OnYes: save,
	})
}

// store writes the rules over a saved set, or with -1 adds one.
func (h *Screen) store(at int) {
	set := settings.Set{Name: h.typedName(), Rules: h.rules}
	h.settings.Change(func(s *settings.Settings) {
		s.Sets = slices.Clone(s.Sets)
		if at < 0 {
			at, s.Sets = len(s.Sets), append(s.Sets, set)
		}
		s.Sets[at] = set
	})
	h.load(set)
}

func (h *Screen) askToForget() {
	at := h.named(h.origin.Name)
	h.host.Ask(shell.Question{
		Title: text.Later("house.forget.title", "Name", h.origin.Name), Detail: text.Later("house.gone"),
		Yes: "house.forget", No: "button.cancel",
		OnYes: func() {
			h.settings.Change(func(s *settings.Settings) { s.Sets = slices.Delete(slices.Clone(s.Sets), at, at+1) })
			h.load(settings.Set{Rules: h.rules})
		},
	})
}
