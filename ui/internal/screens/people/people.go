// Package people is the two screens that ask who is playing, and what they are called.
package people

import (
	"context"
	"slices"

	"flotilla/game/store"
	"flotilla/ui/internal/play/badge"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

const pageWidth = 600

// Screen lists the people of this computer, over the screen that asks.
type Screen struct {
	host  shell.Host
	store *store.Store

	asked  route.People
	people []store.Person // as they were last drawn

	scroll                 *form.Scroll
	choose, rename, remove control.Pool
	add, back              *control.Button
}

// New returns the screen.
func New(host shell.Host, saves *store.Store) *Screen {
	kit := host.Kit()
	p := &Screen{host: host, store: saves, scroll: form.NewScroll(kit), back: form.NewBack(kit, host.Back)}
	p.choose = kit.Pool(control.Choice, func(i int) { p.answer(p.people[i]) })
	p.rename = kit.Pool(control.Link, func(i int) { host.Visit(route.Name{Person: p.people[i].Key(), Again: true}) })
	p.remove = kit.Pool(control.Link, p.askToRemove)
	p.add = kit.Button(control.Plain, func() { host.Visit(route.Name{Then: p.answer}) })
	return p
}

// Open implements [shell.Routed].
func (p *Screen) Open(r route.People) {
	p.asked = r
	p.scroll.Reset()
	p.host.Task(func(_ context.Context, post func(func())) {
		_ = p.store.SyncPeople() // for those whom another window has added; a change that fails is reported
		post(func() {})
	})
}

// Follow implements [shell.Follower].
func (p *Screen) Follow() { p.people = p.store.People() }

// Commands implements [shell.Screen].
func (p *Screen) Commands() shell.Group {
	return shell.Group{Commands: []shell.Command{
		shell.On(input.Escape, "", p.host.Back),
		shell.OnAny(form.Keys, "", func(key input.Key) { p.scroll.Key(key) }),
	}}
}

func (p *Screen) answer(person store.Person) {
	p.host.Back()
	p.asked.Then(person)
}

func (p *Screen) askToRemove(i int) {
	name, key := words.Persons(p.people)[i], p.people[i].Key()
	p.host.Ask(shell.Question{
		Title: text.Later("people.remove.title", "Name", name), Detail: text.Later("people.remove.detail"),
		Yes: "name.remove", No: "button.cancel", OnYes: func() { p.store.RemovePerson(key) },
	})
}

// Draw implements [shell.Screen].
func (p *Screen) Draw(s *paint.Sheet, area paint.Box) {
	header := form.Header{Title: text.T("people.title"), Line: []string{text.T("people.line")}}
	if p.asked.Why != nil {
		header.Line = []string{p.asked.Why()}
	}
	form.Page{Header: header, Back: p.back, Width: pageWidth}.Draw(s, area, func(body paint.Box) {
		const pitch = form.TallRow + 2*form.Tight
		list := body.CutTop(min(pitch*float32(len(p.people)), body.H-form.Row-form.Tight))
		p.scroll.Rows(s, list, len(p.people), pitch, form.Tight, p.drawRow)
		body.CutTop(form.Tight)
		s.Put(p.add.Saying("people.add"), body.CutTop(form.Row))
	})
}

func (p *Screen) drawRow(s *paint.Sheet, row paint.Box, i int) {
	person, name := p.people[i], words.Persons(p.people)[i]
	choose, rename, remove := p.choose.At(i), p.rename.At(i).Saying("house.rename"), p.remove.At(i).Saying("name.remove")
	choose.Off = slices.Contains(p.asked.Taken, person.Key())
	choose.Chosen = !choose.Off && person.Key() == p.store.Me().Key()
	choose.Spoken, rename.About, remove.About = func() string { return name }, name, name
	choose.Face = func(s *paint.Sheet, box paint.Box) {
		box = box.Inset(form.Gap, 0)
		badge.DrawPerson(s, &box, p.people, i)
		if choose.Off {
			form.Aside(s, &box, text.T("people.taken"))
		}
		s.Text(box, name, paint.Strong)
	}
	if p.asked.Why != nil { // people are renamed and removed only away from a table
		s.Put(choose, row)
		return
	}
	links := form.Low(row.CutRight(form.LinksWidth(s, rename, remove)))
	row.CutRight(form.Tight)
	s.Put(choose, row)
	form.Links(s, links, rename, remove)
}
