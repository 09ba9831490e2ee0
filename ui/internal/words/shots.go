package words

import (
	"slices"
	"strings"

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

	unnamedShip = map[Form]string{The: "ship.unnamed.the", Your: "ship.unnamed.your", Their: "ship.unnamed.their"}
)

func (o Outcome) String() string { return text.T(outcomes[o]) }

// Teller words a match for one seat, which it calls "you", or with NoSeat for
// the whole room.
type Teller struct {
	Voice
	State game.State
	You   game.Seat
	Fleet game.Fleet // that seat's, whose ships it can name under any rules; or nil
}

// Name names a seat in a list.
func (t Teller) Name(seat game.Seat) string {
	if seat == t.You && !Teams(t.State.Rules) {
		return t.T("player.you")
	}
	return t.Player(t.State, seat)
}

// ship mentions a ship on an ocean, as far as the rules name it.
func (t Teller) ship(ocean game.Seat, ship int) string {
	form := Their
	if ocean == t.You {
		form = Your
	} else if t.You == game.NoSeat || t.State.Rules.Seats > 2 {
		form = The
	}
	if ship == game.NoShip {
		return t.T(unnamedShip[form])
	}
	return t.Ship(t.State.Rules.Ships[ship].Kind, form)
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
	return t.T("shot.call", "Name", t.Name(fire.Seat), "Target", t.Name(fire.Ocean), "Cells", t.Cells(fire.Cells))
}

// Named returns a shot at the teller's own ocean with every ship named.
func (t Teller) Named(shot game.Shot) game.Shot {
	if shot.Fire.Ocean != t.You || t.Fleet == nil {
		return shot
	}
	shipAt := func(c game.Cell) int {
		for ship, place := range t.Fleet {
			if place.Covers(t.State.Rules.Ships[ship].Length, c) {
				return ship
			}
		}
		return game.NoShip
	}
	answer := game.Answer{Replies: slices.Clone(shot.Answer.Replies), Sunk: slices.Clone(shot.Answer.Sunk)}
	for i, cell := range shot.Fire.Cells {
		answer.Replies[i].Ship = shipAt(cell)
	}
	for i, sinking := range answer.Sunk {
		if sinking.Cell != game.NoCell {
			answer.Sunk[i].Ship = shipAt(sinking.Cell)
		}
	}
	shot.Answer = answer
	return shot
}

// Shot tells a shot, or a whole turn, and its answer.
func (t Teller) Shot(shot game.Shot) string {
	shot = t.Named(shot)
	outcome, ship := OutcomeOf(shot)
	seat := shot.Fire.Seat
	switch {
	case Teams(t.State.Rules):
		return t.Call(shot.Fire) + ". " + t.Answer(shot)
	case len(shot.Fire.Cells) > 1:
		return t.T(t.pick(seat, "shot.many.mine", "shot.many.theirs"),
			"Name", t.Name(seat), "Cells", t.Cells(shot.Fire.Cells), "Answer", t.Answer(shot))
	}
	return t.T(t.pick(seat, myShots[outcome], theirShots[outcome]),
		"Name", t.Name(seat), "Cell", shot.Fire.Cells[0].String(), "Ship", t.ship(shot.Fire.Ocean, ship))
}

// Answer tells the answer alone, as a sentence.
func (t Teller) Answer(shot game.Shot) string {
	if len(shot.Fire.Cells) == 1 {
		outcome, ship := OutcomeOf(shot)
		answers := pegAnswers
		if t.State.Rules.Signals == game.Lamps {
			answers = lampAnswers
		}
		return t.T(answers[outcome], "Ship", t.ship(shot.Fire.Ocean, ship))
	}
	var hit, sunk []int
	for _, reply := range shot.Answer.Replies {
		if reply.Hit {
			hit = append(hit, reply.Ship)
		}
	}
	for _, sinking := range shot.Answer.Sunk {
		sunk = append(sunk, sinking.Ship)
	}
	if len(hit) == 0 {
		return t.T("answer.no-hit")
	}
	said := t.count(hit, "answer.hits", "answer.hits.named")
	if len(sunk) > 0 {
		said += " " + t.count(sunk, "answer.sunk", "answer.sunk.named")
	}
	return said
}

// count says how often something befell some ships, and which they are if that is known.
func (t Teller) count(ships []int, plain, named string) string {
	if slices.Contains(ships, game.NoShip) {
		return t.N(plain, len(ships))
	}
	var names []string
	for _, ship := range slices.Compact(slices.Sorted(slices.Values(ships))) {
		names = append(names, t.Ship(t.State.Rules.Ships[ship].Kind, Name))
	}
	return t.N(named, len(ships), "Ships", strings.Join(names, ", "))
}

var cries, namedCries = byOutcome{"cry.miss", "cry.hit", "cry.sunk"}, byOutcome{"", "cry.hit.named", "cry.sunk.named"}

// Cry is the answer as players call it across the table.
func (t Teller) Cry(shot game.Shot) string {
	outcome, ship := OutcomeOf(t.Named(shot))
	switch {
	case len(shot.Answer.Sunk) > 1:
		return t.N("cry.sunk.many", len(shot.Answer.Sunk))
	case ship == game.NoShip:
		return t.T(cries[outcome])
	}
	return t.T(namedCries[outcome], "Ship", t.Ship(t.State.Rules.Ships[ship].Kind, Name))
}
