package review

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/review"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/play/heat"
	"flotilla/ui/internal/play/panels"
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

const (
	// hiddenAlpha is for a ship that the shooter could not see.
	hiddenAlpha    = 0.38
	timelineHeight = form.LowRow + form.LowRow
)

func (r *Screen) teller() words.Teller { return words.Teller{State: r.log.State(), You: r.you} }

// header speaks of the shot that is shown, since it stands right over the board.
func (r *Screen) header() form.Header {
	h := form.Header{Title: text.T("review.button"), Line: []string{text.T("review.reading")}}
	if !r.ready() {
		return h
	}
	h.Context = r.settings.Match(r.log.State(), r.you) + " · " + r.teller().Result().Title
	switch {
	case r.aiming():
		h.Title, h.Lit, h.Refusal = text.T("review.try.title"), true, r.attempt.refusal.String()
		h.Line = []string{text.T("review.try.hint"), r.attempt.sights.Typed()}
	case r.attempt != nil:
		h.Line = r.attemptVerdict()
	default:
		h.Line = r.verdict()
	}
	return h
}

// verdict says how good the shot was.
func (r *Screen) verdict() (sentences []string) {
	fire, shot := r.fire(), r.judged[r.shot()]
	cells := words.Cells(fire.Cells)
	if r.log.State().Rules.Seats > 2 {
		sentences = append(sentences, r.teller().Call(fire)+".")
	}
	switch {
	case shot == nil:
		return append(sentences, text.T("review.working"))
	case shot.Position.Costed:
		sentences = append(sentences, text.T("review.cost", "Cell", cells, "Cost", words.Cost(shot.Cost)), words.Fault(shot.Reason))
	case len(fire.Cells) == 1:
		sentences = append(sentences, text.T("review.chance", "Cell", cells, "Chance", text.Percent(shot.Judgement.Expected)))
	default:
		sentences = append(sentences, text.T("review.promise", "Cells", cells, "Hits", text.Tenths(shot.Judgement.Expected)))
	}
	switch {
	case shot.Position.Costed:
	case shot.Judgement.Likeliest():
		sentences = append(sentences, text.T("review.likeliest"))
	default:
		sentences = append(sentences, words.Hint(shot.Position.Hint))
	}
	if !shot.Position.Odds.Exact {
		sentences = append(sentences, text.T("odds.estimate"))
	}
	return sentences
}

// Draw implements [shell.Screen].
func (r *Screen) Draw(s *paint.Sheet, area paint.Box) {
	form.Page{Header: r.header(), Back: r.back}.Draw(s, area, func(body paint.Box) {
		if !r.ready() {
			return
		}
		height := body.H
		body.H -= timelineHeight
		square, column := form.Split(body, form.Column+form.Row)
		column.H = min(height, column.H+timelineHeight)

		r.board.Scene = r.scene()
		s.Put(r.board, square)
		g := board.Fit(square, r.board.Scene.Size)
		buttons := form.Bottom(&column, form.Row)
		r.drawTimeline(s, paint.Box{X: g.X, Y: g.Bottom() + form.Tight, W: g.W, H: timelineHeight - form.Tiny})
		r.try.Style, r.try.Off = control.Main, !r.triable()
		if r.aiming() {
			r.drawKnown(s, column)
			r.try.Saying("button.cancel").Style = control.Plain
			s.Put(r.try, buttons)
			return
		}
		if !r.log.State().Rules.Hunt {
			r.drawSeats(s, &column)
		}
		r.drawPanels(s, column)
		row := []*control.Button{r.save.Saying("copy.button")}
		if r.retries() {
			row = append(row, r.try.Saying("review.try"))
		}
		form.Buttons(s, buttons, row...)
	})
}

// drawKnown has what the shooter knew of the fleet, for a second try.
func (r *Screen) drawKnown(s *paint.Sheet, box paint.Box) {
	before, fire := r.before(), r.fire()
	form.Panel(s, &box, func(s *paint.Sheet, box *paint.Box) { s.Paragraph(box, text.T("review.try.about"), paint.Body) })
	box.CutTop(form.Gap)
	panels.DrawFleets(s, form.Frame(s, box), before.Rules, panels.Fleet{
		Heading: text.T("house.fleet"), Afloat: before.Sides[fire.Ocean].Target.Afloat(),
		Ships: r.charts.Of(before, fire.Ocean, playback.Viewer{Seat: fire.Seat}).Ships,
	})
}

