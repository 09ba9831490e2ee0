// Command fit makes the constants of the review again, from fixed seeds. Each step
// rests on those before it, and "go generate" runs them in order:
//
//	costs   the nets for what a shot costs and for the shots that remain
//	race    the net for the chance to win
//	skills  each level's Skill
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"runtime/debug"

	"flotilla/game"
	"flotilla/game/review/internal/model"
	"flotilla/game/review/internal/trial"
)

// The checks in package review take their seeds from 1,000 up.
const (
	costSeed = iota + 1
	raceSeed
	skillSeed
)

func main() {
	out := flag.String("out", "", "the file to write")
	effort := flag.Float64("effort", 1, "the share of the usual games to play, for a quick try")
	flag.Parse()
	debug.SetGCPercent(300)

	data, err := run(flag.Arg(0), *effort)
	if err == nil {
		err = os.WriteFile(*out, append(data, '\n'), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func run(step string, effort float64) ([]byte, error) {
	m := *model.Fitted()
	switch step {
	case "costs":
		m.Waste, m.Remaining = fitCosts(int(effort*costHunts), trial.Rand(costSeed))
		return json.Marshal(m)
	case "race":
		m.Race = fitRace(m, int(effort*raceGroups), trial.Rand(raceSeed))
		return json.Marshal(m)
	case "skills":
		return json.Marshal(measureSkills(int(effort*skillMatches), trial.Rand(skillSeed)))
	}
	return nil, fmt.Errorf("no step is called %q", step)
}

// anyRules draws a game to learn from: most often Classic, then the other presets,
// then house rules.
func anyRules(rng *rand.Rand) game.Rules {
	switch presets, n := trial.Presets(), rng.IntN(10); {
	case n < 2:
		return game.Classic()
	case n < 7:
		return presets[rng.IntN(len(presets))].Rules
	}
	return trial.HouseRules(rng)
}
