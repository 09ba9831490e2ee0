package cli

import (
	"strings"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

// whyStopped names the host only where the host may be at fault.
func whyStopped(state game.State, problem error) string {
	if words.Blameless(problem) {
		return text.T("cli.bot.cannot-go-on", "Cause", words.Cause(problem))
	}
	return text.T("cli.bot.stopped", "Name", words.ByLevel(words.Players(state, 0), 0), "Cause", words.Cause(problem))
}

func (b *bot) reportProgress(seen tableState, notes []error, hosting bool) {
	if hosting && len(seen.status.Addresses) > 0 {
		b.sayOnce(text.T("cli.bot.hosting", "Address", strings.Join(seen.status.Addresses, ", ")))
	}
	if seen.held {
		b.sayOnce(text.T("cli.bot.held", "Cause", words.Cause(seen.unsaved)))
	} else if seen.unsaved != nil {
		b.sayOnce(text.T("cli.bot.unsaved", "Cause", words.Cause(seen.unsaved)))
	}
	for _, note := range notes {
		b.sayOnce(words.Note(note))
	}
	var players []game.Player
	for _, seat := range seen.status.Seats {
		players = append(players, seat.Player)
	}
	for i, seat := range seen.status.Seats {
		if id := waitFor(seat, seen.state.Phase); id != "" && game.Seat(i) != seen.status.You {
			b.sayOnce(text.T(id, "Name", words.ByLevel(players, game.Seat(i))))
		}
	}
}

// waitFor returns the message that says why a seat is awaited, or "".
func waitFor(seat lan.Seat, phase game.Phase) string {
	switch {
	case seat.Out && seat.Obstacle != lan.Unconfirmed:
	case seat.Obstacle == lan.Unsaved:
		return "cli.bot.waiting-disk"
	case seat.Obstacle == lan.Ahead:
		return "cli.bot.waiting-update"
	case seat.Presence != lan.Here && (phase == game.Placing || phase == game.Battle):
		return "cli.bot.waiting"
	}
	return ""
}
