package result

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/play/badge"
	"flotilla/ui/internal/play/daily"
	"flotilla/ui/internal/play/room"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

const leastEmblem, mostEmblem = 70, 200

// drawColumn fills a column. The buttons are there from the start, and the rest enters
// once the hidden hulls have surfaced.
func (e *Screen) drawColumn(s *paint.Sheet, column paint.Box) {
	var next []*control.Button
	if e.session.Table().May.Lead && !e.hunting() {
		e.regather.Saying("result.change").Off = !e.session.Table().May.Gather
		next = append(next, e.regather)
	}
	if breaks := e.breakButtons(); len(breaks) == 1 {
		next = append(next, breaks...)
	} else {
		rows := column.CutBottom(float32((len(breaks)+1)/2) * (form.LowRow + form.Tight))
		for pair := range slices.Chunk(breaks, 2) {
			rows.CutTop(form.Tight)
			form.Buttons(s, rows.CutTop(form.LowRow), pair...)
		}
	}
	var last paint.Box
	if e.session.Table().Role != table.Watcher {
		next, last = append(next, e.rematch), form.Bottom(&column, form.Row)
	}
	if e.rematch.Style = control.Main; e.main() == e.share {
		e.share.Label, e.share.Off = text.Either(e.copied, "hunt.copied", "hunt.copy"), !e.read || !e.marks.judged
		e.rematch.Style, next = control.Plain, append(next, e.share)
	}
	others := form.Bottom(&column, form.Row)
	needed := s.Measure(column.W, e.drawWords) + s.Measure(column.W, e.drawPanels)
	row := []*control.Button{e.leave}
	e.leave.Label = text.Either(e.session.Table().HasCompany(), "leave.button", "result.home")
	if now := e.session.Table(); now.May.Gather && now.HasLine() {
		row = append(row, e.line.Saying("result.line"))
	}
	if e.hunting() {
		row = append(row, e.calendar.Saying("hunt.calendar"))
	}
	e.review.Saying("review.button").Off = !e.reviewable()
	e.review.Face = nil
	var card paint.Box
	if height := e.cardHeight(s, column.W); e.reviewable() && column.H >= needed+height+form.Gap+leastEmblem {
		card, e.review.Face = form.Bottom(&column, height), e.drawCard
	} else {
		row = append(row, e.review)
	}
	if level, offered := e.nextLevel(); offered {
		e.next.Label = text.T("result.try", "Name", words.Officer(level))
		row = append(row, e.next)
	}

	e.drawMoment(s, column, needed)
	e.labelRematch()
	for _, button := range next {
		button.Small = false
	}
	if form.ButtonsWidth(s, next...) > last.W {
		for _, button := range next {
			button.Small = true
		}
	}
	if len(next) > 0 {
		form.Buttons(s, last, next...)
	}
	form.Buttons(s, others, row...)
	if !card.Empty() {
		s.Put(e.review, card)
	}
}

// breakButtons let the people at a guest's computer sit out or come back, since the host may go
// from match to match without showing the line.
func (e *Screen) breakButtons() (buttons []*control.Button) {
	now := e.session.Table()
	if now.May.Lead || !now.HasLine() {
		return nil
	}
	for _, key := range now.Ours[:min(len(now.Ours), game.MaxSeats)] {
		p := now.People.Person(key)
		button := e.sitOut.At(p.Number)
		button.Label = text.Either(p.Resting, "seat.play", "seat.sit-out")
		if button.Small = len(now.Ours) > 1; button.Small {
			button.Label = text.T("seat.named", "Name", words.AtTable(now.People, p), "Action", button.Label)
		}
		buttons = append(buttons, button)
	}
	return buttons
}

