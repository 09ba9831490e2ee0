//go:build linux

package e2e

import (
	"crypto/ed25519"
	"crypto/rand"
	mathrand "math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/record"
	"flotilla/game/store"
)

const myFleet, theirFleet = "B2h H3h E8v D1v", "D6h J5h G2v A9v"

// stage saves a match as if it had been played so far, seat 0 first.
func stage(t testing.TB, dir string, rules game.Rules, players []game.Player, fleets []string, shots func(game.State) (game.Fire, bool)) {
	t.Helper()
	var log record.Log
	var secrets []store.Secret
	for seat, text := range fleets {
		_, key, err := ed25519.GenerateKey(nil)
		require.NoError(t, err)
		secrets = append(secrets, store.Secret{Seat: game.Seat(seat), Player: players[seat], Key: key, Fleet: fleet(t, text)})
	}
	play := func(e game.Event) {
		require.NoError(t, log.State().Check(e))
		var err error
		log, err = log.Sign(e, secrets[max(e.By(), 0)].Key)
		require.NoError(t, err)
	}
	setup := game.Setup{ID: game.MatchID([]byte(rand.Text())), Date: time.Now(), Host: secrets[0].PublicKey(), Rules: rules}
	play(setup)
	for _, s := range secrets {
		play(game.Join{Seat: s.Seat, Player: players[s.Seat], Key: s.PublicKey()})
	}
	for _, s := range secrets {
		play(game.Commit{Seat: s.Seat, Commitment: game.CommitTo(setup.ID, s.Seat, s.Salt, s.Fleet)})
	}
	for log.State().Phase == game.Battle {
		fire, more := shots(log.State())
		if !more {
			break
		}
		play(fire)
		play(game.View{State: log.State(), Seat: fire.Ocean, Fleet: secrets[fire.Ocean].Fleet}.Answer())
	}
	for _, s := range secrets {
		if log.State().Phase == game.Over {
			play(game.Reveal{Seat: s.Seat, Salt: s.Salt, Fleet: s.Fleet})
		}
	}
	store.New(dir).Create(log, secrets, store.Link{}).Close()
}

// stageClassic stages a match against the computer from each side's cells.
func stageClassic(t testing.TB, dir string, level game.Level, mine, theirs []game.Cell) {
	t.Helper()
	stage(t, dir, game.Classic(), []game.Player{{}, {Level: level}}, []string{myFleet, theirFleet}, func(s game.State) (game.Fire, bool) {
		cells, turn := [][]game.Cell{mine, theirs}[s.Turn], len(s.Shots)/2
		if turn >= len(cells) {
			return game.Fire{}, false
		}
		return game.Fire{Seat: s.Turn, Ocean: 1 - s.Turn, Cells: cells[turn : turn+1]}, true
	})
}

// waterAndShips sorts the cells of a Classic ocean.
func waterAndShips(t testing.TB, fleetText string) (water, ships []game.Cell) {
	t.Helper()
	for c := range game.Cells(10) {
		cells := &water
		for ship, p := range fleet(t, fleetText) {
			if p.Covers(game.Classic().Ships[ship].Length, c) {
				cells = &ships
			}
		}
		*cells = append(*cells, c)
	}
	return water, ships
}

// stagePlayed stages a finished match with seeded fleets, in which one level
// stands in for the player.
func stagePlayed(t testing.TB, dir, preset string, mine, theirs game.Level, seed uint64) {
	t.Helper()
	rules, _ := game.PresetNamed(preset)
	rng := mathrand.New(mathrand.NewPCG(seed, 0))
	var players []game.Player
	var fleets []string
	var computers []*ai.Computer
	for seat := range rules.Seats {
		player, level := game.Player{Level: theirs}, theirs
		if seat == 0 {
			player.Level, level = "", mine
		}
		placed, err := rules.PlaceRest(rules.EmptyFleet(), rng)
		require.NoError(t, err)
		computer, err := ai.New(level, rng)
		require.NoError(t, err)
		players, fleets, computers = append(players, player), append(fleets, placed.String()), append(computers, computer)
	}
	stage(t, dir, rules, players, fleets, func(s game.State) (game.Fire, bool) {
		return computers[s.Turn].Fire(game.View{State: s, Seat: s.Turn, Fleet: fleet(t, fleets[s.Turn])}), true
	})
}

// stageHistory stages a few evenings of play, and a Classic match last.
func stageHistory(t testing.TB, dir string) {
	t.Helper()
	presets := []string{"classic", "salvo", "classic", "lamps-triple", "classic", "sea-battle", "classic"}
	for i := range 21 {
		stagePlayed(t, dir, presets[i%len(presets)], ai.Normal, ai.Levels()[i%3], uint64(i))
	}
}
