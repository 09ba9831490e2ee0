package ui

import (
	"strconv"
	"strings"

	"flotilla/game"
	"flotilla/ui/board"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

const houseRowHeight = 34

func (h *houseRules) draw(s *paint.Sheet, area paint.Box) {
	top := header{title: text.T("game.house"), line: text.T("house.line")}
	if h.problem != nil {
		top.refusal, top.line = true, text.T("house.no-room."+strconv.FormatBool(h.rules.Touch), "Size", strconv.Itoa(h.rules.Size))
	}
	body := top.draw(s, area, 0)
	body = body.Inset(max(body.W-1100, 0)/2, 0)
	body.H = min(body.H, 590)
	bottom := body.CutBottom(buttonHeight)
	body.CutBottom(8)
	summary := body.CutBottom(66)
	fleet := body.CutRight(body.W * 0.42)
	body.CutRight(24)

	h.drawFields(s, body)
	h.drawFleet(s, fleet)
	summary.CutTop(8)
	s.Paragraph(&summary, strings.Join(rulesInWords(h.rules), " "), paint.Body.Sized(13))

	h.use.Label, h.use.Off = text.T("house.use"), h.problem != nil
	use := bottom.CutRight(240)
	bottom = bottom.Inset(0, (buttonHeight-control.EntryHeight)/2)
	s.Put(h.name, bottom.CutLeft(260))
	bottom.CutLeft(8)
	saved := h.savedSet()
	h.save.Label, h.save.Off = text.T("house.save"), h.problem != nil || game.CleanName(h.name.Text) == ""
	if saved >= 0 && h.w.settings.Sets[saved].Rules.Equal(h.rules) {
		h.save.Label, h.save.Off = text.T("house.saved"), true
	} else if saved >= 0 {
		h.save.Label = text.T("house.replace")
	}
	s.Put(h.save, bottom.CutLeft(110))
	if h.forget.Label = text.T("house.forget"); saved >= 0 {
		s.Put(h.forget, bottom.CutLeft(h.forget.WidthOn(s)).Shifted(8, 0))
	}
	s.Put(h.use, use)
	putBack(s, area, h.back)
}

func (h *houseRules) drawFields(s *paint.Sheet, box paint.Box) {
	pitch := box.H / float32(len(h.fields)+2)
	row := func(id string, locked bool) paint.Box {
		line := box.CutTop(pitch).Inset(0, max(pitch-houseRowHeight, 4)/2)
		pen := paint.Body.Sized(14)
		if locked {
			pen.Color = paint.Quiet
		}
		s.Text(line.CutLeft(line.W*0.36), text.T("house."+id), pen)
		return line
	}
	start := text.T("house.start.changed")
	if i := h.start(); i >= 0 {
		start = h.starts()[i].Name
	}
	stepper{h.previous, h.next}.draw(s, row("start", false), "‹", start, "›")

	h.grid.less.Off, h.grid.more.Off = h.rules.Size == game.MinSize, h.rules.Size == game.MaxSize
	size := strconv.Itoa(h.rules.Size)
	h.grid.draw(s, row("size", false), "–", size+" × "+size, "+")

	for _, field := range h.fields {
		for _, button := range field.choices.buttons {
			button.Off = field.locked()
		}
		field.choices.draw(s, row(field.id, field.locked()))
	}
}

func (st stepper) draw(s *paint.Sheet, box paint.Box, less, value, more string) {
	st.less.Label, st.more.Label, st.less.Small, st.more.Small = less, more, false, false
	s.Put(st.less, box.CutLeft(box.H))
	s.Put(st.more, box.CutRight(box.H))
	s.Text(box, value, paint.Strong.Sized(14).Centred())
}

func (h *houseRules) drawFleet(s *paint.Sheet, box paint.Box) {
	s.Draw(box, paint.Panel)
	box = box.Inset(14, 8)
	heading := box.CutTop(30)
	s.Text(heading, text.T("house.fleet"), paint.Caption)
	pitch := min(box.H/float32(len(h.rules.Ships)), 44)
	for i, ship := range h.rules.Ships {
		row, line := h.ships[i], box.CutTop(pitch).Inset(0, max(pitch-houseRowHeight, 4)/2)
		row.kind.Label = text.Ship(ship.Kind, text.Name)
		s.Put(row.kind, line.CutLeft(104))
		line.CutLeft(8)
		row.length.less.Off, row.length.more.Off = ship.Length == 1, ship.Length == game.MaxLength
		row.length.draw(s, line.CutLeft(2*line.H+24), "–", strconv.Itoa(ship.Length), "+")
		row.remove.Label, row.remove.Off, row.remove.Small = "×", len(h.rules.Ships) == 1, false
		s.Put(row.remove, line.CutRight(28))
		line.CutLeft(8)
		cell := min(line.W/game.MaxLength, line.H)
		s.Picture(line.CutLeft(cell*float32(ship.Length)).Inset(0, (line.H-cell)/2), board.HullArt(ship), 1)
	}
	h.addShip.Label, h.addShip.Off = text.T("house.add-ship"), len(h.rules.Ships) == game.MaxShips
	s.Put(h.addShip, heading.CutRight(h.addShip.WidthOn(s)).Inset(0, 2))
}
