// Package arena measures players: levels of the computer, and programs that speak
// the engine protocol. It referees by [game.State], and words nothing.
package arena

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"flotilla/game"
	"flotilla/game/ai"
)

// Entrant is a level, or else a program.
type Entrant struct {
	Level   game.Level
	Command []string
}

// Contest is a number of games. Each depends on the seed and its own number alone,
// unless the entrants learn.
type Contest struct {
	Rules    game.Rules // played by two seats
	Entrants []Entrant
	// With Duel, two entrants hide their own fleets and start in turn. Otherwise
	// each sinks the same Fleets, and the fewest shots win.
	Duel     bool
	Fleets   Fleets
	Games    int
	Seed     uint64
	Jobs     int           // how many games are played at once
	Patience time.Duration // how long a program may take to reply
	// With Learn, each entrant is shown the fleet that it fired at after every game.
	// The games are then played one at a time, in order.
	Learn bool
}

// The contests that cannot be held.
var (
	ErrNotTwo  = errors.New("a duel takes two entrants")
	ErrTriples = errors.New("the engine protocol has no triples")
)

// Check returns why the contest cannot be held, or nil.
func (c Contest) Check() error {
	if c.Duel && len(c.Entrants) != 2 {
		return ErrNotTwo
	}
	for _, e := range c.Entrants {
		if e.Command != nil && c.Rules.Firing == game.Triple {
			return ErrTriples
		}
		if _, err := ai.New(e.Level, nil); e.Command == nil && err != nil {
			return err
		}
	}
	return c.Rules.Validate()
}

// Run plays the games and returns a score for each entrant. It calls progress after
// each game, never twice at once. If the context ends first, the scores hold the games
// played until then.
func (c Contest) Run(ctx context.Context, progress func(played int)) ([]Score, error) {
	c.Rules.Seats = 2
	if c.Learn {
		c.Jobs = min(c.Jobs, 1)
	}
	if err := c.Check(); err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	scores := make([]Score, len(c.Entrants))
	var scoring sync.Mutex
	score := func(outcomes []outcome) {
		scoring.Lock()
		defer scoring.Unlock()
		for i, o := range outcomes {
			scores[i].add(o)
		}
		progress(scores[0].Games)
	}
	var begun atomic.Int64
	var jobs sync.WaitGroup
	for range min(c.Jobs, c.Games) {
		jobs.Go(func() {
			if err := c.work(ctx, &begun, score); err != nil {
				stop(err)
			}
		})
	}
	jobs.Wait()
	return scores, context.Cause(ctx)
}

// work plays games until none is left to begin.
func (c Contest) work(ctx context.Context, begun *atomic.Int64, score func([]outcome)) error {
	players := make([]player, len(c.Entrants))
	for i, e := range c.Entrants {
		players[i] = &level{name: e.Level}
		if e.Command != nil {
			players[i] = &program{ctx: ctx, command: e.Command, patience: c.Patience}
		}
		defer players[i].release()
	}
	play := c.race
	if c.Duel {
		play = c.duel
	}
	for {
		number := int(begun.Add(1))
		if number > c.Games {
			return nil
		}
		outcomes, err := play(number, players)
		if err != nil || ctx.Err() != nil { // a program that was cut off has not forfeited
			return err
		}
		for i, o := range outcomes {
			if o.forfeit != nil {
				players[i].release()
			}
			if c.Learn {
				players[i].learn(c.Rules, o.hunted)
			}
		}
		score(outcomes)
	}
}

// The random sources of one game: one for each seat, and this one.
const forFleet = 2

func (c Contest) rand(number, source int) *rand.Rand {
	// Neighbouring seeds give PCG related streams, so these come from one more.
	seeds := rand.NewPCG(c.Seed, uint64(number*(forFleet+1)+source))
	return rand.New(rand.NewPCG(seeds.Uint64(), seeds.Uint64()))
}
