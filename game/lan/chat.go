package lan

import (
	"cmp"
	"slices"
	"time"

	"flotilla/game"
	"flotilla/game/lan/internal/wire"
)

// Phrase is a ready line of chat, which each player reads in their own language.
type Phrase string

// The phrases.
const (
	GoodLuck   Phrase = "good-luck"
	WellPlayed Phrase = "well-played"
	YourTurn   Phrase = "your-turn"
	Another    Phrase = "another"
	OneMoment  Phrase = "one-moment"
)

var phrases = []Phrase{GoodLuck, WellPlayed, YourTurn, Another, OneMoment}

// MaxChatLength is how many characters a line of chat holds.
const MaxChatLength = 200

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

// admitChat returns a line cleaned, unless it is empty or one too many.
func (e *endpoint) admitChat(limit *chatLimit, phrase Phrase, text string) (line wire.Message, admitted bool) {
	line = wire.Message{Type: wire.Chat, Phrase: game.CleanName(string(phrase))}
	line.Text = cmp.Or(game.CleanText(text, MaxChatLength), line.Phrase)
	if line.Text != "" && !limit.take(time.Now()) {
		e.note(ErrChatFlood)
		return line, false
	}
	return line, line.Text != ""
}

func (e *endpoint) showChat(from game.Seat, line wire.Message) {
	if phrase := Phrase(line.Phrase); e.config.Events.Phrase != nil && slices.Contains(phrases, phrase) {
		e.config.Events.Phrase(from, phrase)
	} else {
		e.config.Events.Chat(from, line.Text)
	}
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
