package bigscreen

import (
	"slices"
	"strings"

	"flotilla/game"
	"flotilla/game/table"
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/play/room"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

func (b *Screen) draw(s *paint.Sheet) {
	if b.frame == nil { // Fyne may draw once more as the window closes
		return
	}
	// A hunt is one player's, and its result would show everyone today's fleet.
	if state := b.playback.Shown; state.Phase >= game.Placing && !state.Rules.Hunt && !b.standingsAlone() {
		b.drawMatch(s)
		return
	}
	area := form.Centred(b.drawInvitation(s), form.NarrowPage).Inset(form.Margin, form.Wide)
	b.drawHint(s, area.CutBottom(form.LowRow))
	area.CutTop((area.H - s.Measure(area.W, b.drawTable)) / 2)
	b.drawTable(s, &area)
}

// standingsAlone reports whether a match is over, and its grids would leave no room to list everyone.
func (b *Screen) standingsAlone() bool {
	const mostBesideGrids = 7
	return b.playback.Over() && len(b.table.Table().People.Standings()) > mostBesideGrids
}

func (b *Screen) drawHint(s *paint.Sheet, box paint.Box) {
	if !b.drawMoved(s, box) && !b.frame.FullScreen() {
		s.Label(box, text.T("big.hint"), paint.Aside.Centred())
	}
}

// drawTable is what stands between matches: the next game and the score.
func (b *Screen) drawTable(s *paint.Sheet, box *paint.Box) {
	rules := b.table.Table().Rules
	if rules.Size == 0 || rules.Hunt {
		s.Paragraph(box, text.T("app.name"), paint.Giant.Centred())
		s.Paragraph(box, text.T("big.idle"), paint.Heading.Centred().In(paint.Quiet))
		return
	}
	if b.standingsAlone() {
		drawWinner(s, box, words.Teller{State: b.playback.Shown, You: game.NoSeat})
	} else {
		s.Paragraph(box, b.gameName(rules), paint.Hero.Centred())
		if now := b.table.Table(); now.Role == table.Host && now.Address() != "" {
			s.Paragraph(box, text.T("lobby.address", "Address", now.Address()), paint.Heading.Centred().In(paint.Quiet))
		}
	}
	people := b.table.Table().People
	if len(people.Next()) >= game.MinSeats {
		s.Paragraph(box, text.T("lobby.up-next", "Names", words.NextUp(people)), paint.Title.Centred().In(paint.Brass))
	}
	box.CutTop(form.Wide)
	waiting := people.Where(func(p table.Person) bool { return p.HasPlace() && !p.Resting && p.Played == 0 })
	drawWins(s, box, people, append(people.Standings(), waiting...), s.Bounds.H/2)
}

// drawWins takes the largest letters and the fewest columns with which everyone fits a height.
func drawWins(s *paint.Sheet, box *paint.Box, people, listed table.Line, height float32) {
	const columnWidth = 250
	most := max(int(box.W/columnWidth), 1)
	var pen paint.Pen
	var deep int
	for _, pen = range []paint.Pen{paint.Title, paint.Heading, paint.Body, paint.Small} {
		deep = max(int((height-s.Line(paint.Caption)-form.Tiny)/(s.Line(pen)+form.Tiny)), 1)
		if deep*min(most, 2) >= len(listed) {
			break
		}
	}
	listed = listed[:min(len(listed), deep*most)]
	columns := box.Columns(max((len(listed)+deep-1)/deep, 1), 2*form.Margin)
	for i, part := range slices.Collect(slices.Chunk(listed, max((len(listed)+len(columns)-1)/len(columns), 1))) {
		room.DrawWins(s, &columns[i], people, part, pen)
	}
	box.CutTop(columns[0].Y - box.Y)
}

func (b *Screen) drawMatch(s *paint.Sheet) {
	p := &b.playback
	teller := words.Teller{State: p.Shown, You: game.NoSeat}
	if p.Shown.Rules.Seats == game.MinSeats {
		b.drawDuel(s, teller)
		return
	}
	r := room.Lay(s, s.Bounds, p, teller)
	b.oceans.PutAll(s, s.Bounds, r)
	stage := r.Stage
	b.drawHint(s, stage.CutBottom(form.LowRow))
	if p.Over() {
		result := func(s *paint.Sheet, box *paint.Box) {
			drawWinner(s, box, teller)
			box.CutTop(form.Gap)
			b.drawStandings(s, box, teller)
			if now := b.table.Table(); room.Crowded(now) {
				box.CutTop(form.Gap)
				drawWins(s, box, now.People, now.People.Standings(), stage.H/3)
			}
		}
		stage.CutTop((stage.H - s.Measure(stage.W, result)) / 2)
		result(s, &stage)
		return
	}
	s.Label(stage.CutBottom(2*s.Line(paint.Body)), b.standing(r.Teller), paint.Body.Centred().In(paint.Quiet))
	if b.table.Table().Options.Seconds > 0 {
		room.DrawClock(s, stage.CutBottom(form.TallRow+form.Tight), b.match.Clock(), p, paint.Title)
	}
	s.Label(stage.CutBottom(3*s.Line(paint.Heading)), b.turnLine(r), paint.Heading.Centred().In(paint.Brass))
	r.DrawCall(s, stage)
}

// drawDuel gives two grids the whole width.
func (b *Screen) drawDuel(s *paint.Sheet, teller words.Teller) {
	r, band := room.LayWide(s, s.Bounds, &b.playback, teller)
	b.oceans.PutAll(s, s.Bounds, r)
	if b.playback.Over() {
		if now := b.table.Table(); room.Crowded(now) {
			drawWinner(s, new(band.CutLeft(band.W/4)), teller)
			band.CutLeft(form.Wide)
			drawWins(s, &band, now.People, now.People.Standings(), band.H)
			return
		}
		halves := band.Columns(2, form.Wide)
		drawWinner(s, &halves[0], teller)
		b.drawStandings(s, &halves[1], teller)
		return
	}
	foot := band.CutBottom(form.Row).Columns(3, form.Wide)
	s.Label(foot[0], b.standing(teller), paint.Body.Centred().In(paint.Quiet))
	room.DrawClock(s, r.Stage, b.match.Clock(), &b.playback, paint.Title)
	if b.playback.Shown.Phase == game.Placing {
		s.Label(band, b.turnLine(r), paint.Heading.Centred().In(paint.Brass))
	} else {
		s.Label(foot[1], b.turnLine(r), paint.Strong.Centred().In(paint.Brass))
		r.DrawCallAcross(s, band)
	}
	b.drawHint(s, foot[2])
}

func drawWinner(s *paint.Sheet, box *paint.Box, teller words.Teller) {
	result := teller.Result()
	s.Paragraph(box, result.Title, paint.Title.Centred().In(paint.Brass))
	s.Paragraph(box, strings.Join(result.Reasons, " "), paint.Body.Centred())
}

func (b *Screen) drawStandings(s *paint.Sheet, box *paint.Box, teller words.Teller) {
	if words.Undecided(teller.State) {
		return
	}
	form.Panel(s, box, func(s *paint.Sheet, box *paint.Box) {
		room.DrawStandings(s, box, teller, b.table.ScoreAt(teller.State).Wins, paint.Body)
	})
}

func (b *Screen) turnLine(r room.Room) string {
	switch p := &b.playback; {
	case p.Shown.Phase == game.Placing:
		return words.Placing(p.Shown, nil)
	case p.ShowingShot() && p.Act != playback.Passing:
		return ""
	case b.match.Paused():
		return text.T("battle.paused")
	}
	return text.T("battle.next", "Name", r.Teller.Name(r.Turn()))
}

// standing says which match of the evening this is, and who leads.
func (b *Screen) standing(teller words.Teller) string {
	score := b.table.ScoreAt(b.playback.Settled())
	if score.Matches == 0 {
		return b.gameName(teller.State.Rules)
	}
	if now := b.table.Table(); len(now.Waiting()) > 0 {
		return text.T("lobby.first-in-line", "Name", words.AtTable(now.People, now.Waiting()[0]))
	}
	return teller.Lead(score.Matches+1, score.Wins[:len(teller.State.Sides)])
}
