package gametest

import (
	"bytes"
	"crypto/ed25519"
	"encoding/binary"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/record"
)

// keys are made once, since that takes as long as a signature.
var keys = func() (all [game.MaxSeats]ed25519.PrivateKey) {
	for seat := range all {
		all[seat] = ed25519.NewKeyFromSeed(bytes.Repeat([]byte{byte(seat)}, ed25519.SeedSize))
	}
	return all
}()

// Key returns the key that [Sign] gives a seat. The host's is the first seat's.
func Key(seat game.Seat) ed25519.PrivateKey { return keys[max(seat, 0)] }

// Sign writes a table's events down, with real keys in the place of its own.
func Sign(t testing.TB, events []game.Event) record.Log {
	t.Helper()
	var log record.Log
	for _, e := range events {
		key := Key(e.By())
		switch opening := e.(type) {
		case game.Setup:
			opening.Host = game.Key(key[ed25519.SeedSize:])
			e = opening
		case game.Join:
			opening.Key = game.Key(key[ed25519.SeedSize:])
			e = opening
		}
		var err error
		log, err = log.Sign(e, key)
		require.NoError(t, err)
	}
	return log
}

// DateOf returns the date of a [Numbered] match.
func DateOf(number int) time.Time { return time.Date(1999, 1, 1, 0, number, 0, 0, time.UTC) }

// Numbered is [Classic] for one of several matches, each with an id and a date of
// its own. A higher number is a later match. Blue is of a level, unless that is empty.
func Numbered(t testing.TB, number int, blue game.Level) *Table {
	t.Helper()
	setup := game.Setup{Date: DateOf(number), Rules: game.Classic()}
	binary.BigEndian.PutUint32(setup.ID[:], uint32(number))
	table := &Table{t: t}
	table.Play(setup)
	table.Play(game.Join{Seat: Red})
	table.Play(game.Join{Seat: Blue, Player: game.Player{Level: blue}, Key: game.Key{1}})
	table.Commit(Fleet(t, RedFleet))
	table.Commit(Fleet(t, BlueFleet))
	return table
}
