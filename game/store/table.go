package store

import (
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"flotilla/game"
	"flotilla/game/record"
	"flotilla/game/table"
)

// Table is what a machine keeps of a table, which outlives its matches. A guest keeps a
// table at which it is the only person.
type Table struct {
	table.Table
	Role    Role   `json:"role,omitempty"`
	Seed    []byte `json:"seed"`              // of this machine's key: the table's own, or a guest's
	Address string `json:"address,omitempty"` // where the host last listened
	// Party is the same for the guests who came in one window: the key of the first of them.
	Party     table.Key `json:"party,omitempty"`
	HostRests bool      `json:"hostRests,omitempty"` // a guest's host has no seat
	When      time.Time `json:"when"`                // it was last written
}

// Key returns this machine's key at the table.
func (t Table) Key() ed25519.PrivateKey { return ed25519.NewKeyFromSeed(t.Seed) }

func (t Table) publicKey() table.Key { return table.KeyOf(game.Key(t.Key()[ed25519.SeedSize:])) }

// name has this machine's key, since two copies of the program may be at one table.
func (t Table) name() string { return fmt.Sprintf("%.16s-%.8s", t.Host, t.publicKey()) }

const (
	tableFormat   = 2
	maxTableBytes = 64 << 10
)

// ErrBadTable means that a table's file cannot be played from.
var ErrBadTable = errors.New("the table's file is damaged")

type tableFile struct {
	Format int `json:"format"`
	Table
}

func encodeTable(t Table) (string, error) {
	data, err := json.Marshal(tableFile{tableFormat, t})
	return string(data) + "\n", err
}

func (s *Store) decodeTable(data []byte) (Table, error) {
	var file tableFile
	err := json.Unmarshal(data, &file)
	switch {
	case file.Format > tableFormat:
		return Table{}, fmt.Errorf("table format %d: %w", file.Format, record.ErrNewer)
	case file.Format == 1:
		file.Table, err = s.decodeTable1(data)
	}
	if err != nil || file.Format < 1 || !file.sound() {
		return Table{}, ErrBadTable
	}
	return file.Table, nil
}

func (t Table) sound() bool {
	if len(t.Seed) != ed25519.SeedSize || !t.Sound() {
		return false
	}
	if t.Role == Guest {
		return len(t.People) == 1
	}
	return (t.Role == Host || t.Role == Alone) && t.Host == t.publicKey() && t.People.Owner().Local
}
