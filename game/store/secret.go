package store

import (
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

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
	// Ready means that the fleet is final. Its commitment may be in another
	// machine's log, even if this one's has none.
	Ready bool
	// StandIn is the level at which the computer plays for the seat's person, or empty.
	StandIn game.Level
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
	// Phones lists the seats of a host's that are played on phones. No window shows their fleets.
	Phones []game.Seat `json:"phones,omitempty"`
	// TableSeed is of the key that signed a host's Setup, unless that is the first seat's.
	TableSeed []byte `json:"tableSeed,omitempty"`
}

// Hosts reports whether other screens join this machine for the match. One among phones has
// every seat here, and so no role.
func (l Link) Hosts() bool { return l.Role == Host || len(l.Phones) > 0 }

const (
	secretFormat = 1
	// maxSecretBytes is far more than four seats, the opening and a proposal need. A longer file
	// is cut there, and so is damaged.
	maxSecretBytes = 64 << 10
)

type secretFile struct {
	Format int          `json:"format"`
	Seats  []secretSeat `json:"seats"`
	Link
	// Opening is the log's Setup and Joins. They name the match, and are enough to
	// ask the other machines for the rest.
	Opening []string `json:"opening,omitempty"`
}

type secretSeat struct {
	Seat    game.Seat  `json:"seat"` // from 1
	Name    string     `json:"name,omitempty"`
	Level   game.Level `json:"level,omitempty"`
	Seed    []byte     `json:"seed"`
	Salt    []byte     `json:"salt"`
	Fleet   game.Fleet `json:"fleet"`
	Ready   bool       `json:"ready,omitempty"`
	StandIn game.Level `json:"standIn,omitempty"`
}

func encodeSecrets(secrets []Secret, link Link, log record.Log) (string, error) {
	file := secretFile{Format: secretFormat, Link: link}
	for n := range min(log.Len(), 1+len(log.State().Sides)) {
		file.Opening = append(file.Opening, log.Line(n))
	}
	for _, secret := range secrets {
		file.Seats = append(file.Seats, secretSeat{
			secret.Seat + 1, secret.Player.Name, secret.Player.Level, secret.Key.Seed(), secret.Salt[:], secret.Fleet, secret.Ready, secret.StandIn,
		})
	}
	data, err := json.Marshal(file)
	return string(data) + "\n", err
}

// secretSet is what one file of secrets holds.
type secretSet struct {
	secrets []Secret
	link    Link
	opening record.Log // empty in a file of release 1
}

func decodeSecrets(data []byte) (secretSet, error) {
	var file secretFile
	err := json.Unmarshal(data, &file)
	if file.Format > secretFormat {
		return secretSet{}, fmt.Errorf("secret format %d: %w", file.Format, record.ErrNewer)
	}
	if err != nil || file.Format != secretFormat || len(file.Seats) == 0 && (file.TableSeed == nil || file.Role != Host) || file.TableSeed != nil && len(file.TableSeed) != ed25519.SeedSize {
		return secretSet{}, ErrBadSecret
	}
	set := secretSet{link: file.Link}
	set.opening, _ = record.Skim([]byte(strings.Join(file.Opening, "\n"))) // the log may still be there
	for _, seat := range file.Seats {
		if len(seat.Seed) != ed25519.SeedSize || len(seat.Salt) != len(game.Salt{}) {
			return secretSet{}, ErrBadSecret
		}
		set.secrets = append(set.secrets, Secret{
			Seat: seat.Seat - 1, Player: game.Player{Name: seat.Name, Level: seat.Level},
			Key: ed25519.NewKeyFromSeed(seat.Seed), Salt: game.Salt(seat.Salt), Fleet: seat.Fleet, Ready: seat.Ready, StandIn: seat.StandIn,
		})
	}
	return set, nil
}

// owns reports whether a log is of the match that the secrets were made for.
func (set secretSet) owns(log record.Log) bool {
	sides := log.State().Sides
	for _, own := range set.secrets[:min(len(set.secrets), 1)] {
		if own.Seat >= 0 && int(own.Seat) < len(sides) && sides[own.Seat].Key != own.PublicKey() {
			return false
		}
	}
	return set.opening.Len() == 0 || sameMatch(set.opening, log)
}

// fits reports whether the secrets can play a log on. Answering from a damaged
// fleet would make a liar of an honest player.
func (set secretSet) fits(log record.Log) bool {
	state := log.State()
	unfit := func(secret Secret) bool { return secret.Check(state) != nil }
	return set.owns(log) && !slices.ContainsFunc(set.secrets, unfit) && set.link.Role.plays(seatsOf(set.secrets), state.Rules.Seats)
}

// readySeats tells which of two copies is the later.
func (set secretSet) readySeats() (n int) {
	for _, secret := range set.secrets {
		if secret.Ready {
			n++
		}
	}
	return n
}

// supersedes reports whether a seat's secret has all that is worth keeping of
// another. A fleet with a ship in the dock is one that nobody has committed to.
func (s Secret) supersedes(other Secret) bool {
	draft := slices.Contains(other.Fleet, game.Docked)
	return s.Key.Equal(other.Key) && s.Salt == other.Salt && (draft || slices.Equal(s.Fleet, other.Fleet))
}

func seatsOf(secrets []Secret) (seats []game.Seat) {
	for _, secret := range secrets {
		seats = append(seats, secret.Seat)
	}
	return seats
}

// plays reports whether a machine in the role can have those seats of a table.
func (r Role) plays(seats []game.Seat, table int) bool {
	if r == Guest {
		return len(seats) == 1 && seats[0] >= 0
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
	if s.Ready && state.Rules.CheckFleet(s.Fleet) != nil {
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
