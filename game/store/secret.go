package store

import (
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"flotilla/game"
	"flotilla/game/record"
)

// Why a sound log cannot be played on.
var (
	ErrNoSecret  = errors.New("this folder holds no secret for the match")
	ErrOtherKey  = errors.New("the seat belongs to another key")
	ErrBadSecret = errors.New("the match's secret is damaged")
)

// Secret is what one seat keeps to itself.
type Secret struct {
	Seat   game.Seat
	Player game.Player // who will join in the seat
	Key    ed25519.PrivateKey
	Salt   game.Salt
	Fleet  game.Fleet // may have ships in the dock until the seat commits
}

// PublicKey returns the key by which the log knows the seat.
func (s Secret) PublicKey() game.Key { return game.Key(s.Key[ed25519.SeedSize:]) }

// Role is a machine's part in a match.
type Role string

// The roles.
const (
	Alone Role = ""      // every seat is played here
	Host  Role = "host"  // it puts the entries in order
	Guest Role = "guest" // it proposes entries to the host
)

// Link is what a machine keeps to take a LAN match up again.
type Link struct {
	Role     Role   `json:"role,omitempty"`
	Address  string `json:"address,omitempty"`  // where the host last listened
	Proposal string `json:"proposal,omitempty"` // a guest's last signed move, sent or not
	Acked    []int  `json:"acked,omitempty"`    // how many entries each of a host's guests had when it left
	Shared   bool   `json:"shared,omitempty"`   // other guests of the match play at this machine
}

const (
	secretFormat = 1
	// maxSecretBytes is far more than four seats and a proposal need. A longer file
	// is cut there, and so is damaged.
	maxSecretBytes = 64 << 10
)

type secretFile struct {
	Format int          `json:"format"`
	Seats  []secretSeat `json:"seats"`
	Link
}

type secretSeat struct {
	Seat  game.Seat  `json:"seat"` // from 1
	Name  string     `json:"name,omitempty"`
	Level game.Level `json:"level,omitempty"`
	Seed  []byte     `json:"seed"`
	Salt  []byte     `json:"salt"`
	Fleet game.Fleet `json:"fleet"`
}

func (s *Save) writeSecrets() error {
	file := secretFile{Format: secretFormat, Link: s.link}
	for _, secret := range s.secrets {
		file.Seats = append(file.Seats, secretSeat{
			secret.Seat + 1, secret.Player.Name, secret.Player.Level, secret.Key.Seed(), secret.Salt[:], secret.Fleet,
		})
	}
	data, err := json.Marshal(file)
	if err != nil {
		return err
	}
	return s.store.disk.Replace(s.store.secretPath(s.name), string(data)+"\n")
}

// readSecrets returns only secrets that fit the log, since answering from a
// damaged fleet would make a liar of an honest player.
func (s *Store) readSecrets(name string, state game.State) ([]Secret, Link, error) {
	data, err := s.disk.Read(s.secretPath(name), maxSecretBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, Link{}, ErrNoSecret
	}
	if err != nil {
		return nil, Link{}, err
	}
	var file secretFile
	err = json.Unmarshal(data, &file)
	if file.Format > secretFormat {
		return nil, Link{}, fmt.Errorf("secret format %d: %w", file.Format, record.ErrNewer)
	}
	if err != nil || file.Format != secretFormat || len(file.Seats) == 0 {
		return nil, Link{}, ErrBadSecret
	}
	var secrets []Secret
	for _, seat := range file.Seats {
		if len(seat.Seed) != ed25519.SeedSize || len(seat.Salt) != len(game.Salt{}) {
			return nil, Link{}, ErrBadSecret
		}
		secret := Secret{seat.Seat - 1, game.Player{Name: seat.Name, Level: seat.Level}, ed25519.NewKeyFromSeed(seat.Seed), game.Salt(seat.Salt), seat.Fleet}
		if secret.Check(state) != nil {
			return nil, Link{}, ErrBadSecret
		}
		secrets = append(secrets, secret)
	}
	if !file.Role.plays(seatsOf(secrets), state.Rules.Seats) {
		return nil, Link{}, ErrBadSecret
	}
	return secrets, file.Link, nil
}

// plays reports whether a machine in the role can have those seats of a table.
func (r Role) plays(seats []game.Seat, table int) bool {
	if r == Guest {
		return len(seats) == 1 && seats[0] > 0
	}
	for i, seat := range seats {
		if int(seat) != i {
			return false
		}
	}
	return r == Alone && len(seats) == table || r == Host && len(seats) < table
}

// Check returns [ErrOtherKey] if a match has another key in the secret's seat,
// and [ErrBadSecret] if the seat could not honestly play on from the secret.
func (s Secret) Check(state game.State) error {
	if s.Seat < 0 || int(s.Seat) >= state.Rules.Seats || state.Rules.CheckDraft(s.Fleet) != nil {
		return ErrBadSecret
	}
	if int(s.Seat) >= len(state.Sides) {
		return nil // a guest that has yet to join
	}
	switch side := state.Sides[s.Seat]; {
	case side.Key != s.PublicKey():
		return ErrOtherKey
	case side.Committed && side.Commitment != game.CommitTo(state.ID, s.Seat, s.Salt, s.Fleet):
		return ErrBadSecret
	}
	return nil
}