// drawMoment has the emblem in whatever room the words and the panels leave.
func (e *Screen) drawMoment(s *paint.Sheet, box paint.Box, needed float32) {
	t := e.entrance.Progress()
	if e.nothingHidden() {
		t = motion.Mix(0.2, 1, t)
	}
	if spare := box.H - needed; spare >= leastEmblem {
		above := box.CutTop(spare)
		e.drawEmblem(s, above.CutBottom(min(spare+form.Wide, mostEmblem)), motion.Part(t, 0.2, 1))
	}
	if t < 0.35 {
		return
	}
	risen := motion.EaseOut(motion.Part(t, 0.35, 0.75))
	e.scroll.Flow(s, box, func(s *paint.Sheet, box *paint.Box) {
		said := box.Shifted(0, form.Wide*(1-risen))
		box.CutTop(s.Measure(box.W, e.drawWords))
		e.drawWords(s, &said)
		if t >= 0.6 {
			e.drawPanels(s, box)
		}
	})
}

// nothingHidden reports whether the player has sunk all that could have surfaced.
func (e *Screen) nothingHidden() bool {
	t := e.teller
	return len(t.State.Sides) == 2 && t.You != game.NoSeat && t.State.Sides[1-t.You].Target.Afloat() == 0
}

// drawEmblem is the rival's badge: it rises in light over a victory, and settles on
// the waves after a defeat.
func (e *Screen) drawEmblem(s *paint.Sheet, box paint.Box, t float32) {
	const badgeShare, bounce = 0.6, 0.18
	side := box.H * badgeShare
	middle := fyne.NewPos(box.Middle().X, box.Bottom()-side/2-form.Tiny)
	in, spread := motion.EaseOut(motion.Part(t, 0, 0.4)), motion.EaseOut(motion.Part(t, 0.2, 1))
	sprite := func(art paint.Art, scale, alpha, largest float32) {
		place := paint.Around(middle, side*scale, side*scale)
		if t == 1 && scale < 3 { // at rest, lines are drawn sharp
			s.Picture(place, art, alpha)
		} else {
			s.Sprite(paint.Stamp{Box: place, Art: art, Fade: 1 - alpha}, side*largest)
		}
	}
	if e.teller.Result().Good {
		sprite("effects/halo", 1+2*spread, spread, 1)
		sprite("effects/rays", 1.2+0.65*spread, spread, 2)
		sprite(badge.Of(e.rival(), paint.Brass), in+bounce*motion.Swell(motion.Part(t, 0.1, 0.6)), in, 1)
		return
	}
	sprite("effects/gloom", 1+2*spread, spread, 1)
	sprite("effects/waves", 2+0.3*spread, spread, 2)
	middle.Y -= form.Wide * (1 - spread)
	sprite(badge.Of(e.rival(), paint.Steel), 1, in, 1)
}

func (e *Screen) drawWords(s *paint.Sheet, box *paint.Box) {
	result, pen := e.teller.Result(), paint.Hero.Centred()
	if !s.Fits(result.Title, box.W, pen) || len(e.teller.State.Sides) > 2 {
		pen = paint.Title.Centred()
	}
	if result.Good {
		pen.Color = paint.Brass
	}
	s.Paragraph(box, result.Title, pen)
	if feat := e.feat(); feat != "" {
		result.Reasons[0] = feat
	}
	if e.feats.NewBest {
		result.Reasons = append(result.Reasons, text.T("result.new-best"))
	}
	s.Paragraph(box, strings.Join(result.Reasons, " "), paint.Body.Centred())
	box.CutTop(form.Gap)
}

// feat says what a win has achieved, or nothing.
func (e *Screen) feat() string {
	name := words.Officer(e.rival())
	switch {
	case e.hunting() && e.read:
		return daily.Standing(e.past, e.teller.State.Day, e.teller.State.Date, e.nothingHidden())
	case e.feats.First:
		return text.T("result.first", "Name", name)
	case e.feats.Streak > 1:
		return text.N("result.streak", e.feats.Streak, "Name", name)
	}
	return ""
}

