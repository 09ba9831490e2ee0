package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/engine"
	"flotilla/game/match"
	"flotilla/ui/internal/text"
)

func (p Program) engine(args []string) int { return p.engineOn(os.Stdin, args) }

func (p Program) engineOn(in io.Reader, args []string) int {
	flags := newFlags()
	level, seed := flags.String("level", string(ai.Admiral), ""), flags.Int64("seed", 0, "")
	rest, err := parse(flags, args)
	if err != nil {
		return p.usage(err, text.T("cli.engine.help"))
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
		return p.complain(statusFailed, text.Cause(err))
	}
	return statusOK
}

func badChoice[T ~string](flag, word string, choices ...T) string {
	list := strings.ReplaceAll(strings.Trim(fmt.Sprint(choices), "[]"), " ", ", ")
	return text.T("cli.bad-choice", "Flag", flag, "Choices", list, "Word", word)
}

// engineForms shows each command of the protocol by example.
var engineForms = map[string]string{
	"new": "new 10 5,4,3,2 hit touch", "place": "place", "shoot": "shoot 1",
	"result": "result E5 hit 2", "odds": "odds", "quit": "quit",
}

// quoted bounds what a message repeats of another program's words.
const quoted = 60

func explainRefusal(err error) string {
	refusal, ok := errors.AsType[engine.Refusal](err)
	if !ok {
		return text.Cause(err)
	}
	return text.T("cli.refusal."+string(refusal.Reason), "Word", game.CleanText(refusal.Word, quoted), "Form", engineForms[refusal.Word])
}
