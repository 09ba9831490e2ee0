package session

import (
	"errors"
	"path/filepath"
	"slices"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/store"
	"flotilla/game/table"
)

const (
	chatKept     = 200 // how many lines of chat are remembered
	chatFormat   = 1
	maxChatBytes = 8 << 20
)

// Line is something said at a table on the LAN, the result of a match, or else a
// note from the table.
type Line struct {
	Players []game.Player `json:"players"` // at that moment, to name the seats by

	From   game.Seat    `json:"from"`
	Number int          `json:"number,omitempty"` // the speaker's at the table, if it is known
	Text   string       `json:"text,omitempty"`
	Phrase table.Phrase `json:"phrase,omitempty"`

	Match   int         `json:"match,omitempty"` // counted from 1
	Winners []game.Seat `json:"winners,omitempty"`

	Note error `json:"-"`
}

// sound reports whether a line can be shown.
func (line Line) sound() bool {
	unseated := func(seat game.Seat) bool { return seat < 0 || int(seat) >= min(len(line.Players), game.MaxSeats) }
	return !unseated(line.From) && !slices.ContainsFunc(line.Winners, unseated)
}

// keptChat is the talk at the last table on the LAN.
type keptChat struct {
	Format int       `json:"format"`
	Table  table.Key `json:"table"`
	Lines  []Line    `json:"lines"`
}

// Chat returns what has been said at the table, oldest first.
func (s *Session) Chat() []Line { return s.chat }

func (s *Session) hear(heard lan.Heard) {
	line := Line{Players: []game.Player{heard.From.Player}, Number: heard.From.Number, Text: heard.Text, Phrase: heard.Phrase}
	switch {
	case errors.Is(heard.Note, table.ErrFull) && !errors.Is(heard.Note, lan.ErrFellowGone) && !s.now.Options.Private: // whoever has found no seat is about to watch instead
	case heard.Note != nil:
		s.addLine(Line{Note: heard.Note})
	case !s.config.Muted() && line.sound():
		s.addLine(line)
	}
}

func (s *Session) addResult(closed lan.Snapshot) {
	line := Line{Winners: closed.State().Winners(), Match: closed.Played}
	for _, side := range closed.State().Sides {
		line.Players = append(line.Players, side.Player)
	}
	if line.Match > 0 {
		s.addLine(line)
	}
}

func (s *Session) chatPath() string {
	return filepath.Join(s.config.Store.Dir(), "evening", "chat.json")
}

func (s *Session) addLine(line Line) {
	s.chat = append(s.chat[max(len(s.chat)-chatKept+1, 0):], line)
	if s.now.Table != "" && line.Note == nil {
		lines := slices.DeleteFunc(slices.Clone(s.chat), func(line Line) bool { return line.Note != nil })
		kept, path := keptChat{Format: chatFormat, Table: s.now.Table, Lines: lines}, s.chatPath()
		s.config.Store.Write(store.UnsavedTable+"chat", func() error { return store.WriteJSON(path, kept) })
	}
}

// recallChat brings back what was said before this machine left a table.
func (s *Session) recallChat(at table.Key) {
	kept := store.ReadJSON[keptChat](s.chatPath(), maxChatBytes)
	if kept.Format == chatFormat && kept.Table == at {
		lines := slices.DeleteFunc(kept.Lines, func(line Line) bool { return !line.sound() })
		s.chat = append(lines[max(len(lines)-chatKept, 0):], s.chat...)
	}
}
