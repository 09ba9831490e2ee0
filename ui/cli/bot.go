package cli

import (
	"cmp"
	"context"
	"errors"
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
)

// botFlags is what the command line asks of a bot.
type botFlags struct {
	host                 bool
	join, listen, preset string
	seats                int
	player               game.Player
	pace                 time.Duration
	rules                game.Rules
}

func (p Program) bot(args []string) int {
	var f botFlags
	flags := newFlags("flotilla bot", "--host --pace 500ms")
	flags.BoolVar(&f.host, "host", false, "")
	flags.StringVar(&f.join, "join", "", joinExample)
	flags.StringVar(&f.listen, "listen", "", listenExample)
	flags.StringVar(&f.preset, "rules", defaultPreset, "salvo")
	flags.IntVar(&f.seats, "seats", 0, "3")
	flags.StringVar(&f.player.Name, "name", "", "Nemo")
	flags.StringVar((*string)(&f.player.Level), "level", string(ai.Normal), "hard")
	flags.DurationVar(&f.pace, "pace", 0, "500ms")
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
	return (&bot{Program: p, botFlags: f, store: store.New(flags.dataFolder())}).run(ctx)
}

// resolve fills in the rules and returns what is wrong with the flags, or "".
func (f *botFlags) resolve(rest []string) string {
	var known bool
	f.rules, known = game.PresetNamed(f.preset)
	if f.seats != 0 {
		f.rules.Seats = f.seats
	}
	f.player.Name = game.CleanName(f.player.Name)
	switch {
	case len(rest) > 0 || f.host == (f.join != ""):
		return text.T("cli.bot.role")
	case !known:
		return badChoice("--rules", f.preset, presetNames()...)
	case f.rules.Validate() != nil:
		return badChoice("--seats", strconv.Itoa(f.seats), seatCounts()...)
	case !slices.Contains(ai.Levels(), f.player.Level):
		return badChoice("--level", string(f.player.Level), ai.Levels()...)
	case f.pace < 0:
		return text.T("cli.bot.pace")
	case f.join == "auto" && lan.Loopback(f.listen):
		return text.T("cli.bot.auto-loopback")
	}
	return cmp.Or(checkJoin(f.join), checkListen(f.listen)) // "auto" passes as a machine's name
}

// checkJoin and checkListen return what is wrong with a flag's address, or "".

func checkJoin(address string) string {
	if _, err := lan.ParseAddress(address); err != nil && address != "" {
		return text.T("cli.flag.address", "Flag", "--join", "Cause", text.Address(err), "Example", "--join "+joinExample)
	}
	return ""
}

func checkListen(address string) string {
	if _, err := lan.ParseListen(address); err != nil && address != "" {
		return text.T("cli.flag.address", "Flag", "--listen", "Cause", text.Address(err), "Example", "--listen "+listenExample)
	}
	return ""
}

// bot is the computer in one LAN seat.
type bot struct {
	Program
	botFlags
	store       *store.Store
	said        map[string]bool
	resumedOver bool // its match was over already when it started
}

const retryPause = 300 * time.Millisecond

// fullPatience outlasts a host's belief in a dead connection, which may be this
// bot's own from before it was restarted.
const fullPatience = 6 * time.Second

func (b *bot) run(ctx context.Context) int {
	for wasOpen := time.Now(); ; {
		feed := newTableFeed()
		table, err := b.openTable(ctx, lan.Config{Store: b.store, Events: feed.events(), Pace: b.pace, Listen: b.listen})
		if errors.Is(err, context.Canceled) {
			return statusFailed
		}
		if err != nil {
			return b.complain(statusUsage, text.Cause(err))
		}
		seen := b.play(ctx, table, feed)
		state, problem, ended := seen.state, seen.problem(), seen.ended()
		if joined := int(seen.status.You) < len(state.Sides); joined || text.Blameless(problem) {
			return b.conclude(state, problem, ended || b.resumedOver && ctx.Err() == nil)
		}
		if ctx.Err() != nil {
			return statusFailed
		}
		if !errors.Is(problem, lan.ErrFull) {
			wasOpen = time.Now()
		}
		final := errors.Is(problem, lan.ErrTurnedAway) || errors.Is(problem, lan.ErrVersion) || errors.Is(problem, lan.ErrRewritten)
		if b.join != "auto" && (final || time.Since(wasOpen) > fullPatience) {
			return b.complain(statusFailed, text.Cause(problem))
		}
		b.sayOnce(text.T("cli.bot.retrying", "Cause", text.Cause(problem)))
		time.Sleep(retryPause)
	}
}

