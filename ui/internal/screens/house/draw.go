package house

import (
	"cmp"
	"strconv"
	"strings"

	"flotilla/game"
	"flotilla/ui/internal/play/sea"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

const (
	fleetShare = 0.4
	labelShare = 0.36
	nameShare  = 0.33
	rowHeight  = form.LowRow - form.Tiny
)

// Draw implements [shell.Screen].
func (h *Screen) Draw(s *paint.Sheet, area paint.Box) {
	page := form.Page{Header: form.Header{Title: words.PresetName(""), Line: []string{text.T("house.line")}}, Back: h.back, Width: form.WidePage}
	if h.problem != nil {
		id := "house.no-room.false"
		if h.rules.Touch {
			id = "house.no-room.true"
		}
		page.Refusal = text.T(id, "Size", strconv.Itoa(h.rules.Size))
	}
	page.Draw(s, area, func(body paint.Box) {
		last := form.Bottom(&body, form.Row)
		fleet := body.CutRight(body.W * fleetShare)
		body.CutRight(form.Wide)
		h.fieldScroll.Flow(s, body, h.drawFields)
		h.drawFleet(s, fleet)
		h.drawButtons(s, last)
	})
}

func (h *Screen) drawButtons(s *paint.Sheet, row paint.Box) {
	h.use.Saying("house.use").Off = h.problem != nil
	name := form.Low(row.CutLeft(row.W * nameShare))
	row.CutLeft(form.Tight)
	use := form.Right(s, &row, h.use)
	row = form.Low(row)
	s.Put(h.name, name)
	action := h.saveAction()
	h.save.Saying(string(cmp.Or(action, saveNew))).Off = action == nothingToSave || action == alreadySaved
	form.Left(s, &row, h.save)
	if h.origin.Name != "" {
		form.Left(s, &row, h.forget.Saying("house.forget"))
	}
	s.Put(h.use, use)
}

// labelled cuts a row off a box, and returns the room beside its label. Where that
// is less than is needed, the label goes above.
func labelled(s *paint.Sheet, box *paint.Box, label string, pen paint.Pen, needed float32) paint.Box {
	defer box.CutTop(form.Tight)
	if needed > box.W*(1-labelShare) {
		s.Paragraph(box, label, pen)
		return box.CutTop(rowHeight)
	}
	width := box.W*labelShare - form.Tight
	row := box.CutTop(max(rowHeight, s.Height(label, width, pen)))
	s.Label(row.CutLeft(width), label, pen)
	row.CutLeft(form.Tight)
	return paint.Around(row.Middle(), row.W, rowHeight)
}

func (h *Screen) drawFields(s *paint.Sheet, box *paint.Box) {
	h.grid.less.Off, h.grid.more.Off = h.rules.Size == game.MinSize, h.rules.Size == game.MaxSize
	size := strconv.Itoa(h.rules.Size)
	h.grid.draw(s, labelled(s, box, text.T("house.size"), paint.Small, 0), text.T("house.size"), size+" × "+size)

	for _, f := range h.fields {
		if f.teams && h.rules.Seats == game.MinSeats {
			continue
		}
		pen := paint.Small
		f.choices.Off, f.choices.Small = f.locked != nil && f.locked(h.rules.Locks()), true
		if f.choices.Off {
			pen = paint.Aside
		}
		f.choices.About = text.T(f.label)
		f.choices.Draw(s, labelled(s, box, f.choices.About, pen, f.choices.Width(s)))
	}
	s.Paragraph(box, strings.Join(words.Rules(h.rules), " "), paint.Aside)
}

func (st stepper) draw(s *paint.Sheet, box paint.Box, about, value string) {
	st.less.About, st.more.About = about, about
	st.less.Label, st.more.Label = "–", "+"
	s.Put(st.less, box.CutLeft(box.H))
	s.Put(st.more, box.CutRight(box.H))
	s.Label(box, value, paint.Small.Heavy().Centred())
}

func (h *Screen) drawFleet(s *paint.Sheet, box paint.Box) {
	box = form.Frame(s, box)
	heading := box.CutTop(form.ListRow)
	box.CutTop(form.Tight)
	h.addShip.Saying("house.add-ship").Off = len(h.rules.Ships) == game.MaxShips
	add := form.Right(s, &heading, h.addShip)
	s.Text(heading, text.T("house.fleet"), paint.Caption)

	var kindWidth float32
	for i, ship := range h.rules.Ships {
		h.ships[i].kind.Label = words.Ship(ship.Kind, words.Name)
		kindWidth = max(kindWidth, h.ships[i].kind.WidthOn(s))
	}
	h.fleetScroll.Rows(s, box, len(h.rules.Ships), rowHeight+form.Tight, form.Tight, func(s *paint.Sheet, line paint.Box, i int) {
		row, ship := h.ships[i], h.rules.Ships[i]
		s.Put(row.kind, line.CutLeft(kindWidth))
		line.CutLeft(form.Tight)
		row.length.less.Off, row.length.more.Off = ship.Length == 1, ship.Length == game.MaxLength
		row.length.draw(s, line.CutLeft(2*line.H+form.Wide), row.kind.Label, strconv.Itoa(ship.Length))
		row.remove.Label, row.remove.Off, row.remove.Small = "×", len(h.rules.Ships) == 1, false
		row.remove.About = row.kind.Label
		s.Put(row.remove, line.CutRight(form.Icon))
		line.CutLeft(form.Tight)
		cell := min(line.W/game.MaxLength, line.H)
		s.Picture(line.CutLeft(cell*float32(ship.Length)).Inset(0, (line.H-cell)/2), sea.HullArt(ship), 1)
	})
	s.Put(h.addShip, add)
}
