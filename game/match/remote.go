package match

import (
	"errors"
	"fmt"

	"flotilla/game"
	"flotilla/game/record"
)

// What another machine can do wrong, besides sending a line that
// [record.Log.Add] refuses.
var (
	ErrRewritten = errors.New("the host has changed an entry, or lost one")
	ErrImpostor  = errors.New("the entry is for another seat or key")
)

// ErrForked means that another machine's log is soundly signed, and has gone
// another way than this one. Two copies of one data folder are enough for that.
var ErrForked = errors.New("the two logs have gone different ways")

// ErrCatchingUp refuses a host's move while another machine may have entries that this
// one lacks.
var ErrCatchingUp = errors.New("the match has yet to catch up with the other machines")

// Offer gives the host a guest's proposal. One that was signed on an old head,
// an exact duplicate included, is ignored: its guest is about to hear of the
// newer entries, and will sign again if it still can. While the match is catching
// up, a proposal waits.
func (m *Match) Offer(seat game.Seat, key game.Key, line string) error {
	return m.call(func() error {
		e, err := record.Peek(line)
		if err != nil {
			return err
		}
		if join, isJoin := e.(game.Join); e.By() != seat || isJoin && join.Key != key {
			return ErrImpostor
		}
		log, err := m.save.Log().Add(line)
		switch {
		case errors.Is(err, record.ErrChain), m.timeIsUp:
		case err != nil:
			return err
		case m.catchingUp.Load():
			m.offers[seat] = line
		default:
			m.append(log)
		}
		return nil
	})
}

// takeOffers logs the proposals that have waited, as far as they still follow the log.
func (m *Match) takeOffers() {
	offers := m.offers
	clear(m.offers[:])
	for _, line := range offers {
		if log, err := m.save.Log().Add(line); err == nil {
			m.append(log)
		}
	}
}

// SetCatchingUp stops a host from signing or ordering anything, and a guest from
// moving unasked, or lets it go on. A machine cannot know that its folder was restored
// from a backup, and a new entry on an old head would fork the log. It never waits.
func (m *Match) SetCatchingUp(catchingUp bool) {
	was := m.catchingUp.Swap(catchingUp)
	if was && !catchingUp {
		m.wake()
	}
}

// Receive gives the match another machine's n-th entry, counted from 0: a guest the
// host's, or a host one that it has lost. An entry that the match has already must
// be the very same, or the error is [ErrRewritten], and also [ErrForked] if it is
// soundly signed. One that does not fit a secret is refused as by [store.Secret.Check].
func (m *Match) Receive(n int, line string) error {
	return m.call(func() error {
		log := m.save.Log()
		switch {
		case n < 0 || n > log.Len():
			return ErrRewritten
		case n == log.Len():
		case log.Line(n) == line:
			return nil
		case log.Authentic(line):
			return fmt.Errorf("%w: %w", ErrRewritten, ErrForked)
		default:
			return ErrRewritten
		}
		log, err := log.Add(line)
		if errors.Is(err, record.ErrChain) && log.Authentic(line) {
			err = ErrForked
		}
		if err != nil {
			return fmt.Errorf("%w: %w", ErrRewritten, err)
		}
		for _, secret := range m.save.Secrets() {
			if err := secret.Check(log.State()); err != nil {
				return err
			}
		}
		proposed := m.proposal
		m.proposal = ""
		m.save.Extend(log)
		if proposed != line {
			m.proposeAgain(proposed)
		}
		m.publish(nil)
		return nil
	})
}

// Pause holds this machine's computers back from firing, or lets them go on.
// It never waits, so it may be called from anywhere.
func (m *Match) Pause(paused bool) {
	wasPaused := m.paused.Swap(paused)
	if wasPaused && !paused {
		m.wake()
	}
}

// Remember saves where the host listens, for the next time the match is opened.
func (m *Match) Remember(address string) {
	m.enqueue(func() error {
		if link := m.save.Link(); link.Address != address {
			link.Address = address
			m.save.KeepLink(link)
		}
		return nil
	})
}

// Share notes that another guest has come to this machine, so that the two saves are
// opened as one.
func (m *Match) Share() {
	m.enqueue(func() error {
		if link := m.save.Link(); !link.Shared {
			link.Shared = true
			m.save.KeepLink(link)
		}
		return nil
	})
}

// call runs a step on the match's goroutine and waits for it.
func (m *Match) call(step func() error) error {
	result := make(chan error, 1)
	m.enqueue(func() error {
		result <- step()
		return nil
	})
	select {
	case err := <-result:
		return err
	case <-m.stopped:
		return ErrClosed
	}
}

// propose keeps a guest's signed move until the host sends it back. What the
// log and the secret would lead to again, after a crash, is not worth a sync.
func (m *Match) propose(e game.Event, line string) {
	m.proposal = line
	switch e.(type) {
	case game.Commit, game.Fire, game.Resign:
		link := m.save.Link()
		link.Proposal = line
		m.save.KeepLink(link)
	}
}

// proposeAgain signs an overtaken proposal on the new head, if it is still legal.
func (m *Match) proposeAgain(line string) {
	if e, err := record.Peek(line); err == nil {
		if log, err := m.sign(e); err == nil {
			m.propose(e, log.Line(log.Len()-1))
		}
	}
}

// recoverProposal takes up the saved proposal, unless the host took it.
func (m *Match) recoverProposal() {
	log, saved := m.save.Log(), m.save.Link().Proposal
	for n := range log.Len() {
		if log.Line(n) == saved {
			return
		}
	}
	m.proposeAgain(saved)
}
