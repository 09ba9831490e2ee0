package cli

import (
	"strings"

	"flotilla/game"
	"flotilla/game/table"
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

func (b *bot) reportProgress(seen tableState) {
	if b.host && len(seen.Addresses) > 0 {
		b.sayOnce(text.T("cli.bot.hosting", "Address", strings.Join(seen.Addresses, ", ")))
	}
	b.printLink(seen.page.Link)
	if seen.Match.Held {
		b.sayOnce(text.T("cli.bot.held", "Cause", words.Cause(seen.Match.Unsaved)))
	} else if seen.Match.Unsaved != nil {
		b.sayOnce(text.T("cli.bot.unsaved", "Cause", words.Cause(seen.Match.Unsaved)))
	}
	for _, note := range seen.notes {
		b.sayOnce(words.Note(note))
	}
	for i, seat := range seen.Seats {
		if id := waitFor(seat, seen.state.Phase); id != "" && game.Seat(i) != seen.You() {
			b.sayOnce(text.T(id, "Name", words.ByLevel(seen.Players(), game.Seat(i))))
		}
	}
}

// waitFor returns the message that says why a seat is awaited, or "".
func waitFor(seat table.Seat, phase game.Phase) string {
	switch {
	case seat.Out && seat.Obstacle != table.Unconfirmed:
	case seat.Obstacle == table.Unsaved:
		return "cli.bot.waiting-disk"
	case seat.Obstacle == table.Ahead:
		return "cli.bot.waiting-ahead"
	case seat.Presence != table.Here && (phase == game.Placing || phase == game.Battle):
		return "cli.bot.waiting"
	}
	return ""
}
