package cli

import (
	"cmp"
	"context"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"syscall"
	"time"

	"flotilla/game"
	"flotilla/game/ai"
	"flotilla/game/lan"
	"flotilla/game/store"
	"flotilla/ui/internal/text"
	"flotilla/ui/internal/words"
)

const phonesExample = "0.0.0.0:47475"

// botFlags is what the command line asks of a bot.
type botFlags struct {
	host, referee, wait                 bool
	join, watch, listen, preset, phones string
	seats, matches                      int
	player                              game.Player
	pace, patience                      time.Duration
	rules                               game.Rules
}

func (p Program) bot(args []string) int {
	var f botFlags
	flags := newFlags("flotilla bot", "--host --pace 500ms")
	flags.BoolVar(&f.host, "host", false, "")
	flags.BoolVar(&f.referee, "referee", false, "")
	flags.BoolVar(&f.wait, "wait", false, "")
	flags.StringVar(&f.join, "join", "", joinExample)
	flags.StringVar(&f.watch, "watch", "", joinExample)
	flags.StringVar(&f.listen, "listen", "", listenExample)
	flags.StringVar(&f.phones, "phones", "", phonesExample)
	flags.StringVar(&f.preset, "rules", defaultPreset, "salvo")
	flags.IntVar(&f.seats, "seats", 0, "3")
	flags.StringVar(&f.player.Name, "name", "", "Nemo")
	flags.StringVar((*string)(&f.player.Level), "level", string(ai.Normal), "hard")
	flags.DurationVar(&f.pace, "pace", 0, "500ms")
	flags.DurationVar(&f.patience, "patience", 0, "30s")
	flags.IntVar(&f.matches, "matches", 1, "3")
	rest, err := flags.parse(args)
	if err != nil {
		return p.usage(flags, err, text.T("cli.bot.help", "Levels", levelList(), "Presets", join(presetNames(), ", ")))
	}
	if complaint := f.resolve(rest); complaint != "" {
		return p.complain(statusUsage, complaint)
	}
	// Interrupted, a bot says goodbye, so that the others do not take it for lost.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	b := &bot{Program: p, botFlags: f, store: store.New(flags.dataFolder())}
	if f.watch != "" {
		return b.runWatcher(ctx)
	}
	return b.run(ctx)
}

// resolve fills in the rules and returns what is wrong with the flags, or "".
func (f *botFlags) resolve(rest []string) string {
	var known bool
	f.rules, known = game.PresetNamed(f.preset)
	if f.seats != 0 {
		f.rules.Seats = f.seats
	}
	f.player.Name = game.CleanName(f.player.Name)
	f.host = f.host || f.referee
	roles := slices.DeleteFunc([]bool{f.host, f.join != "", f.watch != ""}, func(chosen bool) bool { return !chosen })
	_, badPhones := lan.ParseListen(f.phones)
	switch {
	case len(rest) > 0 || len(roles) != 1:
		return text.T("cli.bot.role")
	case !known:
		return badChoice("--rules", f.preset, presetNames()...)
	case f.rules.Validate() != nil:
		return badChoice("--seats", strconv.Itoa(f.seats), seatCounts()...)
	case !slices.Contains(ai.Levels(), f.player.Level):
		return badChoice("--level", string(f.player.Level), ai.Levels()...)
	case f.wait && f.join == "":
		return text.T("cli.bot.wait")
	case f.phones != "" && !f.host:
		return text.T("cli.bot.phones", "Example", "--host --phones "+phonesExample)
	case badPhones != nil && f.phones != "":
		return text.T("cli.flag.address", "Flag", "--phones", "Cause", words.Address(badPhones), "Example", "--phones "+phonesExample)
	case f.pace < 0:
		return text.T("cli.bot.pace")
	case f.matches < 1:
		return text.T("cli.bot.matches")
	case f.patience < 0 || f.patience > 0 && !f.host:
		return text.T("cli.bot.patience")
	case f.join == "auto" && lan.Loopback(f.listen):
		return text.T("cli.bot.auto-loopback", "Flag", "--join")
	case f.watch == "auto" && lan.Loopback(f.listen):
		return text.T("cli.bot.auto-loopback", "Flag", "--watch")
	}
	return cmp.Or(checkJoin(f.join), checkAddress("--watch", f.watch), checkListen(f.listen)) // "auto" passes as a machine's name
}

// These return what is wrong with a flag's address, or "".

func checkJoin(address string) string { return checkAddress("--join", address) }

func checkAddress(flag, address string) string {
	if _, err := lan.ParseAddress(address); err != nil && address != "" {
		return text.T("cli.flag.address", "Flag", flag, "Cause", words.Address(err), "Example", flag+" "+joinExample)
	}
	return ""
}

func checkListen(address string) string {
	if _, err := lan.ParseListen(address); err != nil && address != "" {
		return text.T("cli.flag.address", "Flag", "--listen", "Cause", words.Address(err), "Example", "--listen "+listenExample)
	}
	return ""
}
