package ui

import (
	"math"
	"slices"
	"strconv"

	"flotilla/game"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// The result is the battle screen with another header and another panel, so
// that nothing covers the boards.

func resultHeader(v game.View) header {
	h := header{context: matchName(v), lit: slices.Contains(v.Winners(), v.Seat)}
	winner := v.Winners()[0]
	name, loser := text.Player(v.State, enemyOf(v)), v.Sides[1-winner]
	ending := "lost"
	if h.title = text.T("result.they-won", "Name", name); h.lit {
		h.title, ending = text.T("result.you-won"), "won"
	}
	shots, _ := v.Tally(winner)
	switch {
	case loser.Lie != nil:
		h.line = text.T("result."+ending+".lie", "Name", name)
	case loser.Resigned:
		h.line = text.T("result."+ending+".resigned", "Name", name)
	default:
		h.line = text.N("result."+ending+".sunk", shots, "Name", name)
	}
	return h
}

func (b *battle) drawResult(s *paint.Sheet, box paint.Box) {
	v := b.playback.shown
	buttons := box.CutBottom(buttonHeight)
	box.CutBottom(10)
	b.rematch.Label, b.goHome.Label = text.T("result.rematch"), text.T("result.home")
	s.Put(b.rematch, buttons.CutRight(buttons.W*0.62))
	buttons.CutRight(gap)
	s.Put(b.goHome, buttons)

	s.Draw(box, paint.Panel)
	box = box.Inset(18, 9)
	row := func(pen paint.Pen, name string, figures ...string) {
		line := box.CutTop(26)
		s.Text(line.CutLeft(line.W*0.31), name, pen)
		for i, column := range line.Columns(len(figures), 4) {
			s.Text(column, figures[i], pen.Right())
		}
	}
	row(paint.Caption, "", text.T("battle.shots"), text.T("result.hits"), text.T("result.accuracy"))
	for _, standing := range v.Standings() {
		pen, accuracy := paint.Body, "–"
		pen.Bold = standing.Rank == 1
		shots, hits := v.Tally(standing.Seat)
		if shots > 0 {
			accuracy = text.T("result.percent", "Number", strconv.Itoa(int(math.Round(100*float64(hits)/float64(shots)))))
		}
		row(pen, seatWords(v, standing.Seat), strconv.Itoa(shots), strconv.Itoa(hits), accuracy)
	}
	box.CutTop(5)
	s.Rule(box.CutTop(0), paint.PanelEdge)
	box.CutTop(4)
	art, words := verdictWords(v)
	s.Picture(paint.Around(box.CutLeft(24).Shifted(-4, 0).Middle(), 16, 16), art, 1)
	s.Text(box, words, paint.Aside.Sized(13))
}

func verdictWords(v game.View) (paint.Art, string) {
	switch verdict, seat := v.Verdict(); verdict {
	case game.Verified:
		return "marks/tick", text.T("verdict.verified")
	case game.False:
		return "marks/warning", text.T("verdict.false", "Name", text.Player(v.State, seat), "Move", strconv.Itoa(v.Sides[seat].Lie.Move))
	default:
		return "marks/wait", text.T("verdict.waiting", "Name", text.Player(v.State, max(seat, 0)))
	}
}
