package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

const (
	barHeight = 56
	chatKept  = 50 // lines
)

// chat is the talk at a LAN table: a panel in the lobby, and during a match a
// bar under the screen. While a link is down the bar says so instead.
type chat struct {
	w     *window
	lines []chatLine

	say, address *control.Entry
	mute, leave  *control.Button
	badAddress   string
}

type chatLine struct{ who, text string } // a note from the table has no who

func newChat(w *window) *chat {
	c := &chat{w: w}
	c.say = control.NewEntry(func() string { return text.T("chat.hint", "Key", commandName("T")) }, nil, func(line string) {
		w.session.table.Say(line)
		if c.say.SetText(""); w.screen != w.lobby {
			w.frame.Canvas().Unfocus() // the next keys are for the game
		}
	})
	c.address = control.NewEntry(func() string { return text.T("link.address") }, nil, func(address string) {
		if party := w.session.party(); party != nil {
			if err := party.Redirect(address); err != nil {
				c.badAddress = text.Address(err)
			} else {
				c.badAddress = ""
				w.frame.Canvas().Unfocus()
			}
			w.redraw()
		}
	})
	c.mute = w.kit.Button(control.Link, "", func() {
		w.settings.Muted = !w.settings.Muted
		w.saveSettings()
	})
	c.leave = w.kit.Button(control.Plain, "", w.goHome)
	return c
}

func (c *chat) reset() {
	c.lines, c.badAddress = nil, ""
	c.say.Fill("")
	c.address.Fill("")
}

func (c *chat) focus() {
	if slices.Contains(c.w.root.Objects(), fyne.CanvasObject(c.say)) {
		c.w.frame.Canvas().Focus(c.say)
	}
}

func (c *chat) heard(from game.Seat, line string) {
	if seats := c.w.session.status.Seats; !c.w.settings.Muted && int(from) < len(seats) {
		c.add(chatLine{text.Among(playersOf(seats), from), line})
	}
}

func (c *chat) noted(note string) { c.add(chatLine{text: note}) }

func (c *chat) add(line chatLine) { c.lines = append(c.lines[max(len(c.lines)-chatKept+1, 0):], line) }

func playersOf(seats []lan.Seat) (players []game.Player) {
	for _, seat := range seats {
		players = append(players, seat.Player)
	}
	return players
}

// drawLines fills a box from the bottom with the newest lines.
func (c *chat) drawLines(s *paint.Sheet, box paint.Box) {
	pen := paint.Body.Sized(14)
	if c.w.settings.Muted {
		s.Text(box.CutBottom(pen.LineHeight()), text.T("chat.muted"), paint.Aside)
		return
	}
	for _, line := range slices.Backward(c.lines) {
		indent, words := float32(0), paint.Aside
		if line.who != "" {
			indent, words = min(s.Width(line.who, paint.Strong.Sized(14))+10, box.W/2), pen
		}
		rows := s.Wrap(line.text, box.W-indent, words)
		room := int(box.H / pen.LineHeight())
		if room == 0 {
			return
		}
		if len(rows) > room { // the last row is set smaller, and then visibly cut
			rows = append(rows[:room-1], strings.Join(rows[room-1:], " "))
		}
		place := box.CutBottom(float32(len(rows)) * pen.LineHeight())
		who := place.CutLeft(indent)
		s.Text(who.CutTop(pen.LineHeight()), line.who, paint.Strong.Sized(14).In(paint.Brass))
		for _, row := range rows {
			s.Text(place.CutTop(pen.LineHeight()), row, words)
		}
	}
}

func (c *chat) drawControls(s *paint.Sheet, row paint.Box) {
	if c.mute.Label = text.T("chat.mute"); c.w.settings.Muted {
		c.mute.Label = text.T("chat.unmute")
	}
	mute := row.CutRight(c.mute.WidthOn(s))
	row.CutRight(4)
	if !c.w.settings.Muted {
		s.Put(c.say, row)
	}
	s.Put(c.mute, mute)
}

func (c *chat) drawPanel(s *paint.Sheet, box paint.Box) {
	s.Draw(box, paint.Panel)
	box = box.Inset(16, 12)
	s.Text(box.CutTop(24), text.T("chat.title"), paint.Caption)
	controls := box.CutBottom(control.EntryHeight)
	box.CutBottom(8)
	c.drawLines(s, box)
	c.drawControls(s, controls)
}

func (c *chat) drawBar(s *paint.Sheet, bar paint.Box) {
	trouble := linkWords(c.w.session)
	if trouble == "" {
		s.Fill(bar, paint.PanelFill)
		bar = bar.Inset(margin, 7)
		c.drawControls(s, bar.CutRight(330).Inset(0, (bar.H-control.EntryHeight)/2))
		bar.CutRight(16)
		if calling := c.w.battle.calling(); calling != "" {
			bar.CutLeft(s.Text(bar, calling, paint.Strong.In(paint.Brass)) + 20)
		}
		c.drawLines(s, bar)
		return
	}
	s.Fill(bar, paint.Wine)
	bar = bar.Inset(margin, (barHeight-control.EntryHeight)/2)
	c.leave.Label = text.T("link.leave")
	leave := bar.CutRight(c.leave.WidthOn(s))
	bar.CutRight(gap)
	if status := c.w.session.status; status.Problem != nil && !status.Ended {
		s.Put(c.address, bar.CutRight(210))
		bar.CutRight(gap)
		if c.badAddress != "" {
			trouble = c.badAddress
		}
	}
	s.Put(c.leave, leave)
	s.Picture(paint.Around(bar.CutLeft(30).Shifted(-6, 0).Middle(), 18, 18), "marks/warning", 1)
	pen := paint.Body.Sized(13)
	bar = paint.Around(bar.Middle(), bar.W, min(s.Height(trouble, bar.W, pen), barHeight))
	s.Paragraph(&bar, trouble, pen)
}

// linkWords says who is awaited and why, or nothing if all are there.
func linkWords(s *session) string {
	status := s.status
	awaited := status.Awaited()
	if len(awaited) == 0 {
		return ""
	}
	who := names(s.state, awaited)
	left := !slices.ContainsFunc(awaited, func(seat game.Seat) bool { return status.Seats[seat].Presence != lan.Left })
	var words string
	switch {
	case s.state.Closed() && left:
		return text.N("link.gone", len(awaited), "Names", who)
	case status.Ended:
		return text.T("link.broken", "Names", who, "Cause", text.Cause(status.Problem))
	case left:
		words = text.N("link.left", len(awaited), "Names", who)
	default:
		words = text.T("link.lost", "Names", who)
	}
	if _, hosting := s.table.(*lan.Host); hosting && len(status.Addresses) > 0 {
		words += " " + text.T("link.found-at", "Address", status.Addresses[0])
	}
	return words
}
