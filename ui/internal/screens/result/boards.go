package result

import (
	"flotilla/game"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/play/playback"
	"flotilla/ui/internal/play/room"
	"flotilla/ui/internal/play/viewpoint"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/form"
	"flotilla/ui/internal/toolkit/paint"
	"flotilla/ui/internal/words"
)

// Draw implements [shell.Screen]. Every board stays where the battle had it, as far as
// there is room.
func (e *Screen) Draw(s *paint.Sheet, area paint.Box) {
	s.Put(e.backdrop, s.Bounds)
	if e.view().Layout != viewpoint.Teams {
		form.Page{Header: e.header(), Back: e.back}.Draw(s, area, func(body paint.Box) { e.drawDuel(s, body) })
		return
	}
	r := room.Lay(s, area, &e.playback, e.teller)
	e.oceans.PutAll(s, area, r)
	if verdict, _ := e.teller.State.Verdict(); e.session.Table().OnLAN() || verdict == game.False {
		form.Note(s, &r.Stage, playback.VerdictArt(verdict), words.Verdict(e.teller.State), paint.Aside)
		r.Stage.CutTop(form.Tight)
	}
	e.drawColumn(s, r.Stage)
	s.Put(e.back, form.BackCorner(area))
}

// header is the top of the page: the game, and the score against a computer or what
// checking a match on the LAN has found.
func (e *Screen) header() form.Header {
	state, you := e.teller.State, e.teller.You
	h := form.Header{Title: e.settings.Game(state.Rules)}
	switch verdict, _ := state.Verdict(); {
	case verdict == game.False:
		h.Refusal = words.Verdict(state)
	case e.hunting():
		h.Title = e.settings.Match(state)
	case e.session.Table().OnLAN():
		h.Line = []string{words.Verdict(state)}
	case e.rival() != "" && !room.Crowded(e.session.Table()):
		wins := e.session.ScoreAt(state).Wins
		h.Line = []string{text.T("result.score", "Standing", e.teller.Standing(you, wins[you], wins[1-you]))}
	}
	return h
}

// drawDuel has the result beside one ocean, and a link to the other.
func (e *Screen) drawDuel(s *paint.Sheet, body paint.Box) {
	square, column := room.Split(s, body)
	shown, label := 1-e.Seat, "result.show-yours"
	if e.flipped && !e.hunting() {
		shown, label = e.Seat, "result.show-theirs"
	}
	if e.teller.You == game.NoSeat {
		label = "result.show-other"
	}
	line := e.oceans.PutTitled(s, e.teller, shown, square)
	e.drawColumn(s, column)
	if !e.hunting() {
		e.flip.Saying(label).Small = true
		s.Put(e.flip, line.CutRight(e.flip.WidthOn(s)).Inset(0, -form.Tiny))
	}
}

func (e *Screen) scene(ocean game.Seat) board.Scene {
	scene := e.playback.Scene(ocean)
	scene.Last = nil
	return scene
}
