package record

import (
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"flotilla/game"
)

// The types here are the file format, kept apart from the game's own so that
// neither changes the other by accident. Seats and ships count from 1, so a
// field that is left out names none.

// body is the JSON part of an entry.
type body interface {
	event() game.Event
}

// The words that tell the formats apart.
const (
	setup1Word = magic + "1"
	setup2Word = magic + "2"
	putOutWord = "put-out"
)

// bodies makes an empty body for each word that can open a line.
var bodies = map[string]func() body{
	setup1Word: func() body { return new(setup1Body) },
	setup2Word: func() body { return new(setupBody) },
	putOutWord: func() body { return new(putOutBody) },
	"join":     func() body { return new(joinBody) },
	"commit":   func() body { return new(commitBody) },
	"fire":     func() body { return new(fireBody) },
	"answer":   func() body { return new(answerBody) },
	"assisted": func() body { return new(assistedBody) },
	"resign":   func() body { return new(resignBody) },
	"reveal":   func() body { return new(revealBody) },
}

func encodeEvent(e game.Event) (string, error) {
	var word string
	var b body
	switch e := e.(type) {
	case game.Setup:
		word, b = setup1Word, setupBody{hex16(e.ID), e.Date, hex32(e.Host), e.Rules, e.First + 1}
		if e.Format == game.Format2 {
			word = setup2Word
		}
	case game.Join:
		word, b = "join", joinBody{e.Seat + 1, e.Player.Name, e.Player.Level, hex32(e.Key)}
	case game.Commit:
		word, b = "commit", commitBody{e.Seat + 1, hex32(e.Commitment)}
	case game.Fire:
		word, b = "fire", fireBody{e.Seat + 1, e.Ocean + 1, e.Cells}
	case game.Answer:
		word, b = "answer", newAnswerBody(e)
	case game.Assisted:
		word, b = "assisted", assistedBody{e.Seat + 1}
	case game.Resign:
		word, b = "resign", resignBody{e.Seat + 1}
	case game.PutOut:
		word, b = putOutWord, putOutBody{e.Seat + 1}
	case game.Reveal:
		word, b = "reveal", revealBody{e.Seat + 1, hex32(e.Salt), e.Fleet}
	default:
		return "", fmt.Errorf("no entry holds a %T", e)
	}
	data, err := json.Marshal(b)
	return word + " " + string(data), err
}

