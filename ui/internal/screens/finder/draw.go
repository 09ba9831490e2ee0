package finder

import (
	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

const sideShare = 0.4

// Draw implements [shell.Screen].
func (f *Screen) Draw(s *paint.Sheet, area paint.Box) {
	page := form.Page{Header: form.Header{Title: text.T("who.lan"), Line: []string{text.T("lan.line")}}, Back: f.back, Width: form.WidePage}
	page.Draw(s, area, func(body paint.Box) {
		side := body.CutRight(body.W * sideShare)
		body.CutRight(form.Margin)
		address := form.Bottom(&body, s.Measure(body.W, f.drawAddress))
		form.Caption(s, &body, text.T("lan.open"))
		if len(f.listings) > 0 {
			f.scroll.Stack(s, body, len(f.listings), f.drawListing)
		} else {
			f.scroll.Flow(s, body, f.drawNone)
		}
		f.drawAddress(s, &address)

		f.drawHost(s, form.Frame(s, side))
	})
}

func (f *Screen) drawHost(s *paint.Sheet, box paint.Box) {
	button := form.Bottom(&box, form.TallRow)
	f.about.Flow(s, box, func(s *paint.Sheet, box *paint.Box) {
		s.Paragraph(box, text.T("host.title"), paint.Heading)
		box.CutTop(form.Tight)
		s.Paragraph(box, words.Brief(f.settings.Rules), paint.Body)
		box.CutTop(form.Gap)
		s.Paragraph(box, text.T("host.about"), paint.Aside)
	})
	s.Put(f.styled(f.hosting.Saying("host.button")), button)
}

func (f *Screen) styled(button *control.Button) *control.Button {
	button.Style = control.Plain
	if button == f.main() {
		button.Style = control.Main
	}
	return button
}

func (f *Screen) drawNone(s *paint.Sheet, box *paint.Box) {
	quiet, on := paint.Body.In(paint.Quiet), f.host.Kit().Door.OS
	switch {
	case !f.browses:
		s.Paragraph(box, text.T("lan.loopback"), quiet)
	case f.blocked:
		form.Note(s, box, "marks/warning", words.Blocked(on), paint.Body.In(paint.Rose))
	case f.advise:
		s.Paragraph(box, text.T("lan.none"), paint.Strong)
		form.Bullets(s, box, words.NothingFound(on))
	default:
		s.Paragraph(box, text.T("lan.looking"), quiet)
	}
}

var ways = map[table.Way]string{table.JoinIt: "join.button", table.WatchIt: "watch.button", table.RejoinIt: "rejoin.button"}

func (f *Screen) drawListing(s *paint.Sheet, box *paint.Box, i int) {
	found := f.listings[i]
	var enter, watch *control.Button
	if found.Way != "" {
		enter = f.styled(f.enter.At(i).Saying(ways[found.Way]))
	}
	if found.Way == table.JoinIt && found.Watchable {
		watch = f.watch.At(i).Saying("watch.button")
	}
	form.Panel(s, box, func(s *paint.Sheet, box *paint.Box) {
		form.WithButtons(s, box, enter, watch, func(s *paint.Sheet, box *paint.Box) { f.drawWords(s, box, found) })
	})
}

func (f *Screen) drawWords(s *paint.Sheet, box *paint.Box, l table.Listing) {
	about, room := text.T("lan.other-version"), text.N("lan.free", l.Free)
	if l.Problem == nil {
		about = words.Brief(l.Rules)
	}
	switch {
	case l.Stage == table.Playing:
		room = text.T("lan.playing")
	case l.Free <= 0 && l.Room:
		room = text.T("lan.room")
	case l.Free <= 0:
		room = text.T("lan.full")
	}
	s.Paragraph(box, words.Among([]game.Player{{Name: l.Host}}, 0), paint.Strong)
	s.Paragraph(box, room+" · "+l.Address, paint.Aside) // the address tells namesakes apart
	s.Paragraph(box, about, paint.Aside)
}

// drawAddress keeps room for two lines under the box, so that it does not move as
// it is answered.
func (f *Screen) drawAddress(s *paint.Sheet, box *paint.Box) {
	s.Paragraph(box, text.T("lan.type"), paint.Aside)
	box.CutTop(form.Tiny)
	row := box.CutTop(control.EntryHeight)
	box.CutTop(form.Tight)
	button, said, pen := f.join.Saying("join.button"), f.trouble.String(), paint.Small.In(paint.Rose)
	if f.dialling() {
		button, said, pen = f.cancel.Saying("button.cancel"), f.progress(), paint.Small
	}
	place := form.Right(s, &row, button)
	s.Put(f.address, row)
	s.Put(button, place)
	s.Paragraph(new(box.CutTop(max(s.Height(said, box.W, pen), 2*s.Line(pen)))), said, pen)
}
