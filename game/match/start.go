package match

import (
	"crypto/ed25519"
	cryptorand "crypto/rand"
	"errors"
	"math/rand/v2"
	"time"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/record"
	"flotilla/game/store"
)

// Plan describes a new match.
type Plan struct {
	Rules game.Rules
	// Players take the first seats and play on this machine. Any seats that are
	// left over are for guests, and all of them if the host does not play.
	Players []game.Player
	First   game.Seat // NoSeat draws lots (C6)
	// Keys sign the players' seats. One that is nil or missing is made for this match, except
	// that the first seat then has HostKey.
	Keys []ed25519.PrivateKey
	// HostKey, unless nil, is the table's, and signs the Setup in the place of the first seat's.
	HostKey ed25519.PrivateKey
	Phones  []game.Seat // see [store.Link]

	// Of a hunt:
	date   time.Time // in the player's own time zone
	day    game.Day
	quarry game.Fleet
}

// ErrClosedDay refuses the hunt of a day that has not come, or is too long ago.
var ErrClosedDay = errors.New("that day cannot be hunted today")

// Hunt returns the plan for a hunt that begins now: of a day that is open in now's own
// time zone, or with no day a practice on a new fleet (H3).
func Hunt(hunter game.Player, day game.Day, now time.Time) Plan {
	plan := Plan{Rules: game.Hunt(), Players: []game.Player{hunter, {Level: ai.Easy}}, First: game.Hunter, date: now, day: day, quarry: day.Fleet()}
	for again := day.IsZero(); again; again = !game.HuntDay(now, plan.quarry).IsZero() {
		plan.quarry, _ = plan.Rules.PlaceRest(plan.Rules.EmptyFleet(), NewRand()) // a Classic fleet always fits
	}
	return plan
}

// Start opens a new match, saves it and returns how it stands.
func Start(config Config, plan Plan) (*Match, Update, error) {
	if err := plan.Rules.Validate(); err != nil {
		return nil, Update{}, err
	}
	if len(plan.Players) == 0 && plan.HostKey == nil || len(plan.Players) > plan.Rules.Seats || plan.Rules.Hunt && len(plan.Players) < plan.Rules.Seats {
		return nil, Update{}, game.ErrNoSuchSeat
	}
	if !plan.day.IsZero() && !plan.day.OpenOn(game.DayOf(plan.date)) {
		return nil, Update{}, ErrClosedDay
	}
	secrets := make([]store.Secret, len(plan.Players))
	for seat, player := range plan.Players {
		secrets[seat] = newSecret(plan.Rules, game.Seat(seat), player, plan.keyOf(seat))
	}
	if plan.quarry != nil {
		secrets[game.Quarry].Fleet, secrets[game.Quarry].Ready = plan.quarry, true
	}
	link := store.Link{Phones: plan.Phones}
	if plan.HostKey == nil {
		plan.HostKey = secrets[0].Key
	} else if len(secrets) == 0 || !plan.HostKey.Equal(secrets[0].Key) {
		link.TableSeed = plan.HostKey.Seed()
	}
	log, err := openLog(plan, secrets)
	if err != nil {
		return nil, Update{}, err
	}
	if len(secrets) < plan.Rules.Seats {
		link.Role = store.Host
	}
	return create(config, log, secrets, link)
}

func (p Plan) keyOf(seat int) ed25519.PrivateKey {
	switch {
	case seat < len(p.Keys) && p.Keys[seat] != nil:
		return p.Keys[seat]
	case seat == 0 && p.HostKey != nil:
		return p.HostKey
	}
	return NewKey()
}

// Invitation is what a guest needs to take a seat.
type Invitation struct {
	Log     record.Log // the host's Setup
	Address string
	Seat    game.Seat
	Player  game.Player
	Key     ed25519.PrivateKey
	Shared  bool // see [store.Link]
}

// Join opens a guest's side of a new match. See [Start].
func Join(config Config, in Invitation) (*Match, Update, error) {
	rules := in.Log.State().Rules
	if in.Seat < 0 || int(in.Seat) >= rules.Seats {
		return nil, Update{}, game.ErrNoSuchSeat
	}
	secrets := []store.Secret{newSecret(rules, in.Seat, in.Player, in.Key)}
	return create(config, in.Log, secrets, store.Link{Role: store.Guest, Address: in.Address, Shared: in.Shared})
}

