package review

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/ui/board"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/heat"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/playback"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

const (
	// hiddenAlpha is for a ship that the shooter could not see.
	hiddenAlpha  = 0.38
	sliderHeight = 2 * form.Icon
)

func (r *Screen) teller() words.Teller { return words.Teller{State: r.log.State(), You: r.you} }

func (r *Screen) header() form.Header {
	if !r.ready() {
		return form.Header{Title: text.T("review.button"), Line: []string{text.T("review.reading")}}
	}
	state, result := r.log.State(), r.teller().Result()
	h := form.Header{Title: result.Title, Lit: result.Good, Line: []string{words.Verdict(state)}, Context: r.settings.Match(state, r.you)}
	if words.Coached(state) {
		h.Line = append(h.Line, text.T("coach.used"))
	}
	return h
}

// Draw implements [shell.Screen].
func (r *Screen) Draw(s *paint.Sheet, area paint.Box) {
	form.Page{Header: r.header(), Back: r.back}.Draw(s, area, func(body paint.Box) {
		if !r.ready() {
			return
		}
		height := body.H
		body.H -= sliderHeight
		square, column := form.Split(body, form.Column)
		column.H = min(height, column.H+sliderHeight)

		scene, greatest := r.scene()
		r.board.Scene = scene
		s.Put(r.board, square)
		g := board.Fit(square, scene.Size)
		r.drawSlider(s, paint.Box{X: g.X, Y: g.Bottom() + form.Tight, W: g.W, H: sliderHeight - form.Tight}, greatest)

		buttons := form.Bottom(&column, form.Row)
		r.drawSeats(s, &column)
		r.drawPanels(s, column)
		r.play.Label = text.Either(r.stopPlaying != nil, "review.pause", "review.play")
		form.Buttons(s, buttons, r.save.Saying("copy.button"), r.play)
	})
}

// scene is the ocean as the shooter knew it, with the hidden ships faintly on it.
func (r *Screen) scene() (scene board.Scene, greatest float64) {
	match, before := r.log.State(), r.positions[r.shot()]
	fire := match.Shots[r.shot()].Fire
	chart := r.charts.Of(before, fire.Ocean, playback.Viewer{Seat: fire.Seat})
	scene = board.Scene{Size: match.Rules.Size, Hulls: slices.Clone(chart.Hulls), Pegs: chart.Pegs, Aim: &board.Aim{Cells: fire.Cells}}
	for ship, place := range match.Sides[fire.Ocean].Fleet {
		if hull := (board.Hull{Ship: match.Rules.Ships[ship], Place: place, Alpha: hiddenAlpha}); chart.Find(hull).Alpha == 0 {
			scene.Hulls = append(scene.Hulls, hull)
		}
	}
	if j := r.judged[r.shot()]; j != nil {
		scene.Best = j.Best
		if j.Likeliest() {
			scene.Best = fire.Cells
		}
		odds := heat.Odds(before, fire.Ocean, &j.Odds)
		greatest = odds.Greatest()
		scene.Heat = odds.Lit(greatest)
	}
	return scene, greatest
}

func (r *Screen) drawSlider(s *paint.Sheet, box paint.Box, greatest float64) {
	line, shots := box.CutTop(box.H/2), len(r.shots[r.seat])
	line.CutLeft(s.Text(line, text.T("review.shot", "Shot", strconv.Itoa(r.at+1), "Shots", strconv.Itoa(shots)), paint.Small) + form.Gap)
	if j := r.judged[r.shot()]; j != nil {
		heat.DrawLegend(s, &line, greatest)
		about := text.T("review.legend")
		if r.hovered != game.NoCell {
			about = r.hovered.String() + " · " + text.Percent(j.Odds.At(r.hovered))
		}
		if s.Fits(about, line.W, paint.Aside) {
			form.Aside(s, &line, about)
		}
	}
	form.Progress(s, box, 2*r.at+1, 2*shots)
	knob := fyne.NewPos(box.X+box.W*(float32(r.at)+0.5)/float32(shots), box.Middle().Y)
	s.Draw(paint.Around(knob, form.Sign, form.Sign), paint.Shape{Fill: paint.Brass, Radius: paint.Round})
	s.Put(r.slider, box)
}

// drawSeats has a button for each seat, two to a row, so that a long name has room.
func (r *Screen) drawSeats(s *paint.Sheet, box *paint.Box) {
	buttons := r.seats[:r.log.State().Rules.Seats]
	for i, button := range buttons {
		seat := game.Seat(i)
		button.Label, button.Small = r.teller().Name(seat), true
		button.Chosen, button.Off = seat == r.seat, len(r.shots[seat]) == 0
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
