package ui

import (
	"time"

	"flotilla/game"
	"flotilla/ui/board"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/paint"
	"flotilla/ui/internal/text"
)

// cover stands between two people at one machine. It is given no fleet, so it
// can show none.
type cover struct {
	fewKeys
	w           *window
	seat        game.Seat // who is to take over
	detail      string
	then, leave func()
	last        *board.Scene // the pegs of the turn that has just ended, or nil
	news        string
	heldUntil   time.Time
	lift, back  *control.Button
}

func newCover(w *window) *cover {
	c := &cover{w: w}
	c.lift, c.back = w.kit.Button(control.Main, "", c.enter), w.newBackButton(c.escape)
	return c
}

func (c *cover) open(seat game.Seat, detailID string, then func()) {
	c.seat, c.detail, c.then, c.leave, c.last, c.news = seat, text.T(detailID), then, c.w.goHome, nil, ""
	c.heldUntil = time.Time{}
	c.w.show(c)
}

// coverHold keeps the shooter's own hurried Enter or click from lifting the cover.
const coverHold = 600 * time.Millisecond

// afterShot adds the last answer to a cover that has dropped by itself.
func (c *cover) afterShot(pegs board.Scene, news string) {
	c.last, c.news, c.heldUntil = &pegs, news, c.w.now().Add(coverHold)
	c.w.redraw()
}

func (c *cover) enter() {
	if !c.w.now().Before(c.heldUntil) {
		c.then()
	}
}

func (c *cover) escape() { c.leave() }

func (c *cover) draw(s *paint.Sheet, area paint.Box) {
	name := text.Player(c.w.session.state, c.seat)
	body := header{title: gameName(c.w.session.state.Rules), line: c.news}.draw(s, area, 0)
	if c.last != nil {
		var square paint.Box
		square, body = splitBoard(body, battleColumn)
		c.last.Draw(s, board.Fit(square, c.last.Size))
	}
	card := paint.Around(body.Middle(), min(body.W, 440), 250)
	s.Draw(card, paint.Panel)
	card = card.Inset(28, 28)
	s.Text(card.CutTop(44), text.T("cover.title", "Name", name), paint.Title.Sized(26).Centred())
	card.CutTop(8)
	s.Paragraph(&card, c.detail, paint.Body.In(paint.Quiet).Centred())
	c.lift.Label = text.T("cover.lift", "Name", name)
	s.Put(c.lift, card.CutBottom(52))
	putBack(s, area, c.back)
}
