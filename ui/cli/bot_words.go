package cli

import (
	"errors"
	"strings"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/store"
	"flotilla/ui/internal/text"
)

// botCauses has the bot's own words for what an older or a second copy of a data
// folder leads to.
var botCauses = []struct {
	err error
	id  string
}{
	{lan.ErrForked, "cli.cause.forked"},
	{lan.ErrHostBehind, "cli.cause.host-behind"},
	{lan.ErrReplaced, "cli.cause.replaced"},
	{lan.ErrFleetLost, "cli.cause.fleet-lost"},
}

// folderCause returns "" for any other error.
func folderCause(err error) string {
	for _, cause := range botCauses {
		if errors.Is(err, cause.err) {
			return text.T(cause.id)
		}
	}
	return ""
}

func whyUnusable(err error) string {
	if errors.Is(err, store.ErrNoLog) {
		return text.T("cli.cause.no-log")
	}
	return text.Damage(err)
}

// whyStopped names the host only where the host may be at fault.
func whyStopped(state game.State, problem error) string {
	if cause := folderCause(problem); cause != "" {
		return text.T("cli.bot.cannot-go-on", "Cause", cause)
	}
	return text.T("cli.bot.stopped", "Name", text.ByLevel(text.Players(state, 0), 0), "Cause", text.Cause(problem))
}

func (b *bot) reportProgress(seen tableState, notes []error, hosting bool) {
	if hosting && len(seen.status.Addresses) > 0 {
		b.sayOnce(text.T("cli.bot.hosting", "Address", strings.Join(seen.status.Addresses, ", ")))
	}
	if seen.held {
		b.sayOnce(text.T("cli.bot.held", "Cause", text.Cause(seen.unsaved)))
	} else if seen.unsaved != nil {
		b.sayOnce(text.T("cli.bot.unsaved", "Cause", text.Cause(seen.unsaved)))
	}
	for _, note := range notes {
		if errors.Is(note, lan.ErrReplaced) {
			b.sayOnce(text.T("cli.bot.older-copy"))
		} else {
			b.sayOnce(text.Note(note))
		}
	}
	var players []game.Player
	for _, seat := range seen.status.Seats {
		players = append(players, seat.Player)
	}
	for i, seat := range seen.status.Seats {
		if id := waitFor(seat, seen.state.Phase); id != "" && game.Seat(i) != seen.status.You {
			b.sayOnce(text.T(id, "Name", text.ByLevel(players, game.Seat(i))))
		}
	}
}

// waitFor returns the message that says why a seat is awaited, or "".
func waitFor(seat lan.Seat, phase game.Phase) string {
	switch {
	case seat.Obstacle == lan.Unsaved:
		return "cli.bot.waiting-disk"
	case seat.Obstacle == lan.Ahead:
		return "cli.bot.waiting-update"
	case seat.Presence != lan.Here && (phase == game.Placing || phase == game.Battle):
		return "cli.bot.waiting"
	}
	return ""
}
