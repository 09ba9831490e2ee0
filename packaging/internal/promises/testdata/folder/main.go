// Folder fills a data folder with a save of every kind, or reads one, and prints
// what it holds. It is run against the packages of each version.
//
//	folder fill|read DIR
package main

import (
	"crypto/ed25519"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"slices"
	"time"

	"flotilla/game"
	"flotilla/game/history"
	"flotilla/game/record"
	"flotilla/game/store"
)

func main() {
	saves := store.New(os.Args[2])
	if os.Args[1] == "fill" {
		fill(saves)
	}
	must(json.NewEncoder(os.Stdout).Encode(read(saves)))
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// table is a match with every seat's secret.
type table struct {
	log     record.Log
	secrets []store.Secret
}

func (t *table) play(e game.Event) {
	var err error
	t.log, err = t.log.Sign(e, t.secrets[max(e.By(), 0)].Key)
	must(err)
}

// seated returns a match that nobody has committed to. A higher number is a later one.
func seated(number byte, players ...game.Player) *table {
	t, rules := &table{}, game.Classic()
	rules.Seats = len(players)
	fleet, err := game.ParseFleet("A1h C1v B3h J9h")
	must(err)
	for seat, player := range players {
		key := ed25519.NewKeyFromSeed(slices.Repeat([]byte{byte(seat)}, ed25519.SeedSize))
		t.secrets = append(t.secrets, store.Secret{Seat: game.Seat(seat), Player: player, Key: key, Salt: game.Salt{number}, Fleet: fleet})
	}
	t.play(game.Setup{ID: game.MatchID{number}, Date: time.Date(2020, 1, int(number), 0, 0, 0, 0, time.UTC), Host: t.secrets[0].PublicKey(), Rules: rules})
	for _, secret := range t.secrets {
		t.play(game.Join{Seat: secret.Seat, Player: secret.Player, Key: secret.PublicKey()})
	}
	return t
}

func inBattle(number byte, players ...game.Player) *table {
	t := seated(number, players...)
	for _, s := range t.secrets {
		t.play(game.Commit{Seat: s.Seat, Commitment: game.CommitTo(t.log.State().ID, s.Seat, s.Salt, s.Fleet)})
	}
	t.play(game.Fire{Ocean: 1, Cells: []game.Cell{{}}})
	t.play(game.View{State: t.log.State(), Seat: 1, Fleet: t.secrets[1].Fleet}.Answer())
	return t
}

func ended(number byte, players ...game.Player) *table {
	t := inBattle(number, players...)
	t.play(game.Resign{Seat: 1})
	for _, s := range t.secrets {
		t.play(game.Reveal{Seat: s.Seat, Salt: s.Salt, Fleet: s.Fleet})
	}
	return t
}

func fill(saves *store.Store) {
	ana, ben, computer := game.Player{Name: "Ana"}, game.Player{Name: "李雷"}, game.Player{Level: "hard"}
	keep := func(t *table, secrets []store.Secret, link store.Link) string {
		save := saves.Create(t.log, secrets, link)
		must(save.Err())
		save.Close()
		// The first release goes by file times, which must differ whatever the system's clock.
		must(os.Chtimes(saves.Path(save.Name()), time.Time{}, t.log.State().Date))
		return save.Name()
	}
	for _, t := range []*table{ended(1, ana, computer), ended(2, ana, ben)} {
		keep(t, t.secrets, store.Link{})
	}
	away := inBattle(3, ana, computer)
	must(saves.PutAway(keep(away, away.secrets, store.Link{})))

	hosted := inBattle(4, ana, computer, ben)
	keep(hosted, hosted.secrets[:2], store.Link{Role: store.Host, Address: "127.0.0.1:5000", Acked: []int{8}})

	joined := inBattle(5, computer, ana)
	proposed, err := joined.log.Sign(game.Resign{Seat: 1}, joined.secrets[1].Key)
	must(err)
	keep(joined, joined.secrets[1:], store.Link{Role: store.Guest, Address: "127.0.0.1:5001", Proposal: proposed.Line(proposed.Len() - 1)})

	party := inBattle(6, computer, ana, ben)
	for seat := 1; seat <= 2; seat++ {
		keep(party, party.secrets[seat:seat+1], store.Link{Role: store.Guest, Address: "127.0.0.1:5002", Shared: true})
	}

	passed := inBattle(7, ana, ben)
	keep(passed, passed.secrets, store.Link{})

	halfPlaced := seated(8, ana, computer)
	halfPlaced.secrets[0].Fleet = halfPlaced.secrets[0].Fleet.With(1, game.Docked)
	keep(halfPlaced, halfPlaced.secrets, store.Link{})
}

type unfinished struct {
	Log, Secrets string
	Last         bool
}

type contents struct {
	Unfinished []unfinished
	Away       int
	Finished   []string
}

// read opens the matches in a copy of the folder, since opening one changes it.
func read(saves *store.Store) (c contents) {
	_, all := history.New(saves).Matches()
	for m := range all {
		must(m.Err)
		if m.Over() {
			c.Finished = append(c.Finished, fmt.Sprint(m.Name, m.Players, m.Verdict, m.Winners, m.Seat, m.Shots, m.Hits, m.Fleet, m.Opening))
		}
	}
	list := saves.List()
	c.Away = len(list.Away)
	dir, err := os.MkdirTemp("", "flotilla-folder")
	must(err)
	defer os.RemoveAll(dir)
	must(os.CopyFS(dir, os.DirFS(saves.Dir())))
	for _, entry := range list.Unfinished {
		opened, err := store.New(dir).OpenShared(entry.Name)
		must(err)
		var secrets []string
		for _, save := range opened {
			for _, s := range save.Secrets() {
				secrets = append(secrets, fmt.Sprintf("%d %v %x %x %v %+v", s.Seat, s.Player, s.Key, s.Salt, s.Fleet, save.Link()))
			}
			save.Close()
		}
		slices.Sort(secrets)
		c.Unfinished = append(c.Unfinished, unfinished{opened[0].Log().Text(0), fmt.Sprint(secrets), entry.Last})
	}
	return c
}
