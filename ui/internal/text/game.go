package text

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/lan"
	"flotilla/game/match"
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

// Level names a level of the computer, also one that a newer Flotilla plays.
func Level(level game.Level) string {
	if !slices.Contains(ai.Levels(), level) {
		return T("player.computer")
	}
	return T("level." + string(level))
}

// Rank names the computer of a level on its card: Captain.
func Rank(level game.Level) string { return T("level." + string(level) + ".rank") }

// Officer names the computer of a level as a player: The Captain. Within a
// sentence, [T] gives it a small letter.
func Officer(level game.Level) string {
	if !slices.Contains(ai.Levels(), level) {
		return Level(level)
	}
	return T("level." + string(level) + ".officer")
}

// Ocean is the title of a seat's grid.
func Ocean(state game.State, seat game.Seat) string {
	if state.Rules.Hunt {
		return T("hunt.ocean")
	}
	name, level := Player(state, seat), state.Sides[seat].Level
	if slices.Contains(ai.Levels(), level) && name == Officer(level) {
		return T("level." + string(level) + ".ocean")
	}
	return T("battle.ocean", "Name", name)
}

// AboutLevel says how a level plays.
func AboutLevel(level game.Level) string { return T("level." + string(level) + ".about") }

// Game names a preset, or with no name house rules.
func Game(preset string) string { return T("game." + cmp.Or(preset, "house")) }

// AboutGame says in a line what sets a game apart.
func AboutGame(preset string) string { return T("game." + cmp.Or(preset, "house") + ".about") }

// Variant tells a preset from the others of its family. See [Families].
func Variant(preset string) string { return T("game." + preset + ".variant") }

// Families groups the presets. One whose name is another's with a hyphen and
// more, as in "salvo-blind", is a variant of that one.
func Families() (families [][]string) {
	for _, preset := range game.Presets() {
		i := slices.IndexFunc(families, func(family []string) bool { return strings.HasPrefix(preset.Name, family[0]+"-") })
		if i < 0 {
			families = append(families, []string{preset.Name})
		} else {
			families[i] = append(families[i], preset.Name)
		}
	}
	return families
}

// Player names whoever sits in a seat of a match. See [Among].
func Player(state game.State, seat game.Seat) string { return Among(Players(state, seat), seat) }

// Players lists who sits in each seat of a match, at least as far as one of them.
func Players(state game.State, last game.Seat) []game.Player {
	players := make([]game.Player, max(len(state.Sides), int(last)+1))
	for i, side := range state.Sides {
		players[i] = side.Player
	}
	return players
}

// Among names one of the players at a table: by name, else by rank, else by
// seat. Where two would read the same, each gets its seat's number.
func Among(players []game.Player, seat game.Seat) string { return among(players, seat, Officer) }

// ByLevel is [Among] for the command line, whose flags know levels and no ranks.
func ByLevel(players []game.Player, seat game.Seat) string { return among(players, seat, Level) }

func among(players []game.Player, seat game.Seat, computer func(game.Level) string) string {
	plain := func(seat int) string {
		switch name := game.CleanName(players[seat].Name); {
		case name != "":
			return name
		case players[seat].Level != "":
			return computer(players[seat].Level)
		}
		return T("player.unnamed", "Seat", strconv.Itoa(seat+1))
	}
	name := plain(int(seat))
	for other := range players {
		if other != int(seat) && strings.EqualFold(plain(other), name) {
			return T("player.namesake", "Name", name, "Seat", strconv.Itoa(int(seat)+1))
		}
	}
	return name
}

// causes holds the message for each error that a player can meet.
var causes = []struct {
	err error
	id  string
}{
	{lan.ErrForked, "cause.forked"}, // these four wrap others
	{lan.ErrHostBehind, "cause.host-behind"},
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
	{lan.ErrFull, "cause.full"},
	{lan.ErrNoWatching, "cause.no-watching"},
	{lan.ErrCrowded, "cause.crowded"},
	{lan.ErrPutOut, "cause.put-out"},
	{lan.ErrStranger, "cause.stranger"},
	{lan.ErrOtherMatch, "cause.other-match"},
	{lan.ErrTurnedAway, "cause.turned-away"},
	{lan.ErrBadEntry, "cause.bad-entry"},
	{lan.ErrRewritten, "cause.rewritten"},
	{fs.ErrPermission, "cause.permission"},
	{fs.ErrNotExist, "cause.missing"},
}

// Blameless reports whether an error comes of an older or a second copy of a data
// folder, and so is to be told with nobody's name.
func Blameless(err error) bool {
	return slices.ContainsFunc([]error{lan.ErrForked, lan.ErrHostBehind, lan.ErrReplaced, lan.ErrFleetLost}, func(target error) bool {
		return errors.Is(err, target)
	})
}

// Cause words an error as a phrase with no capital and no full stop. What the
// catalogue does not know stands in the system's own words.
func Cause(err error) string {
	for _, cause := range causes {
		if errors.Is(err, cause.err) {
			return T(cause.id)
		}
	}
	if port, ok := errors.AsType[lan.PortError](err); ok {
		return T("cause.port-taken", "Address", port.Address)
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

var addressFaults = map[lan.AddressPart]string{
	lan.NoAddress: "address.empty", lan.NumberCount: "address.count", lan.Number: "address.number",
	lan.Port: "address.port", lan.Name: "address.name",
}

// Address says what is wrong with a typed address, as a sentence.
func Address(err error) string {
	if wrong, ok := errors.AsType[lan.AddressError](err); ok {
		return T(addressFaults[wrong.Part], "Text", game.CleanText(wrong.Text, 40))
	}
	return Cause(err)
}

// Note words something that a LAN table refused, as a sentence.
func Note(err error) string {
	if errors.Is(err, lan.ErrChatFlood) {
		return T("note.chat-flood")
	}
	if errors.Is(err, lan.ErrReplaced) {
		return T("note.older-copy")
	}
	// These befall only someone who has no seat.
	for _, atTheDoor := range []error{lan.ErrFull, lan.ErrCrowd, lan.ErrVersion, lan.ErrStranger, lan.ErrOtherMatch} {
		if errors.Is(err, atTheDoor) {
			return T("note.tried", "Cause", Cause(err))
		}
	}
	return T("note.closed", "Cause", Cause(err))
}
