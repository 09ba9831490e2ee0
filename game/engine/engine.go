// Package engine is the computer player behind a line protocol, as chess engines
// are: [Engine] answers it, and [Program] speaks it to any other. The keywords are
// English and fixed. Why a line was refused is a value, for the caller to word.
package engine

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"flotilla/game"
	"flotilla/game/ai"
)

// The engine sits in one seat, and fires at the other.
const self, enemy game.Seat = 0, 1

// Engine plays one level, a game at a time.
type Engine struct {
	computer *ai.Computer
	rng      *rand.Rand
	started  bool
	target   game.Target
	fleet    game.Fleet        // never shown; the lower levels take their checkerboard from it
	habits   map[int]ai.Habits // the opponent's, by the size of the grid
}

// New returns an engine. The same random source and lines give the same replies.
func New(level game.Level, rng *rand.Rand) (*Engine, error) {
	computer, err := ai.New(level, rng)
	return &Engine{computer: computer, rng: rng, habits: map[int]ai.Habits{}}, err
}

type command struct {
	least, most int // words after the first
	run         func(*Engine, []string) (string, error)
}

var commands = map[string]command{
	"new":    {4, 4, (*Engine).start},
	"place":  {0, 0, (*Engine).place},
	"shoot":  {1, 1, (*Engine).shoot},
	"result": {2, 3, (*Engine).result},
	"odds":   {0, 0, (*Engine).odds},
	"learn":  {1, game.MaxShips, (*Engine).learn},
	"forget": {0, 0, (*Engine).forget},
	"quit":   {0, 0, func(*Engine, []string) (string, error) { return "ok", nil }},
}

// Reply answers one line, and reports whether it was the last. After a [Refusal]
// nothing has changed.
func (e *Engine) Reply(line string) (reply string, quit bool, err error) {
	words := strings.Fields(line)
	if len(words) == 0 {
		return "", false, Refusal{Reason: EmptyLine}
	}
	name, args := words[0], words[1:]
	switch command, known := commands[name]; {
	case !known:
		return "", false, Refusal{UnknownCommand, name}
	case len(args) < command.least || len(args) > command.most:
		return "", false, Refusal{WrongForm, name}
	case !e.started && name != "new" && name != "forget" && name != "quit":
		return "", false, Refusal{NoGame, name}
	default:
		reply, err = command.run(e, args)
		return reply, name == "quit", err
	}
}

func (e *Engine) start(args []string) (string, error) {
	rules, err := parseRules(args)
	if err != nil {
		return "", err
	}
	if rules.Validate() != nil { // every field is in range by now
		return "", Refusal{Reason: NoRoom}
	}
	e.started, e.target = true, game.NewTarget(rules)
	e.computer.Learn(e.habits[rules.Size])
	e.fleet, err = rules.PlaceRest(rules.EmptyFleet(), e.rng)
	return "ok", err
}

func (e *Engine) learn(args []string) (string, error) {
	rules, words := e.target.Rules(), strings.Join(args, " ")
	habits := e.habits[rules.Size]
	fleet, err := game.ParseFleet(words)
	if err != nil || habits.Add(rules, fleet) != nil {
		return "", Refusal{BadFleet, words}
	}
	e.habits[rules.Size] = habits
	e.computer.Learn(habits)
	return "ok", nil
}

func (e *Engine) forget([]string) (string, error) {
	clear(e.habits)
	e.computer.Learn(ai.Habits{})
	return "ok", nil
}

// view shows the computer a match in which it is to call that many cells.
func (e *Engine) view(cells int) game.View {
	rules := e.target.Rules()
	rules.Firing = game.Volley
	return game.View{Seat: self, Fleet: e.fleet, State: game.State{
		Setup: game.Setup{Rules: rules}, Phase: game.Battle, Turn: self, ShotsLeft: cells, Engaged: enemy,
		Sides: []game.Side{self: {Target: game.NewTarget(rules)}, enemy: {Target: e.target}},
	}}
}

func (e *Engine) place([]string) (string, error) {
	fleet, err := e.computer.Place(e.view(0))
	return "fleet " + fleet.String(), err
}

func (e *Engine) shoot(args []string) (string, error) {
	cells, err := strconv.Atoi(args[0])
	view := e.view(cells)
	switch {
	case err != nil || cells < 1:
		return "", Refusal{BadCount, args[0]}
	case e.target.Afloat() == 0:
		return "", Refusal{Reason: AllSunk}
	case view.CellsToCall(enemy) < cells:
		return "", Refusal{TooFewCells, strconv.Itoa(view.CellsToCall(enemy))}
	}
	words := []string{"fire"}
	for _, c := range e.computer.Fire(view).Cells {
		words = append(words, c.String())
	}
	return strings.Join(words, " "), nil
}

func (e *Engine) result(args []string) (string, error) {
	cell, answer, err := parseResult(e.target.Rules(), args)
	if err != nil {
		return "", err
	}
	if e.target.At(cell).Peg != game.Unshot {
		return "", Refusal{Answered, cell.String()}
	}
	target, err := e.target.With([]game.Cell{cell}, answer)
	if err != nil {
		return "", Refusal{Impossible, cell.String()}
	}
	e.target = target
	return "ok", nil
}

func (e *Engine) odds([]string) (string, error) {
	odds, line := ai.OddsOf(e.target, ai.Thorough), []byte("odds")
	for c := range game.Cells(e.target.Rules().Size) {
		line = fmt.Appendf(line, " %.6f", odds.At(c))
	}
	return string(line), nil
}
