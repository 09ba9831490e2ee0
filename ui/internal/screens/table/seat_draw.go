package table

import (
	"slices"
	"strconv"

	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/play/room"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

const nameShare = 0.42

var presences = map[table.Presence]string{
	table.Here: "seat.here.about", table.Lost: "seat.lost.about", table.Left: "seat.left.about", table.Gone: "seat.left.about",
}

func (t *Screen) drawSeat(s *paint.Sheet, area *paint.Box, seat game.Seat) {
	content := func(s *paint.Sheet, box *paint.Box) {
		line := *box
		if t.session.Table().Seats[seat].Presence == table.Open {
			t.drawOpenSeat(s, &line, seat)
		} else {
			t.drawTakenSeat(s, &line, seat)
		}
		box.CutTop(max(line.Y-box.Y, control.EntryHeight))
	}
	panel := area.CutTop(s.Measure(area.W-2*form.Pad, content) + 2*form.Tiny + form.Tiny)
	form.Frame(s, panel)
	content(s, new(panel.Inset(form.Pad, form.Tiny*1.5)))
}

func (t *Screen) drawOpenSeat(s *paint.Sheet, box *paint.Box, seat game.Seat) {
	row, name := t.rows[seat], text.N("seat.open", len(t.session.Table().Seats)-int(seat))
	switch {
	case t.session.Table().May.Bring:
		line := box.CutTop(control.EntryHeight)
		button := form.Right(s, &line, row.person.Saying("seat.add-person"))
		s.Put(t.companion, line)
		s.Put(row.person, button)
	case t.editable():
		drawLabelled(s, box, name, "", row.person.Saying("seat.add-person"), row.computer.Saying("seat.add-computer"))
	case t.session.Table().Role == table.Watcher:
		drawLabelled(s, box, name, "", t.sit.Saying("seat.take"))
	default:
		drawLabelled(s, box, name, "")
	}
}

func (t *Screen) drawTakenSeat(s *paint.Sheet, box *paint.Box, seat game.Seat) {
	who, row, players := t.session.Table().Seats[seat], t.rows[seat], t.session.Table().Players()
	line := paint.Box{X: box.X, Y: box.Y, W: box.W, H: control.EntryHeight}
	room.DrawToken(s, &line, players, seat)
	if score := t.session.Score(); score.Matches > 0 {
		pen := paint.Title.Right()
		if score.Wins[seat] == max(slices.Max(score.Wins[:]), 1) {
			pen.Color = paint.Brass
		}
		s.Text(line.CutRight(form.LowRow), strconv.Itoa(score.Wins[seat]), pen)
	}
	box.X, box.W = line.X, line.W
	about := text.T(presences[who.Presence])
	if who.Level != "" {
		about = text.T("seat.computer", "Level", words.Officer(who.Level))
	}
	switch {
	case t.session.Table().May.Rename && slices.Contains(t.session.Table().Mine, seat):
		t.drawOwnSeat(s, line, seat)
	case slices.Contains(t.session.Table().Mine, seat):
		drawLabelled(s, box, words.Among(players, seat), text.T("seat.here"))
	case t.editable():
		drawLabelled(s, box, words.Among(players, seat), about, row.remove.Saying("seat.turn-away"))
	default:
		drawLabelled(s, box, words.Among(players, seat), about)
	}
}

func (t *Screen) drawOwnSeat(s *paint.Sheet, line paint.Box, seat game.Seat) {
	row := t.rows[seat]
	s.Put(row.name, line.CutLeft(line.W*nameShare))
	line.CutLeft(form.Tight)
	var remove paint.Box
	if t.editable() && seat > 0 {
		remove = form.Right(s, &line, row.remove.Saying("seat.remove"))
	}
	if level := t.seat(int(seat)).Level; t.editable() && level != "" {
		row.level.Label = words.Officer(level)
		s.Put(row.level, line)
	} else {
		s.Label(line, text.T("seat.here"), paint.Aside)
	}
	if !remove.Empty() {
		s.Put(row.remove, remove)
	}
}

// drawLabelled says who has a seat. Its links stand beside that, or under it
// where there is no room.
func drawLabelled(s *paint.Sheet, box *paint.Box, name, about string, links ...*control.Button) {
	needed := form.LinksWidth(s, links...)
	beside := s.Fits(name, box.W-needed, paint.Strong) && s.Fits(about, box.W-needed, paint.Aside)
	place := paint.Box{X: box.Right() - needed, Y: box.Y, W: needed, H: control.EntryHeight}
	if about == "" {
		s.Text(box.CutTop(control.EntryHeight), name, paint.Body.In(paint.Quiet))
	} else {
		s.Paragraph(box, name, paint.Strong)
		s.Paragraph(box, about, paint.Aside)
	}
	if !beside && len(links) > 0 {
		place.Y = box.CutTop(place.H).Y
	}
	form.Links(s, place, links...)
}
