// Package house is the editor for every field of the rules. What the rules do
// not define cannot be chosen, and no change is thrown away without a question.
package house

import (
	"slices"
	"strconv"

	"flotilla/game"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// Screen edits house rules.
type Screen struct {
	host     shell.Host
	settings *settings.File

	rules   game.Rules
	problem error        // a fleet that cannot fit, or nil
	origin  settings.Set // what the rules began as, with no name unless it is a saved set
	then    func(game.Rules)

	fields                           []field
	grid                             stepper
	ships                            [game.MaxShips]shipRow
	name                             *control.Entry
	fieldScroll, fleetScroll         *form.Scroll
	addShip, save, forget, use, back *control.Button
}

// field is a row of choices.
type field struct {
	label   string // a message's id
	choices *form.ChoiceRow
	locked  func(game.Locks) bool // nil if it never is
	teams   bool                  // it is shown only for more than two
}

type stepper struct{ less, more *control.Button }

type shipRow struct {
	kind, remove *control.Button
	length       stepper
}

// option is a value of a field, with the id of its message.
type option[T comparable] struct {
	value T
	label string
}

var yesNo = []option[bool]{{true, "choice.yes"}, {false, "choice.no"}}

// choices makes the row for one field of the rules being edited.
func choices[T comparable](h *Screen, field *T, options []option[T]) *form.ChoiceRow {
	return form.NewChoiceRow(h.host.Kit(), options,
		func(o option[T]) string { return text.T(o.label) },
		func() option[T] {
			return options[slices.IndexFunc(options, func(o option[T]) bool { return o.value == *field })]
		},
		func(o option[T]) { h.change(func() { *field = o.value }) })
}

func (h *Screen) newFields() []field {
	r := &h.rules
	seats := form.NewChoiceRow(h.host.Kit(), []int{2, 3, 4}, strconv.Itoa, func() int { return r.Seats },
		func(seats int) { h.change(func() { r.Seats = seats }) })
	return []field{
		{"house.seats", seats, nil, false},
		{"house.touch", choices(h, &r.Touch, yesNo), nil, false},
		{"house.water", choices(h, &r.MarkWater, yesNo), func(l game.Locks) bool { return l.MarkWater }, false},
		{"house.signals", choices(h, &r.Signals, []option[game.Signals]{
			{game.Pegs, "house.signals.pegs"}, {game.Lamps, "house.signals.lamps"},
		}), nil, false},
		{"house.firing", choices(h, &r.Firing, []option[game.Firing]{
			{game.Single, "house.firing.single"}, {game.Salvo, "house.firing.salvo"},
			{game.Volley, "house.firing.volley"}, {game.Triple, "house.firing.triple"},
		}), nil, false},
		{"house.naming", choices(h, &r.Naming, []option[game.Naming]{
			{game.NameOnHit, "house.naming.hit"}, {game.NameWhenSunk, "house.naming.sunk"}, {game.NameNever, "house.naming.never"},
		}), func(l game.Locks) bool { return l.Naming }, false},
		{"house.again", choices(h, &r.HitAgain, yesNo), func(l game.Locks) bool { return l.HitAgain }, false},
		{"house.round", choices(h, &r.Round, []option[bool]{
			{false, "house.round.false"}, {true, "house.round.true"},
		}), nil, true},
		{"house.ranking", choices(h, &r.Ranking, []option[game.Ranking]{
			{game.FewestHit, "house.ranking.fewest-hit"}, {game.MostAfloat, "house.ranking.most-afloat"},
		}), nil, true},
	}
}

// New returns the screen.
func New(host shell.Host, chosen *settings.File) *Screen {
	kit := host.Kit()
	h := &Screen{host: host, settings: chosen, fieldScroll: form.NewScroll(kit), fleetScroll: form.NewScroll(kit)}
	r := &h.rules
	h.fields = h.newFields()
	h.grid = h.newStepper(func(by int) { h.change(func() { r.Size += by }) })
	for i := range h.ships {
		h.ships[i] = shipRow{
			kind:   h.editButton(control.Plain, func() { r.Ships[i].Kind = form.After(game.Kinds(), r.Ships[i].Kind, 1) }),
			length: h.newStepper(func(by int) { h.change(func() { r.Ships[i].Length += by }) }),
			remove: h.editButton(control.Link, func() { r.Ships = slices.Delete(r.Ships, i, i+1) }),
		}
		h.ships[i].remove.Spoken = text.Later("name.remove")
	}
	h.addShip = h.editButton(control.Link, func() { r.Ships = append(r.Ships, r.Ships[len(r.Ships)-1]) })
	h.name = kit.Entry(text.Later("house.name"), game.MaxNameLength)
	h.save, h.forget = kit.Button(control.Plain, h.saveSet), kit.Button(control.Link, h.askToForget)
	h.name.OnEnter = func(string) { h.save.Press() }
	h.use, h.back = kit.Button(control.Main, h.useRules), form.NewBack(kit, h.goBack)
	return h
}

func (h *Screen) editButton(style control.Style, change func()) *control.Button {
	b := h.host.Kit().Button(style, func() { h.change(change) })
	b.Repeats, b.Small = true, true
	return b
}

func (h *Screen) newStepper(step func(by int)) stepper {
	kit := h.host.Kit()
	s := stepper{kit.Button(control.Plain, func() { step(-1) }), kit.Button(control.Plain, func() { step(1) })}
	s.less.Spoken, s.more.Spoken = text.Later("name.less"), text.Later("name.more")
	s.less.Repeats, s.more.Repeats = true, true
	return s
}

// Open implements [shell.Routed].
func (h *Screen) Open(r route.HouseRules) {
	h.then = r.Then
	from := settings.Set{Rules: r.From}
	if i := slices.IndexFunc(h.settings.Sets, func(set settings.Set) bool { return set.Rules.Equal(r.From) }); i >= 0 {
		from.Name = game.CleanName(h.settings.Sets[i].Name)
	}
	h.load(from)
	h.fieldScroll.Reset()
	h.fleetScroll.Reset()
}

// Commands implements [shell.Screen].
func (h *Screen) Commands() shell.Group {
	return shell.Group{Commands: []shell.Command{shell.On(input.Enter, "", h.use.Press), shell.On(input.Escape, "", h.goBack)}}
}

// BeforeLeaving implements [shell.Guard].
func (h *Screen) BeforeLeaving() *shell.Question {
	if !h.edited() {
		return nil
	}
	return &shell.Question{
		Title: text.Later("house.discard"), Detail: text.Later("house.discard.detail"), Yes: "house.discard.yes", No: "house.discard.no",
	}
}

func (h *Screen) goBack() {
	if q := h.BeforeLeaving(); q != nil {
		q.OnYes = h.host.Back
		h.host.Ask(*q)
		return
	}
	h.host.Back()
}

func (h *Screen) change(step func()) {
	h.rules.Ships = slices.Clone(h.rules.Ships) // a saved set may share them
	step()
	h.rules = h.rules.Normalized()
	h.problem = h.rules.Validate()
}

// useRules keeps the rules too: under their name if they have one, and otherwise
// as the last that were used.
func (h *Screen) useRules() {
	use := func() {
		if words.Preset(h.rules) == "" && h.settings.SetOf(h.rules) == "" {
			h.settings.Change(func(s *settings.Settings) { s.House = new(h.rules) })
		}
		h.host.Back()
		h.then(h.rules)
	}
	if action := h.saveAction(); action == nothingToSave || action == alreadySaved {
		use()
	} else {
		h.saveThen(use)
	}
}
