package lan

import (
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/stretchr/testify/assert"

	"flotilla/game"
	"flotilla/game/record"
	"flotilla/game/store"
)

// A match must go on while memory, a disk or a peer holds its entries, and each seat
// its secret. This file works out when that is no longer so, from the disks' bytes
// and without the store.

// secretID stands for a seat's key in a match, or for a fleet with its salt.
type secretID struct {
	match      game.MatchID
	key        game.Key
	commitment game.Commitment
}

// secretsIn returns nothing for a file that is not a whole secret.
func secretsIn(path string, data []byte) (ids []secretID) {
	var file struct {
		Opening []string
		Seats   []struct {
			Seat       game.Seat
			Seed, Salt []byte
			Fleet      game.Fleet
		}
	}
	if filepath.Ext(path) != ".json" || json.Unmarshal(data, &file) != nil || len(file.Opening) == 0 {
		return nil
	}
	setup, _ := record.PeekSetup([]byte(file.Opening[0]))
	for _, seat := range file.Seats {
		ids = append(ids,
			secretID{match: setup.ID, key: game.Key(ed25519.NewKeyFromSeed(seat.Seed)[ed25519.SeedSize:])},
			secretID{match: setup.ID, commitment: game.CommitTo(setup.ID, seat.Seat-1, game.Salt(seat.Salt), seat.Fleet)})
	}
	return ids
}

func secretsNeededBy(state game.State) (ids []secretID) {
	for _, side := range state.Sides {
		ids = append(ids, secretID{match: state.ID, key: side.Key})
		if side.Committed {
			ids = append(ids, secretID{match: state.ID, commitment: side.Commitment})
		}
	}
	return ids
}

// needs looks at the disks too. A match that is being opened writes a log that nobody has
// been shown yet.
func (s *sim) needs(secret secretID) bool {
	logs := []record.Log{s.logs[secret.match]}
	for _, st := range s.stations {
		for _, text := range st.disk.logs() {
			log, _ := record.Skim([]byte(text)) // of a torn one, what is sound
			logs = append(logs, log)
		}
	}
	return slices.ContainsFunc(logs, func(log record.Log) bool { return slices.Contains(secretsNeededBy(log.State()), secret) })
}

// noteSyncedSecrets counts no secret as taken that would outlast the power, with its folder.
func (st *station) noteSyncedSecrets() {
	if len(st.taken) == 0 {
		return
	}
	for path, file := range st.disk.syncedNames {
		if st.disk.syncedNames[filepath.Dir(path)] == nil {
			continue
		}
		for _, secret := range secretsIn(path, file.synced) {
			delete(st.taken, secret)
		}
	}
}

// entries counts how many of a log's entries the disk has, in any one file.
func (d *simDisk) entries(log record.Log) (most int) {
	for _, text := range d.logs() {
		n := 0
		for line := range strings.Lines(text) {
			if n == log.Len() || strings.TrimRight(line, "\n\x00") != log.Line(n) {
				break
			}
			n++
		}
		most = max(most, n)
	}
	return most
}

// forgetLostEntries cuts each match back to what some memory or disk still holds.
// From there it may rightly go another way.
func (s *sim) forgetLostEntries() {
	if !s.anyDisturbed() {
		return
	}
	for id, log := range s.logs {
		held := 1
		for _, st := range s.stations {
			held = max(held, st.disk.entries(log))
			if r := st.run; r.atTable && !r.dead && r.update.Log.State().ID == id {
				held = max(held, r.update.Log.Len())
			}
		}
		if held < log.Len() {
			s.cutBack = true
			var err error
			s.logs[id], err = record.Skim([]byte(strings.TrimSuffix(log.Text(0), log.Text(held))))
			assert.NoError(s.t, err)
			s.stations[0].trace("nobody has more than %d entries of match %x", held, id[:4])
		}
	}
}

// noteRestoredLogs allows for a fork if a backup has brought back entries that play
// has not taken into account.
func (st *station) noteRestoredLogs() {
	for _, text := range st.disk.logs() {
		restored, err := record.Skim([]byte(text))
		assert.NoError(st.t, err)
		id, open := restored.State().ID, st.run.update.Log
		beyondMemory := st.run.atTable && !st.run.dead && open.State().ID == id && restored.Len() > open.Len()
		if beyondMemory || !st.logs[id].Extends(restored) {
			st.mayFork = true
		}
	}
}

func (s *sim) anyDisturbed() bool {
	return slices.ContainsFunc(s.stations, func(st *station) bool { return st.disturbed })
}

// stirUntil puts off the moment from which a table that stands still has stopped.
func (s *sim) stirUntil(when time.Time) {
	if when.After(s.calmFrom) {
		s.calmFrom = when
	}
}

// loss names what has been destroyed that the table needs in order to finish, or is "".
func (s *sim) loss() string {
	for _, st := range s.stations {
		if errors.Is(st.run.status.Problem, store.ErrBadSecret) { // checkNoBlame has held that to a fault
			return "a secret is lost"
		}
		for secret := range st.taken {
			if secret.key != (game.Key{}) || s.needs(secret) {
				return "a secret is lost"
			}
		}
	}
	for _, st := range s.stations {
		for id, log := range s.logs {
			switch has := st.disk.entries(log); {
			case has == 0 && len(s.stations) == 1 && st.disturbed:
				return "the only log is lost"
			case has >= st.hadEntries[id]:
			case slices.ContainsFunc(s.stations, func(other *station) bool { return other.hasClosed(id) }):
				return "the end is lost after a seat has closed the match"
			}
		}
	}
	if s.mayFork {
		return "the log has forked"
	}
	return ""
}

// hasClosed reports whether a station has seen a match to its end, and let its secret go.
func (st *station) hasClosed(id game.MatchID) bool {
	for path, file := range st.disk.names {
		if secrets := secretsIn(path, file.Data); len(secrets) > 0 && secrets[0].match == id {
			return false
		}
	}
	return st.ended[id]
}
