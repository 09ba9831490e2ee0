package ui

import (
	"slices"
	"strconv"

	"flotilla/game"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// The result is the battle screen with another header and another panel, so
// that nothing covers the boards.

// result says who won a match that is over, and why.
func (t teller) result() header {
	state := t.state
	winners := state.Winners()
	h := header{lit: t.you == game.NoSeat || slices.Contains(winners, t.you)}
	switch verdict, _ := state.Verdict(); {
	case verdict == game.Unrevealed && state.Rules.Seats > 2:
		return header{title: text.T("result.over"), line: text.T("result.over.line")}
	case len(winners) > 2:
		h.title = text.N("result.shared.many", len(winners))
	case len(winners) > 1:
		h.title = text.T("result.shared", "Names", names(state, winners))
	case winners[0] == t.you:
		h.title = text.T("result.you-won")
	default:
		h.title = text.T("result.they-won", "Name", t.name(winners[0]))
	}
	if h.news = []string{t.ending()}; state.Rules.Seats > 2 {
		h.news = append(h.news, whyWon(state))
	}
	if coached(state) {
		h.news = append(h.news, text.T("coach.used"))
	}
	return h
}

// ending says what ended the match.
func (t teller) ending() string {
	standings := t.state.Standings()
	last := standings[len(standings)-1].Seat
	side, whose := t.state.Sides[last], "theirs"
	if last == t.you {
		whose = "yours"
	}
	switch name := text.Player(t.state, last); {
	case side.Lie != nil:
		return text.T("result.lie."+whose, "Name", name, "Cause", text.Cause(side.Lie.Cause))
	case side.Resigned:
		return text.T("result.resigned."+whose, "Name", name)
	case t.state.Rules.Seats == 2 && standings[0].Seat == t.you:
		return text.N("result.sank", t.state.ShotsBy(t.you))
	default:
		return text.T("result.sunk."+whose, "Name", name)
	}
}

// whyWon names the figure that put the first team ahead of the second (L10).
func whyWon(state game.State) string {
	standings := state.Standings()
	first, second := standings[0], standings[1]
	why := "first"
	switch {
	case second.Rank == 1:
		why = "tie"
	case state.Rules.Ranking == game.FewestHit && first.ShipsHit == second.ShipsHit,
		state.Rules.Ranking == game.MostAfloat && first.Afloat == second.Afloat:
		why = "second"
	}
	return text.T("result.why."+string(state.Rules.Ranking)+"."+why, "Hit", strconv.Itoa(first.ShipsHit), "Afloat", strconv.Itoa(first.Afloat))
}

func (b *battle) drawResultButtons(s *paint.Sheet, others, rematch paint.Box) {
	session := b.w.session
	b.rematch.Label, b.rematch.Off, b.goHome.Label = text.T("result.rematch"), false, text.T("result.home")
	if seats := session.status.Seats; session.table != nil && len(seats) > 0 {
		b.rematch.Off = !session.state.Closed() || len(session.status.Awaited()) > 0 || seats[session.status.You].Rematch
		for _, seat := range seats {
			if seat.Rematch {
				b.rematch.Label = text.T("result.rematch.offered")
			}
		}
		if seats[session.status.You].Rematch {
			b.rematch.Label = text.T("result.rematch.asked")
		}
	}
	b.review.Label, b.review.Off = text.T("review.button"), len(session.state.Shots) == 0
	s.Put(b.rematch, rematch)
	columns := others.Columns(2, 8)
	s.Put(b.goHome, columns[0])
	s.Put(b.review, columns[1])
}

// drawFigures draws a panel with a row of figures for each seat, best first, and
// under them the verdict.
func (b *battle) drawFigures(s *paint.Sheet, box paint.Box, headings []string, figures func(game.Standing) (name string, row []string)) {
	state := b.playback.shown
	s.Draw(box, paint.Panel)
	box = box.Inset(18, 9)
	verdict := box.CutBottom(30)
	height := min((box.H-4)/float32(len(state.Sides)+1), 30)
	row := func(pen paint.Pen, name string, cells []string) {
		line := box.CutTop(height)
		s.Text(line.CutLeft(line.W*0.42), name, pen)
		for i, column := range line.Columns(len(cells), 10) {
			s.Text(column, cells[i], pen.Right())
		}
	}
	row(paint.Caption.Sized(11), "", headings)
	for _, standing := range state.Standings() {
		pen := paint.Body.Sized(14)
		pen.Bold = standing.Rank == 1
		name, cells := figures(standing)
		row(pen, name, cells)
	}
	s.Rule(verdict.CutTop(0), paint.PanelEdge)
	verdict.CutTop(4)
	art, words := verdictWords(state)
	s.Picture(paint.Around(verdict.CutLeft(24).Shifted(-4, 0).Middle(), 16, 16), art, 1)
	s.Text(verdict, words, paint.Aside.Sized(13))
}

func accuracy(shots, hits int) string {
	if shots == 0 {
		return "–"
	}
	return text.Percent(float64(hits) / float64(shots))
}

func (b *battle) drawTally(s *paint.Sheet, box paint.Box) {
	headings := []string{text.T("battle.shots"), text.T("result.hits"), text.T("result.accuracy")}
	b.drawFigures(s, box, headings, func(standing game.Standing) (string, []string) {
		shots, hits := b.playback.shown.Tally(standing.Seat)
		return b.teller().name(standing.Seat), []string{strconv.Itoa(shots), strconv.Itoa(hits), accuracy(shots, hits)}
	})
}

func (b *battle) drawStandings(s *paint.Sheet, box paint.Box) {
	state := b.playback.shown
	headings := []string{text.T("result.ships-hit"), text.T("result.afloat"), text.T("result.accuracy")}
	b.drawFigures(s, box, headings, func(standing game.Standing) (string, []string) {
		shots, hits := state.Tally(standing.Seat)
		shipsHit := "?"
		if state.Sides[standing.Seat].Fleet != nil {
			shipsHit = strconv.Itoa(standing.ShipsHit)
		}
		if state.Sides[standing.Seat].Resigned {
			shipsHit = text.T("result.resigned")
		}
		return strconv.Itoa(standing.Rank) + ". " + b.teller().name(standing.Seat),
			[]string{shipsHit, strconv.Itoa(standing.Afloat), accuracy(shots, hits)}
	})
}

func verdictWords(state game.State) (paint.Art, string) {
	switch verdict, seat := state.Verdict(); verdict {
	case game.Verified:
		return "marks/tick", text.T("verdict.verified")
	case game.False:
		return "marks/warning", text.T("verdict.false", "Name", text.Player(state, seat), "Move", strconv.Itoa(state.Sides[seat].Lie.Move))
	default:
		return "marks/wait", text.T("verdict.waiting", "Name", text.Player(state, seat))
	}
}
