package table

import (
	"cmp"
	"slices"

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
)

// Command is something that a person, a bot or the network does at a table.
type Command interface {
	apply(t *Table, by Key) error
}

// The commands that fill the seats, while gathering.
type (
	// Add seats one more player at this computer. With no key, one is made up.
	Add struct {
		Key    Key
		Player game.Player
	}
	// Remove takes a local person from the table, or sends a guest away.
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
	// SetRules chooses the next game, if it has seats for all who are seated.
	SetRules struct{ Rules game.Rules }
)

// The commands that lead from one match to the next.
type (
	// SetOptions may be given at any time.
	SetOptions struct{ Options Options }
	// Start begins a match with those who are seated. Open seats are taken away (L1).
	Start struct{}
	// Rematch asks for another match. It starts when every computer has asked.
	Rematch struct{}
	// Gather goes from a match that is closed back to gathering.
	Gather struct{}
	// CallOff goes back to gathering from a match that is not closed. It counts for nobody.
	CallOff struct{}
)

// The commands that the table only allows or refuses. Its owner carries them out.
type (
	// PutOut has the match go on without a team that is absent (L12).
	PutOut struct{ Seat game.Seat }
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
	return t.hasPlace(key) && (by == key || by == t.Host && t.Person(key).Local)
}

func refuseIf(wrong bool, why error) error {
	if wrong {
		return why
	}
	return nil
}

func (c Add) apply(t *Table, by Key) error {
	key := cmp.Or(c.Key, t.newKey())
	if err := cmp.Or(t.hostAt(Gathering, by), refuseIf(t.Free() == 0, ErrFull), refuseIf(t.hasPlace(key), ErrNotNow)); err != nil {
		return err
	}
	t.Seats = slices.Insert(t.Seats, len(t.LocalPlayers()), key)
	t.welcome(key, c.Player).Local = true
	return nil
}

func (c Remove) apply(t *Table, by Key) error {
	// The first seat signs the matches, so the host's computer keeps it.
	if err := cmp.Or(t.hostAt(Gathering, by), refuseIf(t.SeatOf(c.Key) < 1, ErrNotNow)); err != nil {
		return err
	}
	t.dismiss(c.Key, ErrTurnedAway)
	return nil
}

func (c Rename) apply(t *Table, by Key) error {
	t.person(c.Key).Name = game.CleanName(c.Name)
	return cmp.Or(refuseIf(!t.speaksFor(by, c.Key), ErrStranger), refuseIf(t.Stage == Playing, ErrNotNow))
}

func (c SetLevel) apply(t *Table, by Key) error {
	p := t.person(c.Key)
	computer := p.Local && p.Level != "" && c.Level != ""
	p.Level = c.Level
	return cmp.Or(t.hostAt(Gathering, by), refuseIf(!computer, ErrNotNow))
}

func (c SetRules) apply(t *Table, by Key) error {
	t.Rules = c.Rules
	return cmp.Or(t.hostAt(Gathering, by), Playable(c.Rules), refuseIf(len(t.Seats) > c.Rules.Seats, ErrFull))
}

// Playable is [game.Rules.Validate] for a table that people gather at, which has no hunt (H1).
func Playable(rules game.Rules) error {
	return cmp.Or(refuseIf(rules.Hunt, game.RulesError{Field: "hunt"}), rules.Validate())
}

func (c SetOptions) apply(t *Table, by Key) error {
	t.Options = c.Options.Clean()
	return refuseIf(by != t.Host, ErrHostOnly)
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
	return refuseIf(t.Person(t.Seats[c.Seat]).Presence == Here, ErrNotNow)
}

func (GoOn) apply(t *Table, by Key) error { return refuseIf(by != t.Host, ErrHostOnly) }
func (Say) apply(*Table, Key) error       { return nil }
func (Redirect) apply(*Table, Key) error  { return ErrNotNow }
