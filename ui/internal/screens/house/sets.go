package house

import (
	"slices"
	"strings"

	"flotilla/game"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// start is something that the editor can start from.
type start struct {
	label string
	rules game.Rules
	set   int // among the saved sets, or -1
}

// starts lists the presets, the last rules that were used with no name, and the
// saved sets.
func (h *Screen) starts() (all []start) {
	for _, preset := range game.Presets() {
		all = append(all, start{words.PresetName(preset.Name), preset.Rules, -1})
	}
	if last := h.settings.House; last != nil {
		all = append(all, start{text.T("house.start.last"), *last, -1})
	}
	for i, set := range h.settings.Sets {
		all = append(all, start{set.Name, set.Rules, i})
	}
	return all
}

// find returns the start that has those rules, or -1. A saved set counts first.
func (h *Screen) find(rules game.Rules) int {
	for i, s := range slices.Backward(h.starts()) {
		if s.rules.Equal(rules) {
			return i
		}
	}
	return -1
}

// origin returns what the rules began as.
func (h *Screen) origin() start {
	if h.from < 0 { // rules that Home has chosen, and that are on no list
		return start{text.T("house.start.changed"), h.settings.Rules, -1}
	}
	return h.starts()[h.from]
}

func (h *Screen) load(from int) {
	h.from = from
	h.rules, h.problem = h.origin().rules, nil
	h.name.Fill(h.originName())
}

func (h *Screen) originName() string {
	if origin := h.origin(); origin.set >= 0 {
		return origin.label
	}
	return ""
}

func (h *Screen) typedName() string { return game.CleanName(h.name.Text) }

func (h *Screen) edited() bool {
	return !h.rules.Equal(h.origin().rules) || h.typedName() != "" && h.typedName() != h.originName()
}

func (h *Screen) stepStart(by int) {
	count := len(h.starts())
	next := (max(h.from, min(-by, 0)) + by + count) % count
	if q := h.BeforeLeaving(); q != nil {
		q.OnYes = func() { h.load(next) }
		h.host.Ask(*q)
		return
	}
	h.load(next)
}

// named returns the saved set that the name box names, or -1.
func (h *Screen) named() int {
	return slices.IndexFunc(h.settings.Sets, func(set settings.Set) bool { return strings.EqualFold(set.Name, h.typedName()) })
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
	origin, named := h.origin(), h.named()
	unchanged := origin.set >= 0 && origin.rules.Equal(h.rules)
	switch {
	case h.problem != nil || h.typedName() == "":
		return nothingToSave
	case unchanged && h.typedName() == origin.label:
		return alreadySaved
	case unchanged && (named < 0 || named == origin.set):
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
	at := h.named()
	if h.saveAction() == rename {
		at = h.origin().set
	}
	save := func() {
		h.store(at)
		next()
	}
	if at < 0 || at == h.origin().set {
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
	h.load(slices.IndexFunc(h.starts(), func(s start) bool { return s.set == at }))
}

func (h *Screen) askToForget() {
	origin := h.origin()
	h.host.Ask(shell.Question{
		Title: text.Later("house.forget.title", "Name", origin.label), Detail: text.Later("house.gone"),
		Yes: "house.forget", No: "button.cancel",
		OnYes: func() {
			h.settings.Change(func(s *settings.Settings) { s.Sets = slices.Delete(slices.Clone(s.Sets), origin.set, origin.set+1) })
			h.load(h.find(h.settings.Rules))
		},
	})
}
