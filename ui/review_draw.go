package ui

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"flotilla/game"
	"flotilla/ui/board"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// hiddenAlpha is for a ship that the shooter could not see.
const hiddenAlpha = 0.38

func (r *reviewScreen) teller() teller { return teller{r.log.State(), r.you} }

func (r *reviewScreen) header() header {
	state, h := r.log.State(), r.teller().result()
	_, verdict := verdictWords(state)
	if h.line, h.news = "", []string{verdict}; coached(state) {
		h.news = append(h.news, text.T("coach.used"))
	}
	h.context = matchName(state, seatAsList(r.you))
	return h
}

// seatAsList is the people at this machine, as far as a saved match tells.
func seatAsList(you game.Seat) []game.Seat {
	if you == game.NoSeat {
		return nil
	}
	return []game.Seat{you}
}

func (r *reviewScreen) draw(s *paint.Sheet, area paint.Box) {
	defer putBack(s, area, r.back)
	if !r.ready() {
		header{title: text.T("review.button"), line: text.T("review.reading")}.draw(s, area, 0)
		return
	}
	const underBoard = 56
	body := r.header().draw(s, area, 0)
	height := body.H
	body.H -= underBoard
	square, column := splitBoard(body, 400)
	column.H = min(height, max(square.W+underBoard, 560))

	scene, greatest := r.scene()
	r.board.Scene = scene
	s.Put(r.board, square)
	g := board.Fit(square, scene.Size)
	r.drawSlider(s, paint.Box{X: g.X, Y: g.Bottom() + 8, W: g.W, H: underBoard - 8}, greatest)

	buttons := column.CutBottom(buttonHeight)
	column.CutBottom(10)
	r.drawSeats(s, column.CutTop(36))
	column.CutTop(10)
	r.drawJudgement(s, column.CutTop(124))
	column.CutTop(10)
	r.drawSummary(s, column.CutTop(132))
	column.CutTop(10)
	r.drawRace(s, column)

	if r.save.Label, r.play.Label = text.T("copy.button"), text.T("review.play"); r.stopPlaying != nil {
		r.play.Label = text.T("review.pause")
	}
	s.Put(r.save, buttons.CutLeft(buttons.W*0.46))
	buttons.CutLeft(gap)
	s.Put(r.play, buttons)
}

// scene is the ocean as the shooter knew it, with the hidden ships faintly on it.
func (r *reviewScreen) scene() (scene board.Scene, greatest float64) {
	match, before := r.log.State(), r.positions[r.shot()]
	fire := match.Shots[r.shot()].Fire
	if r.charted != r.shot() {
		r.chart, r.charted = newChart(before, fire.Ocean, viewpoint{seat: fire.Seat}), r.shot()
	}
	scene = board.Scene{
		Size: match.Rules.Size, Hulls: slices.Clone(r.chart.hulls), Pegs: r.chart.pegs, Aim: &board.Aim{Cells: fire.Cells},
	}
	for ship, place := range match.Sides[fire.Ocean].Fleet {
		if hull := (board.Hull{Ship: match.Rules.Ships[ship], Place: place, Alpha: hiddenAlpha}); r.chart.alphaIn(hull) == 0 {
			scene.Hulls = append(scene.Hulls, hull)
		}
	}
	if j := r.judged[r.shot()]; j != nil {
		if scene.Best = j.Best; j.Likeliest() {
			scene.Best = fire.Cells
		}
		odds := oddsMap(before, fire.Ocean, &j.Odds)
		greatest = odds.greatest()
		scene.Heat = odds.lit(greatest)
	}
	return scene, greatest
}

func (r *reviewScreen) drawSlider(s *paint.Sheet, box paint.Box, greatest float64) {
	line, shots := box.CutTop(24), len(r.shots[r.seat])
	words := text.T("review.shot", "Shot", strconv.Itoa(r.at+1), "Shots", strconv.Itoa(shots))
	if j := r.judged[r.shot()]; j != nil {
		drawLegend(s, &line, greatest)
		about := text.T("review.legend")
		if r.hovered != game.NoCell {
			about = r.hovered.String() + " · " + text.Percent(j.Odds.At(r.hovered))
		}
		if pen := paint.Aside.Sized(13).Right(); s.Width(about+words, paint.Aside)+gap < line.W {
			line.CutRight(s.Text(line, about, pen))
		}
	}
	s.Text(line, words, paint.Body.Sized(14))

	track := paint.Around(box.Middle(), box.W, 6)
	drawProgress(s, track, 2*r.at+1, 2*shots)
	knob := fyne.NewPos(track.X+track.W*(float32(r.at)+0.5)/float32(shots), track.Middle().Y)
	s.Draw(paint.Around(knob, 18, 18), paint.Shape{Fill: paint.Brass, Radius: paint.Round})
	s.Put(r.slider, box)
}

