package table

import (
	"slices"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

const nameShare = 0.38

var presences = map[lan.Presence]string{
	lan.Open: "seat.open.about", lan.Here: "seat.here.about", lan.Lost: "seat.lost.about", lan.Left: "seat.left.about",
}

func (t *Screen) drawSeat(s *paint.Sheet, box *paint.Box, seat game.Seat) {
	who, row := t.session.Seats()[seat], t.rows[seat]
	art := paint.Art("marks/tick")
	if who.Presence != lan.Here {
		art = "marks/wait"
	}
	line := paint.Box{X: box.X, Y: box.Y, W: box.W, H: control.EntryHeight}
	form.Mark(s, &line, art, form.Sign)

	next := int(seat) == t.session.Taken()
	switch {
	case int(seat) < len(t.session.Own()):
		t.drawOwnSeat(s, line, seat)
	case next && len(t.session.Party()) > 0:
		button := form.Right(s, &line, row.person.Saying("seat.add-person"))
		s.Put(t.companion, line)
		s.Put(row.person, button)
	case next && t.editable():
		t.drawOtherSeat(s, &line, seat, row.computer.Saying("seat.add-computer"), row.person.Saying("seat.add-person"))
	case who.Presence != lan.Open && t.editable():
		t.drawOtherSeat(s, &line, seat, row.remove.Saying("seat.turn-away"))
	default:
		t.drawOtherSeat(s, &line, seat)
	}
	box.CutTop(max(line.Y-box.Y, control.EntryHeight))
}

func (t *Screen) drawOwnSeat(s *paint.Sheet, line paint.Box, seat game.Seat) {
	row := t.rows[seat]
	s.Put(row.name, line.CutLeft(line.W*nameShare))
	line.CutLeft(form.Tight)
	remove := form.Right(s, &line, row.remove.Saying("seat.remove"))
	if level := t.session.Own()[seat].Level; level != "" {
		row.level.Label = text.T("seat.computer", "Level", text.Officer(level))
		s.Put(row.level, line)
	} else {
		s.Label(line, text.T("seat.here"), paint.Aside)
	}
	if seat > 0 {
		s.Put(row.remove, remove)
	}
}

// drawOtherSeat says who has a seat. Its links stand beside that, or under it
// where there is no room.
func (t *Screen) drawOtherSeat(s *paint.Sheet, box *paint.Box, seat game.Seat, links ...*control.Button) {
	name, about := t.describe(seat)
	needed := form.LinksWidth(s, links...)
	beside := s.Fits(name, box.W-needed, paint.Strong) && s.Fits(about, box.W-needed, paint.Aside)
	place := paint.Box{X: box.Right() - needed, Y: box.Y, W: needed, H: control.EntryHeight}
	if about == "" {
		s.Text(box.CutTop(control.EntryHeight), name, paint.Strong)
	} else {
		s.Paragraph(box, name, paint.Strong)
		s.Paragraph(box, about, paint.Aside)
	}
	if !beside && len(links) > 0 {
		place.Y = box.CutTop(place.H).Y
	}
	form.Links(s, place, links...)
}

func (t *Screen) describe(seat game.Seat) (name, about string) {
	who := t.session.Seats()[seat]
	name = text.Among(t.session.Players(), seat)
	switch {
	case who.Presence == lan.Open && !t.session.OnLAN():
		return text.T("seat.open"), ""
	case who.Presence == lan.Open:
		name = text.T("seat.open")
	case who.Level != "":
		return name, text.T("seat.computer", "Level", text.Officer(who.Level))
	case seat == t.session.Link().You:
		return name, text.T("player.you")
	case slices.Contains(t.session.Party(), seat):
		return name, text.T("seat.here")
	}
	return name, text.T(presences[who.Presence])
}
