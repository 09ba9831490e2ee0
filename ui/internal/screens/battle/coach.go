package battle

import (
	"context"

	"flotilla/game"
	"flotilla/game/review"
	"flotilla/ui/internal/play/board"
	"flotilla/ui/internal/play/heat"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/toolkit/control"
	"flotilla/ui/internal/toolkit/shell"
	"flotilla/ui/internal/words"
)

// coach shows a solo player the odds, as a heat map and as a hint. It works from
// the state that the screen has reached, and only once the log says that it does.
type coach struct {
	b       *Screen
	lit     bool // the heat map is on
	hinting bool // a hint has been asked for, and not yet given
	marking bool // the mark is on its way to the log

	oceans [game.MaxSeats]coachOcean
	// The last hint, which holds until the next shot.
	advice     *review.Position
	adviceFor  game.Seat
	adviceShot int
}

// coachOcean is the position on one ocean, which is judged in the background.
type coachOcean struct {
	position      *review.Position // nil until there is one
	known, wanted question
	stop          func()
}

// question is what a position depends on.
type question struct {
	shots  int // at the ocean
	volley int // the cells that the player has to call, in a turn with a volley
}

func (c *coach) toggleOdds() { c.consult(func() { c.lit = !c.lit }) }

func (c *coach) askForHint() { c.consult(func() { c.hinting = true }) }

// allowed is false against people, and in the hunt, which is the same for everyone.
func (c *coach) allowed() bool { return c.b.session.Match().Solo() && !c.b.rules().Hunt }

func (c *coach) offered() bool {
	return c.allowed() && c.b.playback.Shown.Phase == game.Battle && c.b.playing()
}

func (c *coach) buttons() []*control.Button {
	if !c.allowed() {
		return nil
	}
	c.b.odds.Saying("coach.show").Chosen = c.lit
	return []*control.Button{c.b.hint.Saying("coach.hint"), c.b.odds}
}

// consult does something that needs the coach. The first time, it asks.
func (c *coach) consult(use func()) {
	b := c.b
	b.playback.Skip()
	switch {
	case !c.offered():
	case c.marking || words.Coached(b.playback.Shown):
		use()
	default:
		b.host.Ask(shell.Question{
			Title: text.Later("coach.ask"), Detail: text.Later("coach.ask.detail"), Yes: "coach.ask.yes", No: "button.cancel",
			While: c.offered,
			OnYes: func() {
				c.marking = true
				b.session.Match().Assist(b.chair.Seat)
				use()
			},
		})
	}
}

// follow keeps the odds up with the screen, and gives a hint that is due.
func (c *coach) follow() {
	b, state := c.b, c.b.playback.Shown
	if !c.lit && !c.hinting || !c.offered() || !words.Coached(state) {
		return
	}
	for _, seat := range b.trigger.Rivals() {
		c.work(seat, state)
	}
	target := b.trigger.Ocean()
	if ocean := c.oceans[target]; c.hinting && b.myTurn() && ocean.position != nil && ocean.known == ocean.wanted {
		c.hinting = false
		c.advice, c.adviceFor, c.adviceShot = ocean.position, target, len(state.Shots)
		b.trigger.Show(c.advice.Hint.Cells)
		b.takeKeys()
	}
}

func (c *coach) work(seat game.Seat, state game.State) {
	ocean, asked := &c.oceans[seat], question{}
	for _, shot := range state.Shots {
		if shot.Fire.Ocean == seat {
			asked.shots++
		}
	}
	if state.Rules.Firing == game.Volley && state.Turn == c.b.chair.Seat {
		asked.volley = state.CellsToCall(seat)
	}
	if ocean.stop != nil {
		if ocean.wanted == asked {
			return
		}
		ocean.stop()
	}
	ocean.wanted = asked
	ocean.stop = c.b.host.Task(func(_ context.Context, post func(func())) {
		position := review.Look(state, seat)
		post(func() { ocean.position, ocean.known = position, asked })
	})
}

func (c *coach) advises(ocean game.Seat) bool {
	return c.advice != nil && c.adviceFor == ocean && c.adviceShot == len(c.b.playback.Shown.Shots) && c.b.myTurn()
}

// light adds the heat map and the hint to an ocean. The old odds stay until the
// new ones are there, so that the map does not blink.
func (c *coach) light(scene *board.Scene, ocean game.Seat) {
	if position := c.oceans[ocean].position; c.lit && position != nil {
		scene.Heat = heat.Odds(c.b.playback.Shown.Sides[ocean].Target, &position.Odds)
	}
	if c.advises(ocean) {
		scene.Best = c.advice.Hint.Cells
	}
}

// says gives the hint, or the aimed cell's chance, or nothing.
func (c *coach) says() (sentence string) {
	target, aimed := c.b.trigger.Ocean(), c.b.trigger.Cell()
	position := c.oceans[target].position
	switch {
	case c.advises(target) && (len(c.advice.Hint.Cells) > 1 || !c.lit || aimed == c.advice.Hint.Cells[0]):
		sentence = words.Hint(c.advice)
	case c.lit && position != nil:
		sentence = text.T("coach.chance", "Cell", aimed.String(), "Chance", text.Percent(position.Odds.At(aimed)))
	default:
		return ""
	}
	if !position.Odds.Exact {
		sentence += " " + text.T("odds.estimate")
	}
	return sentence
}
