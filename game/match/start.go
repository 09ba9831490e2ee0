package match

import (
	"crypto/ed25519"
	cryptorand "crypto/rand"
	"math/rand/v2"
	"time"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/record"
	"flotilla/game/store"
)

// Table describes a new match whose seats are all on this machine.
type Table struct {
	Rules   game.Rules
	Players []game.Player // by seat; the save belongs to the first
	First   game.Seat     // NoSeat draws lots (C6)
}

// Rematch returns the table for the next match between the same players.
func Rematch(last game.State) Table {
	table := Table{Rules: last.Rules, First: last.NextFirst()}
	for _, side := range last.Sides {
		table.Players = append(table.Players, side.Player)
	}
	return table
}

// Start opens a new match, saves it and returns how it stands. For each later
// update the match calls notify on its own goroutine, and waits for it to return.
func Start(st *store.Store, table Table, notify func(Update)) (*Match, Update, error) {
	if err := table.Rules.Validate(); err != nil {
		return nil, Update{}, err
	}
	if len(table.Players) != table.Rules.Seats {
		return nil, Update{}, game.ErrNoSuchSeat
	}
	secrets := make([]store.Secret, len(table.Players))
	for seat := range secrets {
		secrets[seat] = store.Secret{
			Seat:  game.Seat(seat),
			Key:   ed25519.NewKeyFromSeed(randomBytes(ed25519.SeedSize)),
			Salt:  game.Salt(randomBytes(len(game.Salt{}))),
			Fleet: table.Rules.EmptyFleet(),
		}
	}
	log, err := openLog(table, secrets)
	if err != nil {
		return nil, Update{}, err
	}
	computers, err := seatComputers(log.State(), secrets)
	if err != nil {
		return nil, Update{}, err
	}
	return launch(st.Create(log, secrets), computers, notify)
}

// Resume opens a saved match where it stood. See [Start] for notify.
func Resume(st *store.Store, name string, notify func(Update)) (*Match, Update, error) {
	save, err := st.Open(name)
	if err != nil {
		return nil, Update{}, err
	}
	computers, err := seatComputers(save.Log().State(), save.Secrets())
	if err != nil {
		save.Close()
		return nil, Update{}, err
	}
	return launch(save, computers, notify)
}

// openLog writes the Setup and every Join.
func openLog(table Table, secrets []store.Secret) (record.Log, error) {
	setup := game.Setup{
		ID:    game.MatchID(randomBytes(len(game.MatchID{}))),
		Date:  time.Now().UTC().Truncate(time.Second),
		Host:  secrets[0].PublicKey(),
		Rules: table.Rules,
		First: table.First,
	}
	if setup.First == game.NoSeat {
		setup.First = game.Seat(NewRand().IntN(table.Rules.Seats))
	}
	log, err := record.Log{}.Sign(setup, secrets[0].Key)
	for _, secret := range secrets {
		if err == nil {
			log, err = log.Sign(game.Join{Seat: secret.Seat, Player: table.Players[secret.Seat], Key: secret.PublicKey()}, secret.Key)
		}
	}
	return log, err
}

func seatComputers(state game.State, secrets []store.Secret) (map[game.Seat]*ai.Computer, error) {
	computers := map[game.Seat]*ai.Computer{}
	for _, secret := range secrets {
		if level := state.Sides[secret.Seat].Level; level != "" {
			computer, err := ai.New(level, state.Rules, NewRand())
			if err != nil {
				return nil, err
			}
			computers[secret.Seat] = computer
		}
	}
	return computers, nil
}

func launch(save *store.Save, computers map[game.Seat]*ai.Computer, notify func(Update)) (*Match, Update, error) {
	m := &Match{
		orders:    make(chan func() error, maxOrders),
		stop:      make(chan struct{}),
		stopped:   make(chan struct{}),
		save:      save,
		seat:      save.Secrets()[0].Seat,
		computers: computers,
		notify:    notify,
	}
	first := m.update(nil)
	go m.run()
	return m, first, nil
}

// NewRand returns a random source that an opponent cannot predict, for fleets
// that are played in earnest.
func NewRand() *rand.Rand { return rand.New(rand.NewChaCha8([32]byte(randomBytes(32)))) }

func randomBytes(n int) []byte {
	b := make([]byte, n)
	_, _ = cryptorand.Read(b) // documented never to fail
	return b
}
