package table

import (
	"cmp"
	"errors"

	"flotilla/game"
)

// Refusal is why a command was not carried out, or a connection ended. Its text is the
// reason on the wire.
type Refusal string

func (r Refusal) Error() string { return "refused: " + string(r) }

// The refusals.
const (
	ErrHostOnly   Refusal = "host-only"
	ErrNotNow     Refusal = "not-now"
	ErrFull       Refusal = "full"
	ErrStranger   Refusal = "stranger"    // the key is not the seat's
	ErrOtherMatch Refusal = "other-match" // the host has another match open
	ErrTurnedAway Refusal = "turned-away"
	ErrPutOut     Refusal = "put-out" // the match has gone on without the team (L12)
	ErrTaken      Refusal = "taken"   // the person is at the table already, in another window
)

// ErrStopped sends a guest away that could not be told of the stop of its match (L14).
var ErrStopped = errors.New("the match has been stopped")

// Command is something that a person, a bot or the network does at a table.
type Command interface {
	apply(t *Table, by Key) error
}

// The commands that say who is at the table, and what they play.
type (
	// Add puts one more player of this computer in the line. With no key, one is made up.
	Add struct {
		Key    Key
		Player game.Player
		Phone  bool
	}
	// Remove takes someone from the table who is not in the match in play.
	Remove struct{ Key Key }
	// Rename changes the name of someone at this computer.
	Rename struct {
		Key  Key
		Name string
	}
	// SetLevel changes how well a computer plays.
	SetLevel struct {
		Key   Key
		Level game.Level
	}
	// SetRules chooses the next game.
	SetRules struct{ Rules game.Rules }
)

// The commands that lead from one match to the next.
type (
	// SetOptions may be given at any time.
	SetOptions struct{ Options Options }
	// Start begins a match with those who are seated. Open seats are taken away (L1).
	Start struct{}
	// Rematch asks for the next match. It starts when the host has asked, and every other
	// computer too if the same people would play again.
	Rematch struct{}
	// Gather goes from a match that is closed back to gathering.
	Gather struct{}
	// CallOff goes back to gathering from a match that is not closed. It counts for nobody.
	CallOff struct{}
)

// The commands that the table only allows or refuses. Its owner carries them out.
type (
	// PutOut has the match go on without a team that is absent (L12), or holds it up.
	PutOut struct{ Seat game.Seat }
	// Stop ends a battle among teams as it stands (L14).
	Stop struct{}
	// GoOn has a host stop waiting to hear from the seats that are [Unconfirmed] or [Ahead].
	// If one of them has entries that the host has lost, the match may fork.
	GoOn struct{}
	// Say sends a line of chat. With a phrase, the text is the sender's wording of it.
	Say struct {
		Text   string
		Phrase Phrase
	}
	// Redirect gives a guest that has lost its host one more address to try.
	Redirect struct{ Address string }
)

// hostAt refuses a command unless the host gives it at that stage.
func (t *Table) hostAt(stage Stage, by Key) error {
	switch {
	case by != t.Host:
		return ErrHostOnly
	case t.Stage != stage:
		return ErrNotNow
	}
	return nil
}

// speaksFor reports whether a person plays at the computer that gives a command.
func (t *Table) speaksFor(by, key Key) bool {
	p := t.Person(key)
	return p.Key != "" && (by == key || by == t.Host && p.Local && !p.Phone)
}

func refuseIf(wrong bool, why error) error {
	if wrong {
		return why
	}
	return nil
}

func (t *Table) inPlay(key Key) bool { return t.Stage == Playing && t.SeatOf(key) != game.NoSeat }

func (c Add) apply(t *Table, by Key) error {
	key := cmp.Or(c.Key, t.newKey())
	known := t.Person(key)
	taken := known.HasPlace() || t.Stage != Gathering && t.SeatOf(key) != game.NoSeat && !known.Local
	if err := cmp.Or(refuseIf(by != t.Host, ErrHostOnly), refuseIf(taken || key == t.Host || !key.Valid(), ErrTaken), refuseIf(t.People.Full(), ErrFull)); err != nil {
		return err
	}
	p := t.welcome(key, c.Player, false)
	p.Local, p.Phone = true, c.Phone
	return refuseIf(c.Phone && t.Options.NoPhones, ErrNotNow)
}

func (c Remove) apply(t *Table, by Key) error {
	kept := t.inPlay(c.Key) || c.Key == t.People.Owner().Key || !t.Person(c.Key).HasPlace()
	t.dismiss(c.Key, ErrTurnedAway)
	t.person(c.Key).Presence = Gone
	return cmp.Or(refuseIf(by != t.Host, ErrHostOnly), refuseIf(kept, ErrNotNow))
}

func (c Rename) apply(t *Table, by Key) error {
	t.person(c.Key).Name = game.CleanName(c.Name)
	return cmp.Or(refuseIf(!t.speaksFor(by, c.Key), ErrStranger), refuseIf(t.inPlay(c.Key), ErrNotNow))
}

func (c SetLevel) apply(t *Table, by Key) error {
	p := t.person(c.Key)
	computer := p.Local && p.Level != "" && c.Level != ""
	p.Level = c.Level
	return cmp.Or(t.hostAt(Gathering, by), refuseIf(!computer, ErrNotNow))
}

func (c SetRules) apply(t *Table, by Key) error {
	t.Rules = c.Rules
	return cmp.Or(t.hostAt(Gathering, by), Playable(c.Rules))
}

// Playable is [game.Rules.Validate] for a table that people gather at, which has no hunt (H1).
func Playable(rules game.Rules) error {
	return cmp.Or(refuseIf(rules.Hunt, game.RulesError{Field: "hunt"}), rules.Validate())
}

func (c SetOptions) apply(t *Table, by Key) error {
	t.Options = c.Options.Clean()
	return cmp.Or(refuseIf(by != t.Host, ErrHostOnly), t.followPhoneSwitch())
}

func (Start) apply(t *Table, by Key) error {
	err := cmp.Or(t.hostAt(Gathering, by), refuseIf(len(t.Seats) < game.MinSeats, ErrNotNow))
	t.start(game.NoSeat)
	return err
}

func (Rematch) apply(t *Table, by Key) error {
	t.Rematch = t.Rematch || by == t.Host
	t.person(by).Rematch = true
	return refuseIf(t.Stage != Between, ErrNotNow)
}

func (Gather) apply(t *Table, by Key) error {
	err := cmp.Or(t.hostAt(Between, by), refuseIf(t.Held, ErrNotNow)) // the end has not left this computer
	t.gather()
	return err
}

func (CallOff) apply(t *Table, by Key) error {
	err := t.hostAt(Playing, by)
	t.callOff()
	return err
}

func (c PutOut) apply(t *Table, by Key) error {
	if err := cmp.Or(t.hostAt(Playing, by), t.State.Check(game.PutOut{Seat: c.Seat})); err != nil {
		return err
	}
	key := t.Seats[c.Seat]
	return refuseIf(t.speaksFor(by, key) || t.Person(key).Presence == Here && !waitsFor(t.State, c.Seat), ErrNotNow)
}

func (Stop) apply(t *Table, by Key) error {
	return cmp.Or(t.hostAt(Playing, by), refuseIf(!t.State.CanStop(), ErrNotNow))
}

func (GoOn) apply(t *Table, by Key) error { return refuseIf(by != t.Host, ErrHostOnly) }
func (Say) apply(*Table, Key) error       { return nil }
func (Redirect) apply(*Table, Key) error  { return ErrNotNow }