// scene is the ocean as the shooter knew it. Unless the shot is being tried again,
// the odds and the hidden ships are on it.
func (r *Screen) scene() board.Scene {
	match, before, fire := r.log.State(), r.before(), r.fire()
	chart := r.charts.Of(before, fire.Ocean, playback.Viewer{Seat: fire.Seat})
	scene := board.Scene{Size: match.Rules.Size, Hulls: slices.Clone(chart.Hulls), Pegs: chart.Pegs, Aim: &board.Aim{Cells: fire.Cells}}
	if r.aiming() {
		scene.Aim = &board.Aim{Cells: r.attempt.sights.Cells(), Dim: !r.attempt.sights.Taken()}
		return scene
	}
	if r.attempt != nil {
		scene.Aim.Cells = []game.Cell{r.attempt.cell}
	}
	for ship, place := range match.Sides[fire.Ocean].Fleet {
		if hull := (board.Hull{Ship: match.Rules.Ships[ship], Place: place, Alpha: hiddenAlpha}); chart.Find(hull).Alpha == 0 {
			scene.Hulls = append(scene.Hulls, hull)
		}
	}
	if shot := r.judged[r.shot()]; shot != nil {
		scene.Best, scene.Heat = shot.Position.Hint.Cells, heat.Odds(before.Sides[fire.Ocean].Target, &shot.Position.Odds)
		if r.attempt == nil && (shot.Reason.Fault == review.AsGood || !shot.Position.Costed && shot.Judgement.Likeliest()) {
			scene.Best = fire.Cells
		}
	}
	return scene
}

// drawTimeline has a mark over each of the dearest shots.
func (r *Screen) drawTimeline(s *paint.Sheet, box paint.Box) {
	own := r.hunt()
	strip, row := box.CutTop(box.H-form.LowRow+form.Tiny), box
	marks := paint.Box{X: strip.X, Y: strip.Y, W: strip.W, H: form.Gap}
	bar := paint.Box{X: strip.X, Y: marks.Bottom(), W: strip.W, H: strip.H - marks.H}
	x := func(at int) float32 { return strip.X + strip.W*(float32(at)+0.5)/float32(len(own.shots)) }
	form.Progress(s, bar, 2*r.at+1, 2*len(own.shots))
	s.Draw(paint.Around(fyne.NewPos(x(r.at), bar.Middle().Y), form.Sign, form.Sign), paint.Shape{Fill: paint.Brass, Radius: paint.Round})
	if own.summary != nil {
		for _, number := range own.summary.Dearest {
			s.Picture(paint.Around(fyne.NewPos(x(slices.Index(own.shots, number)), marks.Middle().Y), form.Sign, form.Sign), "marks/dear", 1)
		}
	}
	s.Put(r.slider, strip)

	r.play.Small, r.play.Style = true, control.Main
	if r.retries() {
		r.play.Style = control.Plain
	}
	width := max(r.play.Saying("review.pause").WidthOn(s), r.play.Saying("review.play").WidthOn(s))
	r.play.Label = text.Either(r.stopPlaying != nil, "review.pause", "review.play")
	play := row.CutRight(width)
	row.CutRight(form.Tight)
	steps := row.CutRight(2*form.Row + form.Tight)
	s.Text(row, text.T("review.shot", "Shot", strconv.Itoa(r.at+1), "Shots", strconv.Itoa(len(own.shots))), paint.Small)
	form.Buttons(s, steps, r.earlier, r.later)
	s.Put(r.play, play)
}

// drawSeats has a button for each seat, over a line of its colour. They go two to a
// row where a long name needs that.
func (r *Screen) drawSeats(s *paint.Sheet, box *paint.Box) {
	buttons := r.seats[:r.log.State().Rules.Seats]
	for i, button := range buttons {
		seat := game.Seat(i)
		button.Label, button.Small, button.Accent = r.teller().Name(seat), true, paint.Seats[seat]
		button.Chosen, button.Off = seat == r.seat, len(r.hunts[seat].shots) == 0
	}
	rows := [][]*control.Button{buttons}
	if form.ButtonsWidth(s, buttons...) > box.W {
		rows = slices.Collect(slices.Chunk(buttons, 2))
	}
	for _, row := range rows {
		form.Buttons(s, box.CutTop(form.LowRow), row...)
		box.CutTop(form.Tight)
	}
}
