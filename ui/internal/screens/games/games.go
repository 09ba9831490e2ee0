// Package games is the screen on which a table's next game is chosen: one click on
// a preset, or on house rules that were saved.
package games

import (
	"slices"

	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/play/sea"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

const abreast = 3

// Screen lies over the table's.
type Screen struct {
	host     shell.Host
	session  *session.Session
	settings *settings.File

	games  []game.Rules
	scroll *form.Scroll
	cards  control.Pool
	back   *control.Button
}

// New returns the screen.
func New(host shell.Host, s *session.Session, chosen *settings.File) *Screen {
	kit := host.Kit()
	g := &Screen{host: host, session: s, settings: chosen, scroll: form.NewScroll(kit), back: form.NewBack(kit, host.Back)}
	g.cards = kit.Pool(control.Choice, g.choose)
	return g
}

// Open implements [shell.Routed].
func (g *Screen) Open(route.Games) {
	g.games = nil
	for _, name := range slices.Concat(words.Families()...) {
		rules, _ := game.PresetNamed(name)
		g.add(rules)
	}
	for _, set := range g.settings.Sets {
		g.add(set.Rules)
	}
	if house := g.settings.House; house != nil {
		g.add(*house)
	}
	g.add(g.session.Table().Rules)
	g.scroll.Reset()
}

func (g *Screen) add(rules game.Rules) {
	if !slices.ContainsFunc(g.games, rules.Equal) {
		g.games = append(g.games, rules)
	}
}

// Commands implements [shell.Screen].
func (g *Screen) Commands() shell.Group {
	return shell.Group{Commands: []shell.Command{
		shell.On(input.Escape, "", g.host.Back),
		shell.OnAny(form.Keys, "", func(key input.Key) { g.scroll.Key(key) }),
	}}
}

// fits reports whether a game has seats for all who are at the table.
func (g *Screen) fits(rules game.Rules) bool { return g.session.Table().Taken() <= rules.Seats }

func (g *Screen) choose(i int) {
	g.session.Do(table.SetRules{Rules: g.games[i]})
	g.host.Back()
}

// Draw implements [shell.Screen].
func (g *Screen) Draw(s *paint.Sheet, area paint.Box) {
	header := form.Header{Title: text.T("games.title"), Line: []string{text.T("games.line")}}
	form.Page{Header: header, Back: g.back, Width: form.WidePage}.Draw(s, area, func(body paint.Box) {
		g.scroll.Stack(s, body, (len(g.games)+abreast-1)/abreast, g.drawRow)
	})
}

func (g *Screen) drawRow(s *paint.Sheet, box *paint.Box, row int) {
	first, columns := row*abreast, box.Columns(abreast, form.Tight)
	games := g.games[first:min(first+abreast, len(g.games))]
	var height float32
	for _, rules := range games {
		height = max(height, form.PanelHeight(s, columns[0].W, g.card(rules)))
	}
	box.CutTop(height)
	for i, rules := range games {
		button := g.cards.At(first + i)
		button.Chosen, button.Off = rules.Equal(g.session.Table().Rules), !g.fits(rules)
		button.Face = func(s *paint.Sheet, box paint.Box) { g.card(rules)(s, new(box.Inset(form.Pad, form.Gap))) }
		s.Put(button, columns[i].CutTop(height))
	}
}

func (g *Screen) card(rules game.Rules) form.Content {
	return func(s *paint.Sheet, box *paint.Box) {
		about, pen := words.About(rules), paint.Strong
		if !g.fits(rules) {
			about, pen = text.N("games.too-many", rules.Seats), pen.In(paint.Quiet)
		}
		s.Paragraph(box, g.settings.Game(rules), pen)
		s.Paragraph(box, about, paint.Aside)
		sea.Fleet(s, box.CutTop(form.Row), rules.Ships)
	}
}
