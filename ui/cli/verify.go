package cli

import (
	"errors"
	"os"
	"strconv"
	"strings"

	"flotilla/game"
	"flotilla/game/record"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

func (p Program) verify(args []string) int {
	flags := newFlags("flotilla verify", "saves/matches/NAME.flotilla")
	paths, err := flags.parse(args)
	if err != nil {
		return p.usage(flags, err, text.T("cli.verify.help"))
	}
	if len(paths) != 1 {
		return p.complain(statusUsage, text.T("cli.verify.one-file"))
	}
	log, err := readLog(paths[0])
	if damage, ok := errors.AsType[record.DamageError](err); ok {
		return p.say(statusFailed, "damaged "+text.T("cause.at-line", "Line", strconv.Itoa(damage.Line), "Cause", words.Cause(err)))
	}
	if err != nil {
		return p.complain(statusUsage, text.T("cli.unreadable", "Path", paths[0], "Cause", words.Cause(err)))
	}
	return p.say(verdict(log.State()))
}

func readLog(path string) (record.Log, error) {
	file, err := os.Open(path)
	if err != nil {
		return record.Log{}, err
	}
	defer file.Close()
	return record.Read(file)
}

// verdict words a match. Scripts read the first word, so it is never translated.
func verdict(state game.State) (status int, line string) {
	switch verdict, seat := state.Verdict(); verdict {
	case game.Verified:
		return statusOK, "verified " + whoWon(state)
	case game.Unrevealed:
		why := text.T("cli.verify.unrevealed", "Who", seatName(state, seat))
		if state.Closed() {
			why = text.T("cli.verify.put-out", "Who", seatName(state, seat)) + "; " + whoWon(state)
		}
		return statusFailed, "unrevealed " + why
	case game.False:
		lie := state.Sides[seat].Lie
		return statusFailed, "false " + text.T("cli.verify.false",
			"Who", seatName(state, seat), "Move", strconv.Itoa(lie.Move), "Cause", words.Cause(lie.Cause))
	default:
		return statusFailed, "unfinished " + text.N("cli.verify.so-far", len(state.Shots))
	}
}

func whoWon(state game.State) string {
	winners := state.Winners()
	if day := state.Day; !day.IsZero() {
		id := "cli.verify.hunted"
		if winners[0] != game.Hunter {
			id = "cli.verify.hunt-given-up"
		}
		return text.N(id, len(state.Shots), "Day", day.String())
	}
	var names []string
	for _, winner := range winners {
		names = append(names, seatName(state, winner))
	}
	return text.N("cli.verify.won", len(state.Shots), "Who", strings.Join(names, ", "))
}

func seatName(state game.State, seat game.Seat) string {
	number := strconv.Itoa(int(seat) + 1)
	if state.Sides[seat].Player == (game.Player{}) {
		return text.T("cli.seat", "Seat", number)
	}
	return text.T("cli.seat-named", "Seat", number, "Name", words.ByLevel(words.Players(state, seat), seat))
}