func (r *reviewScreen) drawSeats(s *paint.Sheet, row paint.Box) {
	for i, box := range row.Columns(r.log.State().Rules.Seats, 6) {
		button, seat := r.seats[i], game.Seat(i)
		button.Label, button.Small = r.teller().name(seat), true
		if !s.Fits(button.Label, box.W-20, paint.Strong.Sized(13)) { // the panel below has it in full
			button.Label, _, _ = strings.Cut(button.Label, " ")
		}
		button.Chosen, button.Off = seat == r.seat, len(r.shots[seat]) == 0
		s.Put(button, box)
	}
}

// drawJudgement says how the shot compared.
func (r *reviewScreen) drawJudgement(s *paint.Sheet, box paint.Box) {
	s.Draw(box, paint.Panel)
	box = box.Inset(18, 10)
	state := r.log.State()
	shot, j := state.Shots[r.shot()], r.judged[r.shot()]
	word, _ := outcome(shot)
	first, cells := box.CutTop(28), cellList(shot.Fire.Cells)
	first.CutRight(s.Text(first, text.T("outcome."+word), paint.Body.Right()) + 4)
	s.Picture(paint.Around(first.CutRight(26).Middle(), 28, 28), paint.Art(outcomeMarks[word]), 1)
	if j == nil {
		s.Text(first, cells, paint.Strong)
		s.Paragraph(&box, text.T("review.working"), paint.Aside)
		return
	}

	var sentences []string
	if state.Rules.Seats > 2 {
		sentences = append(sentences, r.teller().call(shot.Fire)+".")
	}
	title, single := text.T("review.promise", "Cells", cells, "Hits", text.Tenths(j.Expected)), len(shot.Fire.Cells) == 1
	if single {
		title = text.T("review.chance", "Cell", cells, "Chance", text.Percent(j.Expected))
	}
	switch {
	case j.Likeliest():
		sentences = append(sentences, text.T("review.likeliest"))
	case single:
		sentences = append(sentences, text.T("review.best", "Cell", j.Best[0].String(), "Chance", text.Percent(j.Promise)),
			text.N("review.better", j.Better, "Open", strconv.Itoa(j.Open)))
	default:
		sentences = append(sentences, text.T("review.best.many", "Hits", text.Tenths(j.Promise)))
	}
	if !j.Odds.Exact {
		sentences = append(sentences, text.T("odds.estimate"))
	}
	if state.Sides[r.seat].Level != "" && state.Rules.Seats == 2 {
		sentences = append(sentences, text.T("review.computer"))
	}
	s.Text(first, title, paint.Strong)
	box.CutTop(2)
	s.Paragraph(&box, strings.Join(sentences, " "), paint.Aside)
}

// drawSummary tells the seat's luck from its skill.
func (r *reviewScreen) drawSummary(s *paint.Sheet, box paint.Box) {
	s.Draw(box, paint.Panel)
	box = box.Inset(18, 10)
	sum, judged := r.summary()
	if shots := len(r.shots[r.seat]); judged < shots {
		box.CutTop(24)
		s.Text(box.CutTop(30), text.T("review.working"), paint.Aside)
		drawProgress(s, box.CutTop(6), judged, shots)
		return
	}
	luck := text.Tenths(sum.Luck)
	if !strings.HasPrefix(luck, "-") {
		luck = "+" + luck
	}
	figures := [][2]string{
		{"review.skill", text.Percent(sum.Skill)},
		{"review.luck", strings.Replace(luck, "-", "–", 1)},
		{"review.top", strconv.Itoa(sum.Likeliest) + " / " + strconv.Itoa(sum.Shots)},
	}
	for i, tile := range box.CutTop(54).Columns(len(figures), 8) {
		s.Text(tile.CutTop(20), text.T(figures[i][0]), paint.Caption)
		s.Text(tile, figures[i][1], paint.Title)
	}
	about := text.T("review.summary")
	if !sum.Exact {
		about += " " + text.T("odds.estimate")
	}
	s.Paragraph(&box, about, paint.Aside.Sized(13))
}
