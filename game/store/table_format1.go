package store

import (
	"cmp"
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/json"
	"path/filepath"
	"slices"
	"time"

	"flotilla/game"
	"flotilla/game/record"
	"flotilla/game/table"
)

// This file reads the tables that Flotilla 0.2 stored. It did not count how many matches
// each person had played, so that is taken to be their wins.

// ownerKey returns the key for the player who opened such a table, or "". It is the first
// person's, so that the next matches there count in their record.
func (s *Store) ownerKey(owner game.Player) table.Key {
	for _, p := range s.People() {
		if p.First && owner.Level == "" {
			return table.KeyOf(p.Key())
		}
	}
	return ""
}

// decodeTable1 reads a table on the LAN. Its file is replaced when it is next written.
func (s *Store) decodeTable1(data []byte) (Table, error) {
	type person struct {
		ID table.Key
		game.Player
		Wins int
		Gone bool
	}
	var old struct {
		ID                 table.Key
		Role               Role
		Seed               []byte
		Address, Match     string
		Playing, Private   bool
		Rules              game.Rules
		Own, Guests, Score []person
		Played, Clock      int
		Counted, CalledOff []string
		When               time.Time
	}
	if json.Unmarshal(data, &old) != nil || len(old.Seed) != ed25519.SeedSize {
		return Table{}, ErrBadTable
	}
	t := Table{Role: old.Role, Seed: old.Seed, Address: old.Address, When: old.When, Table: table.Table{
		Host: old.ID, Rules: old.Rules, Options: table.Options{Seconds: old.Clock, Private: old.Private}, Stage: table.Gathering,
		Match: old.Match, Played: old.Played, Counted: old.Counted, Abandoned: old.CalledOff,
	}}
	if old.Playing {
		t.Stage = table.Playing
	} else if old.Match != "" {
		t.Stage = table.Between
	}
	for i, p := range slices.Concat(old.Own, old.Guests, old.Score) {
		if len(old.Own) > 0 && p.ID == old.Own[0].ID {
			p.ID = cmp.Or(s.ownerKey(old.Own[0].Player), p.ID)
		}
		now := table.Person{Key: p.ID, Player: table.CleanPlayer(p.Player), Number: len(t.People) + 1, Presence: table.Lost}
		switch {
		case old.Role == Guest:
			now.Key = t.publicKey()
		case i < len(old.Own):
			now.Local, now.Presence = true, table.Here
		case p.Gone, i >= len(old.Own)+len(old.Guests):
			now.Presence = table.Gone
		case p.ID == table.KeyOf(game.Key{}):
			now.Key = "" // nobody has had the seat
		}
		if i < len(old.Own)+len(old.Guests) {
			t.Seats = append(t.Seats, now.Key)
		}
		if t.Person(now.Key).Key != now.Key {
			t.People = append(t.People, now)
		}
		if j := slices.IndexFunc(t.People, func(other table.Person) bool { return other.Key == now.Key }); j >= 0 {
			t.People[j].Wins, t.People[j].Played = p.Wins, p.Wins
		}
	}
	return t, nil
}

func (s *Store) eveningPath() string { return filepath.Join(s.dir, "evening", "table.json") }

// readEvening reads the one table on this machine alone. It had no key, so one is made from
// its text. Once the table has a file under that key, this one is passed over.
func (s *Store) readEvening() (Table, error) {
	data, err := s.disk.Read(s.eveningPath(), maxTableBytes)
	if err != nil {
		return Table{}, err
	}
	var old struct {
		Format, ClockSeconds int
		Rules                game.Rules
		Players              []game.Player
		Match                string
		Score                struct {
			Wins    [game.MaxSeats]int
			Matches int
		}
	}
	damage := json.Unmarshal(data, &old)
	if old.Format > 1 {
		return Table{}, record.ErrNewer
	}
	seed := sha256.Sum256(data)
	t := Table{Seed: seed[:]}
	var people []table.Add
	for _, player := range old.Players[:min(len(old.Players), game.MaxSeats)] {
		people = append(people, table.Add{Player: player})
	}
	if len(people) > 0 {
		people[0].Key = s.ownerKey(people[0].Player)
	}
	t.Table, err = table.New(t.publicKey(), old.Rules, people...)
	t.Options.Seconds, t.Played, t.Match = old.ClockSeconds, old.Score.Matches, old.Match
	if old.Match != "" {
		t.Stage = table.Playing
	}
	for i := range t.People {
		t.People[i].Wins, t.People[i].Played = old.Score.Wins[i], old.Score.Wins[i]
	}
	if damage != nil || err != nil || old.Format != 1 || !t.sound() {
		return Table{}, ErrBadTable
	}
	return t, nil
}
