package words

import (
	"slices"

	"flotilla/game"
	"flotilla/ui/internal/text"
)

// Outcome is the best that a shot did.
type Outcome int

// The outcomes.
const (
	Miss Outcome = iota
	Hit
	Sunk
)

// OutcomeOf sums a shot up, with the ship if the rules name it.
func OutcomeOf(shot game.Shot) (outcome Outcome, ship int) {
	if sunk := shot.Answer.Sunk; len(sunk) > 0 {
		return Sunk, sunk[0].Ship
	}
	for _, reply := range shot.Answer.Replies {
		if reply.Hit {
			return Hit, reply.Ship
		}
	}
	return Miss, game.NoShip
}

// byOutcome is a message for each outcome.
type byOutcome [Sunk + 1]string

var (
	outcomes    = byOutcome{"outcome.miss", "outcome.hit", "outcome.sunk"}
	myShots     = byOutcome{"shot.mine.miss", "shot.mine.hit", "shot.mine.sunk"}
	theirShots  = byOutcome{"shot.theirs.miss", "shot.theirs.hit", "shot.theirs.sunk"}
	pegAnswers  = byOutcome{"answer.pegs.miss", "answer.pegs.hit", "answer.pegs.sunk"}
	lampAnswers = byOutcome{"answer.lamps.miss", "answer.lamps.hit", "answer.lamps.sunk"}

	unnamedShip = map[text.Form]string{text.The: "ship.unnamed.the", text.Your: "ship.unnamed.your", text.Their: "ship.unnamed.their"}
)

func (o Outcome) String() string { return text.T(outcomes[o]) }

// Teller words a match for one seat, which it calls "you", or with NoSeat for
// the whole room.
type Teller struct {
	State game.State
	You   game.Seat
}

// Name names a seat in a list.
func (t Teller) Name(seat game.Seat) string {
	if seat == t.You && !Teams(t.State.Rules) {
		return text.T("player.you")
	}
	return text.Player(t.State, seat)
}

// ship mentions a ship on an ocean, as far as the rules name it.
func (t Teller) ship(ocean game.Seat, ship int) string {
	form := text.Their
	if ocean == t.You {
		form = text.Your
	} else if t.You == game.NoSeat || t.State.Rules.Seats > 2 {
		form = text.The
	}
	if ship == game.NoShip {
		return text.T(unnamedShip[form])
	}
	return text.Ship(t.State.Rules.Ships[ship].Kind, form)
}

// pick chooses between a message about one's own seat and one about another.
func (t Teller) pick(seat game.Seat, mine, theirs string) string {
	if seat == t.You {
		return mine
	}
	return theirs
}

// Call says who fires at whom, and gives nothing of the answer away.
func (t Teller) Call(fire game.Fire) string {
	return text.T("shot.call", "Name", t.Name(fire.Seat), "Target", t.Name(fire.Ocean), "Cells", Cells(fire.Cells))
}

// Shot tells a shot and its answer.
func (t Teller) Shot(shot game.Shot) string {
	outcome, ship := OutcomeOf(shot)
	seat := shot.Fire.Seat
	switch {
	case Teams(t.State.Rules):
		return t.Call(shot.Fire) + ". " + t.answer(shot)
	case len(shot.Fire.Cells) > 1:
		return text.T(t.pick(seat, "shot.many.mine", "shot.many.theirs"), "Name", t.Name(seat), "Answer", t.answer(shot))
	}
	return text.T(t.pick(seat, myShots[outcome], theirShots[outcome]),
		"Name", t.Name(seat), "Cell", shot.Fire.Cells[0].String(), "Ship", t.ship(shot.Fire.Ocean, ship))
}

// answer tells the answer alone, as a sentence.
func (t Teller) answer(shot game.Shot) string {
	if len(shot.Fire.Cells) == 1 {
		outcome, ship := OutcomeOf(shot)
		answers := pegAnswers
		if t.State.Rules.Signals == game.Lamps {
			answers = lampAnswers
		}
		return text.T(answers[outcome], "Ship", t.ship(shot.Fire.Ocean, ship))
	}
	hits := slices.DeleteFunc(slices.Clone(shot.Answer.Replies), func(r game.Reply) bool { return !r.Hit })
	if len(hits) == 0 {
		return text.T("answer.no-hit")
	}
	said := text.N("answer.hits", len(hits))
	if n := len(shot.Answer.Sunk); n > 0 {
		said += " " + text.N("answer.sunk", n)
	}
	return said
}

// Sinking is the banner over a ship that goes down.
func (t Teller) Sinking(shot game.Shot) string {
	_, ship := OutcomeOf(shot)
	what := t.ship(shot.Fire.Ocean, ship)
	if n := len(shot.Answer.Sunk); n > 1 {
		what = text.N("ship.several", n)
	}
	return text.T(t.pick(shot.Fire.Seat, "sinking.mine", "sinking.theirs"), "Name", t.Name(shot.Fire.Seat), "Ship", what)
}
