package table

import (
	"slices"
	"strconv"
	"strings"

	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

const sideShare = 0.38

func (t *Screen) header() form.Header {
	h := form.Header{Title: text.T("lobby.title"), Line: []string{text.T("lobby.line")}}
	if played := t.session.Table().Played; played > 0 {
		h.Context = text.T("lobby.after", "Number", strconv.Itoa(played))
	}
	switch addresses, people := t.session.Table().Addresses, t.session.Table().People; {
	case t.session.Table().Role == table.Host && len(addresses) == 0:
		h.Refusal = text.T("lobby.no-network")
	case t.session.Table().Role == table.Host:
		h.Line = []string{text.T("lobby.address", "Address", addresses[0])}
		t.copy.Label = text.Either(t.copied, "lobby.copied", "lobby.copy")
		h.Links = []*control.Button{t.copy}
	case t.session.Table().OnLAN() && len(people) > 0:
		h.Title = text.T("lobby.guest", "Name", words.AtTable(people, people.Owner()))
		h.Line = []string{text.Either(t.session.Table().Role == table.Watcher, "lobby.watcher.line", "lobby.guest.line")}
	}
	if t.session.Table().Link == table.Searching {
		h.Refusal = text.T("link.no-host")
	}
	return h
}

// Draw implements [shell.Screen].
func (t *Screen) Draw(s *paint.Sheet, area paint.Box) {
	form.Page{Header: t.header(), Back: t.back, Width: form.WidePage}.Draw(s, area, func(body paint.Box) {
		buttons := form.Bottom(&body, form.Row)
		side := body.CutRight(body.W * sideShare)
		body.CutRight(form.Wide)
		known := t.session.Table().Rules.Size > 0 // a guest has yet to be told
		var next paint.Box
		if known {
			next = form.Bottom(&body, s.Measure(body.W, t.drawNextGame))
		}
		t.seats.Flow(s, body, t.drawSeats)
		if known {
			t.drawNextGame(s, &next)
			t.drawSide(s, side)
		}
		form.Left(s, &buttons, t.leave.Saying("leave.button"))
		if t.session.Table().May.Edit {
			t.drawStart(s, buttons)
		}
	})
}

func (t *Screen) drawStart(s *paint.Sheet, box paint.Box) {
	t.start.Off = !t.session.Table().May.Start
	switch taken, played := t.session.Table().Taken(), t.session.Table().Played; {
	case t.start.Off:
		t.start.Saying("lobby.waiting")
	case taken < t.session.Table().Rules.Seats:
		t.start.Label = text.N("lobby.start-with", taken)
	case t.session.Table().TakesTurns():
		t.start.Label = text.T("lobby.start-next", "Names", words.NextUp(t.session.Table().People))
	case played > 0:
		t.start.Label = text.T("lobby.start-match", "Number", strconv.Itoa(played+1))
	default:
		t.start.Saying("lobby.start")
	}
	if t.start.WidthOn(s) > box.W {
		t.start.Saying("lobby.start")
	}
	s.Put(t.start, box)
}

// drawSide has the chat, or where there is none the rules in full.
func (t *Screen) drawSide(s *paint.Sheet, side paint.Box) {
	t.invite.Draw(s, &side)
	if t.session.Table().OnLAN() && t.session.Table().Role != table.Watcher {
		t.chat.DrawPanel(s, side)
		return
	}
	form.Caption(s, &side, text.T("lobby.rules"))
	t.rules.Flow(s, form.Frame(s, side), func(s *paint.Sheet, box *paint.Box) { form.Bullets(s, box, words.Rules(t.session.Table().Rules)) })
}

func (t *Screen) drawNextGame(s *paint.Sheet, box *paint.Box) {
	form.Panel(s, box, func(s *paint.Sheet, box *paint.Box) {
		rules, said := t.session.Table().Rules, *box
		if t.session.Table().May.Edit {
			change := form.Right(s, &said, t.change.Saying("lobby.change"))
			s.Put(t.change, change.CutTop(form.LowRow))
		}
		s.Paragraph(&said, t.settings.Game(rules), paint.Strong)
		s.Paragraph(&said, words.About(rules), paint.Aside)
		box.CutTop(said.Y - box.Y + form.Tight)

		row := box.CutTop(form.LowRow)
		t.clocks.Off = !t.session.Table().May.Edit
		t.clocks.About = text.T("clock.title")
		t.clocks.Draw(s, row.CutRight(t.clocks.Width(s)))
		s.Label(row, text.T("clock.title"), paint.Small)
	})
}

func (t *Screen) drawSeats(s *paint.Sheet, box *paint.Box) {
	t.drawRivals(s, box)
	t.drawAudience(s, box)
	t.drawGroups(s, box)
	if addresses := t.session.Table().Addresses; t.session.Table().Role == table.Host && len(addresses) > 1 {
		s.Paragraph(box, text.T("lobby.also", "Addresses", strings.Join(addresses[1:], ", ")), paint.Aside)
	}
	if advice := t.advice(); len(advice) > 0 {
		box.CutTop(form.Gap)
		s.Paragraph(box, text.T("lobby.nobody"), paint.Small.Heavy())
		form.Bullets(s, box, advice)
	}
}

// drawAudience says who is watching, and offers the big screen.
func (t *Screen) drawAudience(s *paint.Sheet, box *paint.Box) {
	links := []*control.Button{t.big}
	t.big.Label = text.Either(t.screen.IsOpen(), "big.close", "big.open")
	if t.session.Table().Role == table.Host {
		t.private.Label = text.Either(t.session.Table().Options.Private, "watch.allow", "watch.forbid")
		links = append(links, t.private)
	}
	if now := t.session.Table(); now.Role == table.Watcher && !now.People.Full() {
		links = append(links, t.sit.Saying("join.table"))
	}
	flowLinks(s, box, links)
	if watchers := t.session.Table().Watchers; len(watchers) > 0 {
		said := text.N("watch.count", len(watchers))
		if named := slices.DeleteFunc(slices.Clone(watchers), func(name string) bool { return name == "" }); len(named) > 0 {
			said += " · " + strings.Join(named, ", ")
		}
		line := box.Inset(control.Padding, 0)
		s.Paragraph(&line, said, paint.Aside)
		box.CutTop(line.Y - box.Y)
	}
}

// drawRivals offers a host who is still alone the tables of others who are too.
func (t *Screen) drawRivals(s *paint.Sheet, box *paint.Box) {
	if t.session.Table().HasCompany() || t.session.Table().Played > 0 {
		return
	}
	for i, other := range t.others {
		if other.Way != table.JoinIt || other.Free == 0 || other.Table == t.session.Table().Table {
			continue
		}
		form.Panel(s, box, func(s *paint.Sheet, box *paint.Box) {
			row := *box
			button := form.Right(s, &row, t.joinOther.At(i).Saying("lobby.join-instead"))
			said := text.T("lobby.other", "Name", words.Among([]game.Player{{Name: other.Host}}, 0), "Game", t.settings.Game(other.Rules))
			row.H = box.CutTop(max(s.Height(said, row.W, paint.Small), form.LowRow)).H
			s.Label(row, said, paint.Small)
			s.Put(t.joinOther.At(i), button.CutTop(form.LowRow))
		})
		box.CutTop(form.Gap)
	}
}
