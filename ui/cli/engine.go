package cli

import (
	"errors"
	"flag"
	"io"
	"math/rand/v2"
	"os"
	"strconv"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/engine"
	"flotilla/game/match"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

func (p Program) engine(args []string) int { return p.engineOn(os.Stdin, args) }

func (p Program) engineOn(in io.Reader, args []string) int {
	flags := newFlags("flotilla engine", "--level hard --seed 7")
	level, seed := flags.String("level", string(defaultEngineLevel), "hard"), flags.Int64("seed", 0, "7")
	rest, err := flags.parse(args)
	if err != nil {
		return p.usage(flags, err, text.T("cli.engine.help", "Levels", join(ai.Levels(), "|"), "Default", string(defaultEngineLevel)))
	}
	if len(rest) > 0 {
		return p.complain(statusUsage, text.T("cli.engine.no-words", "Word", rest[0]))
	}
	rng := match.NewRand()
	flags.Visit(func(f *flag.Flag) {
		if f.Name == "seed" {
			rng = rand.New(rand.NewPCG(uint64(*seed), 0))
		}
	})
	e, err := engine.New(game.Level(*level), rng)
	if err != nil {
		return p.complain(statusUsage, badChoice("--level", *level, ai.Levels()...))
	}
	if err := e.Serve(in, p.Stdout, explainRefusal); err != nil {
		return p.complain(statusFailed, text.T("cli.engine.stopped", "Cause", words.Cause(err)))
	}
	return statusOK
}

// engineForms shows each command of the protocol by example.
var engineForms = map[string]string{
	"new": "new 10 5,4,3,2 hit touch", "place": "place", "shoot": "shoot 1",
	"result": "result E5 hit 2", "odds": "odds", "learn": "learn A1h C3v H2h J9h", "forget": "forget", "quit": "quit",
}

// quoted bounds what a message repeats of another program's words.
const quoted = 60

func explainRefusal(err error) string {
	refusal, ok := errors.AsType[engine.Refusal](err)
	if !ok {
		return words.Cause(err)
	}
	return text.T("cli.refusal."+string(refusal.Reason),
		"Word", game.CleanText(refusal.Word, quoted), "Form", engineForms[refusal.Word],
		"MinSize", strconv.Itoa(game.MinSize), "MaxSize", strconv.Itoa(game.MaxSize),
		"MaxShips", strconv.Itoa(game.MaxShips), "MaxLength", strconv.Itoa(game.MaxLength))
}
