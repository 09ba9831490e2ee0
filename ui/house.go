package ui

import (
	"slices"
	"strconv"
	"strings"

	"flotilla/game"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/text"
)

// houseRules is the editor for every field of the rules. What the rules do not
// define cannot be chosen: a choice that others depend on takes them with it.
type houseRules struct {
	fewKeys
	w       *window
	rules   game.Rules
	problem error // a fleet that cannot fit, or nil

	fields []houseField
	grid   stepper
	ships  [game.MaxShips]shipRow
	name   *control.Entry

	addShip, previous, next, save, forget, use, back *control.Button
}

// houseField is a row of choices. It is locked while other fields decide it.
type houseField struct {
	id      string
	choices *choiceRow
	locked  func() bool
}

type stepper struct{ less, more *control.Button }

type shipRow struct {
	kind, remove *control.Button
	length       stepper
}

// newField makes the row for one field of the rules being edited.
func newField[T comparable](h *houseRules, id string, field *T, locked func() bool, label func(T) string, values ...T) houseField {
	if locked == nil {
		locked = func() bool { return false }
	}
	set := func(value T) { h.change(func() { *field = value }) }
	return houseField{id, newChoiceRow(h.w, values, label, func() T { return *field }, set), locked}
}

func worded[T ~string](id string) func(T) string {
	return func(value T) string { return text.T("house." + id + "." + string(value)) }
}

func newHouseRules(w *window) *houseRules {
	h := &houseRules{w: w}
	r := &h.rules
	h.fields = []houseField{
		newField(h, "seats", &r.Seats, nil, strconv.Itoa, 2, 3, 4),
		newField(h, "touch", &r.Touch, nil, yesNo, true, false),
		newField(h, "water", &r.MarkWater, func() bool { return r.Touch }, yesNo, true, false),
		newField(h, "signals", &r.Signals, nil, worded[game.Signals]("signals"), game.Pegs, game.Lamps),
		newField(h, "firing", &r.Firing, nil, worded[game.Firing]("firing"), game.Single, game.Salvo, game.Volley, game.Triple),
		newField(h, "naming", &r.Naming, h.wordless, worded[game.Naming]("naming"), game.NameOnHit, game.NameWhenSunk, game.NameNever),
		newField(h, "again", &r.HitAgain, func() bool { return r.Firing != game.Single }, yesNo, true, false),
		newField(h, "ranking", &r.Ranking, func() bool { return r.Seats == 2 }, worded[game.Ranking]("ranking"), game.FewestHit, game.MostAfloat),
	}
	h.grid = h.newStepper(func(by int) { r.Size += by })
	for i := range h.ships {
		h.ships[i] = shipRow{
			kind:   h.button(control.Plain, func() { r.Ships[i].Kind = after(game.Kinds(), r.Ships[i].Kind, 1) }),
			length: h.newStepper(func(by int) { r.Ships[i].Length += by }),
			remove: h.button(control.Link, func() { r.Ships = slices.Delete(r.Ships, i, i+1) }),
		}
	}
	h.addShip = h.button(control.Link, func() { r.Ships = append(r.Ships, r.Ships[len(r.Ships)-1]) })
	h.previous, h.next = h.button(control.Plain, func() { h.load(-1) }), h.button(control.Plain, func() { h.load(1) })
	h.name = control.NewEntry(func() string { return text.T("house.name") },
		func(string) { w.redraw() }, func(string) { h.save.Press(); h.name.Blur() })
	h.save, h.forget = w.kit.Button(control.Plain, "", h.saveSet), w.kit.Button(control.Link, "", h.forgetSet)
	h.use, h.back = w.kit.Button(control.Main, "", h.enter), w.newBackButton(h.escape)
	return h
}

func (h *houseRules) button(style control.Style, change func()) *control.Button {
	b := h.w.kit.Button(style, "", func() { h.change(change) })
	b.Repeats, b.Small = true, true
	return b
}

func (h *houseRules) newStepper(step func(by int)) stepper {
	return stepper{h.button(control.Plain, func() { step(-1) }), h.button(control.Plain, func() { step(1) })}
}

func (h *houseRules) open(rules game.Rules) {
	h.rules, h.problem = rules, nil
	h.showName()
	h.w.show(h)
}

func (h *houseRules) wordless() bool {
	return h.rules.Signals == game.Lamps || h.rules.Firing == game.Triple
}

func (h *houseRules) change(step func()) {
	r := &h.rules
	r.Ships = slices.Clone(r.Ships) // a saved set may share them
	step()
	r.MarkWater = r.MarkWater && !r.Touch
	r.HitAgain = r.HitAgain && r.Firing == game.Single
	if h.wordless() {
		r.Naming = game.NameNever
	}
	if r.Seats == 2 {
		r.Ranking = game.FewestHit
	}
	h.problem = r.Validate()
	h.w.redraw()
}

// starts lists what the editor can start from: the presets, then the saved sets.
func (h *houseRules) starts() (sets []settings.Set) {
	for _, preset := range game.Presets() {
		sets = append(sets, settings.Set{Name: text.T("game." + preset.Name), Rules: preset.Rules})
	}
	return append(sets, h.w.settings.Sets...)
}

// start returns which of the starts the rules are, or -1. A saved set may equal
// a preset or another set, so the name in the box counts first.
func (h *houseRules) start() int {
	starts := h.starts()
	if i := h.savedSet(); i >= 0 && h.w.settings.Sets[i].Rules.Equal(h.rules) {
		return len(game.Presets()) + i
	}
	return slices.IndexFunc(starts, func(set settings.Set) bool { return set.Rules.Equal(h.rules) })
}

func (h *houseRules) load(step int) {
	starts := h.starts()
	i := (max(h.start(), min(-step, 0)) + step + len(starts)) % len(starts)
	name := ""
	if h.rules = starts[i].Rules; i >= len(game.Presets()) {
		name = starts[i].Name
	}
	h.name.Fill(name)
}

func (h *houseRules) showName() {
	name := ""
	if i := slices.IndexFunc(h.w.settings.Sets, func(set settings.Set) bool { return set.Rules.Equal(h.rules) }); i >= 0 {
		name = h.w.settings.Sets[i].Name
	}
	h.name.Fill(name)
}

// savedSet returns the saved set that the name box names, or -1.
func (h *houseRules) savedSet() int {
	name := game.CleanName(h.name.Text)
	return slices.IndexFunc(h.w.settings.Sets, func(set settings.Set) bool { return strings.EqualFold(set.Name, name) })
}

func (h *houseRules) saveSet() {
	set := settings.Set{Name: game.CleanName(h.name.Text), Rules: h.rules}
	if i := h.savedSet(); i >= 0 {
		h.w.settings.Sets[i] = set
	} else {
		h.w.settings.Sets = append(h.w.settings.Sets, set)
	}
	h.w.saveSettings()
}

func (h *houseRules) forgetSet() {
	i := h.savedSet()
	h.w.settings.Sets = slices.Delete(h.w.settings.Sets, i, i+1)
	h.w.saveSettings()
}

func (h *houseRules) enter() {
	if h.problem == nil {
		h.w.settings.Rules = h.rules
		h.w.saveSettings()
		h.w.goHome()
	}
}

func (h *houseRules) escape() { h.w.goHome() }