// Resume takes up an open save where it stood, and closes it if that fails. See
// [Start].
func Resume(config Config, save *store.Save) (*Match, Update, error) {
	computers, err := seatComputers(save.Log().State(), save.Secrets())
	if err != nil {
		save.Suspend()
		return nil, Update{}, err
	}
	return launch(&Match{config: config, save: save, computers: computers, resumed: true, timeIsUp: config.Store.Stopped(save.Name())})
}

func create(config Config, log record.Log, secrets []store.Secret, link store.Link) (*Match, Update, error) {
	computers, err := seatComputers(log.State(), secrets)
	if err != nil {
		return nil, Update{}, err
	}
	return launch(&Match{config: config, save: config.Store.Create(log, secrets, link), computers: computers})
}

func newSecret(rules game.Rules, seat game.Seat, player game.Player, key ed25519.PrivateKey) store.Secret {
	player.Name = game.CleanName(player.Name)
	return store.Secret{Seat: seat, Player: player, Key: key, Salt: game.Salt(randomBytes(len(game.Salt{}))), Fleet: rules.EmptyFleet()}
}

// openLog writes the Setup and this machine's Joins.
func openLog(plan Plan, secrets []store.Secret) (record.Log, error) {
	setup := game.Setup{
		ID:    game.MatchID(randomBytes(len(game.MatchID{}))),
		Date:  time.Now().UTC().Truncate(time.Second),
		Host:  game.Key(plan.HostKey[ed25519.SeedSize:]),
		First: plan.First,
	}
	setup.Rules, setup.Format = plan.Rules, game.Format2
	if !plan.Rules.Hunt && plan.Rules.Seats == game.MinSeats { // format 2 adds nothing to a duel
		setup.Rules.Round, setup.Format = false, game.Format1
	}
	if !plan.date.IsZero() {
		setup.Date = plan.date.Truncate(time.Second)
	}
	if setup.First == game.NoSeat {
		setup.First = game.Seat(NewRand().IntN(plan.Rules.Seats))
	}
	log, err := record.Log{}.Sign(setup, plan.HostKey)
	for _, secret := range secrets {
		if err == nil {
			log, err = log.Sign(game.Join{Seat: secret.Seat, Player: secret.Player, Key: secret.PublicKey()}, secret.Key)
		}
	}
	return log, err
}

func seatComputers(state game.State, secrets []store.Secret) (map[game.Seat]*ai.Computer, error) {
	computers := map[game.Seat]*ai.Computer{}
	for _, secret := range secrets {
		player := secret.Player
		if int(secret.Seat) < len(state.Sides) {
			player = state.Sides[secret.Seat].Player
		}
		if player.Level != "" {
			computer, err := ai.New(player.Level, NewRand())
			if err != nil {
				return nil, err
			}
			computers[secret.Seat] = computer
		}
	}
	return computers, nil
}

func launch(m *Match) (*Match, Update, error) {
	m.queue, m.stop, m.stopped = make(chan func() error, maxQueued), make(chan struct{}), make(chan struct{})
	m.standIns = map[game.Seat]*ai.Computer{}
	m.paused.Store(m.onLAN()) // until the link says that all are there
	m.catchingUp.Store(m.config.CatchingUp)
	m.save.Watch(m.wake)
	m.recoverProposal()
	first := m.snapshot(nil)
	m.lastUpdate = first
	go m.run()
	return m, first, nil
}

// NewKey returns a new key for a seat.
func NewKey() ed25519.PrivateKey { return ed25519.NewKeyFromSeed(randomBytes(ed25519.SeedSize)) }

// NewRand returns a random source that an opponent cannot predict, for fleets
// that are played in earnest.
func NewRand() *rand.Rand { return rand.New(rand.NewChaCha8([32]byte(randomBytes(32)))) }

func randomBytes(n int) []byte {
	b := make([]byte, n)
	_, _ = cryptorand.Read(b) // documented never to fail
	return b
}
