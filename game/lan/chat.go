package lan

import (
	"time"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
)

// maxChatLength is how many characters a line of chat holds.
const maxChatLength = 200

const (
	chatBurst    = 5 // lines at once, from one seat
	chatInterval = time.Second
	chatBacklog  = 32 // lines that wait for one connection
)

// chatLimit lets a burst through, and then a line for each interval.
type chatLimit struct {
	seats int // how many seats' chat passes here; 0 means one
	due   time.Time
}

// take reports whether one more line may pass, and counts it if so.
func (l *chatLimit) take(now time.Time) bool {
	if l.due.Before(now) {
		l.due = now
	}
	if l.due.Sub(now) > (chatBurst-1)*chatInterval {
		return false
	}
	l.due = l.due.Add(chatInterval / time.Duration(max(l.seats, 1)))
	return true
}

// admitChat returns a line cleaned, or "" if it is empty or one too many.
func (e *endpoint) admitChat(limit *chatLimit, text string) string {
	text = game.CleanText(text, maxChatLength)
	if text != "" && !limit.take(time.Now()) {
		e.note(ErrChatFlood)
		return ""
	}
	return text
}

// outbox holds the chat for one connection. Chat is outside the log, and what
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
