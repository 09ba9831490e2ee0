package text

import (
	"errors"
	"io/fs"
	"strconv"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/record"
	"flotilla/game/store"
)

// Form is a way to mention a ship. Each is a message of its own, because
// articles and possessives follow the ship's gender in other languages.
type Form string

// The forms.
const (
	Name   Form = "name"   // Carrier
	The    Form = "the"    // the carrier
	Your   Form = "your"   // your carrier
	Their  Form = "their"  // their carrier
	Letter Form = "letter" // C
)

// Ship mentions a kind of ship.
func Ship(kind game.Kind, form Form) string { return T("ship." + string(kind) + "." + string(form)) }

// Level names a level of the computer.
func Level(level game.Level) string { return T("level." + string(level)) }

// Player names whoever sits in a seat: by name, else by level, else by number.
func Player(state game.State, seat game.Seat) string {
	switch side := state.Sides[seat]; {
	case side.Name != "":
		return side.Name
	case side.Level != "":
		return Level(side.Level)
	}
	return T("player.unnamed", "Seat", strconv.Itoa(int(seat)+1))
}

// causes holds the message for each error that a player can meet.
var causes = []struct {
	err error
	id  string
}{
	{record.ErrNotAMatch, "cause.not-a-match"},
	{record.ErrNewer, "cause.newer"},
	{record.ErrTooLarge, "cause.too-large"},
	{record.ErrMalformed, "cause.malformed"},
	{record.ErrChain, "cause.chain"},
	{record.ErrSignature, "cause.signature"},
	{record.ErrRules, "cause.rules"},
	{store.ErrNoSecret, "cause.no-secret"},
	{store.ErrBadSecret, "cause.bad-secret"},
	{store.ErrOpenElsewhere, "cause.open-elsewhere"},
	{ai.ErrCannotPlay, "cause.cannot-play"},
	{game.ErrFalseAnswer, "cause.false-answer"},
	{game.ErrOtherFleet, "cause.other-fleet"},
	{game.ErrIllegalFleet, "cause.illegal-fleet"},
	{game.ErrImpossible, "cause.impossible"},
	{game.ErrNotYourTurn, "cause.out-of-turn"},
	{game.ErrOutOfOrder, "cause.out-of-turn"},
	{game.ErrWrongOcean, "cause.illegal-shot"},
	{game.ErrBadShot, "cause.illegal-shot"},
	{game.ErrOffGrid, "cause.illegal-shot"},
	{game.ErrAlreadyShot, "cause.illegal-shot"},
	{fs.ErrPermission, "cause.permission"},
	{fs.ErrNotExist, "cause.missing"},
}

// Cause words an error as a phrase with no capital and no full stop. What the
// catalogue does not know stands in the system's own words.
func Cause(err error) string {
	for _, cause := range causes {
		if errors.Is(err, cause.err) {
			return T(cause.id)
		}
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err.Error()
	}
	return err.Error()
}

// Damage is Cause with the line in front, where a line is to blame.
func Damage(err error) string {
	if damage, ok := errors.AsType[record.DamageError](err); ok && !errors.Is(err, record.ErrNewer) {
		return T("cause.at-line", "Line", strconv.Itoa(damage.Line), "Cause", Cause(err))
	}
	return Cause(err)
}
