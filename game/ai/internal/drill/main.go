// Drill tunes Admiral's constants by play, and writes them as JSON. Run it through
// "go generate ./game/ai/...". Its seed is fixed, so it makes the same files again.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"runtime/debug"

	"flotilla/game"
	"flotilla/game/ai/internal/admiral"
)

func main() {
	part := flag.String("tune", "", "what to tune: hunt, guard or hide")
	out := flag.String("out", "", "the file to write")
	fleets := flag.Int("fleets", 0, "how many fleets to tune on")
	flag.Parse()
	debug.SetGCPercent(1000) // the heap is tiny, and collecting it took a sixth of the time
	if err := drill(*part, *out, *fleets); err != nil {
		fmt.Fprintln(os.Stderr, "drill:", err)
		os.Exit(2)
	}
}

func drill(part, out string, fleets int) (err error) {
	if out == "" || fleets < 1 {
		return errors.New("it needs a file for -out and a number for -fleets")
	}
	rng := tuningRand()
	var data []byte
	switch part {
	case "hunt":
		all := map[game.Naming]admiral.Tactics{}
		for _, naming := range game.Namings() {
			tactics := tuneHunt(gameNamed(naming), fleets, rng)
			round(tactics[:])
			all[naming] = tactics
		}
		data, err = json.Marshal(all)
	case "guard":
		guard := tuneGuard(game.Classic(), fleets, rng)
		round(guard[:])
		data, err = json.Marshal(guard)
	case "hide":
		all := map[admiral.Aim]admiral.Taste{}
		for aim, hiding := range hidings {
			taste := tuneHide(hiding, fleets, tuningRand())
			round(taste[:])
			all[aim] = taste
		}
		data, err = json.Marshal(all)
	default:
		err = fmt.Errorf("-tune takes hunt, guard or hide, not %q", part)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(out, append(data, '\n'), 0o644)
}

// tuningRand has a seed that no measurement uses.
func tuningRand() *rand.Rand { return rand.New(rand.NewPCG(0xD1211, 0xD1211)) }

// round drops the digits that are only noise.
func round(numbers []float64) {
	for i, n := range numbers {
		numbers[i] = math.Round(100*n) / 100
	}
}
