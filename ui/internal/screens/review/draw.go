package review

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/game/review"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/play/heat"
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
	switch q := r.question; {
	case r.waiting:
		h.Line = []string{text.T("review.working")}
	case q == nil:
		h.Line = r.verdict()
	case q.answered:
		h.Line = []string{text.T("review.figures")}
	default:
		h.Line, h.Refusal = []string{text.T("review.ask.how"), q.sights.Typed()}, q.refusal.String()
	}
	return h
}

// forVolley picks between two messages, since the review steps through a whole volley at a time.
func (r *Screen) forVolley(volley, shot string) string {
	if r.log.State().Rules.Firing == game.Volley {
		return volley
	}
	return shot
}

// verdict says how good the shot was.
func (r *Screen) verdict() (sentences []string) {
	fire, shot := r.fire(), r.judged[r.shot()]
	if r.log.State().Rules.Seats > 2 {
		sentences = append(sentences, r.teller().Call(fire)+".")
	}
	if shot == nil {
		return append(sentences, text.T("review.working"))
	}
	sentences = append(sentences, words.Chance(shot.Position, fire.Cells))
	switch {
	case shot.Position.IsExpert(fire.Cells...):
		sentences = append(sentences, text.T("review.well-chosen"))
	case len(fire.Cells) > 1 && shot.Wrong != nil && shot.Reason.Fault == review.NoShip:
		sentences = append(sentences, text.T("review.wasted", "Cells", words.Cells(shot.Wrong)), words.Hint(shot.Position))
	default:
		sentences = append(sentences, words.Fault(shot.Reason), words.Hint(shot.Position))
	}
	if !shot.Position.Odds.Exact {
		sentences = append(sentences, text.T("odds.estimate"))
	}
	return slices.DeleteFunc(sentences, func(sentence string) bool { return sentence == "" })
}

// Draw implements [shell.Screen].
func (r *Screen) Draw(s *paint.Sheet, area paint.Box) {
	form.Page{Header: r.header(), Back: r.back}.Draw(s, area, func(body paint.Box) {
		if !r.ready() {
			return
		}
		height, width := body.H, float32(form.Column-form.Wide)
		if r.stepping() {
			body.H, width = body.H-timelineHeight, form.Column+form.Row
		}
		square, column := form.Split(body, width)
		column.H = min(height, column.H+timelineHeight)
		r.board.Scene = r.scene()
		s.Put(r.board, square)
		r.all.Saying("review.all")
		switch {
		case r.waiting:
			form.Buttons(s, form.Bottom(&column, form.Row), r.all)
			form.Progress(s, column.CutTop(form.Row), len(r.hunt().judged), len(r.hunt().shots))
		case r.question != nil:
			r.drawQuestion(s, column)
		default:
			g := board.Fit(square, r.board.Scene.Size)
			r.drawTimeline(s, paint.Box{X: g.X, Y: g.Bottom() + form.Tight, W: g.W, H: timelineHeight - form.Tiny})
			r.drawPanels(s, column)
		}
	})
}

// scene is the ocean as the shooter knew it. In the whole match, the odds and the
// hidden ships are on it.
func (r *Screen) scene() board.Scene {
	match, before, fire := r.log.State(), r.before(), r.fire()
	if r.waiting {
		return board.Scene{Size: match.Rules.Size}
	}
	if r.question != nil {
		return r.questionScene()
	}
	chart := r.charts.Of(before, fire.Ocean, playback.Viewer{Seat: fire.Seat})
	scene := board.Scene{Size: match.Rules.Size, Hulls: slices.Clone(chart.Hulls), Pegs: chart.Pegs, Aim: &board.Aim{Cells: fire.Cells}}
	for ship, place := range match.Sides[fire.Ocean].Fleet {
		if hull := (board.Hull{Ship: match.Rules.Ships[ship], Place: place, Alpha: hiddenAlpha}); chart.Find(hull).Alpha == 0 {
			scene.Hulls = append(scene.Hulls, hull)
		}
	}
	if shot := r.judged[r.shot()]; shot != nil {
		scene.Best, scene.Heat = shot.Position.Hint.Cells, heat.Review(before.Sides[fire.Ocean].Target, shot.Position, fire.Cells...)
		if shot.Position.IsExpert(fire.Cells...) {
			scene.Best = fire.Cells
		}
	}
	return scene
}

// drawTimeline has a mark over each mistake.
func (r *Screen) drawTimeline(s *paint.Sheet, box paint.Box) {
	own := r.hunt()
	strip, row := box.CutTop(box.H-form.LowRow+form.Tiny), box
	marks := paint.Box{X: strip.X, Y: strip.Y, W: strip.W, H: form.Gap}
	bar := paint.Box{X: strip.X, Y: marks.Bottom(), W: strip.W, H: strip.H - marks.H}
	x := func(at int) float32 { return strip.X + strip.W*(float32(at)+0.5)/float32(len(own.shots)) }
	form.Progress(s, bar, 2*r.at+1, 2*len(own.shots))
	s.Draw(paint.Around(fyne.NewPos(x(r.at), bar.Middle().Y), form.Sign, form.Sign), paint.Shape{Fill: paint.Brass, Radius: paint.Round})
	if own.summary != nil {
		for _, shot := range own.summary.Mistakes {
			s.Picture(paint.Around(fyne.NewPos(x(slices.Index(own.shots, shot.Number)), marks.Middle().Y), form.Sign, form.Sign), "marks/dear", 1)
		}
	}
	s.Put(r.slider, strip)

	r.play.Small, r.play.Style = true, control.Main
	if r.askable() {
		r.play.Style = control.Plain
	}
	width := max(r.play.Saying("review.pause").WidthOn(s), r.play.Saying("review.play").WidthOn(s))
	r.play.Label = text.Either(r.stopPlaying != nil, "review.pause", "review.play")
	play := row.CutRight(width)
	row.CutRight(form.Tight)
	steps := row.CutRight(2*form.Row + form.Tight)
	s.Text(row, text.T(r.forVolley("review.volley", "review.shot"), "Shot", strconv.Itoa(r.at+1), "Shots", strconv.Itoa(len(own.shots))), paint.Small)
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
