// Package invite shows how to join a table from a phone, and prints its grids.
package invite

import (
	"slices"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/route"
	"flotilla/ui/internal/session"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

const largeCode, smallCode = 150, 106

// Panel stands at a host's table.
type Panel struct {
	session              *session.Session
	help, toggle, sheets *control.Button
}

// New returns a panel.
func New(host shell.Host, s *session.Session) *Panel {
	kit := host.Kit()
	p := &Panel{session: s}
	p.help = kit.Button(control.Link, func() { host.Visit(route.Phones{}) })
	p.sheets = kit.Button(control.Link, func() { Print(host.Ask, s, s.Table().Rules) })
	p.toggle = kit.Button(control.Link, func() {
		toggle := func() {
			options := s.Table().Options
			options.NoPhones = !options.NoPhones
			s.Do(table.SetOptions{Options: options})
		}
		if slices.ContainsFunc(s.Table().People, table.Person.OnPhone) {
			host.Ask(shell.Question{Title: text.Later("phones.off"), Detail: text.Later("phones.off.detail"), Yes: "phones.off", No: "button.cancel", OnYes: toggle})
		} else {
			toggle()
		}
	})
	p.help.Small, p.sheets.Small, p.toggle.Small = true, true, true
	return p
}

// Links returns what a host can do about phones and paper.
func (p *Panel) Links() []*control.Button {
	now := p.session.Table()
	p.toggle.Label = text.Either(now.Options.NoPhones, "phones.on", "phones.off")
	p.toggle.Off = !now.Options.NoPhones && now.Stage == table.Playing && slices.ContainsFunc(now.Seats, func(s table.Seat) bool { return s.Phone })
	return []*control.Button{p.sheets.Saying("paper.print"), p.toggle}
}

// Draw cuts the panel off the top of a column, if this computer hosts a table on the LAN. In a
// small window it has only the code, and the way to the rest.
func (p *Panel) Draw(s *paint.Sheet, column *paint.Box) {
	if p.session.Table().Role != table.Host {
		return
	}
	links := append(p.Links(), p.help.Saying("phones.help"))
	content := p.content(largeCode, links, Say(p.session), p.session.Phones().Link)
	wide := func(b *control.Button) bool { return form.LinksWidth(s, b) > column.W-largeCode-2*form.Pad }
	if slices.ContainsFunc(links, wide) || form.PanelHeight(s, column.W, content) > column.H/2 {
		content = p.content(smallCode, []*control.Button{p.help.Saying("phones.more")}, "", "")
	}
	form.Panel(s, column, content)
	column.CutTop(form.Gap)
}

func (p *Panel) content(side float32, links []*control.Button, how, spelled string) form.Content {
	return func(s *paint.Sheet, box *paint.Box) {
		beside, least := *box, float32(0)
		if link := p.session.Phones().Link; link != "" {
			DrawCode(s, paint.Box{X: box.X, Y: box.Y, W: side, H: side}, link)
			beside.CutLeft(side + form.Gap)
			least = side
		}
		s.Paragraph(&beside, text.T("phones.title"), paint.Strong)
		if how != "" {
			s.Paragraph(&beside, how, paint.Aside)
		}
		for _, link := range links {
			form.Links(s, beside.CutTop(form.ListRow).Inset(-control.Padding, 0), link)
		}
		if box.CutTop(max(beside.Y-box.Y, least)); spelled != "" {
			s.Paragraph(box, spelled, paint.Aside)
		}
	}
}

// Say tells how to join, or why no phone can.
func Say(s *session.Session) string {
	switch status := s.Phones(); {
	case s.Table().Options.NoPhones:
		return text.T("phones.are-off")
	case status.Problem != nil:
		return text.T("phones.failed", "Cause", words.Cause(status.Problem))
	case status.Link == "" && status.Port != 0:
		return text.T("lobby.no-network")
	}
	return text.T("phones.how")
}

// Print opens a sheet of grids in the system's browser.
func Print(ask func(shell.Question), s *session.Session, rules game.Rules) {
	s.PrintGrids(rules, fyne.CurrentApp().OpenURL, func(err error) { ask(shell.Notice("paper.print", words.Because("paper.failed", err))) })
}
