package words

import (
	"slices"

	"flotilla/game"
)

// Habit is what led the Admiral to the player's ships.
type Habit int

// The habits.
const (
	NoHabit    Habit = iota
	SamePlaces       // the kinds of place in which the player has hidden before
	SameFleet        // a whole fleet that was used before, perhaps turned or mirrored
)

// nearly is the most hits that a loser may lack, for the match to be called close.
const nearly = 3

// Remark is the one line that a computer says after a match against the teller's player.
// Each level words it in its own voice, and each line is true of the match.
func (t Teller) Remark(habit Habit) string {
	mine, theirs := t.State.Sides[t.You], t.State.Sides[1-t.You]
	voice := "remark." + string(theirs.Level)
	won, ships := theirs.Target.Afloat() == 0, t.State.Rules.Ships
	switch unfound := unfoundShip(t.State.Rules, mine); {
	case habit == SameFleet:
		return t.T("remark.same-fleet")
	case habit == SamePlaces:
		return t.T("remark.same-places")
	case !won && mine.Target.Afloat() > 0:
		return t.T(voice + ".unfinished")
	case won && nearlySunk(mine.Target):
		return t.N(voice+".nearly-won", hitsLacking(mine.Target))
	case won && unfound != game.NoShip:
		return t.T(voice+".never-found", "Ship", t.Ship(ships[unfound].Kind, Your))
	case won:
		return t.T(voice + ".lost")
	case nearlySunk(theirs.Target):
		return t.N(voice+".nearly-lost", hitsLacking(theirs.Target))
	case theirs.Target.Afloat() < len(ships):
		return t.N(voice+".lost-ships", len(ships)-theirs.Target.Afloat())
	}
	return t.T(voice + ".won")
}

// nearlySunk needs half of a tiny fleet to have been hit.
func nearlySunk(target game.Target) bool {
	return hitsLacking(target) <= min(nearly, hitsLacking(game.NewTarget(target.Rules()))/2)
}

// hitsLacking counts the cells of a fleet that have not been hit.
func hitsLacking(target game.Target) (cells int) {
	for _, ship := range target.Rules().Ships {
		cells += ship.Length
	}
	for c := range game.Cells(target.Rules().Size) {
		if target.At(c).Peg == game.Hit {
			cells--
		}
	}
	return cells
}

// unfoundShip returns a ship that was never hit and is the only one of its name, or NoShip.
func unfoundShip(rules game.Rules, side game.Side) int {
	for ship, place := range side.Fleet {
		namesakes := slices.DeleteFunc(slices.Clone(rules.Ships), func(s game.Ship) bool { return s.Kind != rules.Ships[ship].Kind })
		hull := slices.Collect(place.Cells(rules.Ships[ship].Length))
		if len(namesakes) == 1 && !slices.ContainsFunc(hull, func(c game.Cell) bool { return side.Target.At(c).Peg == game.Hit }) {
			return ship
		}
	}
	return game.NoShip
}
