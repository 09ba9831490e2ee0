package wire

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/table"
)

func receiving(stream []byte) *Conn {
	return &Conn{in: bufio.NewReaderSize(bytes.NewReader(stream), MaxFrameBytes)}
}

func FuzzFrames(f *testing.F) {
	rules := game.Classic()
	seats, err := json.Marshal(Message{Type: Table, Rules: &rules, Seat: 2, Seats: []Seat{{Name: "Zoë", Presence: "here"}, {Presence: "open"}}})
	require.NoError(f, err)
	for _, frames := range []string{
		string(seats), `{"type":"hello","version":1,"name":"李雷","n":3}` + "\n" + `{"type":"ping"}`,
		`{"type":"refuse","reason":"full\u001b"}`, `{"type":"bye"}`, `{"type":"bye","final":true}`, `{"type":"entry","n":1,"line":"fire {}"}`, "null",
		`{"type":"hello","watch":true}` + "\n" + `{"type":"rename","name":"Zoë"}` + "\n" + `{"type":"chat","phrase":"another"}`,
	} {
		f.Add([]byte(frames + "\n"))
	}
	f.Fuzz(func(t *testing.T, stream []byte) {
		conn := receiving(stream)
		for frame := range bytes.Lines(stream) {
			m, err := conn.Read()
			if refusal, refused := errors.AsType[table.Refusal](err); refused {
				require.False(t, strings.ContainsFunc(string(refusal), unicode.IsControl), "it may reach a terminal")
				return
			}
			if err != nil {
				require.True(t, errors.Is(err, ErrLeft) || errors.Is(err, ErrLost) && !bytes.HasSuffix(frame, []byte("\n")), err)
				return
			}
			require.NotEmpty(t, m.Type)
			require.LessOrEqual(t, len(frame), MaxFrameBytes)
			if m.Rules != nil && m.Rules.Validate() == nil {
				require.Len(t, m.Rules.EmptyFleet(), len(m.Rules.Ships))
			}
		}
		_, err := conn.Read()
		require.ErrorIs(t, err, ErrLost)
	})
}
