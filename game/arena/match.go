package arena

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"flotilla/game"
	"flotilla/game/internal/bare"
)

// IllegalMove forfeits a game.
type IllegalMove struct {
	Move  string // the fleet or the cells, as in the protocol
	Cause error
}

func (e IllegalMove) Error() string { return fmt.Sprintf("%s: %v", e.Move, e.Cause) }
func (e IllegalMove) Unwrap() error { return e.Cause }

// outcome is how one game went for one entrant.
type outcome struct {
	game    int
	shots   int
	sankAll bool
	win     float64 // a tie is shared
	moves   []time.Duration
	forfeit error
	hunted  game.Fleet // nil if the rival placed none
}

func rival(seat game.Seat) game.Seat { return 1 - seat }

// move has the seat on turn fire once, and returns why it forfeits, or nil.
func move(b *bare.Match, p player, o *outcome) (err error) {
	fire, start := game.Fire{Seat: b.Turn, Ocean: rival(b.Turn)}, time.Now()
	fire.Cells, err = p.fire(b.View(fire.Seat))
	if err != nil {
		return err
	}
	o.moves = append(o.moves, time.Since(start))
	if err := b.Check(fire); err != nil {
		return IllegalMove{strings.Trim(fmt.Sprint(fire.Cells), "[]"), err}
	}
	before := b.Sides[fire.Ocean].Target
	if err := b.Shoot(fire); err != nil {
		return err
	}
	after := b.Sides[fire.Ocean].Target
	o.shots++
	o.sankAll = after.Afloat() == 0
	if b.Rules.Firing == game.Volley {
		o.shots += len(fire.Cells) - 1
	}
	return p.takeAnswer(b.Shots[len(b.Shots)-1], markedWater(before, after))
}

func markedWater(before, after game.Target) (water []game.Cell) {
	if rules := after.Rules(); rules.MarkWater {
		for c := range game.Cells(rules.Size) {
			if after.At(c).Peg == game.Water && before.At(c).Peg == game.Unshot {
				water = append(water, c)
			}
		}
	}
	return water
}

// race has each player sink the same fleet, with nobody firing back.
func (c Contest) race(number int, players []player) ([]outcome, error) {
	rng := c.rand(number, forFleet)
	hidden, hiddenErr := c.Fleets.Draw(c.Rules, rng)
	own, ownErr := Random.Draw(c.Rules, rng)
	start, err := bare.New(game.Setup{Rules: c.Rules}, own, hidden)
	if err := errors.Join(hiddenErr, ownErr, err); err != nil {
		return nil, err
	}
	outcomes := slices.Repeat([]outcome{{game: number, hunted: hidden}}, len(players))
	var winners []*outcome
	for i, p := range players {
		b, o := *start, &outcomes[i]
		o.forfeit = p.begin(c.Rules, c.rand(number, 0))
		for o.forfeit == nil && b.Phase == game.Battle {
			b.Turn, b.Engaged, b.ShotsLeft = start.Turn, start.Engaged, start.ShotsLeft
			o.forfeit = move(&b, p, o)
		}
		switch {
		case o.forfeit != nil:
		case len(winners) == 0 || o.shots < winners[0].shots:
			winners = []*outcome{o}
		case o.shots == winners[0].shots:
			winners = append(winners, o)
		}
	}
	for _, o := range winners {
		o.win = 1 / float64(len(winners))
	}
	return outcomes, nil
}

// duel is a whole match between two players.
func (c Contest) duel(number int, players []player) ([]outcome, error) {
	b, err := bare.New(game.Setup{Rules: c.Rules, First: game.Seat(number % 2)}, nil, nil)
	if err != nil {
		return nil, err
	}
	outcomes := []outcome{{game: number}, {game: number}}
	for seat, p := range players {
		outcomes[seat].forfeit = p.begin(c.Rules, c.rand(number, seat))
		if outcomes[seat].forfeit == nil {
			outcomes[seat].forfeit = hide(b, game.Seat(seat), p)
		}
	}
	for outcomes[0].forfeit == nil && outcomes[1].forfeit == nil && b.Phase == game.Battle {
		o := &outcomes[b.Turn]
		o.forfeit = move(b, players[b.Turn], o)
	}
	for seat := range game.Seat(2) {
		outcomes[seat].hunted = b.Fleets[rival(seat)]
		if o := &outcomes[seat]; o.forfeit == nil && (o.sankAll || outcomes[rival(seat)].forfeit != nil) {
			o.win = 1
		}
	}
	return outcomes, nil
}

// hide takes a seat's fleet, and returns why it forfeits, or nil.
func hide(b *bare.Match, seat game.Seat, p player) error {
	fleet, err := p.place(b.View(seat))
	if err != nil {
		return err
	}
	if err := b.Rules.CheckFleet(fleet); err != nil {
		return IllegalMove{fleet.String(), errors.Join(game.ErrIllegalFleet, err)}
	}
	b.Fleets[seat] = fleet
	return nil
}