func (e *Screen) drawPanels(s *paint.Sheet, box *paint.Box) {
	var panels []form.Content
	now := e.session.Table()
	if now.TakesTurns() && now.Stage == table.Between && len(now.People.Next()) >= game.MinSeats {
		s.Paragraph(box, text.T("lobby.up-next", "Names", words.NextUp(now.People)), paint.Strong.Centred().In(paint.Brass))
		box.CutTop(form.Gap)
	}
	if room.Crowded(now) {
		panels = append(panels, func(s *paint.Sheet, box *paint.Box) {
			room.DrawWins(s, box, now.People, now.People.Standings(), paint.Small)
		})
	}
	switch {
	case words.Undecided(e.teller.State):
	case len(e.teller.State.Sides) > 2:
		panels = append(panels, e.drawStandings)
	case e.hunting():
		panels = append(panels, e.drawFigures)
	case e.rival() != "" && (room.Crowded(now) || !words.Teams(e.teller.State.Rules)): // the standings or the header have the score
		panels = append(panels, e.drawRemark, e.drawFigures)
	case e.rival() != "":
		panels = append(panels, e.drawRemark, e.drawFigures, e.drawScore)
	case room.Crowded(now) && e.teller.You != game.NoSeat:
		panels = append(panels, e.drawFigures)
	case room.Crowded(now): // the standings have the score
	case e.teller.You == game.NoSeat:
		panels = append(panels, e.drawTally, e.drawScore)
	default:
		panels = append(panels, e.drawFigures, e.drawScore)
	}
	for i, panel := range panels {
		if i > 0 {
			box.CutTop(form.Tight)
		}
		form.Panel(s, box, panel)
	}
}

// drawScore has the player on the left.
func (e *Screen) drawScore(s *paint.Sheet, box *paint.Box) {
	left := max(e.teller.You, 0)
	wins := e.session.ScoreAt(e.teller.State).Wins
	score := strconv.Itoa(wins[left]) + " – " + strconv.Itoa(wins[1-left])
	sides := box.Columns(2, s.Width(score, paint.Title)+2*form.Gap)
	first, second, pen := e.teller.Name(left), e.teller.Name(1-left), paint.Strong
	if !s.Fits(first, sides[0].W, pen) || !s.Fits(second, sides[1].W, pen) {
		pen = paint.Caption.In(paint.Ink)
	}
	row := box.CutTop(max(s.Line(paint.Title), s.Height(first, sides[0].W, pen), s.Height(second, sides[1].W, pen)))
	s.Text(row, score, paint.Title.Centred().In(paint.Brass))
	s.Label(row.CutLeft(sides[0].W), first, pen)
	s.Label(row.CutRight(sides[1].W), second, pen.Right())
}

func (e *Screen) cardWords(s *paint.Sheet, box *paint.Box) {
	title, about := text.T("result.review"), text.T("result.review.about")
	if worst := len(e.marks.summary.Worst()); worst > 0 {
		title, about = text.N("result.review.worst", worst), text.N("result.review.find", worst)
	}
	s.Paragraph(box, title, paint.Body)
	s.Paragraph(box, about, paint.Small.In(paint.Brass))
}

func (e *Screen) cardHeight(s *paint.Sheet, width float32) float32 {
	return form.PanelHeight(s, width-form.Icon, e.cardWords)
}

func (e *Screen) drawCard(s *paint.Sheet, box paint.Box) {
	box = box.Inset(form.Pad, form.Gap)
	s.Picture(paint.Around(box.CutRight(form.Icon).Middle(), form.Icon, form.Icon), "marks/next", 1)
	e.cardWords(s, &box)
}

func (e *Screen) labelRematch() {
	now := e.session.Table()
	e.rematch.Off = !now.May.Rematch
	switch {
	case e.hunting():
		e.rematch.Saying("hunt.practise.short")
	case now.TakesTurns():
		e.rematch.Label = text.Either(now.May.Lead, "result.next", "result.host-starts")
	case now.Asked():
		e.rematch.Saying("result.rematch.asked")
	case now.Invited():
		e.rematch.Saying("result.rematch.offered")
	default:
		e.rematch.Saying("result.rematch")
	}
}
