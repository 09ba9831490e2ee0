// Package help is How to play: a page for each game, and pages for tactics, for the rest and for the keys.
package help

import (
	"slices"

	"flotilla/ui/internal/route"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// page is one tab.
type page struct {
	name, line string          // the ids of messages
	presets    []string        // the games that open on it
	lessons    func() []lesson // nil for the tactics, the notes and the keys
}

var (
	otherGames  = &page{"help.page.others", "help.page.others.line", nil, otherLessons}
	tacticsPage = &page{"help.page.tactics", "help.page.tactics.line", nil, nil}
	notesPage   = &page{"help.page.notes", "help.page.notes.line", nil, nil}
	pages       = []*page{
		{"help.page.classic", "help.page.classic.line", []string{"classic"}, classicLessons},
		{"help.page.salvo", "help.page.salvo.line", []string{"salvo", "salvo-blind", "salvo-volley"}, salvoLessons},
		{"help.page.lamps", "help.page.lamps.line", []string{"lamps"}, lampLessons},
		{"help.page.lamps-triple", "help.page.lamps-triple.line", []string{"lamps-triple"}, tripleLessons},
		otherGames,
		tacticsPage,
		notesPage,
		{"help.page.keys", "help.page.keys.line", nil, nil},
	}
)

// Screen is How to play.
type Screen struct {
	host     shell.Host
	commands func() []shell.Group
	page     *page
	tactics  []lesson // made when they are first turned to

	tabs       *form.ChoiceRow
	scroll     *form.Scroll
	done, back *control.Button
}

// New returns the screen. It lists the keys of the commands that a function gives.
func New(host shell.Host, commands func() []shell.Group) *Screen {
	kit := host.Kit()
	h := &Screen{
		host: host, commands: commands, scroll: form.NewScroll(kit),
		done: kit.Button(control.Main, host.Back), back: form.NewBack(kit, host.Back),
	}
	h.tabs = form.NewChoiceRow(kit, pages, func(p *page) string { return text.T(p.name) }, func() *page { return h.page }, h.turnTo)
	return h
}

// Open implements [shell.Routed].
func (h *Screen) Open(r route.Help) {
	h.turnTo(otherGames)
	for _, p := range pages {
		if slices.Contains(p.presets, words.Preset(r.Rules)) {
			h.turnTo(p)
		}
	}
}

// Commands implements [shell.Screen].
func (h *Screen) Commands() shell.Group {
	return shell.Group{Commands: []shell.Command{
		shell.On(input.Enter, "", h.host.Back),
		shell.On(input.Escape, "", h.host.Back),
		shell.OnAny([]input.Key{input.Left, input.Right}, "", func(key input.Key) {
			_, right := key.Step()
			h.turnTo(form.After(pages, h.page, right))
		}),
		shell.OnAny(form.Keys, "", func(key input.Key) { h.scroll.Key(key) }),
	}}
}

func (h *Screen) turnTo(p *page) {
	h.page = p
	if p == tacticsPage && h.tactics == nil {
		h.tactics = tactics(h.host.Kit())
	}
	h.scroll.Reset()
}
