package session

import (
	"errors"
	"slices"

	"flotilla/game"
	"flotilla/game/lan"
	"flotilla/game/store"
)

// chatKept is how many lines of chat are remembered.
const chatKept = 200

// Line is something said at a table on the LAN, the result of a match, or else a
// note from the table.
type Line struct {
	Players []game.Player `json:"players"` // at that moment, to name the seats by

	From   game.Seat  `json:"from"`
	Text   string     `json:"text,omitempty"`
	Phrase lan.Phrase `json:"phrase,omitempty"`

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
	Format int    `json:"format"`
	Table  string `json:"table"`
	Lines  []Line `json:"lines"`
}

// Say sends a line of chat.
func (s *Session) Say(line string) {
	if s.table != nil {
		s.table.Say(line)
	}
}

// SayPhrase sends a ready phrase, with this machine's wording for those who do not know it.
func (s *Session) SayPhrase(phrase lan.Phrase, wording string) {
	if table, ok := s.table.(lan.Sitting); ok {
		table.SayPhrase(phrase, wording)
	}
}

// Chat returns what has been said at the table, oldest first.
func (s *Session) Chat() []Line { return s.chat }

func (s *Session) heard(line Line) {
	line.Players = s.Players()
	if !s.config.Muted() && line.sound() {
		s.addLine(line)
	}
}

// note leaves out whoever has found no seat, and is about to watch instead.
func (s *Session) note(err error) {
	if !errors.Is(err, lan.ErrFull) || s.status.Options.Private {
		s.addLine(Line{Note: err})
	}
}

func (s *Session) addLine(line Line) {
	s.chat = append(s.chat[max(len(s.chat)-chatKept+1, 0):], line)
	if s.status.Table != "" && line.Note == nil {
		lines := slices.DeleteFunc(slices.Clone(s.chat), func(line Line) bool { return line.Note != nil })
		kept := keptChat{Format: keptFormat, Table: s.status.Table, Lines: lines}
		s.write(chatFile, func(path string) error { return store.WriteJSON(path, kept) })
	}
}

// recallChat brings back what was said before this machine left the table.
func (s *Session) recallChat() {
	kept := store.ReadJSON[keptChat](s.path(chatFile), maxKeptBytes)
	if kept.Format == keptFormat && kept.Table == s.status.Table {
		lines := slices.DeleteFunc(kept.Lines, func(line Line) bool { return !line.sound() })
		s.chat = append(lines[max(len(lines)-chatKept, 0):], s.chat...)
	}
}
