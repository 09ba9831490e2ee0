// Drill tunes Admiral's constants by play, and writes them as JSON. Run it through
// "go generate ./game/ai/...". Its seed is fixed, so it makes the same files again.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"

	"flotilla/game"
	"flotilla/game/ai/internal/admiral"
)

// tunings makes each file, from a number of fleets.
var tunings = map[string]func(fleets int) any{
	"tactics.json": func(fleets int) any {
		all, rng := map[game.Naming]admiral.Tactics{}, tuningRand()
		for _, naming := range game.Namings() {
			all[naming] = tuneHunt(gameNamed(naming), fleets, rng)
		}
		return all
	},
	"guard.json": func(fleets int) any { return tuneGuard(game.Classic(), fleets, tuningRand()) },
	"taste.json": func(fleets int) any {
		all := map[admiral.Aim]admiral.Taste{}
		for aim, hiding := range hidings {
			all[aim] = tuneHide(hiding, fleets, tuningRand())
		}
		return all
	},
}

func main() {
	fleets := flag.Int("fleets", 0, "how many fleets to tune on")
	flag.Parse()
	debug.SetGCPercent(1000) // the heap is tiny, and collecting it took a sixth of the time
	if err := drill(flag.Arg(0), *fleets); err != nil {
		log.Fatal(err)
	}
}

func drill(path string, fleets int) error {
	tune := tunings[filepath.Base(path)]
	if tune == nil || fleets < 1 {
		return errors.New("drill needs a number for -fleets, and then tactics.json, guard.json or taste.json")
	}
	data, err := json.Marshal(tune(fleets))
	if err != nil {
		return err
	}
	return os.WriteFile(path, append(data, '\n'), 0o644)
}

// tuningRand has a seed that no measurement uses.
func tuningRand() *rand.Rand { return rand.New(rand.NewPCG(0xD1211, 0xD1211)) }

// round drops the digits that are only noise.
func round(numbers []float64) {
	for i, n := range numbers {
		numbers[i] = math.Round(100*n) / 100
	}
}
