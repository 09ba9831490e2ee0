package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"syscall"
	"time"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/arena"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

// arenaFlags is what the command line asks of the arena.
type arenaFlags struct {
	arena.Contest
	preset, naming string
	players        []string
	json           bool
	flags          *flagSet
}

func (p Program) arena(args []string) int {
	var f arenaFlags
	flags := newFlags("flotilla arena", "--games 200 hard admiral")
	flags.StringVar(&f.preset, "rules", defaultPreset, "salvo")
	flags.StringVar(&f.naming, "naming", "", "sunk")
	flags.StringVar((*string)(&f.Fleets), "fleets", string(arena.Random), "edges")
	flags.BoolVar(&f.Duel, "duel", false, "")
	flags.BoolVar(&f.Learn, "learn", false, "")
	flags.IntVar(&f.Games, "games", 1000, "200")
	flags.Uint64Var(&f.Seed, "seed", 1, "7")
	flags.IntVar(&f.Jobs, "jobs", runtime.GOMAXPROCS(0), "2")
	flags.DurationVar(&f.Patience, "timeout", 5*time.Second, "5s")
	flags.BoolVar(&f.json, "json", false, "")
	f.flags = flags
	var err error
	f.players, err = f.flags.parse(args)
	if err != nil {
		return p.usage(flags, err, text.T("cli.arena.help", "Levels", levelList(), "Namings", join(game.Namings(), "|"), "Default", defaultPreset))
	}
	for _, resolve := range []func() string{f.resolveRules, f.resolvePlayers, f.checkContest} {
		if complaint := resolve(); complaint != "" {
			return p.complain(statusUsage, complaint)
		}
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	scores, err := f.Run(ctx, p.showProgress(f.Games))
	report := f.asTable
	if f.json {
		report = f.asJSON
	}
	status := p.say(statusOK, report(scores))
	if err != nil {
		return p.complain(statusFailed, text.T("cli.arena.stopped", "Cause", words.Cause(err)))
	}
	return status
}

// Each of the next three returns what is wrong with the flags, or "".

func (f *arenaFlags) resolveRules() string {
	var known bool
	f.Rules, known = game.PresetNamed(f.preset)
	if !known {
		return badChoice("--rules", f.preset, presetNames()...)
	}
	f.Rules.Signals = game.Pegs // lamps would forbid names, and change nothing else
	if f.naming != "" {
		f.Rules.Naming = game.Naming(f.naming)
	}
	switch {
	case f.Rules.Validate() == nil:
		return ""
	case f.Rules.Locks().Naming:
		return badChoice("--naming", f.naming, f.Rules.Normalized().Naming)
	}
	return badChoice("--naming", f.naming, game.Namings()...)
}

// Quotes protect spaces anywhere in a word of a command. A backslash is an ordinary
// letter, as paths on Windows need.
var (
	quotation   = regexp.MustCompile(`"([^"]*)"|'([^']*)'`)
	commandWord = regexp.MustCompile(`(?:` + quotation.String() + `|\S)+`)
)

func splitCommand(line string) []string {
	command := commandWord.FindAllString(line, -1)
	for i, word := range command {
		command[i] = quotation.ReplaceAllString(word, "$1$2")
	}
	return command
}

func (f *arenaFlags) resolvePlayers() string {
	if len(f.players) == 0 {
		return text.T("cli.arena.no-player")
	}
	for _, player := range f.players {
		if slices.Contains(ai.Levels(), game.Level(player)) {
			f.Entrants = append(f.Entrants, arena.Entrant{Level: game.Level(player)})
			continue
		}
		command := splitCommand(player)
		if len(command) == 0 || !runnable(command[0]) {
			return text.T("cli.arena.bad-player", "Word", player, "Levels", levelList())
		}
		f.Entrants = append(f.Entrants, arena.Entrant{Command: command})
	}
	return ""
}

func runnable(program string) bool {
	_, err := exec.LookPath(program)
	return err == nil
}

func (f *arenaFlags) checkContest() string {
	fleets := []arena.Fleets{arena.Random, arena.Edges}
	for _, level := range ai.Levels() {
		fleets = append(fleets, arena.Fleets(level))
	}
	switch err := f.Check(); {
	case !slices.Contains(fleets, f.Fleets):
		return badChoice("--fleets", string(f.Fleets), fleets...)
	case f.Duel && f.Fleets != arena.Random:
		return text.T("cli.arena.own-fleets")
	case f.Games < 1:
		return text.T("cli.arena.positive", "Flag", "--games", "Example", f.flags.exampleOf("games"))
	case f.Jobs < 1:
		return text.T("cli.arena.positive", "Flag", "--jobs", "Example", f.flags.exampleOf("jobs"))
	case f.Patience <= 0:
		return text.T("cli.arena.positive", "Flag", "--timeout", "Example", f.flags.exampleOf("timeout"))
	case errors.Is(err, arena.ErrNotTwo):
		return text.T("cli.arena.not-two")
	case errors.Is(err, arena.ErrTriples):
		return text.T("cli.arena.triples")
	}
	return ""
}

// showProgress writes to standard error, which keeps the figures apart. A terminal
// gets one line, redrawn at each hundredth, and a log a line at each tenth.
func (p Program) showProgress(games int) func(played int) {
	steps, end := 10, "\n"
	if file, ok := p.Stderr.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			steps, end = 100, "\r"
		}
	}
	return func(played int) {
		if played == games {
			end = "\n"
		}
		if played*steps/games > (played-1)*steps/games {
			_, _ = fmt.Fprint(p.Stderr, text.N("cli.arena.progress", games, "Played", strconv.Itoa(played)), end)
		}
	}
}
