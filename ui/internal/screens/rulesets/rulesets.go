// Package rulesets lists the house rules that the player has saved, to play or to
// edit one.
package rulesets

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/play/sea"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/settings"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// Screen is the list. It is opened only while there is a saved set.
type Screen struct {
	host     shell.Host
	settings *settings.File

	list                    *form.List
	about                   *form.Scroll
	use, edit, create, back *control.Button
}

// New returns the screen.
func New(host shell.Host, chosen *settings.File) *Screen {
	kit := host.Kit()
	r := &Screen{host: host, settings: chosen, about: form.NewScroll(kit)}
	r.list = form.NewList(kit, r.useChosen)
	r.use, r.back = kit.Button(control.Main, r.useChosen), form.NewBack(kit, r.goHome)
	r.edit = kit.Button(control.Plain, func() { host.Go(route.HouseRules{From: new(r.chosen().Rules)}) })
	r.create = kit.Button(control.Plain, func() { host.Go(route.HouseRules{From: new(game.Classic())}) })
	return r
}

// Open implements [shell.Routed]. It starts on the set that Home has chosen.
func (r *Screen) Open(route.RuleSets) {
	r.list.Resize(len(r.settings.Sets))
	r.list.Choose(slices.IndexFunc(r.settings.Sets, func(set settings.Set) bool { return set.Rules.Equal(r.settings.Rules) }))
}

// Commands implements [shell.Screen].
func (r *Screen) Commands() shell.Group {
	return shell.Group{Commands: []shell.Command{
		shell.On(input.Enter, "", r.useChosen),
		shell.On(input.Escape, "", r.goHome),
		shell.OnAny(form.Keys, "", func(key input.Key) {
			r.host.Kit().Canvas.Unfocus() // so that Enter uses the chosen set
			r.list.Key(key)
		}),
	}}
}

func (r *Screen) chosen() settings.Set { return r.settings.Sets[r.list.Chosen()] }

func (r *Screen) goHome() { r.host.Go(route.Home{}) }

func (r *Screen) useChosen() {
	r.settings.Change(func(s *settings.Settings) { s.Rules = r.chosen().Rules })
	r.host.Go(route.Home{Picked: true})
}

// Draw implements [shell.Screen].
func (r *Screen) Draw(s *paint.Sheet, area paint.Box) {
	page := form.Page{Header: form.Header{Title: words.PresetName(""), Line: []string{text.T("sets.line")}}, Back: r.back, Width: form.WidePage}
	page.Draw(s, area, func(body paint.Box) {
		buttons := form.Bottom(&body, form.Row)
		halves := body.Columns(2, form.Wide)
		sets := r.settings.Sets
		r.list.Draw(s, halves[0], s.Line(paint.Strong)+form.ListRow+form.Gap, func(s *paint.Sheet, row paint.Box, i int) {
			row = row.Inset(0, form.Tight)
			s.Text(row.CutTop(s.Line(paint.Strong)), game.CleanName(sets[i].Name), paint.Strong)
			sea.Fleet(s, row, sets[i].Rules.Ships)
		})
		r.about.Flow(s, form.Frame(s, halves[1]), func(s *paint.Sheet, box *paint.Box) {
			s.Paragraph(box, game.CleanName(r.chosen().Name), paint.Heading)
			form.Bullets(s, box, words.Rules(r.chosen().Rules))
		})
		s.Put(r.use, form.Right(s, &buttons, r.use.Saying("house.use")))
		form.Left(s, &buttons, r.edit.Saying("sets.edit"))
		form.Left(s, &buttons, r.create.Saying("sets.new"))
	})
}
