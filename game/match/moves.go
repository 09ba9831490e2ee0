package match

import (
	"slices"

	"flotilla/game"
	"flotilla/game/store"
)

// play is the one way into the log: check, sign, save, show.
func (m *Match) play(e game.Event) error {
	log := m.save.Log()
	if err := log.State().Check(e); err != nil {
		return err
	}
	log, err := log.Sign(e, m.secret(e.By()).Key)
	if err != nil {
		return err
	}
	m.save.Extend(log)
	m.report(nil)
	return nil
}

func (m *Match) arrange(seat game.Seat, draft game.Fleet) error {
	state := m.save.Log().State()
	if err := state.Check(game.Commit{Seat: seat}); err != nil {
		return err // ships never move once committed (C3)
	}
	if err := state.Rules.CheckDraft(draft); err != nil {
		return err
	}
	secret, wasSaved := m.secret(seat), m.save.Err() == nil
	secret.Fleet = draft
	m.save.Keep(secret)
	if wasSaved && m.save.Err() != nil {
		m.report(nil)
	}
	return nil
}

func (m *Match) commit(seat game.Seat, fleet game.Fleet) error {
	state := m.save.Log().State()
	if err := state.Rules.CheckFleet(fleet); err != nil {
		return err
	}
	if err := m.arrange(seat, fleet); err != nil {
		return err
	}
	return m.play(game.Commit{Seat: seat, Commitment: game.CommitTo(state.ID, seat, m.secret(seat).Salt, fleet)})
}

// advance makes the moves that are due until only a person's is left. What is
// due depends on the log alone, so resuming after a crash is no special case.
func (m *Match) advance() error {
	for {
		before := m.save.Log().Len()
		for _, secret := range m.save.Secrets() {
			if err := m.moveFor(secret); err != nil {
				return err
			}
		}
		if m.save.Log().Len() == before {
			return nil
		}
	}
}

// moveFor makes the one move, if any, that a seat owes without a person's say.
func (m *Match) moveFor(secret store.Secret) error {
	v, computer := m.view(secret.Seat), m.computers[secret.Seat]
	reveal := game.Reveal{Seat: v.Seat, Salt: secret.Salt, Fleet: secret.Fleet}
	switch {
	case v.Check(reveal) == nil:
		return m.play(reveal)
	case v.Called != nil && v.Called.Ocean == v.Seat:
		return m.play(v.Answer())
	case computer == nil:
		return nil
	case v.Check(game.Commit{Seat: v.Seat}) == nil:
		fleet, err := computer.Place(v)
		if err != nil {
			return err
		}
		return m.commit(v.Seat, fleet)
	case v.Turn == v.Seat && v.Called == nil:
		return m.play(computer.Fire(v))
	}
	return nil
}

func (m *Match) secret(seat game.Seat) store.Secret {
	secrets := m.save.Secrets()
	return secrets[slices.IndexFunc(secrets, func(s store.Secret) bool { return s.Seat == seat })]
}

// view is the only place where a secret meets a player, and it is that
// player's own.
func (m *Match) view(seat game.Seat) game.View {
	return game.View{State: m.save.Log().State(), Seat: seat, Fleet: slices.Clone(m.secret(seat).Fleet)}
}
