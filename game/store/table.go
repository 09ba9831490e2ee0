package store

import (
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"flotilla/game"
	"flotilla/game/record"
)

// Table is what a machine keeps of a LAN table, which outlives its matches: a host
// the whole of it, and a guest its place.
type Table struct {
	ID      string     `json:"id"` // the host's public key, in hex
	Role    Role       `json:"role"`
	Seed    []byte     `json:"seed"`    // of this machine's key
	Address string     `json:"address"` // where the host last listened
	Playing bool       `json:"playing,omitempty"`
	Match   string     `json:"match,omitempty"` // the id of the match that is open, in hex
	Rules   game.Rules `json:"rules"`
	Own     []Person   `json:"own"` // those who play at this machine
	Played  int        `json:"played,omitempty"`
	When    time.Time  `json:"when"` // it was last written

	// The rest is a host's.

	Guests    []Person `json:"guests,omitempty"`    // by seat
	Score     []Person `json:"score,omitempty"`     // all who have won, present or not
	Counted   []string `json:"counted,omitempty"`   // the last matches that are in the score
	CalledOff []string `json:"calledOff,omitempty"` // the last matches that were called off
	Clock     int      `json:"clock,omitempty"`     // seconds
	Private   bool     `json:"private,omitempty"`
}

// Person is someone at a [Table].
type Person struct {
	ID    string     `json:"id,omitempty"` // a guest's public key, in hex
	Name  string     `json:"name,omitempty"`
	Level game.Level `json:"level,omitempty"`
	Wins  int        `json:"wins,omitempty"`
	Gone  bool       `json:"gone,omitempty"` // has left for good
	Old   bool       `json:"old,omitempty"`  // runs release 1
}

// Player returns the person as a match knows them.
func (p Person) Player() game.Player {
	return game.Player{Name: game.CleanName(p.Name), Level: game.Level(game.CleanName(string(p.Level)))}
}

// Key returns this machine's key at the table.
func (t Table) Key() ed25519.PrivateKey { return ed25519.NewKeyFromSeed(t.Seed) }

// name has this machine's key, since two copies of the program may be at one table.
func (t Table) name() string {
	return fmt.Sprintf("%.16s-%x", t.ID, []byte(t.Key()[ed25519.SeedSize:][:4]))
}

const (
	tableFormat   = 1
	maxTableBytes = 64 << 10
)

var errBadTable = errors.New("the table's file is damaged")

type tableFile struct {
	Format int `json:"format"`
	Table
}

func encodeTable(t Table) (string, error) {
	data, err := json.Marshal(tableFile{tableFormat, t})
	return string(data) + "\n", err
}

func decodeTable(data []byte) (Table, error) {
	var file tableFile
	err := json.Unmarshal(data, &file)
	if file.Format > tableFormat {
		return Table{}, fmt.Errorf("table format %d: %w", file.Format, record.ErrNewer)
	}
	if err != nil || file.Format != tableFormat || !file.sound() {
		return Table{}, errBadTable
	}
	return file.Table, nil
}

func (t Table) sound() bool {
	host, err := hex.DecodeString(t.ID)
	if err != nil || len(host) != ed25519.PublicKeySize || len(t.Seed) != ed25519.SeedSize || t.Rules.Validate() != nil || t.Rules.Hunt {
		return false
	}
	if t.Role == Guest {
		return len(t.Own) == 1
	}
	ownKey := ed25519.PublicKey(host).Equal(t.Key().Public())
	return t.Role == Host && ownKey && len(t.Own) > 0 && len(t.Own) <= t.Rules.Seats
}
