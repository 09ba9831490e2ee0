// Package admiral is how the strongest level hunts and hides. It is given the
// answers so far and the fleets of finished matches, never a fleet in play.
//
// Its few constants are tuned by the command in ../drill.
package admiral

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	"flotilla/game"
	"flotilla/game/ai/internal/census"
)

// Admiral is ready to play under one set of rules.
type Admiral struct {
	Rules   game.Rules
	Tactics Tactics
	Guard   Guard
	Taste   Taste
	Styles  []census.Style // how the enemy may have placed; the last hugs the edges
	repeats []census.Repeat
	watched census.Heat // by cell: how often the enemy fires there early
	probing float64     // the share of the guard that waits for the first few misses
	stance  *stance     // of the match in play, or nil
}

//go:generate go run ../drill -fleets 10000 tactics.json
//go:generate go run ../drill -fleets 600000 guard.json
//go:generate go run ../drill -fleets 32000 taste.json
var (
	//go:embed tactics.json
	tacticsFile []byte
	//go:embed guard.json
	guardFile []byte
	//go:embed taste.json
	tasteFile []byte
)

type tuning struct {
	tactics map[game.Naming]Tactics
	guard   Guard
	taste   map[Aim]Taste
}

var tuned = sync.OnceValue(func() (t tuning) {
	if err := errors.Join(json.Unmarshal(tacticsFile, &t.tactics), json.Unmarshal(guardFile, &t.guard), json.Unmarshal(tasteFile, &t.taste)); err != nil {
		panic(fmt.Errorf("embedded tuning: %w", err))
	}
	return t
})

// New prepares for an enemy with those habits.
func New(rules game.Rules, habits Habits) *Admiral {
	a := &Admiral{Rules: rules, Tactics: tuned().tactics[rules.Naming], Taste: tuned().taste[aimOf(rules)], watched: habits.watched()}
	a.study(habits)
	if aimOf(rules) != LastShip {
		// Ships afloat fire back or count in the standings, so none is left for later.
		a.Tactics[Patience] /= 4
	}
	return a
}
