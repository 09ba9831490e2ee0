package words

import (
	"errors"
	"io/fs"
	"strconv"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/lan"
	"flotilla/game/match"
	"flotilla/game/record"
	"flotilla/game/store"
	"flotilla/game/table"
	"flotilla/ui/internal/text"
)

// causes holds the message for each error that a player can meet.
var causes = []struct {
	err error
	id  string
}{
	{lan.ErrForked, "cause.forked"}, // these wrap others
	{lan.ErrAbandoned, "cause.abandoned"},
	{store.ErrBadTable, "cause.bad-table"},
	{lan.ErrReplaced, "cause.replaced"},
	{lan.ErrFleetLost, "cause.fleet-lost"},
	{store.ErrNoLog, "cause.no-log"},
	{match.ErrCatchingUp, "cause.catching-up"},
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
	{game.ErrOut, "cause.out"},
	{game.ErrWrongOcean, "cause.illegal-shot"},
	{game.ErrBadShot, "cause.illegal-shot"},
	{game.ErrOffGrid, "cause.illegal-shot"},
	{game.ErrAlreadyShot, "cause.illegal-shot"},
	{game.ErrNoRoom, "cause.no-room"},
	{lan.ErrNoSuchName, "cause.no-such-name"},
	{lan.ErrBlocked, "cause.blocked"},
	{lan.ErrUnreachable, "cause.unreachable"},
	{lan.ErrRefused, "cause.refused"},
	{lan.ErrNoAnswer, "cause.no-answer"},
	{lan.ErrNotFlotilla, "cause.not-flotilla"},
	{lan.ErrMute, "cause.mute"},
	{lan.ErrLost, "cause.lost"},
	{lan.ErrLeft, "cause.left"},
	{lan.ErrCrowd, "cause.crowd"},
	{lan.ErrGarbage, "cause.garbage"},
	{lan.ErrOversized, "cause.oversized"},
	{lan.ErrVersion, "cause.version"},
	{table.ErrFull, "cause.full"},
	{lan.ErrNoWatching, "cause.no-watching"},
	{lan.ErrCrowded, "cause.crowded"},
	{table.ErrTaken, "cause.taken"},
	{table.ErrPutOut, "cause.put-out"},
	{table.ErrStranger, "cause.stranger"},
	{table.ErrOtherMatch, "cause.other-match"},
	{table.ErrTurnedAway, "cause.turned-away"},
	{lan.ErrBadEntry, "cause.bad-entry"},
	{lan.ErrRewritten, "cause.rewritten"},
	{fs.ErrPermission, "cause.permission"},
	{fs.ErrNotExist, "cause.missing"},
}

// Blameless reports whether an error comes of an older or a second copy of a data
// folder, and so is to be told with nobody's name.
func Blameless(err error) bool {
	return lan.Blameless(err)
}

// Cause words an error as a phrase with no capital and no full stop. What the
// catalogue does not know stands in the system's own words.
func (v Voice) Cause(err error) string {
	for _, cause := range causes {
		if errors.Is(err, cause.err) {
			return v.T(cause.id)
		}
	}
	if port, ok := errors.AsType[lan.PortError](err); ok {
		return v.T("cause.port-taken", "Address", port.Address)
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err.Error()
	}
	return err.Error()
}

// Because is a message whose one placeholder is the cause of an error.
func Because(id string, err error) text.Message {
	return func() string { return text.T(id, "Cause", Cause(err)) }
}

// Damage is Cause with the line in front, where a line is to blame.
func Damage(err error) string {
	if damage, ok := errors.AsType[record.DamageError](err); ok && !errors.Is(err, record.ErrNewer) {
		return text.T("cause.at-line", "Line", strconv.Itoa(damage.Line), "Cause", Cause(err))
	}
	return Cause(err)
}

var addressFaults = map[lan.AddressPart]string{
	lan.NoAddress: "address.empty", lan.NumberCount: "address.count", lan.Number: "address.number",
	lan.Port: "address.port", lan.Name: "address.name",
}

// Address says what is wrong with a typed address, as a sentence.
func Address(err error) string {
	if wrong, ok := errors.AsType[lan.AddressError](err); ok {
		return text.T(addressFaults[wrong.Part], "Text", game.CleanText(wrong.Text, 40))
	}
	return Cause(err)
}

// Note words something that a LAN table refused, as a sentence.
func Note(err error) string {
	if errors.Is(err, lan.ErrChatFlood) {
		return text.T("note.chat-flood")
	}
	if errors.Is(err, lan.ErrAbandoned) {
		return text.T("note.abandoned")
	}
	if errors.Is(err, lan.ErrReplaced) {
		return text.T("note.older-copy")
	}
	if errors.Is(err, lan.ErrFellowGone) {
		return text.T("note.fellow-gone")
	}
	// These befall only someone who has no seat.
	for _, atTheDoor := range []error{table.ErrFull, lan.ErrCrowd, lan.ErrVersion, table.ErrStranger, table.ErrOtherMatch} {
		if errors.Is(err, atTheDoor) {
			return text.T("note.tried", "Cause", Cause(err))
		}
	}
	return text.T("note.closed", "Cause", Cause(err))
}
