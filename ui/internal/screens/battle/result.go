package battle

import (
	"strconv"

	"flotilla/game"
	"flotilla/ui/internal/form"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/playback"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

// The result is the battle screen with another header and another panel, so
// that nothing covers the boards.

func (b *Screen) labelResultButtons() {
	offer := b.session.Offer()
	b.rematch.Off = !offer.Possible
	switch {
	case offer.Mine:
		b.rematch.Saying("result.rematch.asked")
	case offer.Theirs:
		b.rematch.Saying("result.rematch.offered")
	default:
		b.rematch.Saying("result.rematch")
	}
	b.toHome.Saying("result.home")
	b.review.Saying("review.button").Off = !b.reviewable()
}

// drawFigures has a row of figures for each seat, best first, and under them the verdict.
func (b *Screen) drawFigures(s *paint.Sheet, box *paint.Box, headings []string, figures func(game.Standing) (name string, row []string)) {
	state := b.playback.Shown
	rows := []form.TableRow{{Figures: headings, Pen: paint.Caption}}
	for _, standing := range state.Standings() {
		row := form.TableRow{Pen: paint.Small}
		row.Name, row.Figures = figures(standing)
		row.Pen.Bold = standing.Rank == 1
		rows = append(rows, row)
	}
	form.Table(s, box, rows)
	s.Rule(box.CutTop(form.Tight).Inset(0, form.Tiny), paint.PanelEdge)
	verdict, _ := state.Verdict()
	form.Note(s, box, playback.VerdictArt(verdict), words.Verdict(state), paint.Aside)
}

func accuracy(shots, hits int) string {
	if shots == 0 {
		return "–"
	}
	return text.Percent(float64(hits) / float64(shots))
}

func (b *Screen) drawTally(s *paint.Sheet, box *paint.Box) {
	headings := []string{text.T("battle.shots"), text.T("result.hits"), text.T("result.accuracy")}
	b.drawFigures(s, box, headings, func(standing game.Standing) (string, []string) {
		shots, hits := b.playback.Shown.Tally(standing.Seat)
		return b.teller().Name(standing.Seat), []string{strconv.Itoa(shots), strconv.Itoa(hits), accuracy(shots, hits)}
	})
}

func (b *Screen) drawStandings(s *paint.Sheet, box *paint.Box) {
	state := b.playback.Shown
	headings := []string{text.T("result.ships-hit"), text.T("result.afloat"), text.T("result.accuracy")}
	b.drawFigures(s, box, headings, func(standing game.Standing) (string, []string) {
		shots, hits := state.Tally(standing.Seat)
		shipsHit := "?"
		switch side := state.Sides[standing.Seat]; {
		case side.Resigned:
			shipsHit = text.T("result.resigned")
		case side.Fleet != nil:
			shipsHit = strconv.Itoa(standing.ShipsHit)
		}
		return strconv.Itoa(standing.Rank) + ". " + b.teller().Name(standing.Seat),
			[]string{shipsHit, strconv.Itoa(standing.Afloat), accuracy(shots, hits)}
	})
}
