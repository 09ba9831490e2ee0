package lan

import (
	"cmp"

	"golang.org/x/time/rate"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
	"flotilla/game/table"
)

const (
	chatBurst   = 5  // lines at once, from one person
	chatBacklog = 32 // lines that wait for one connection
)

// newChatLimit lets a burst through, and then a line a second, for each of that many people.
func newChatLimit(people int) *rate.Limiter {
	return rate.NewLimiter(rate.Limit(people), people*chatBurst)
}

// admitChat returns a line cleaned, unless it is empty or one too many.
func (o *owner) admitChat(limit *rate.Limiter, line table.Say) (_ table.Say, admitted bool) {
	line.Phrase = table.Phrase(game.CleanName(string(line.Phrase)))
	line.Text = cmp.Or(game.CleanText(line.Text, table.MaxChatLength), string(line.Phrase))
	if line.Text != "" && !limit.Allow() {
		o.note(ErrChatFlood)
		return line, false
	}
	return line, line.Text != ""
}

func chatMessage(line table.Say) wire.Message {
	return wire.Message{Type: wire.Chat, Text: line.Text, Phrase: string(line.Phrase)}
}

func sayOf(m wire.Message) table.Say { return table.Say{Text: m.Text, Phrase: table.Phrase(m.Phrase)} }

// outbox holds the chat and the wishes for one connection. They are outside the log, and what
// does not fit is dropped.
type outbox []wire.Message

func (o *outbox) add(m wire.Message) {
	if len(*o) < chatBacklog {
		*o = append(*o, m)
	}
}

func (o *outbox) take() []wire.Message {
	taken := *o
	*o = nil
	return taken
}
