package match

import (
	"errors"
	"slices"
	"time"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/record"
	"flotilla/game/store"
)

// play is the one way for this machine's moves: check, sign, save, show. A
// guest's move stops short of the log, as a proposal.
func (m *Match) play(e game.Event) error {
	guest := m.save.Link().Role == store.Guest
	// A guest's move on an old head does no harm: the host would not log it.
	if m.catchingUp.Load() && !guest {
		return ErrCatchingUp
	}
	if m.timeIsUp {
		return game.ErrOutOfOrder
	}
	if _, resigns := e.(game.Resign); m.proposal != "" && !resigns {
		return game.ErrNotYourTurn
	}
	log, err := m.sign(e)
	if err != nil {
		return err
	}
	if guest {
		m.propose(e, log.Line(log.Len()-1))
		m.publish(nil)
	} else {
		m.append(log)
	}
	return nil
}

// sign returns the log with a legal move added. An illegal one, once signed,
// would be evidence against its own seat.
func (m *Match) sign(e game.Event) (record.Log, error) {
	log := m.save.Log()
	if err := log.State().Check(e); err != nil {
		return log, err
	}
	if e.By() == game.NoSeat {
		return log.Sign(e, m.save.HostKey())
	}
	return log.Sign(e, m.secret(e.By()).Key)
}

func (m *Match) append(log record.Log) {
	m.save.Extend(log)
	m.publish(nil)
}

func (m *Match) arrange(seat game.Seat, draft game.Fleet) error {
	if !m.placing(seat) {
		return game.ErrOutOfOrder
	}
	if err := m.save.Log().State().Rules.CheckDraft(draft); err != nil {
		return err
	}
	secret := m.secret(seat)
	secret.Fleet = draft
	m.save.Keep(secret)
	return nil
}

// ready makes a fleet final. Its commitment is then one of the moves that are due.
func (m *Match) ready(seat game.Seat, fleet game.Fleet) error {
	if err := m.save.Log().State().Rules.CheckFleet(fleet); err != nil {
		return err
	}
	secret := m.secret(seat)
	if secret.Ready && slices.Equal(secret.Fleet, fleet) {
		return nil // a crash came between this and the commitment
	}
	if !m.placing(seat) {
		return game.ErrOutOfOrder
	}
	secret.Fleet, secret.Ready = fleet, true
	m.save.Keep(secret)
	return nil
}

// placing reports whether a seat's ships may still move (C3). The log alone cannot
// tell, since it may be an older copy.
func (m *Match) placing(seat game.Seat) bool {
	return m.save.Log().State().Check(game.Commit{Seat: seat}) == nil && m.proposal == "" && !m.secret(seat).Ready
}

// advance makes the moves that are due, until the match waits for a person or
// another machine. What is due depends on the log and the secrets alone, so
// resuming after a crash is no special case.
func (m *Match) advance() error {
	for m.proposal == "" && !m.catchingUp.Load() && !m.timeIsUp {
		before := m.save.Log().Len()
		m.takeOffers()
		for _, secret := range m.save.Secrets() {
			err := m.moveFor(secret)
			if err != nil && !errors.Is(err, ErrCatchingUp) {
				return err
			}
		}
		if m.save.Log().Len() == before {
			break
		}
	}
	return nil
}

// moveFor makes the one move, if any, that a seat owes without a person's say.
func (m *Match) moveFor(secret store.Secret) error {
	v, computer := m.view(secret.Seat), m.computerFor(secret)
	mayFire := v.Turn == v.Seat && v.Called == nil && !m.paused.Load() && !m.snapshot(nil).Held
	join := game.Join{Seat: v.Seat, Player: secret.Player, Key: secret.PublicKey()}
	reveal := game.Reveal{Seat: v.Seat, Salt: secret.Salt, Fleet: secret.Fleet}
	switch {
	case v.Check(join) == nil:
		return m.play(join)
	case v.Check(reveal) == nil:
		return m.play(reveal)
	case v.Called != nil && v.Called.Ocean == v.Seat:
		return m.play(v.Answer())
	case secret.Ready && v.Check(game.Commit{Seat: v.Seat}) == nil:
		return m.play(game.Commit{Seat: v.Seat, Commitment: game.CommitTo(v.ID, v.Seat, secret.Salt, secret.Fleet)})
	case mayFire && v.Turns == m.randomTurn:
		return m.play(v.RandomShot(NewRand()))
	case computer == nil:
		return nil
	case secret.StandIn != "" && v.Check(game.Assisted{Seat: v.Seat}) == nil:
		return m.play(game.Assisted{Seat: v.Seat})
	case m.placing(v.Seat):
		fleet, err := computer.Place(v)
		if err == nil {
			err = m.ready(v.Seat, fleet)
		}
		if err != nil {
			return err
		}
		return m.moveFor(m.secret(v.Seat))
	case secret.StandIn != "" && m.aheadOfPicture(v.State):
	case mayFire:
		if m.takePaceSlot() {
			return m.play(computer.Fire(v))
		}
	}
	return nil
}

// loadHabits gives Admiral the habits of the one person whom it plays.
func (m *Match) loadHabits() {
	state := m.save.Log().State()
	if m.config.Habits == nil || state.Rules.Seats != 2 || state.Rules.Hunt || len(m.views()) != 1 {
		return
	}
	for seat, computer := range m.computers {
		if m.secret(seat).Player.Level == ai.Admiral {
			m.habits = new(m.config.Habits(m.secret(1-seat).PublicKey(), state.Rules.Size))
			computer.Learn(*m.habits)
		}
	}
}

// takePaceSlot reports whether a computer may fire now, which uses its wait up.
// Otherwise it starts the wait.
func (m *Match) takePaceSlot() bool {
	if m.config.Pace == 0 || m.paceElapsed {
		m.paceElapsed = false
		return true
	}
	if m.paceTimer == nil {
		m.paceTimer = time.After(m.config.Pace)
	}
	return false
}

func (m *Match) secret(seat game.Seat) store.Secret {
	secrets := m.save.Secrets()
	return secrets[slices.IndexFunc(secrets, func(s store.Secret) bool { return s.Seat == seat })]
}

// view is the only place where a secret meets a player, and it is that
// player's own.
func (m *Match) view(seat game.Seat) game.View {
	return game.View{State: m.log().State(), Seat: seat, Fleet: slices.Clone(m.secret(seat).Fleet)}
}

// views leaves the computers out, so that no screen is ever given their fleets.
func (m *Match) views() (views []game.View) {
	for _, secret := range m.save.Secrets() {
		if m.computers[secret.Seat] == nil {
			views = append(views, m.view(secret.Seat))
		}
	}
	return views
}
