// Package phones is the host's screen for phones, at any stage of a table: the code, what to
// check if the page does not open, and moving someone whose phone is dead to another.
package phones

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/play/invite"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// Screen lies over whatever the table shows.
type Screen struct {
	host    shell.Host
	session *session.Session

	dead       table.Key // whose phone is to be replaced, or ""
	copied     bool
	invite     *invite.Panel
	scroll     *form.Scroll
	from, to   control.Pool // by a person's number
	back, copy *control.Button
}

// New returns the screen.
func New(host shell.Host, s *session.Session) *Screen {
	kit := host.Kit()
	p := &Screen{host: host, session: s, invite: invite.New(host, s), scroll: form.NewScroll(kit), back: form.NewBack(kit, host.Back)}
	p.from = kit.Pool(control.Choice, func(number int) { p.dead = p.numbered(number).Key })
	p.to = kit.Pool(control.Plain, func(number int) { p.hand(p.numbered(number)) })
	p.copy = kit.Button(control.Plain, func() {
		fyne.CurrentApp().Clipboard().SetContent(s.Phones().Link)
		p.copied = true
	})
	return p
}

// Open implements [shell.Routed].
func (p *Screen) Open(route.Phones) {
	p.dead, p.copied = "", false
	p.scroll.Reset()
}

// Commands implements [shell.Screen].
func (p *Screen) Commands() shell.Group {
	return shell.Group{Commands: []shell.Command{shell.On(input.Escape, "", p.host.Back)}}
}

func (p *Screen) numbered(number int) table.Person {
	return append(p.session.Table().People.Where(func(each table.Person) bool { return each.Number == number }), table.Person{})[0]
}

func (p *Screen) hand(to table.Person) {
	people := p.session.Table().People
	from := people.Person(p.dead)
	p.host.Ask(shell.Question{
		Title:  text.Later("phones.move.title", "Name", words.AtTable(people, from)),
		Detail: text.Later("phones.move.detail", "Name", words.AtTable(people, from), "Other", words.AtTable(people, to)),
		Yes:    "phones.move.yes", No: "button.cancel",
		While: func() bool { return p.session.Phones().Link != "" },
		OnYes: func() {
			p.session.Hand(from.Key, to.Key)
			p.host.Back()
		},
	})
}

// Draw implements [shell.Screen].
func (p *Screen) Draw(s *paint.Sheet, area paint.Box) {
	header := form.Header{Title: text.T("phones.title"), Line: []string{invite.Say(p.session)}}
	form.Page{Header: header, Back: p.back, Width: form.WidePage}.Draw(s, area, func(body paint.Box) {
		if link := p.session.Phones().Link; link != "" {
			left := body.CutLeft(min(body.W*0.42, body.H-2*form.TallRow))
			body.CutLeft(form.Wide)
			invite.DrawCode(s, left.CutTop(left.W), link)
			left.CutTop(form.Tight)
			s.Paragraph(&left, link, paint.Aside.Centred())
			p.copy.Label = text.Either(p.copied, "lobby.copied", "phones.copy")
			s.Put(p.copy, left.CutTop(form.Row).Shifted(0, form.Tight))
		}
		p.scroll.Flow(s, body, func(s *paint.Sheet, box *paint.Box) {
			if p.session.Phones().Link != "" {
				form.Panel(s, box, p.drawAdvice)
				box.CutTop(form.Gap)
				form.Panel(s, box, p.drawMoving)
			}
			for _, link := range p.invite.Links() {
				form.Links(s, box.CutTop(form.LowRow), link)
			}
		})
	})
}

func (p *Screen) drawAdvice(s *paint.Sheet, box *paint.Box) {
	status := p.session.Phones()
	s.Paragraph(box, text.T("phones.advice"), paint.Strong)
	form.Bullets(s, box, words.PageUnreached(p.host.Kit().Door.OS, status.Link, strconv.Itoa(status.Port), status.Reached))
}

func (p *Screen) drawMoving(s *paint.Sheet, box *paint.Box) {
	now := p.session.Table()
	s.Paragraph(box, text.T("phones.move"), paint.Strong)
	s.Paragraph(box, text.T("phones.move.from"), paint.Aside)
	p.drawPeople(s, box, &p.from, now.People.Where(table.Person.OnPhone))
	if now.People.Person(p.dead).OnPhone() {
		free := now.People.Where(func(each table.Person) bool {
			return each.OnPhone() && each.Key != p.dead && (now.Stage != table.Playing || now.SeatOf(each.Key) == game.NoSeat)
		})
		box.CutTop(form.Gap)
		s.Paragraph(box, text.Either(len(free) > 0, "phones.move.to", "phones.move.none"), paint.Aside)
		p.drawPeople(s, box, &p.to, free)
	}
}

func (p *Screen) drawPeople(s *paint.Sheet, box *paint.Box, pool *control.Pool, people table.Line) {
	for pair := range slices.Chunk(people, 2) {
		box.CutTop(form.Tight)
		places := box.CutTop(form.Row).Columns(2, form.Tight)
		for i, person := range pair {
			button := pool.At(person.Number)
			button.Label, button.Chosen, button.Small = words.AtTable(p.session.Table().People, person), person.Key == p.dead, true
			if pool == &p.to {
				button.Label = text.T("phones.move.phone", "Name", button.Label)
			}
			s.Put(button, places[i])
		}
	}
}
