package arena

import (
	"context"
	"math/rand/v2"
	"time"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/engine"
)

// player is an entrant at work. Any error forfeits the game.
type player interface {
	begin(game.Rules, *rand.Rand) error
	place(game.View) (game.Fleet, error)
	fire(game.View) ([]game.Cell, error)
	// takeAnswer gives the answer to the player's own shot, and the water marked with it.
	takeAnswer(shot game.Shot, water []game.Cell) error
	// release frees what the player holds. It may begin again afterwards.
	release()
}

type level struct {
	name     game.Level
	computer *ai.Computer
}

func (l *level) begin(_ game.Rules, rng *rand.Rand) (err error) {
	l.computer, err = ai.New(l.name, rng)
	return err
}

func (l *level) place(v game.View) (game.Fleet, error)   { return l.computer.Place(v) }
func (l *level) fire(v game.View) ([]game.Cell, error)   { return l.computer.Fire(v).Cells, nil }
func (l *level) takeAnswer(game.Shot, []game.Cell) error { return nil }
func (l *level) release()                                {}

// program keeps one process from game to game, and starts another after a forfeit.
type program struct {
	ctx      context.Context
	command  []string
	patience time.Duration
	running  *engine.Program
}

func (p *program) begin(rules game.Rules, _ *rand.Rand) (err error) {
	if p.running == nil {
		p.running, err = engine.Start(p.ctx, p.command, p.patience)
		if err != nil {
			return err
		}
	}
	return p.running.New(rules)
}

func (p *program) place(game.View) (game.Fleet, error) { return p.running.Place() }

func (p *program) fire(v game.View) ([]game.Cell, error) {
	return p.running.Shoot(v.CellsToCall(rival(v.Seat)))
}

func (p *program) takeAnswer(shot game.Shot, water []game.Cell) error {
	for i, c := range shot.Fire.Cells {
		if err := p.running.Result(c, shot.Answer.Replies[i], shot.Answer.Sunk); err != nil {
			return err
		}
	}
	for _, c := range water {
		if err := p.running.Result(c, game.Reply{Ship: game.NoShip}, nil); err != nil {
			return err
		}
	}
	return nil
}

func (p *program) release() {
	if p.running != nil {
		p.running.Close()
		p.running = nil
	}
}
