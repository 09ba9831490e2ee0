package store

import (
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"flotilla/game"
	"flotilla/game/record"
	"flotilla/game/store/internal/disk"
)

// Why a sound log cannot be played on.
var (
	ErrNoSecret  = errors.New("this folder holds no secret for the match")
	ErrBadSecret = errors.New("the match's secret is damaged")
)

// Secret is what one seat keeps to itself.
type Secret struct {
	Seat  game.Seat
	Key   ed25519.PrivateKey
	Salt  game.Salt
	Fleet game.Fleet // may have ships in the dock until the seat commits
}

// PublicKey returns the key by which the log knows the seat.
func (s Secret) PublicKey() game.Key { return game.Key(s.Key[ed25519.SeedSize:]) }

const secretFormat = 1

type secretFile struct {
	Format int          `json:"format"`
	Seats  []secretSeat `json:"seats"`
}

type secretSeat struct {
	Seat  game.Seat  `json:"seat"` // from 1
	Seed  []byte     `json:"seed"`
	Salt  []byte     `json:"salt"`
	Fleet game.Fleet `json:"fleet"`
}

func (s *Save) writeSecrets() error {
	file := secretFile{Format: secretFormat}
	for _, secret := range s.secrets {
		file.Seats = append(file.Seats, secretSeat{secret.Seat + 1, secret.Key.Seed(), secret.Salt[:], secret.Fleet})
	}
	data, err := json.Marshal(file)
	if err != nil {
		return err
	}
	return disk.Replace(s.store.secretPath(s.name), string(data)+"\n")
}

// readSecrets returns only secrets that fit the log, since answering from a
// damaged fleet would make a liar of an honest player.
func (s *Store) readSecrets(name string, state game.State) ([]Secret, error) {
	data, err := os.ReadFile(s.secretPath(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrNoSecret
	}
	if err != nil {
		return nil, err
	}
	var file secretFile
	err = json.Unmarshal(data, &file)
	if file.Format > secretFormat {
		return nil, fmt.Errorf("secret format %d: %w", file.Format, record.ErrNewer)
	}
	if err != nil || file.Format != secretFormat || len(file.Seats) == 0 {
		return nil, ErrBadSecret
	}
	var secrets []Secret
	for _, seat := range file.Seats {
		if len(seat.Seed) != ed25519.SeedSize || len(seat.Salt) != len(game.Salt{}) {
			return nil, ErrBadSecret
		}
		secret := Secret{seat.Seat - 1, ed25519.NewKeyFromSeed(seat.Seed), game.Salt(seat.Salt), seat.Fleet}
		if !secret.fits(state) {
			return nil, ErrBadSecret
		}
		secrets = append(secrets, secret)
	}
	return secrets, nil
}

func (s Secret) fits(state game.State) bool {
	if state.Phase < game.Placing || s.Seat < 0 || int(s.Seat) >= len(state.Sides) {
		return false
	}
	side := state.Sides[s.Seat]
	return side.Key == s.PublicKey() && state.Rules.CheckDraft(s.Fleet) == nil &&
		(!side.Committed || side.Commitment == game.CommitTo(state.ID, s.Seat, s.Salt, s.Fleet))
}
