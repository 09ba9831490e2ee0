package table

import (
	"slices"
	"strconv"
	"strings"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

const sideShare = 0.38

func (t *Screen) header() form.Header {
	h := form.Header{Title: text.T("lobby.title"), Line: []string{text.T("lobby.line")}}
	if played := t.session.Score().Matches; played > 0 {
		h.Context = text.T("lobby.after", "Number", strconv.Itoa(played))
	}
	switch addresses, players := t.session.Link().Addresses, t.session.Players(); {
	case t.session.Hosting() && len(addresses) == 0:
		h.Refusal = text.T("lobby.no-network")
	case t.session.Hosting():
		h.Line = []string{text.T("lobby.address", "Address", addresses[0])}
		t.copy.Label = text.Either(t.copied, "lobby.copied", "lobby.copy")
		h.Links = []*control.Button{t.copy}
	case t.session.OnLAN() && len(players) > 0:
		h.Title = text.T("lobby.guest", "Name", words.Among(players, 0))
		h.Line = []string{text.Either(t.session.Watching(), "lobby.watcher.line", "lobby.guest.line")}
	}
	return h
}

// Draw implements [shell.Screen].
func (t *Screen) Draw(s *paint.Sheet, area paint.Box) {
	form.Page{Header: t.header(), Back: t.back, Width: form.WidePage}.Draw(s, area, func(body paint.Box) {
		buttons := form.Bottom(&body, form.Row)
		side := body.CutRight(body.W * sideShare)
		body.CutRight(form.Wide)
		known := t.session.Rules().Size > 0 // a guest has yet to be told
		var next paint.Box
		if known {
			next = form.Bottom(&body, s.Measure(body.W, t.drawNextGame))
		}
		t.seats.Flow(s, body, t.drawSeats)
		if known {
			t.drawNextGame(s, &next)
			t.drawSide(s, side)
		}
		form.Left(s, &buttons, t.leave.Saying("lobby.leave"))
		if t.editable() {
			t.drawStart(s, buttons)
		}
	})
}

func (t *Screen) drawStart(s *paint.Sheet, box paint.Box) {
	t.start.Off = !t.session.CanBegin()
	switch taken, played := t.session.Taken(), t.session.Score().Matches; {
	case t.start.Off:
		t.start.Saying("lobby.waiting")
	case taken < t.session.Rules().Seats:
		t.start.Label = text.N("lobby.start-with", taken)
	case played > 0:
		t.start.Label = text.T("lobby.start-match", "Number", strconv.Itoa(played+1))
	default:
		t.start.Saying("lobby.start")
	}
	s.Put(t.start, box)
}

// drawSide has the chat, or where there is none the rules in full.
func (t *Screen) drawSide(s *paint.Sheet, side paint.Box) {
	if t.session.OnLAN() && !t.session.Watching() {
		t.chat.DrawPanel(s, side)
		return
	}
	form.Caption(s, &side, text.T("lobby.rules"))
	t.rules.Flow(s, form.Frame(s, side), func(s *paint.Sheet, box *paint.Box) { form.Bullets(s, box, words.Rules(t.session.Rules())) })
}

func (t *Screen) drawNextGame(s *paint.Sheet, box *paint.Box) {
	form.Panel(s, box, func(s *paint.Sheet, box *paint.Box) {
		rules, said := t.session.Rules(), *box
		if t.editable() {
			change := form.Right(s, &said, t.change.Saying("lobby.change"))
			s.Put(t.change, change.CutTop(form.LowRow))
		}
		s.Paragraph(&said, t.settings.Game(rules), paint.Strong)
		s.Paragraph(&said, words.About(rules), paint.Aside)
		box.CutTop(said.Y - box.Y + form.Tight)

		row := box.CutTop(form.LowRow)
		t.clocks.Off = !t.editable() || len(t.old()) > 0
		t.clocks.About = text.T("clock.title")
		t.clocks.Draw(s, row.CutRight(t.clocks.Width(s)))
		s.Label(row, text.T("clock.title"), paint.Small)
	})
}

// old lists the seats whose program is release 1.
func (t *Screen) old() (seats []game.Seat) {
	for i, seat := range t.session.Seats() {
		if seat.Old {
			seats = append(seats, game.Seat(i))
		}
	}
	return seats
}

func (t *Screen) drawSeats(s *paint.Sheet, box *paint.Box) {
	t.drawRivals(s, box)
	if t.session.Score().Matches > 0 {
		s.Text(paint.Box{X: box.X, Y: box.Y, W: box.W - form.Pad, H: s.Line(paint.Caption)}, text.T("result.wins"), paint.Caption.Right())
	}
	form.Caption(s, box, text.T("lobby.seats"))
	for seat := range game.Seat(min(len(t.session.Seats()), t.session.Taken()+1)) {
		t.drawSeat(s, box, seat)
		box.CutTop(form.Tight)
	}
	t.drawAudience(s, box)
	if old := t.old(); len(old) > 0 {
		off := text.Either(t.session.Rules().Seats > 2, "lobby.old.teams", "lobby.old.two")
		form.Note(s, box, "marks/warning", text.T("lobby.old", "Names", t.namesOf(old))+" "+off+" "+text.T("lobby.old.rejoin"), paint.Aside)
	}
	if addresses := t.session.Link().Addresses; t.session.Hosting() && len(addresses) > 1 {
		s.Paragraph(box, text.T("lobby.also", "Addresses", strings.Join(addresses[1:], ", ")), paint.Aside)
	}
	if advice := t.advice(); len(advice) > 0 {
		box.CutTop(form.Gap)
		s.Paragraph(box, text.T("lobby.nobody"), paint.Small.Heavy())
		form.Bullets(s, box, advice)
	}
}

func (t *Screen) namesOf(seats []game.Seat) string {
	return words.NamesAmong(t.session.Players(), seats)
}

// drawAudience says who is watching, and offers the big screen.
func (t *Screen) drawAudience(s *paint.Sheet, box *paint.Box) {
	links := []*control.Button{t.big}
	t.big.Label = text.Either(t.screen.IsOpen(), "big.close", "big.open")
	if t.session.Hosting() {
		t.private.Label = text.Either(t.session.Options().Private, "watch.allow", "watch.forbid")
		links = append(links, t.private)
	}
	form.Links(s, box.CutTop(form.ListRow), links...)
	if watchers := t.session.Link().Watchers; len(watchers) > 0 {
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
	if t.session.HasCompany() || t.session.Score().Matches > 0 {
		return
	}
	for i, other := range t.others {
		if other.Can != lan.JoinIt || other.Table != "" && other.Table == t.session.Link().Table {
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