// conclude says how a match stands that the bot has left.
func (b *bot) conclude(state game.State, problem error, hopeless bool) int {
	if problem != nil && !state.Closed() {
		b.sayOnce(whyStopped(state, problem))
	}
	// These two can be mended on another machine, and the match is then resumed.
	mendable := errors.Is(problem, lan.ErrReplaced) || errors.Is(problem, lan.ErrHostBehind)
	if hopeless && !mendable && !state.Closed() {
		b.putAway(state.ID)
	}
	for _, lost := range b.store.Flush() {
		b.sayOnce(text.T("cli.bot.not-saved", "Path", b.store.Path(lost.Name), "Cause", text.Cause(lost.Cause)))
	}
	return b.say(verdict(state))
}

// unfinished lists the saved matches, as far as the folder can be read.
func (b *bot) unfinished() (entries []store.Entry) {
	err := b.store.Scan(context.Background(), func(list store.Listing) { entries = list.Unfinished })
	if err != nil {
		b.sayOnce(text.T("cli.unreadable", "Path", b.store.Dir(), "Cause", text.Cause(err)))
	}
	return entries
}

// openTable resumes this bot's unfinished match, or else hosts or joins a new one.
func (b *bot) openTable(ctx context.Context, config lan.Config) (lan.Table, error) {
	for _, entry := range b.unfinished() {
		if entry.Err != nil {
			b.sayOnce(text.T("cli.bot.cannot-continue", "Path", b.store.Path(entry.Name), "Cause", text.Damage(entry.Err)))
		}
		if !b.owns(entry) {
			continue
		}
		// One that is open elsewhere belongs to a twin that shares the folder.
		if save, err := b.store.Open(entry.Name); err == nil {
			b.resumedOver = entry.State.Phase == game.Over
			table, err := lan.Resume(config, save)
			if guest, isGuest := table.(*lan.Guest); isGuest && b.join != "auto" {
				err = guest.Redirect(b.join)
			}
			return table, err
		}
	}
	if b.host {
		return lan.NewHost(config, b.rules, []game.Player{b.player})
	}
	address := b.join
	if address == "auto" {
		b.sayOnce(text.T("cli.bot.looking"))
		address = firstOpenTable(ctx)
		if address == "" {
			return nil, ctx.Err()
		}
	}
	return lan.Join(config, address, b.player)
}

// putAway gives up a match that cannot go on, or whose last reveal has been
// waited for twice. Otherwise the bot would resume it for ever.
func (b *bot) putAway(id game.MatchID) {
	for _, entry := range b.unfinished() {
		if entry.State.ID != id || !b.owns(entry) {
			continue
		}
		if err := b.store.PutAway(entry.Name); err != nil {
			b.sayOnce(text.T("cli.bot.not-put-away", "Cause", text.Cause(err)))
		}
	}
}

// owns reports whether a saved match is one that these arguments would start.
func (b *bot) owns(e store.Entry) bool {
	if e.Err != nil || len(e.Seats) != 1 {
		return false
	}
	if seat := int(e.Seats[0]); seat < len(e.State.Sides) && e.State.Sides[seat].Player != b.player {
		return false
	}
	if b.host {
		return e.Link.Role == store.Host && e.State.Rules.Equal(b.rules)
	}
	return e.Link.Role == store.Guest
}

func firstOpenTable(ctx context.Context) (address string) {
	ctx, found := context.WithCancel(ctx)
	defer found()
	lan.Browse(ctx, func(listings []lan.Listing) {
		if i := slices.IndexFunc(listings, func(l lan.Listing) bool { return l.Free > 0 && l.Problem == nil }); i >= 0 && address == "" {
			address = listings[i].Address
			found()
		}
	})
	return address
}

// sayOnce tells the terminal something, once.
func (b *bot) sayOnce(line string) {
	if b.said == nil {
		b.said = map[string]bool{}
	}
	if !b.said[line] {
		b.said[line] = true
		b.complain(statusOK, line)
	}
}
