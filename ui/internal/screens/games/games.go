// Package games is the screen on which a table's next game is chosen.
package games

import (
	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/play/picker"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/toolkit/shell"
)

// Screen lies over the table's, or over a result. Going back changes nothing.
type Screen struct {
	host    shell.Host
	session *session.Session

	rules      game.Rules
	picker     *picker.Picker
	done, back *control.Button
}

// New returns the screen.
func New(host shell.Host, s *session.Session, chosen *settings.File) *Screen {
	g := &Screen{host: host, session: s, back: form.NewBack(host.Kit(), host.Back)}
	g.picker = picker.New(host, chosen, func() game.Rules { return g.rules }, func(rules game.Rules) { g.rules = rules })
	g.done = host.Kit().Button(control.Main, g.finish)
	return g
}

// Open implements [shell.Routed].
func (g *Screen) Open(route.Games) { g.rules = g.session.Table().Chosen }

// Commands implements [shell.Screen].
func (g *Screen) Commands() shell.Group {
	return shell.Group{Commands: []shell.Command{
		shell.On(input.Enter, "", g.finish),
		shell.On(input.Escape, "", g.host.Back),
		shell.OnAny([]input.Key{input.Up, input.Down}, "", g.picker.Step),
	}}
}

func (g *Screen) finish() {
	if g.session.Table().May.Gather {
		g.session.Do(table.Gather{})
	}
	g.session.Do(table.SetRules{Rules: g.rules})
	g.host.Back()
}

// Draw implements [shell.Screen].
func (g *Screen) Draw(s *paint.Sheet, area paint.Box) {
	const tallest = 480
	header := form.Header{Title: text.T("games.title"), Line: []string{text.T("games.line")}}
	form.Page{Header: header, Back: g.back, Width: form.NarrowPage}.Draw(s, area, func(body paint.Box) {
		body.H = min(body.H, tallest)
		last := form.Bottom(&body, form.Row)
		g.picker.Draw(s, body)
		s.Put(g.done, form.Right(s, &last, g.done.Saying("button.done")))
	})
}
