package store

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"time"

	"flotilla/game"
)

// Colours is how many colours people are told apart by.
const Colours = 8

// Person is someone who plays at this computer. Their key signs their seat in every
// match, so the logs alone say what they have played. The name is only a label.
type Person struct {
	Secret ed25519.PrivateKey `json:"secret"`
	Name   string             `json:"name"`   // empty until others would see it
	Colour int                `json:"colour"` // from 0, below Colours
	// First marks the one who has all that was stored before there were people.
	First  bool        `json:"first,omitempty"`
	Fleets []lastFleet `json:"lastFleets,omitempty"`
	// DeletedHunts has for a day when the earliest try began that the person has deleted.
	DeletedHunts map[string]time.Time `json:"deletedHunts,omitempty"`
}

// Key returns the key by which logs and tables know the person. The zero person has the zero key.
func (p Person) Key() (key game.Key) {
	if p.Secret != nil {
		key = game.Key(p.Secret[ed25519.SeedSize:])
	}
	return key
}

// sound also finds a changed letter in the secret, which ends with its own public key.
func (p Person) sound() bool {
	return len(p.Secret) == ed25519.PrivateKeySize && p.Secret.Equal(ed25519.NewKeyFromSeed(p.Secret.Seed()))
}

// lastFleet is how a person last placed under some rules.
type lastFleet struct {
	Rules  string `json:"rules"` // a preset's name, or a digest of house rules
	Places string `json:"places"`
}

// mostFleets keeps the file small for someone who tries many house rules.
const mostFleets = 50

func fleetKey(rules game.Rules) string {
	if preset, same := rules.Preset(); same {
		return preset.Name
	}
	data, _ := json.Marshal(rules) // they hold nothing that cannot be written
	digest := sha256.Sum256(data)
	return hex.EncodeToString(digest[:8])
}

// LastFleet returns the fleet that the person last placed under some rules, or nil.
func (p Person) LastFleet(rules game.Rules) game.Fleet {
	key := fleetKey(rules)
	for _, last := range p.Fleets {
		if fleet, err := game.ParseFleet(last.Places); last.Rules == key && err == nil && rules.CheckFleet(fleet) == nil {
			return fleet
		}
	}
	return nil
}

// KeepFleet makes a fleet a person's last one under some rules.
func (s *Store) KeepFleet(key game.Key, rules game.Rules, fleet game.Fleet) {
	last := lastFleet{fleetKey(rules), fleet.String()}
	s.changePerson(key, func(p *Person) {
		others := slices.DeleteFunc(slices.Clone(p.Fleets), func(f lastFleet) bool { return f.Rules == last.Rules })
		p.Fleets = others[max(len(others)-mostFleets+1, 0):]
		p.Fleets = append(p.Fleets, last)
	})
}