func decodeEvent(word, data string) (game.Event, error) {
	newBody, known := bodies[word]
	if !known {
		return nil, fmt.Errorf("unknown entry %.20q", word)
	}
	b := newBody()
	decoder := json.NewDecoder(strings.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(b); err != nil {
		return nil, err
	}
	if decoder.InputOffset() != int64(len(data)) {
		return nil, errors.New("text after the JSON object")
	}
	return b.event(), nil
}

type setupBody struct {
	ID    hex16      `json:"id"`
	Date  time.Time  `json:"date"`
	Host  hex32      `json:"host"`
	Rules game.Rules `json:"rules"`
	First game.Seat  `json:"first"`
}

func (b setupBody) event() game.Event {
	return game.Setup{ID: game.MatchID(b.ID), Date: b.Date, Host: game.Key(b.Host), Rules: b.Rules, First: b.First - 1, Format: game.Format2}
}

// setup1Body reads format 1, to which the later fields of the rules are unknown.
type setup1Body struct {
	setupBody
	Rules struct {
		game.Rules
		Round unknownField `json:"round"`
		Hunt  unknownField `json:"hunt"`
	} `json:"rules"`
}

func (b setup1Body) event() game.Event {
	return game.Setup{ID: game.MatchID(b.ID), Date: b.Date, Host: game.Key(b.Host), Rules: b.Rules.Rules, First: b.First - 1}
}

type unknownField struct{}

func (*unknownField) UnmarshalJSON([]byte) error { return errors.New("a field of a later format") }

type joinBody struct {
	Seat  game.Seat  `json:"seat"`
	Name  string     `json:"name,omitempty"`
	Level game.Level `json:"level,omitempty"`
	Key   hex32      `json:"key"`
}

func (b joinBody) event() game.Event {
	return game.Join{Seat: b.Seat - 1, Player: game.Player{Name: b.Name, Level: b.Level}, Key: game.Key(b.Key)}
}

type commitBody struct {
	Seat game.Seat `json:"seat"`
	Hash hex32     `json:"hash"`
}

func (b commitBody) event() game.Event {
	return game.Commit{Seat: b.Seat - 1, Commitment: game.Commitment(b.Hash)}
}

type fireBody struct {
	Seat  game.Seat   `json:"seat"`
	Ocean game.Seat   `json:"ocean"`
	Cells []game.Cell `json:"cells"`
}

func (b fireBody) event() game.Event {
	return game.Fire{Seat: b.Seat - 1, Ocean: b.Ocean - 1, Cells: b.Cells}
}

type answerBody struct {
	Seat    game.Seat     `json:"seat"`
	Replies []replyBody   `json:"replies"`
	Sunk    []sinkingBody `json:"sunk,omitempty"`
}

type replyBody struct {
	Hit  bool `json:"hit"`
	Ship int  `json:"ship,omitempty"`
}

type sinkingBody struct {
	Ship int        `json:"ship,omitempty"`
	Cell *game.Cell `json:"cell,omitempty"`
}

func newAnswerBody(a game.Answer) answerBody {
	b := answerBody{Seat: a.Seat + 1}
	for _, reply := range a.Replies {
		b.Replies = append(b.Replies, replyBody{reply.Hit, reply.Ship + 1})
	}
	for _, s := range a.Sunk {
		sinking := sinkingBody{Ship: s.Ship + 1}
		if s.Cell != game.NoCell {
			sinking.Cell = &s.Cell
		}
		b.Sunk = append(b.Sunk, sinking)
	}
	return b
}

func (b answerBody) event() game.Event {
	a := game.Answer{Seat: b.Seat - 1}
	for _, reply := range b.Replies {
		a.Replies = append(a.Replies, game.Reply{Hit: reply.Hit, Ship: reply.Ship - 1})
	}
	for _, s := range b.Sunk {
		sinking := game.Sinking{Ship: s.Ship - 1, Cell: game.NoCell}
		if s.Cell != nil {
			sinking.Cell = *s.Cell
		}
		a.Sunk = append(a.Sunk, sinking)
	}
	return a
}

type assistedBody struct {
	Seat game.Seat `json:"seat"`
}

func (b assistedBody) event() game.Event { return game.Assisted{Seat: b.Seat - 1} }

type resignBody struct {
	Seat game.Seat `json:"seat"`
}

func (b resignBody) event() game.Event { return game.Resign{Seat: b.Seat - 1} }

type putOutBody struct {
	Seat game.Seat `json:"seat"`
}

func (b putOutBody) event() game.Event { return game.PutOut{Seat: b.Seat - 1} }

type revealBody struct {
	Seat  game.Seat  `json:"seat"`
	Salt  hex32      `json:"salt"`
	Fleet game.Fleet `json:"fleet"`
}

func (b revealBody) event() game.Event {
	return game.Reveal{Seat: b.Seat - 1, Salt: game.Salt(b.Salt), Fleet: b.Fleet}
}

type (
	hex16 [16]byte
	hex32 [32]byte
)

func (h hex16) MarshalText() ([]byte, error)     { return hex.AppendEncode(nil, h[:]), nil }
func (h hex32) MarshalText() ([]byte, error)     { return hex.AppendEncode(nil, h[:]), nil }
func (h *hex16) UnmarshalText(text []byte) error { return decodeHex(h[:], text) }
func (h *hex32) UnmarshalText(text []byte) error { return decodeHex(h[:], text) }

func decodeHex(dst, text []byte) error {
	if len(text) != hex.EncodedLen(len(dst)) {
		return fmt.Errorf("%d hex digits where %d belong", len(text), hex.EncodedLen(len(dst)))
	}
	_, err := hex.Decode(dst, text)
	return err
}
