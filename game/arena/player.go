package arena

import (
	"context"
	"errors"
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
	// learn shows the fleet that the player has just fired at. It never forfeits.
	learn(game.Rules, game.Fleet)
	// release frees what the player holds. It may begin again afterwards.
	release()
}

type level struct {
	name     game.Level
	computer *ai.Computer
	habits   ai.Habits
}

func (l *level) begin(_ game.Rules, rng *rand.Rand) (err error) {
	l.computer, err = ai.New(l.name, rng)
	if err == nil {
		l.computer.Learn(l.habits)
	}
	return err
}

func (l *level) learn(rules game.Rules, fleet game.Fleet) {
	_ = l.habits.Add(rules, fleet) // a rival that forfeited may have placed none
}

func (l *level) place(v game.View) (game.Fleet, error)   { return l.computer.Place(v) }
func (l *level) fire(v game.View) ([]game.Cell, error)   { return l.computer.Fire(v).Cells, nil }
func (l *level) takeAnswer(game.Shot, []game.Cell) error { return nil }
func (l *level) release()                                {}

// program keeps one process from game to game, and starts another after a forfeit.
type program struct {
	ctx         context.Context
	command     []string
	patience    time.Duration
	running     *engine.Program
	cannotLearn bool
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

// learn gives up on a program that refuses the line. One that hangs or exits on it is
// started again.
func (p *program) learn(_ game.Rules, fleet game.Fleet) {
	if p.running == nil || p.cannotLearn || fleet == nil {
		return
	}
	err := p.running.Learn(fleet)
	p.cannotLearn = err != nil
	if _, replied := errors.AsType[engine.ReplyError](err); p.cannotLearn && !replied {
		p.release()
	}
}

func (p *program) release() {
	if p.running != nil {
		p.running.Close()
		p.running = nil
	}
}
