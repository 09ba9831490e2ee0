package ui

import (
	"context"
	"slices"
	"strconv"
	"time"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

const (
	listingsPerPage = 4
	// adviceTime is how long an empty list waits before it says what to try.
	adviceTime = 10 * time.Second
)

// finder is the LAN screen: the open matches, a box for an address, and Host.
type finder struct {
	fewKeys
	w        *window
	listings []lan.Listing
	page     int
	advise   bool
	trouble  string // why the last try failed
	dialling string // the address that is being tried
	stop     func() // ends the browsing, or nil

	name, address                  *control.Entry
	rows                           [listingsPerPage]*control.Button
	more, join, cancel, host, back *control.Button
}

func newFinder(w *window) *finder {
	f := &finder{w: w}
	f.name = control.NewEntry(func() string { return text.T("lan.name.hint") },
		func(name string) { w.settings.Names[0] = game.CleanName(name) }, func(string) { f.name.Blur() })
	f.address = control.NewEntry(func() string { return "192.168.1.20" }, nil, f.knock)
	for i := range f.rows {
		f.rows[i] = w.kit.Button(control.Plain, "", func() { f.knock(f.shown()[i].Address) })
	}
	f.more = w.kit.Button(control.Link, "", func() { f.page++; w.redraw() })
	f.join = w.kit.Button(control.Plain, "", func() { f.knock(f.address.Text) })
	f.cancel = w.kit.Button(control.Plain, "", f.escape)
	f.host = w.kit.Button(control.Main, "", f.enter)
	f.back = w.newBackButton(f.goBack)
	return f
}

func (f *finder) open() {
	f.trouble = ""
	f.name.Fill(f.w.settings.Names[0])
	f.startBrowsing()
	f.w.show(f)
}

func (f *finder) startBrowsing() {
	if f.stop != nil {
		return
	}
	f.listings, f.page, f.advise = nil, 0, false
	discover := !lan.Loopback(f.w.listen)
	f.stop = f.w.task(func(ctx context.Context, hear func(func())) {
		advice := time.AfterFunc(adviceTime, func() { hear(func() { f.advise = true }) })
		context.AfterFunc(ctx, func() { advice.Stop() })
		if discover {
			lan.Browse(ctx, func(all []lan.Listing) { hear(func() { f.found(all) }) })
		}
	})
}

func (f *finder) found(all []lan.Listing) {
	f.listings = slices.DeleteFunc(all, func(l lan.Listing) bool { return l.Free <= 0 })
}

func (f *finder) stopBrowsing() {
	if f.stop != nil {
		f.stop()
		f.stop = nil
	}
}

func (f *finder) pages() int { return max(len(f.listings)-1, 0)/listingsPerPage + 1 }

func (f *finder) shown() []lan.Listing {
	first := f.page % f.pages() * listingsPerPage
	return f.listings[first:min(first+listingsPerPage, len(f.listings))]
}

func (f *finder) knock(address string) {
	f.w.leaveMatch()
	f.w.saveSettings()
	f.trouble, f.dialling = "", game.CleanText(address, 60)
	err := f.w.sitAtLAN(func(config lan.Config) (lan.Table, error) {
		return lan.JoinParty(config, address, game.Player{Name: f.w.settings.Names[0]})
	})
	if err != nil {
		f.trouble = text.Address(err)
	} else {
		f.w.frame.Canvas().Unfocus() // so that Escape cancels
	}
	f.w.redraw()
}

func (f *finder) enter() {
	f.w.leaveMatch()
	f.w.saveSettings()
	if err := f.w.lobby.host(f.w.settings.Rules); err != nil {
		f.trouble = text.T("host.failed", "Cause", text.Cause(err))
		f.w.redraw()
	}
}

func (f *finder) escape() {
	if f.w.session == nil {
		f.goBack()
		return
	}
	f.w.leaveMatch()
	f.w.redraw()
}

func (f *finder) goBack() {
	f.w.saveSettings()
	f.w.goHome()
}

func (f *finder) draw(s *paint.Sheet, area paint.Box) {
	body := header{title: text.T("who.lan"), line: text.T("lan.line")}.draw(s, area, 0)
	body = body.Inset(max(body.W-1100, 0)/2+16, 0)
	body.H = min(body.H, 600)
	side := body.CutRight(body.W * 0.4)
	body.CutRight(32)

	typed := body.CutBottom(136)
	f.drawList(s, body)
	f.drawAddress(s, typed)

	s.Text(side.CutTop(30), text.T("lan.name"), paint.Caption)
	s.Put(f.name, side.CutTop(control.EntryHeight))
	side.CutTop(24)
	s.Draw(side, paint.Panel)
	side = side.Inset(26, 22)
	s.Text(side.CutTop(34), text.T("host.title"), paint.Title.Sized(20))
	s.Paragraph(&side, rulesInBrief(f.w.settings.Rules), paint.Body)
	side.CutTop(12)
	s.Paragraph(&side, text.T("host.about"), paint.Aside)
	f.host.Label = text.T("host.button")
	s.Put(f.host, side.CutBottom(52))
	putBack(s, area, f.back)
}

func (f *finder) drawList(s *paint.Sheet, box paint.Box) {
	heading := box.CutTop(30)
	s.Text(heading, text.T("lan.open"), paint.Caption)
	for i, l := range f.shown() {
		row := box.CutTop(min(box.H/float32(listingsPerPage-i)-8, 92))
		box.CutTop(8)
		f.rows[i].Off, f.rows[i].Face = l.Problem != nil, func(s *paint.Sheet, box paint.Box) { drawListing(s, box, l) }
		s.Put(f.rows[i], row)
	}
	if f.pages() > 1 {
		f.more.Label = text.T("home.more", "Page", strconv.Itoa(f.page%f.pages()+1), "Pages", strconv.Itoa(f.pages()))
		s.Put(f.more, heading.CutRight(f.more.WidthOn(s)))
	}
	switch box.CutTop(6); {
	case len(f.listings) > 0:
	case lan.Loopback(f.w.listen):
		s.Paragraph(&box, text.T("lan.loopback"), paint.Body.In(paint.Quiet))
	case f.advise:
		s.Text(box.CutTop(34), text.T("lan.none"), paint.Strong)
		s.Paragraph(&box, text.T("lan.advice"), paint.Body.In(paint.Quiet))
	default:
		s.Text(box.CutTop(34), text.T("lan.looking"), paint.Body.In(paint.Quiet))
	}
}

// drawListing is the face of a match in the list, all of which joins it.
func drawListing(s *paint.Sheet, row paint.Box, l lan.Listing) {
	row = row.Inset(16, 8)
	about := text.T("lan.other-version")
	if l.Problem == nil {
		about = rulesInBrief(l.Rules)
		row.CutRight(s.Text(row, text.T("join.button"), paint.Strong.In(paint.Brass).Right()) + gap)
	}
	// The address tells two hosts of one name apart.
	first, pen := row.CutTop(24), paint.Aside.Sized(13)
	first.CutLeft(s.Text(paint.Box{X: first.X, Y: first.Y, W: first.W / 2, H: first.H}, text.Among([]game.Player{{Name: l.Host}}, 0), paint.Strong) + 12)
	s.Text(first, text.N("lan.free", l.Free, "Address", l.Address), pen)
	lines := s.Wrap(about, row.W, pen)
	for _, line := range lines[:min(len(lines), int(row.H/(pen.Size+4)))] {
		s.Text(row.CutTop(pen.Size+4), line, pen)
	}
}

func (f *finder) drawAddress(s *paint.Sheet, box paint.Box) {
	s.Text(box.CutTop(28), text.T("lan.type"), paint.Aside)
	row := box.CutTop(control.EntryHeight)
	button := row.CutRight(108)
	row.CutRight(gap)
	s.Put(f.address, row)
	box.CutTop(8)
	f.join.Label, f.cancel.Label = text.T("join.button"), text.T("button.cancel")
	if f.w.session != nil {
		s.Put(f.cancel, button)
		s.Paragraph(&box, text.T("join.dialling", "Address", f.dialling), paint.Body.Sized(14))
		return
	}
	s.Put(f.join, button)
	s.Paragraph(&box, f.trouble, paint.Body.Sized(14).In(paint.Rose))
}
