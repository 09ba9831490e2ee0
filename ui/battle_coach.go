package ui

import (
	"context"
	"slices"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/review"
	"flotilla/ui/board"
	"flotilla/ui/internal/control"
	"flotilla/ui/internal/text"
)

// coach shows a solo player the odds, as a heat map and as a hint. It works from
// the state that the screen has reached, and only once the log says that it does.
type coach struct {
	b            *battle
	toggle, hint *control.Button
	lit          bool // the heat map is on
	hinting      bool // a hint has been asked for, and not yet given
	marking      bool // the mark is on its way to the log

	oceans [game.MaxSeats]coachOcean
	// The last hint, which holds until the next shot.
	advice     review.Advice
	adviceFor  game.Seat
	adviceShot int
}

// coachOcean is the odds on one ocean, which are worked out in the background.
type coachOcean struct {
	odds          *ai.Odds // nil until there are any
	known, wanted int      // how many shots at the ocean they take in, and should
	stop          func()
}

func newCoach(b *battle) coach {
	c, kit := &b.coach, b.w.kit
	return coach{
		b:      b,
		toggle: kit.Button(control.Link, "", func() { c.consult(func() { c.lit = !c.lit }) }),
		hint:   kit.Button(control.Link, "", func() { c.consult(func() { c.hinting = true }) }),
	}
}

func coached(state game.State) bool {
	return slices.ContainsFunc(state.Sides, func(side game.Side) bool { return side.Assisted })
}

func (c *coach) reset() {
	for _, ocean := range c.oceans {
		if ocean.stop != nil {
			ocean.stop()
		}
	}
	*c = coach{b: c.b, toggle: c.toggle, hint: c.hint}
}

func (c *coach) offered() bool {
	return c.b.w.session.solo() && c.b.playback.shown.Phase == game.Battle
}

func (c *coach) buttons() []*control.Button {
	if !c.offered() {
		return nil
	}
	if c.hint.Label, c.toggle.Label = text.T("coach.hint"), text.T("coach.show"); c.lit {
		c.toggle.Label = text.T("coach.hide")
	}
	return []*control.Button{c.hint, c.toggle}
}

// consult does something that needs the coach. The first time, it asks.
func (c *coach) consult(use func()) {
	b := c.b
	if b.skip(); !c.offered() {
		return
	}
	if c.marking || coached(b.playback.shown) {
		use()
		b.w.redraw()
		return
	}
	b.w.dialog.ask(question{
		title: text.T("coach.ask"), detail: text.T("coach.ask.detail"), yes: text.T("coach.ask.yes"), no: text.T("button.cancel"),
		onYes: func() {
			c.marking = true
			b.w.session.match.Assist(b.seat)
			use()
		},
	})
}

// follow keeps the odds up with the screen, and gives a hint that is due.
func (c *coach) follow() {
	b, state := c.b, c.b.playback.shown
	if !c.lit && !c.hinting || !c.offered() || !coached(state) {
		return
	}
	for _, seat := range b.rivals {
		c.work(seat, state)
	}
	if ocean := c.oceans[b.target()]; c.hinting && b.myTurn() && ocean.odds != nil && ocean.known == ocean.wanted {
		c.hinting = false
		c.advice, c.adviceFor, c.adviceShot = review.Advise(state, b.target(), *ocean.odds), b.target(), len(state.Shots)
		b.aimAt(c.advice.Best)
	}
}

func (c *coach) work(seat game.Seat, state game.State) {
	ocean, shots := &c.oceans[seat], 0
	for _, shot := range state.Shots {
		if shot.Fire.Ocean == seat {
			shots++
		}
	}
	if ocean.stop != nil {
		if ocean.wanted == shots {
			return
		}
		ocean.stop()
	}
	ocean.wanted = shots
	ocean.stop = c.b.w.task(func(_ context.Context, hear func(func())) {
		odds := ai.OddsOf(state.Sides[seat].Target)
		hear(func() { ocean.odds, ocean.known = &odds, shots })
	})
}

func (c *coach) advises(ocean game.Seat) bool {
	return c.advice.Best != nil && c.adviceFor == ocean && c.adviceShot == len(c.b.playback.shown.Shots) && c.b.myTurn()
}

// light adds the heat map and the hint to an ocean. The old odds stay until the
// new ones are there, so that the map does not blink.
func (c *coach) light(scene *board.Scene, ocean game.Seat) {
	if state, odds := c.b.playback.shown, c.oceans[ocean].odds; c.lit && odds != nil {
		var greatest float64 // on any ocean, so that they can be compared
		for _, rival := range c.b.rivals {
			if theirs := c.oceans[rival].odds; theirs != nil {
				greatest = max(greatest, oddsMap(state, rival, theirs).greatest())
			}
		}
		scene.Heat = oddsMap(state, ocean, odds).lit(greatest)
	}
	if c.advises(ocean) {
		scene.Best = c.advice.Best
	}
}

// words gives the hint, or the aimed cell's chance, or nothing.
func (c *coach) words() (sentence string) {
	b := c.b
	ocean := c.oceans[b.target()]
	switch best := c.advice.Best; {
	case c.advises(b.target()) && len(best) > 1:
		sentence = text.T("coach.best.many", "Cells", cellList(best), "Hits", text.Tenths(c.advice.Promise))
	case c.advises(b.target()) && (!c.lit || b.aim == best[0]):
		sentence = text.T("coach.best", "Cell", best[0].String(), "Chance", text.Percent(c.advice.Promise))
	case c.lit && ocean.odds != nil:
		sentence = text.T("coach.chance", "Cell", b.aim.String(), "Chance", text.Percent(ocean.odds.At(b.aim)))
	default:
		return ""
	}
	if !ocean.odds.Exact {
		sentence += " " + text.T("odds.estimate")
	}
	return sentence
}
